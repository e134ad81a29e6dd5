"""What the arena needs of sheets and rules, beyond what any game's description must satisfy."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import structs

from gankai.content.rules import Rules
from gankai.game import (
    Effect,
    EffectKind,
    HeroSheet,
    ItemSheet,
    Kind,
    RankedValues,
    SkillSheet,
    StatusSheet,
    Targeting,
    Trigger,
    UnitSheet,
)
from gankai.game.check import Flaw, KeyPath, Reference, listed
from gankai.game.kits.specs import is_held, is_timed, lasts

_WALKERS = (Kind.HERO, Kind.MINION)
_SITES = (Kind.PICKUP, Kind.POINT)
_OF_A_STATUS = (Trigger.FULL_STACKS, Trigger.EXPIRY, Trigger.REMOVAL)
_AIMED = (Targeting.UNIT, Targeting.POINT, Targeting.DIRECTION)


def sheet_flaws(
    heroes: Mapping[str, HeroSheet],
    units: Mapping[str, UnitSheet],
    skills: Mapping[str, SkillSheet],
    items: Mapping[str, ItemSheet],
    statuses: Mapping[str, StatusSheet],
    named: Collection[str] = (),
) -> Iterator[Flaw]:
    """The flaws that keep the arena from playing these sheets.

    `named` are the skills that broken sheets name, and may be lending their ranks to.
    """
    for id, hero in heroes.items():
        yield from _body_flaws(("heroes", id), hero)
    for id, unit in units.items():
        yield from _body_flaws(("units", id), unit)
    borrowed = _borrowers_of_a_rank(units, skills, statuses) | set(named)
    effects = [effect for skill in skills.values() for effect in skill.effects]
    sent = {it.skill for it in effects if it.kind in (EffectKind.CAST, EffectKind.PUSH)}
    for id, skill in skills.items():
        yield from _skill_flaws(
            ("skills", id), skill, id in borrowed or bool(skill.rank_of), id in sent
        )
    for table, sheets in (("units", units), ("statuses", statuses)):
        for id, sheet in sheets.items():
            yield from _carried_flaws((table, id, "skills"), sheet.skills, skills)
    yield from _trigger_flaws(heroes, items, skills)
    for id, item in items.items():
        passive = (s in skills and skills[s].targeting is Targeting.PASSIVE for s in item.skills)
        if item.consumable and all(passive):
            fix = "List the skill whose cast uses it up."
            yield Flaw(("items", id, "skills"), "a consumable needs a skill to cast", fix)


def _borrowers_of_a_rank(
    units: Mapping[str, UnitSheet],
    skills: Mapping[str, SkillSheet],
    statuses: Mapping[str, StatusSheet],
) -> set[str]:
    """The skills that have the rank of another: one that casts, gives or replaces them."""
    ids = {effect.skill for skill in skills.values() for effect in skill.effects}
    ids.update(id for unit in units.values() for id in unit.skills)
    ids.update(id for it in statuses.values() for id in (*it.skills, *it.replaces.values()))
    return ids


def _carried_flaws(
    path: KeyPath, ids: tuple[str, ...], skills: Mapping[str, SkillSheet]
) -> Iterator[Flaw]:
    for at, id in enumerate(ids):
        skill = skills.get(id)
        if skill is None:
            continue
        if skill.targeting is not Targeting.PASSIVE and path[0] == "units":
            fix = 'Make it a passive, with a trigger such as "attack" or "aura".'
            yield Flaw((*path, at), "only a hero casts skills", fix)
        elif skill.targeting is Targeting.PASSIVE and skill.trigger is Trigger.ALWAYS:
            fix = f"Put its buffs in the {'stats' if path[0] == 'units' else 'effects'} here."
            yield Flaw((*path, at), f"{id!r} is a passive with no trigger", fix)


def _trigger_flaws(
    heroes: Mapping[str, HeroSheet],
    items: Mapping[str, ItemSheet],
    skills: Mapping[str, SkillSheet],
) -> Iterator[Flaw]:
    owners: dict[str, Mapping[str, HeroSheet | ItemSheet]] = {"heroes": heroes, "items": items}
    for table, sheets in owners.items():
        for id, sheet in sheets.items():
            for at, name in enumerate(sheet.skills):
                if name in skills and skills[name].trigger in _OF_A_STATUS:
                    cause = f"{name!r} would never go off: its trigger is a status's"
                    yield Flaw((table, id, "skills", at), cause, "List it in that status's skills.")


def _body_flaws(path: KeyPath, sheet: UnitSheet) -> Iterator[Flaw]:
    if sheet.kind in _SITES:
        if not sheet.radius:
            fix = "Give the distance within which a hero takes it."
            yield Flaw((*path, "radius"), f"a {sheet.kind.value} needs a radius", fix)
        return
    needed = {"health": sheet.stats.health}
    if sheet.kind in _WALKERS or (sheet.roams and sheet.kind is Kind.MONSTER):
        needed["move_speed"] = sheet.stats.move_speed
    for stat, value in needed.items():
        if value <= 0:
            cause = f"a {sheet.kind.value if sheet.kind is not Kind.OTHER else 'unit'} needs {stat}"
            yield Flaw((*path, "stats", stat), cause, "Give it a number above 0.")
    if sheet.growth.health < 0:
        fix = "Write 0 or more."
        yield Flaw((*path, "growth", "health"), "would in time leave it with no health", fix)


def _skill_flaws(path: KeyPath, skill: SkillSheet, borrows: bool, is_sent: bool) -> Iterator[Flaw]:
    # A line's range is its length, even where another skill casts it.
    reaches_anywhere = is_sent and skill.targeting is not Targeting.DIRECTION
    if skill.targeting in _AIMED and not skill.range and not reaches_anywhere:
        cause = f"a {skill.targeting.value} skill needs a range"
        yield Flaw((*path, "range"), cause, "Give it a distance above 0.")
    passive = skill.targeting is Targeting.PASSIVE
    is_a_line = skill.targeting is Targeting.DIRECTION or skill.sweeps
    ignored = (
        ("pierces", skill.pierces and not is_a_line, "a skillshot"),
        ("dash_speed", skill.dash_speed and skill.targeting not in _AIMED, "an aimed skill"),
        ("every", skill.every > 1 and not passive, "a passive"),
        ("threshold", skill.threshold and skill.trigger is not Trigger.LOW_HEALTH, "low_health"),
    )
    for name, is_ignored, user in ignored:
        if is_ignored:
            default = str(getattr(SkillSheet(targeting=skill.targeting), name)).lower()
            cause = f"would have no effect: only {user} uses it"
            yield Flaw((*path, name), cause, f"Remove it, or write {name} = {default}.")
    by_rank: dict[KeyPath, tuple[float, ...]] = {
        ("cost",): skill.cost,
        ("cooldown",): skill.cooldown,
        ("duration",): skill.duration,
    }
    for key, values in structs.asdict(skill.by_rank or RankedValues()).items():
        by_rank["by_rank", key] = values
    for at, effect in enumerate(skill.effects):
        by_rank["effects", at, "amount"] = effect.amount
        by_rank["effects", at, "duration"] = effect.duration
    for keys, values in by_rank.items():
        if len(values) > 1 and not skill.levels and not borrows:
            fix = (
                "Give the skill `levels`, the hero level that each rank needs, or write one number."
            )
            yield Flaw((*path, *keys), "lists ranks that can never be learned", fix)
    permanent = passive and skill.trigger is Trigger.ALWAYS
    for at, effect in enumerate(skill.effects):
        if permanent and effect.kind is not EffectKind.BUFF:
            cause = "a passive with no trigger can only buff"
            yield Flaw((*path, "effects", at, "kind"), cause, "Give the skill a trigger.")
        elif permanent and (effect.scaling or effect.only_if or effect.unless or effect.resource):
            cause = "a passive with no trigger has a fixed size"
            yield Flaw((*path, "effects", at), cause, 'Write trigger = "aura" and on = "self".')
        elif not permanent and effect.kind is EffectKind.BUFF and _ends_at_once(effect, skill):
            cause = "this buff would end at once"
            yield Flaw((*path, "effects", at, "duration"), cause, "Give it a duration in seconds.")


def _ends_at_once(effect: Effect, skill: SkillSheet) -> bool:
    return not is_timed(effect) and not is_held(effect, lasts(skill))


def wave_units(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The lists of unit ids in `rules.waves`, by key."""
    waves = rules.waves
    return {
        "minions": waves.minions,
        "siege": waves.siege,
        "late": waves.late,
        "breach": waves.breach,
    }


def wave_references(rules: Rules) -> Iterator[Reference]:
    """Each unit id that the waves name, with its key path."""
    for key, ids in wave_units(rules).items():
        yield from listed(("rules", "waves", key), "units", ids)


def wave_flaws(rules: Rules, units: Mapping[str, UnitSheet]) -> Iterator[Flaw]:
    """A flaw for each unit in a wave that is not a minion."""
    for key_path, _, id in wave_references(rules):
        yield from wrong_kind(key_path, id, Kind.MINION, units)


def wrong_kind(
    key_path: KeyPath, id: str, kind: Kind, units: Mapping[str, UnitSheet]
) -> Iterator[Flaw]:
    """A flaw at `key_path` if the unit `id` exists and is not of that kind."""
    if id in units and units[id].kind is not kind:
        cause = f"{id!r} is of the kind {units[id].kind.value}, not {kind.value}"
        yield Flaw(key_path, cause, f'Name a unit with kind = "{kind.value}".')
