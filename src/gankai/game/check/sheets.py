"""What can be wrong with the sheets of heroes, units, skills, items and statuses."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from gankai.game.arithmetic import total
from gankai.game.check.flaws import Flaw, KeyPath, Reference, listed
from gankai.game.sheets import Effect, HeroSheet, ItemSheet, SkillSheet, UnitSheet, at_rank
from gankai.game.terms import EffectKind, Kind, Targeting, Trigger
from gankai.game.trait_table import (
    CHANGES_STAT,
    EFFECTS_ONLY,
    HAS_AMOUNT,
    SLOWS,
    TraitTable,
    mask_of,
)
from gankai.game.traits import EFFECTS, STATUSES, StatusSheet

MAX_RECIPE_PARTS = 256
"""Counting the parts of parts, all of which a purchase walks through."""

_ONLY_FOR = {
    "buff": (Kind.PICKUP,),
    "capture_time": (Kind.PICKUP, Kind.POINT),
    "roams": (Kind.MONSTER,),
}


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


def unit_references(units: Mapping[str, UnitSheet]) -> Iterator[Reference]:
    """Every id that a unit's sheet gives of another sheet."""
    for id, unit in units.items():
        if unit.buff:
            yield Reference(("units", id, "buff"), "skills", unit.buff)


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
