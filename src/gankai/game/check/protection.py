"""What can be wrong with the statements of which structure protects which."""

from collections.abc import Iterator, Mapping, Sequence

from gankai.errors import suggest
from gankai.game.check.flaws import MOST_SUGGESTIONS, Flaw
from gankai.game.map import Structure


def protection_flaws(structures: Sequence[Structure]) -> Iterator[Flaw]:
    """Flaws in each `name`, `protected_by` and `opens_after`. Key paths start at the map."""
    named: dict[str, Structure] = {}
    flaws = []
    for at, one in enumerate(structures):
        if one.name in named:
            cause = "is the name of an earlier structure"
            flaws.append(Flaw(("structures", at, "name"), cause, "Rename one, whatever its team."))
        elif one.name:
            named[one.name] = one
    for at, one in enumerate(structures):
        if len(flaws) < MOST_SUGGESTIONS:
            flaws += _list_flaws(at, one, named)
    yield from flaws or _cycle_flaws(structures)


def _list_flaws(at: int, one: Structure, named: Mapping[str, Structure]) -> Iterator[Flaw]:
    names = one.protected_by or ()
    for place, name in enumerate(names):
        path = ("structures", at, "protected_by", place)
        if name not in named:
            fix = suggest(name, named) if named else "Give that structure a `name`."
            yield Flaw(path, f"unknown structure {name[:60]!r}", fix)
        elif name == one.name:
            yield Flaw(path, "is this structure itself", "Remove it.")
        elif named[name].team is not one.team:
            cause = f"is {named[name].team.value}'s, and this is {one.team.value}'s"
            yield Flaw(path, cause, "Name a structure of its own team.")
        elif name in names[:place]:
            yield Flaw(path, "is listed twice", "Remove one of the two.")
    if one.opens_after is not None and one.opens_after > len(names):
        cause = f"is {one.opens_after}, and `protected_by` lists {len(names)}"
        yield Flaw(("structures", at, "opens_after"), cause, "List more there, or remove it.")


def _cycle_flaws(structures: Sequence[Structure]) -> Iterator[Flaw]:
    """Lets every open structure fall until none is left. Any that remain can never be hurt."""
    standing = dict(enumerate(structures))
    fallen: set[str] = set()
    while opened := [at for at, one in standing.items() if _is_open(one, fallen)]:
        fallen.update(standing.pop(at).name for at in opened)
    if not standing:
        return
    # Each that remains waits for another that does, so following them comes round to a cycle.
    places = {one.name: at for at, one in standing.items() if one.name}
    trail: list[int] = []
    at = next(iter(standing))
    while at not in trail:
        trail.append(at)
        at = next(places[name] for name in standing[at].protected_by or () if name in places)
    cycle = " waits for ".join(
        repr(standing[i].name[:60]) for i in [*trail[trail.index(at) :], at][:9]
    )
    fix = "Remove one of these from a `protected_by`."
    yield Flaw(("structures", at, "protected_by"), f"can never be hurt: {cycle}", fix)


def _is_open(structure: Structure, fallen: set[str]) -> bool:
    names = structure.protected_by or ()
    return len(fallen.intersection(names)) >= (structure.opens_after or len(names))
