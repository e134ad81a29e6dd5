"""What can be wrong with a description that has the right shape, whatever game it is of."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from gankai.errors import InputError, Problem, suggest
from gankai.game.arithmetic import total
from gankai.game.description import Description
from gankai.game.map import Map
from gankai.game.sheets import Effect, HeroSheet, ItemSheet, SkillSheet, at_rank
from gankai.game.terms import EffectKind, Kind, Targeting, Team, Trigger
from gankai.game.trait_table import (
    CHANGES_STAT,
    EFFECTS_ONLY,
    HAS_AMOUNT,
    SLOWS,
    TraitTable,
    mask_of,
)
from gankai.game.traits import EFFECTS, STATUSES, StatusSheet

KeyPath = tuple[str | int, ...]

MAX_WALL_POINTS = 1024
"""In all of a map's walls. The time to prepare routes grows with the square of it."""
MAX_RECIPE_PARTS = 256
"""Counting the parts of parts, all of which a purchase walks through."""

_MOST_SUGGESTIONS = 50
"""Each one is a search through every id."""
_SINGULAR = {"units": "unit", "skills": "skill", "items": "item", "statuses": "status"}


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


def problems(description: Description) -> list[Flaw]:
    """Every dangling reference, impossible sheet and impossible map, by key path."""
    heroes, skills, items = description.heroes, description.skills, description.items
    defined = {"units": description.units.keys(), "skills": skills.keys(), "items": items.keys()}
    defined["statuses"] = (STATUSES | description.statuses).keys()
    on_map = [*dangling(map_references(description.map), defined), *map_flaws(description.map)]
    return [
        *dangling(sheet_references(heroes, skills, items), defined),
        *sheet_flaws(heroes, skills, items, description.statuses),
        *recipe_flaws(items),
        *(Flaw(("map", *path), cause, fix) for path, cause, fix in on_map),
    ]


def require_sound(description: Description) -> None:
    """Raises InputError with all its `problems`, any of which could crash or hang a bot."""
    if not isinstance(description, Description):
        given = type(description).__name__
        raise TypeError(f"a Description is needed, such as a game's describe() gives, not {given}")
    found = [
        Problem(cause, fix, "the game's description", ".".join(map(str, path)))
        for path, cause, fix in problems(description)
    ]
    if found:
        raise InputError(*found)


def sheet_references(
    heroes: Mapping[str, HeroSheet],
    skills: Mapping[str, SkillSheet],
    items: Mapping[str, ItemSheet],
) -> Iterator[Reference]:
    """Every id that one sheet gives of another."""
    for id, skill in skills.items():
        for at, effect in enumerate(skill.effects):
            if effect.status:
                yield Reference(("skills", id, "effects", at, "status"), "statuses", effect.status)
    for id, hero in heroes.items():
        yield from listed(("heroes", id, "skills"), "skills", hero.skills)
    for id, item in items.items():
        yield from listed(("items", id, "skills"), "skills", item.skills)
        yield from listed(("items", id, "parts"), "items", item.parts)


def map_references(map: Map) -> Iterator[Reference]:
    """Every id that the map gives of a sheet."""
    for at, structure in enumerate(map.structures):
        if structure.unit:
            yield Reference(("structures", at, "unit"), "units", structure.unit)
    for at, camp in enumerate(map.camps):
        yield from listed(("camps", at, "monsters"), "units", camp.monsters)
        if camp.buff:
            yield Reference(("camps", at, "buff"), "skills", camp.buff)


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
        fix = suggest(id, defined[table]) if count < _MOST_SUGGESTIONS else "Define it."
        yield Flaw(key_path, cause, fix)


