"""A problem in a description, and the search for ids that nothing defines."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from gankai.errors import suggest

KeyPath = tuple[str | int, ...]

MOST_SUGGESTIONS = 50
"""Each one is a search through every id."""
_SINGULAR = {
    "units": "unit",
    "skills": "skill",
    "items": "item",
    "statuses": "status",
    "resources": "resource",
}


class Flaw(NamedTuple):
    """A problem in a description: the keys that lead to it, its cause and its fix."""

    key_path: KeyPath
    cause: str
    fix: str


class Reference(NamedTuple):
    """A place that names a sheet in `table`, such as `units` or `skills`."""

    key_path: KeyPath
    table: str
    id: str


def listed(key_path: KeyPath, table: str, ids: Iterable[str]) -> Iterator[Reference]:
    """A reference for each id of a list."""
    return (Reference((*key_path, at), table, id) for at, id in enumerate(ids))


def dangling(
    references: Iterable[Reference], defined: Mapping[str, Collection[str]]
) -> Iterator[Flaw]:
    """A flaw for each reference to an id that its table does not define."""
    unknown = (one for one in references if one.id not in defined[one.table])
    for count, (key_path, table, id) in enumerate(unknown):
        cause = f"unknown {_SINGULAR[table]} {id[:60]!r}"
        fix = suggest(id, defined[table]) if count < MOST_SUGGESTIONS else "Define it."
        yield Flaw(key_path, cause, fix)
