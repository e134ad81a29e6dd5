"""Lets a record take any sequence for a field that holds several values."""

# mypyc: compile

from collections.abc import Iterable
from typing import TypeVar

_T = TypeVar("_T")


def as_tuple(values: Iterable[_T], field: str) -> tuple[_T, ...]:
    """The values as a tuple, which is not copied if it is one. An error names `field`."""
    return values if isinstance(values, tuple) else tuple(as_list(values, field))


def as_list(values: Iterable[_T], field: str) -> list[_T]:
    """The values as a list, which is not copied if it is one. An error names `field`."""
    if isinstance(values, list):
        return values
    given: object = values
    if isinstance(given, (str, dict)) or not isinstance(given, Iterable):
        raise TypeError(f"{field} must be a list or a tuple, not {type(given).__name__}")
    return list(values)
