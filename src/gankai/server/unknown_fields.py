"""Finds the fields and words in a message that this version does not know.

They are ignored, so that a newer client can talk to an older server. But most are misspellings,
so the client is told.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import Any, NamedTuple

from msgspec import inspect

from gankai.errors import suggest
from gankai.server import limits


class IgnoredField(NamedTuple):
    """The path of an ignored field, and the warning about it."""

    field: str
    cause: str


def prune(message: object, kind: type) -> list[IgnoredField]:
    """Deletes unknown fields and nulls from a decoded message, and lists what was unknown."""
    unknown = [*_walk([message], _shape(kind), "")]
    return [
        IgnoredField(field, f"{cause} {suggest(word, known)}")
        for field, cause, word, known in unknown[: limits.WARNINGS]
    ]


@cache
def _shape(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


_Unknown = tuple[str, str, str, list[str]]


def _walk(values: list[Any], shape: inspect.Type, path: str) -> Iterator[_Unknown]:
    """Takes all the values at one path together, which leaves most of the work to sets."""
    if not values:
        return
    match shape:
        case inspect.Metadata(extra={"words": words}):
            unknown = {value for value in values if isinstance(value, str)}.difference(words)
            for word in islice(sorted(unknown), limits.WARNINGS):
                yield path, f"{word[:40]!r} is unknown, and means nothing to the bots.", word, words
        case inspect.Metadata():
            yield from _walk(values, shape.type, path)
        case inspect.UnionType():
            for option in shape.types:
                yield from _walk(values, option, path)
        case inspect.ListType() | inspect.VarTupleType():
            items = chain.from_iterable(value for value in values if isinstance(value, list))
            yield from _walk([*items], shape.item_type, f"{path}[]")
        case inspect.DictType():
            items = chain.from_iterable(v.values() for v in values if isinstance(v, dict))
            yield from _walk([*items], shape.value_type, f"{path}.*")
        case inspect.StructType():
            yield from _fields([value for value in values if isinstance(value, dict)], shape, path)


def _fields(
    objects: list[dict[Any, Any]], shape: inspect.StructType, path: str
) -> Iterator[_Unknown]:
    prefix = f"{path}." if path else ""
    known = [field.encode_name for field in shape.fields]
    present = set().union(*objects)
    unknown = present.difference(known, [shape.tag_field])
    for one in objects:
        if unknown or None in one.values():
            for key in [key for key, value in one.items() if key in unknown or value is None]:
                del one[key]
    for name in islice(sorted(map(str, unknown)), limits.WARNINGS):
        yield prefix + name[:40], "is no field, and was ignored.", name, known
    for field in shape.fields:
        name = field.encode_name
        if name in present and _is_nested(field.type):
            column = [one[name] for one in objects if name in one]
            yield from _walk(column, field.type, prefix + name)


def _is_nested(shape: inspect.Type) -> bool:
    if isinstance(shape, inspect.UnionType):
        return any(map(_is_nested, shape.types))
    if isinstance(shape, inspect.Metadata):
        return bool(shape.extra) or _is_nested(shape.type)
    return isinstance(shape, inspect.StructType | inspect.CollectionType | inspect.DictType)
