"""What can be wrong with the sheets of heroes, units, skills, items and statuses."""

from collections.abc import Iterator, Mapping

from gankai.game.arithmetic import total
from gankai.game.check.effects import status_effect_flaws
from gankai.game.check.flaws import Flaw
from gankai.game.check.skills import cast_loop_flaws, endless_flaws, skill_flaws
from gankai.game.sheets import HeroSheet, ItemSheet, SkillSheet, UnitSheet
from gankai.game.terms import Kind, StatusKind, Targeting
from gankai.game.trait_table import (
    EFFECTS_ONLY,
    HAS_AMOUNT,
    TraitTable,
    mask_of,
)
from gankai.game.traits import STATUSES, StatusSheet

MAX_RECIPE_PARTS = 256
"""Counting the parts of parts, all of which a purchase walks through."""

BUILT_IN_RESOURCES = ("health", "mana")

_KINDS = [kind.value for kind in StatusKind]
_ONLY_FOR = {
    "buff": (Kind.PICKUP,),
    "capture_time": (Kind.PICKUP, Kind.POINT),
    "roams": (Kind.MONSTER,),
    "commanded": (Kind.SUMMON,),
}


def unit_flaws(table: str, sheets: Mapping[str, UnitSheet]) -> Iterator[Flaw]:
    """Fields that mean nothing on a sheet of that kind. `table` is `units` or `heroes`."""
    for id, sheet in sheets.items():
        for key, kinds in _ONLY_FOR.items():
            if getattr(sheet, key) and sheet.kind not in kinds:
                cause = f"is only for {' or '.join(f'a {kind.value}' for kind in kinds)}"
                yield Flaw((table, id, key), cause, "Remove it, or change the sheet's kind.")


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
        for at, name in enumerate(hero.skills):
            leader = skills[name].rank_of if name in skills else ""
            if leader in skills and (leader not in hero.skills or skills[leader].rank_of):
                cause = f"{name!r} has the rank of {leader!r}, which has none of its own here"
                fix = "Name in rank_of a skill of this hero that has no rank_of itself."
                yield Flaw(("heroes", id, "skills", at), cause, fix)
        for name in hero.resources.keys() & {"", *BUILT_IN_RESOURCES}:
            fix = "Give it an id of its own, and put health and mana in `stats`."
            yield Flaw(("heroes", id, "resources", name), "cannot be a resource's id", fix)
    for id, status in statuses.items():
        yield from _status_flaws(id, status)
        yield from _replacement_flaws(id, status, skills)
    table = TraitTable(statuses, {})
    for id, status in statuses.items():
        yield from status_effect_flaws(("statuses", id), status, table)
    for id, skill in skills.items():
        yield from skill_flaws(("skills", id), skill, table)
    yield from cast_loop_flaws(skills)
    yield from endless_flaws(skills, statuses)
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
    elif id in _KINDS and amounts != (built_in := _amount_traits(STATUSES[id])):
        keep = f"Keep {built_in[0]}" if built_in else f"Remove {amounts[0]}"
        yield Flaw(path, f"changes what the amount of a {id} means", f"{keep}, or use another id.")


def _replacement_flaws(
    id: str, status: StatusSheet, skills: Mapping[str, SkillSheet]
) -> Iterator[Flaw]:
    for old, new in status.replaces.items():
        for name in (old, new):
            if name in skills and skills[name].targeting is Targeting.PASSIVE:
                cause = f"{name!r} is a passive, and only a skill that is cast has a place to take"
                fix = "List a new passive in the status's skills. Stop an old one with `unless`."
                yield Flaw(("statuses", id, "replaces", old), cause, fix)


def _amount_traits(status: StatusSheet) -> list[str]:
    return sorted({trait.value for trait in status.traits if mask_of([trait]) & HAS_AMOUNT})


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


def summon_flaws(
    skills: Mapping[str, SkillSheet], units: Mapping[str, UnitSheet]
) -> Iterator[Flaw]:
    """A flaw for each summon of a unit that is neither a summon nor a ward."""
    for id, skill in skills.items():
        for at, effect in enumerate(skill.effects):
            unit = units.get(effect.unit)
            if unit is not None and unit.kind not in (Kind.SUMMON, Kind.WARD):
                cause = f"{effect.unit!r} is of the kind {unit.kind.value}"
                fix = 'Name a unit with kind = "summon" or "ward".'
                yield Flaw(("skills", id, "effects", at, "unit"), cause, fix)


def resource_ids(heroes: Mapping[str, HeroSheet]) -> list[str]:
    """All that a skill can cost or change: health, mana, and any hero's own."""
    own = [name for hero in heroes.values() for name in hero.resources]
    return [*dict.fromkeys([*BUILT_IN_RESOURCES, *own])]
