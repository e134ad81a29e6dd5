"""Searching and ordering lists of units, by identity and with no edge for either side."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.actor import Actor


def is_nearer(actor: Actor, other: Actor | None, x: float, y: float) -> bool:
    """Whether `actor` beats `other` as the nearest to a point, whichever was looked at first."""
    if other is None:
        return True
    mine = actor.squared_distance(x, y)
    theirs = other.squared_distance(x, y)
    return mine < theirs or (mine == theirs and actor.tie_break < other.tie_break)


def insert_by_id(actors: list[Actor], actor: Actor) -> None:
    """Adds it to a list in order of id, unless it is there."""
    index: i64 = len(actors)
    while index > 0 and actors[index - 1].id > actor.id:
        index -= 1
    if index == 0 or actors[index - 1] is not actor:
        actors.insert(index, actor)


def is_among(actor: Actor, actors: list[Actor]) -> bool:
    """As `in`, which would ask Python to compare it with each of them."""
    for other in actors:
        if other is actor:
            return True
    return False


def remove_from(actors: list[Actor], actor: Actor) -> None:
    """As `list.remove`, which would ask Python to compare it with each of the others."""
    for index, other in enumerate(actors):
        if other is actor:
            actors.pop(index)
            return