def sheet_flaws(
    heroes: Mapping[str, HeroSheet],
    skills: Mapping[str, SkillSheet],
    items: Mapping[str, ItemSheet],
    statuses: Mapping[str, StatusSheet],
) -> Iterator[Flaw]:
    """All but the shape of recipes, and dangling references, which it passes over."""
    for id, hero in heroes.items():
        if hero.kind is not Kind.HERO:
            yield Flaw(("heroes", id, "kind"), "must be 'hero'", "Remove it.")
        if len(set(hero.skills)) < len(hero.skills):
            yield Flaw(("heroes", id, "skills"), "lists a skill twice", "Remove one of the two.")
    for id, status in statuses.items():
        yield from _status_flaws(id, status)
    table = TraitTable(statuses, {})
    for id, skill in skills.items():
        yield from _skill_flaws(("skills", id), skill, table)
    for id, item in items.items():
        parts = total([items[part].price for part in item.parts if part in items])
        # Prices with decimals may add up to a hair over their exact sum.
        if parts > item.price * (1 + 1e-12):
            cause = f"is {item.price:g}, less than the {parts:g} that its parts cost"
            fix = f"Write the whole price, parts included: {parts:g} or more."
            yield Flaw(("items", id, "price"), cause, fix)


def _status_flaws(id: str, status: StatusSheet) -> Iterator[Flaw]:
    path = ("statuses", id, "traits")
    if not id or id == "other":
        yield Flaw(path[:2], "cannot be a status's id", 'Give it one of its own, such as "sleep".')
        return
    for at, trait in enumerate(status.traits):
        if mask_of([trait]) & EFFECTS_ONLY:
            fix = "Remove it, and give the skill an effect that does it."
            yield Flaw((*path, at), f"only an effect {trait.value}", fix)
    amounts = _amount_traits(status)
    if len(amounts) > 1:
        cause = f"{' and '.join(amounts)} cannot share the status's one amount"
        yield Flaw(path, cause, "Make a status for each.")
    elif id in STATUSES and amounts != (built_in := _amount_traits(STATUSES[id])):
        keep = f"Keep {built_in[0]}" if built_in else f"Remove {amounts[0]}"
        yield Flaw(path, f"changes what the amount of a {id} means", f"{keep}, or use another id.")


def _amount_traits(status: StatusSheet) -> list[str]:
    return sorted({trait.value for trait in status.traits if mask_of([trait]) & HAS_AMOUNT})


def _skill_flaws(path: KeyPath, skill: SkillSheet, table: TraitTable) -> Iterator[Flaw]:
    if any(later < earlier for earlier, later in pairwise(skill.levels)):
        fix = "List the level that each rank needs, from the first rank to the last."
        yield Flaw((*path, "levels"), "falls from one rank to the next", fix)
    if skill.targeting is not Targeting.PASSIVE and skill.trigger is not Trigger.ALWAYS:
        fix = 'Remove it, or write targeting = "passive".'
        yield Flaw((*path, "trigger"), "only a passive skill has a trigger", fix)
    elif skill.trigger is Trigger.LOW_HEALTH and not skill.threshold:
        fix = "Give the fraction of health under which it goes off, such as 0.3."
        yield Flaw((*path, "threshold"), "a low_health trigger needs a threshold", fix)
    for at, effect in enumerate(skill.effects):
        yield from _effect_flaws((*path, "effects", at), effect, table)


def _effect_flaws(path: KeyPath, effect: Effect, table: TraitTable) -> Iterator[Flaw]:
    kind = effect.kind
    row = table.effect_of(kind, effect.status, lasts=True)
    if kind is EffectKind.STATUS and not effect.status:
        fix = 'Name the one that it applies, such as status = "stun".'
        yield Flaw((*path, "status"), "is missing", fix)
    if kind is not EffectKind.STATUS and effect.status:
        fix = 'Remove it, or write kind = "status".'
        yield Flaw((*path, "status"), f"a {kind.value} names no status", fix)
    if row.has(CHANGES_STAT) and effect.stat is None:
        fix = 'Name the one that it changes, such as stat = "armour".'
        yield Flaw((*path, "stat"), "a buff needs a stat", fix)
    if not row.has(CHANGES_STAT) and effect.stat is not None:
        yield Flaw((*path, "stat"), "only a buff has a stat", 'Remove it, or write kind = "buff".')
    if not EFFECTS[kind].traits and not at_rank(effect.duration, len(effect.duration)):
        yield Flaw((*path, "duration"), f"a {kind.value} needs a duration", "Give it in seconds.")
    if row.has(SLOWS) and not all(0 <= amount <= 1 for amount in effect.amount):
        fix = "Write the fraction of speed lost: 0.3 for 30%."
        yield Flaw((*path, "amount"), "a slow is from 0 to 1", fix)


