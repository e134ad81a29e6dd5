"""Takes NaN and infinity in an observation past the checks of range, to the bots.

One from a game's physics must not cost the whole observation, and the bots know what to skip.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, get_type_hints

import msgspec

from gankai.server import limits, records
from gankai.server.wire_types import Record

_Path = tuple[str | int, ...]
_Found = tuple[_Path, str, float]
"""The path to a record, the name of its field, and the number."""

_WORDS = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
"""As .NET's serializers write them in JSON, which has no such numbers."""
_MAX_DEPTH = 5
"""The length of the longest path to a record: `units[0].hero.abilities[0]`."""
_NUMBERS = {
    name
    for record in Record.__subclasses__()
    for name, kind in get_type_hints(record).items()
    if kind in (float, float | None)
}


def may_cause(error: msgspec.ValidationError) -> bool:
    """Whether the error could come from a NaN or an infinity."""
    return str(error).startswith("Expected `float")


def extract(message: Any) -> list[_Found]:
    """Replaces them with 0 in a message's records, and lists them. Drops the message's own."""
    if not isinstance(message, dict) or message.get("type") not in ("observation", "changes"):
        return []
    for name in ("win_chance", "blue_score", "red_score"):
        if _non_finite(message.get(name)) is not None:
            del message[name]
    lists = (*records.NESTED, "added")
    return [one for name in lists for one in _extract(message.get(name), (name,))]


def restore(found: list[_Found], message: object) -> None:
    """Writes what `extract` listed into the validated message."""
    for path, name, number in found:
        # A field that its record does not have was ignored.
        with suppress(AttributeError):
            record: Any = message
            for step in path:
                record = record[step] if isinstance(step, int) else getattr(record, step)
            setattr(record, name, number)


def _extract(value: object, path: _Path) -> Iterator[_Found]:
    if len(path) > _MAX_DEPTH:
        return
    if isinstance(value, list):
        # A longer list is refused anyway.
        for at, item in enumerate(value[: limits.EVENTS]):
            if item and isinstance(item, dict):
                yield from _extract(item, (*path, at))
    elif isinstance(value, dict):
        for name, item in value.items():
            if name in records.NESTED:
                yield from _extract(item, (*path, name))
            elif name in _NUMBERS and (number := _non_finite(item)) is not None:
                value[name] = 0.0
                yield path, name, number


def _non_finite(value: object) -> float | None:
    if isinstance(value, float):
        return None if math.isfinite(value) else value
    return _WORDS.get(value) if isinstance(value, str) else None
