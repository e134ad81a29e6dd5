"""Lets `help`, `inspect` and `repr` show a record, whether it is compiled or not."""

import inspect
from collections.abc import Callable
from enum import Enum
from typing import Any


def signature_of(record: Any) -> Callable[[Callable[..., None]], None]:
    """A decorator that gives the class `record` the function's parameters and docstring."""

    def give(function: Callable[..., None]) -> None:
        record.__signature__ = inspect.signature(function)
        record.__doc__ = function.__doc__

    return give


def record_repr(record: object) -> str:
    """Such as `Command(STOP, hero=3)`: without defaults, or the time that a command answers."""
    parts: list[str] = []
    for name, parameter in inspect.signature(type(record)).parameters.items():
        value = getattr(record, name)
        default = [] if isinstance(value, list) and parameter.default is None else parameter.default
        # As text, since an unknown number does not equal itself.
        if repr(value) != repr(default) and name != "answers":
            text = value.name if isinstance(value, Enum) else repr(value)
            parts.append(text if name == "kind" and not parts else f"{name}={text}")
    return f"{type(record).__name__}({', '.join(parts)})"
