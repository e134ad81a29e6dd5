"""Compares what the team's abilities do with what their sheets say."""

import math

from gankai.conform.mistakes import Mistake
from gankai.conform.view import RecordedView, abilities, distance
from gankai.game import (
    Ability,
    CommandKind,
    DamageType,
    Effect,
    EffectKind,
    EventKind,
    Refusal,
    SkillSheet,
    Trigger,
    Unit,
    known,
)
from gankai.game.kit_reach import skills_with
from gankai.game.kits.specs import is_timed
from gankai.game.sheets import at_rank, sheet_at_rank
from gankai.game.trait_table import DAMAGES

_MOST_HASTE = 0.5
"""The share of a cooldown that items may take off."""
_TOLERANCE = 0.25
_STORED_TO = 0.001
"""Seconds to which a replay rounds `ready_at`."""
_DAMAGE_FACTOR = 1.6
"""Buffs, luck and rules that no sheet holds explain less than this."""
_WELL_WITHIN = 0.9
"""Of a range. A target at its edge may have stepped out."""


class AbilityCheck:
    """Checks the range, cooldown, cost and damage of each cast against its sheet."""

    def __init__(self) -> None:
        self._aimed: dict[tuple[int, str], float] = {}
        """How far away each hero last aimed each ability."""

    def watch(self, view: RecordedView) -> None:
        """Checks one observation."""
        if view.step > 0:
            for was, hero in view.hero_pairs():
                _cooldowns_and_costs(view, was, hero)
            _damage(view)
        self._ranges(view)

    def _ranges(self, view: RecordedView) -> None:
        for rejection in view.seen.rejections:
            command = rejection.command
            gap = self._aimed.pop((command.hero, command.name), None)
            if gap is not None and rejection.reason is Refusal.OUT_OF_RANGE:
                what = f"a cast from {gap:.4g}, well within its range, was refused as out of it"
                subject = f"{command.name}'s range"
                view.evidence.record_late_case(Mistake.SKILL_MISMATCH, subject, view.time, what)
        for command in view.commands:
            sheet, hero = view.game.skills.get(command.name), view.units.get(command.hero)
            if command.kind is not CommandKind.CAST or sheet is None or hero is None:
                continue
            self._aimed.pop((hero.id, command.name), None)
            target = view.units.get(command.target)
            x, y = (target.x, target.y) if target else (command.x, command.y)
            gap = distance(hero, Unit(0, hero.kind, hero.team, x, y, 0.0))
            ability = abilities(hero).get(command.name)
            listed = sheet_at_rank(sheet, ability.rank if ability else 1).range
            reach = ability.range if ability and known(ability.range) else listed
            if gap <= _WELL_WITHIN * reach:
                self._aimed[hero.id, command.name] = gap
                view.record(Mistake.SKILL_MISMATCH, f"{command.name}'s range", False)


def _restored(view: RecordedView, hero: Unit) -> float:
    """The most mana that the description's `regeneration` gives the hero in one step."""
    rules, fountains = view.game.regeneration, view.game.map.fountains
    at_home = any(math.dist(it.at, (hero.x, hero.y)) <= it.radius for it in fountains)
    share = (rules.resting or 0.0) + (rules.fountain or 0.0) * at_home
    full = hero.hero.max_mana if hero.hero and hero.hero.max_mana > 0 else 0.0
    return share * full * view.step


def _cooldowns_and_costs(view: RecordedView, was: Unit, hero: Unit) -> None:
    if was.hero is None or hero.hero is None or was.hero.abilities is hero.hero.abilities:
        return
    earlier = abilities(was)
    cast = [
        (earlier[id], ability)
        for id, ability in abilities(hero).items()
        if id in earlier and id in view.game.skills
        if ability.ready_at > view.time + _STORED_TO >= earlier[id].ready_at
    ]
    for old, ability in cast:
        sheet = sheet_at_rank(view.game.skills[ability.id], old.rank)
        changed = {effect.kind for effect in _own_effects(view, ability.id, was)}
        stated, left = at_rank(sheet.cooldown, old.rank), ability.ready_at - view.time
        slack = view.step + sheet.cast_time
        fits = stated * _MOST_HASTE - slack <= left <= stated * (1 + _TOLERANCE) + slack
        # With charges, `ready_at` is when the next one can be spent.
        if at_rank(sheet.charges, old.rank) <= 1 and (fits or EffectKind.REFRESH not in changed):
            _record(view, ability.id, "cooldown", fits, stated, left)
        if sheet.resource not in ("", "mana"):
            continue
        spent = was.hero.mana - hero.hero.mana
        if len(cast) == 1 and known(spent) and was.hero.level == hero.hero.level:
            stated = old.cost if known(old.cost) else at_rank(sheet.cost, old.rank)
            own = view.sheet(hero)
            regained = 3 * own.stats.mana_regen * view.step if own else 0.0
            slack = _TOLERANCE * stated + regained
            fits = stated - slack - _restored(view, hero) <= max(spent, 0) <= stated + slack
            if fits or not (EffectKind.MANA in changed or _pays_upkeep(view, hero)):
                _record(view, ability.id, "cost", fits, stated, spent)