def recipe_flaws(items: Mapping[str, ItemSheet]) -> Iterator[Flaw]:
    """A depth-first walk without recursion, since a chain of parts can be any length."""
    sizes: dict[str, int] = {}
    for root in items:
        trail = {} if root in sizes else {root: iter(items[root].parts)}
        while trail:
            id = next(reversed(trail))
            part = next(trail[id], None)
            if part is None:
                del trail[id]
                below = [sizes.get(part, 0) for part in items[id].parts]
                sizes[id] = min(len(below) + sum(below), MAX_RECIPE_PARTS + 1)
                if max(below, default=0) <= MAX_RECIPE_PARTS < sizes[id]:
                    cause = f"is made of more than {MAX_RECIPE_PARTS} parts in all"
                    yield Flaw(("items", id, "parts"), cause, "Shorten the recipe.")
            elif part in trail:
                chain = list(trail)
                cycle = " needs ".join(repr(name) for name in [id, *chain[chain.index(part) :]][:9])
                fix = "Remove one of these parts."
                yield Flaw(("items", id, "parts"), f"is made from itself: {cycle}", fix)
            elif part in items and part not in sizes:
                trail[part] = iter(items[part].parts)


def map_flaws(map: Map) -> Iterator[Flaw]:
    """All but dangling references to sheets. A map with none of these can be routed."""
    if map.bounds and not (map.bounds[0] < map.bounds[2] and map.bounds[1] < map.bounds[3]):
        yield Flaw(("bounds",), "encloses nothing", "Write [least x, least y, most x, most y].")
    names: list[str] = []
    for at, lane in enumerate(map.lanes):
        if not lane.name:
            yield Flaw(("lanes", at, "name"), "is empty", 'Name the lane, such as "mid".')
        elif lane.name in names:
            yield Flaw(("lanes", at, "name"), "is the name of an earlier lane", "Rename one.")
        names.append(lane.name)
        if len(set(lane.points)) < 2:
            fix = "List its points from blue's base to red's."
            yield Flaw(("lanes", at, "points"), "has no length", fix)
    for at, structure in enumerate(map.structures):
        if structure.lane and structure.lane not in names:
            cause = f"unknown lane {structure.lane[:60]!r}"
            yield Flaw(("structures", at, "lane"), cause, suggest(structure.lane, names))
    for at, fountain in enumerate(map.fountains):
        if fountain.team is Team.NEUTRAL:
            yield Flaw(("fountains", at, "team"), "cannot be neutral", 'Write "blue" or "red".')
    yield from link_flaws(map)
    points = sum(len(wall.points) for wall in map.walls)
    if points > MAX_WALL_POINTS:
        cause = f"has {points:,} points in all, over the limit of {MAX_WALL_POINTS:,}"
        yield Flaw(("walls",), cause, "Use fewer, thicker walls, or waypoints and links.")


def link_flaws(map: Map) -> Iterator[Flaw]:
    """A flaw for each link to a waypoint that does not exist."""
    for at, link in enumerate(map.links):
        for key, end in (("a", link.a), ("b", link.b)):
            if end >= len(map.waypoints):
                fix = f"Count from 0; the map has {len(map.waypoints)} waypoints."
                yield Flaw(("links", at, key), f"there is no waypoint {end}", fix)