def _own_effects(view: RecordedView, id: str, hero: Unit) -> list[Effect]:
    """Those that a cast may bring about at once, by itself or through the hero's passives."""
    sheet, skills = view.sheet(hero), view.game.skills
    own = skills_with(view.game, sheet.skills if sheet else ())
    passives = [one for one in own if skills[one].trigger in (Trigger.CAST, Trigger.SKILL_HIT)]
    return [it for one in skills_with(view.game, [id, *passives]) for it in skills[one].effects]


def _pays_upkeep(view: RecordedView, hero: Unit) -> bool:
    sheets = (view.game.skills.get(id) for id in abilities(hero))
    return any(sheet and any(sheet.upkeep) for sheet in sheets)


def _damage(view: RecordedView) -> None:
    for event in view.seen.events:
        if event.kind is not EventKind.DAMAGE or not event.name or not event.amount > 0:
            continue
        caster, victim = view.before.get(event.source), view.before.get(event.target)
        sheet, after = view.game.skills.get(event.name), view.units.get(event.target)
        # A killing hit is cut short by what health was left.
        if sheet is None or caster is None or victim is None or after is None or after.hp <= 0:
            continue
        ability = abilities(caster).get(event.name)
        if ability is not None and (stated := _stated_damage(view, sheet, ability, caster, victim)):
            amount = event.amount
            fits = any(one / _DAMAGE_FACTOR <= amount <= one * _DAMAGE_FACTOR for one in stated)
            _record(view, event.name, "damage", fits, stated[-1], amount)


def _stated_damage(
    view: RecordedView, sheet: SkillSheet, ability: Ability, caster: Unit, victim: Unit
) -> list[float]:
    """Each hit, and then their sum: a game may report either. Empty where it cannot be told."""
    hits = [effect for effect in sheet.effects if view.traits.effect(effect).has(DAMAGES)]
    if any(is_timed(effect) or effect.scaling for effect in hits) or _varies(view, sheet):
        return []
    if known(ability.damage):
        return [ability.damage * _taken(victim, hits[0].damage_type if hits else DamageType.TRUE)]
    sizes = [
        _size(view, effect, ability.rank, caster, victim) * _taken(victim, effect.damage_type)
        for effect in hits
    ]
    # A sheet with no effects at all is opaque, and claims nothing.
    return [*sizes, sum(sizes)] if sheet.effects and known(sum(sizes)) else []


def _varies(view: RecordedView, sheet: SkillSheet) -> bool:
    """Whether its hits differ, or its name is also on the damage of a status or an attack."""
    statuses = (view.game.statuses.get(effect.status) for effect in sheet.effects)
    held = [effect for status in statuses if status for effect in status.effects]
    return (
        any(sheet.falloff)
        or any(view.traits.effect(effect).has(DAMAGES) for effect in held)
        or any(
            effect.kind is EffectKind.ATTACK
            or not effect.lethal
            or (effect.kind is EffectKind.STATUS and view.traits.effect(effect).has(DAMAGES))
            for effect in sheet.effects
        )
    )


def _size(view: RecordedView, effect: Effect, rank: int, caster: Unit, victim: Unit) -> float:
    terms = (
        (effect.attack_ratio, view.stat(caster, "attack_damage")),
        (effect.power_ratio, caster.hero.ability_power if caster.hero else 0.0),
        (effect.health_ratio, caster.max_hp),
        (effect.target_health_ratio, victim.max_hp),
        (effect.missing_health_ratio, victim.max_hp - victim.hp),
    )
    return at_rank(effect.amount, rank) + sum(ratio * stat for ratio, stat in terms if ratio)


def _taken(victim: Unit, kind: DamageType) -> float:
    resist = victim.magic_resist if kind is DamageType.MAGIC else victim.physical_resist
    return 1 - resist if kind is not DamageType.TRUE and known(resist) else 1.0


def _record(
    view: RecordedView, ability_id: str, field: str, fits: bool, stated: float, found: float
) -> None:
    what = not fits and f"its sheet makes it {stated:.4g}, and it was {found:.4g}"
    view.record(Mistake.SKILL_MISMATCH, f"{ability_id}'s {field}", what)
