"""An effect as the bots price it: as listed, or as a playout has added it up."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.kits.figures import STAT_NAMES, EffectTally
from gankai.bots.world.kits.landings import SUMMONS_ATTACKS
from gankai.bots.world.kits.state import PlayoutState
from gankai.game.kit_terms import Measure, ScalingPart, Who
from gankai.game.kits.specs import EffectSpec
from gankai.game.terms import DamageType, EffectKind, Recipient, Stat, Trigger
from gankai.game.trait_table import (
    CHANGES_STAT,
    DAMAGES,
    FORCED,
    HARMFUL,
    HEALS,
    PER_SECOND,
    SHIELDS,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_WALKING,
    TraitRow,
)

_NOTHING: Final = TraitRow("", 0)
_HEALING: Final = TraitRow("heal_over_time", HEALS)
_WALLED: Final = TraitRow("slow", SLOWS)
_BUFFED: Final = TraitRow("buff", CHANGES_STAT)
_WATCHED: Final = TraitRow("other", HARMFUL)

_USUAL_BLOW: Final = 80.0
_MOST_GUARD: Final = 0.9
_WALL_SLOWS: Final = 0.5
_WALL_HOLDS: Final = 2.5
"""A wall is taken to slow a unit by the share above, for at most so many seconds."""
_SIGHT_SECONDS: Final = 1.0
"""Seeing into a fight is worth this many seconds of a status that is merely harmful."""


@final
class EffectInfo:
    """One effect at one rank."""

    def __init__(self, effect: EffectSpec) -> None:
        row = effect.traits
        self.kind: EffectKind = effect.kind
        # A unit that takes no orders neither walks nor attacks as it would like to.
        held = row.mask | STOPS_WALKING | STOPS_ATTACKING
        self.traits = TraitRow(row.status, held) if row.has(FORCED) else row
        self.on_self = effect.on is not Recipient.HIT
        self.amount = effect.amount
        self.duration = effect.duration
        self.attack_ratio = effect.attack_ratio
        self.power_ratio = effect.power_ratio
        self.health_ratio = effect.health_ratio
        self.target_health_ratio = effect.target_health_ratio
        self.missing_health_ratio = effect.missing_health_ratio
        self.damage_type: Final[DamageType] = effect.damage_type
        self.stat: Stat | None = effect.stat
        self.stacks = effect.stacks
        self.skill: Final = effect.skill
        self.is_listed = True
        """Whether it is as its sheet lists it, and not what a playout has made of it."""

    def set_size(self, amount: float) -> None:
        """Gives it that size, whoever casts it at whom."""
        self.amount, self.is_listed = amount, False
        self.attack_ratio = self.power_ratio = self.health_ratio = 0.0
        self.target_health_ratio = self.missing_health_ratio = 0.0


def effects_of(state: PlayoutState, casts: float) -> list[EffectInfo]:
    """What a playout of so many casts has done, for each of them."""
    effects: list[EffectInfo] = []
    for tally in state.tallies:
        spec = tally.effect
        if tally.times <= 0.0 and tally.seconds <= 0.0 and tally.size <= 0.0:
            continue
        effect = _summed(state, tally, casts)
        if spec.resource and spec.resource != "mana":
            effects += _of_a_resource(state, tally, effect, casts)
        else:
            effects.append(effect)
        target = state.target
        if spec.kind is EffectKind.STATUS and (tally.on_caster or (target and target.is_ally)):
            effects += _of_a_guard(state, spec, effect)
        if spec.drain > 0.0 and target is not None and not tally.on_caster:
            taken = target.magic_taken if spec.damage_type is DamageType.MAGIC else 1.0
            taken = target.physical_taken if spec.damage_type is DamageType.PHYSICAL else taken
            effects.append(_made_up(spec, _HEALING, tally.size * taken * spec.drain / casts))
            effects[-1].duration, effects[-1].on_self = effect.duration, True
    return effects + _of_the_ground(state)


def _summed(state: PlayoutState, tally: EffectTally, casts: float) -> EffectInfo:
    spec = tally.effect
    effect = EffectInfo(spec)
    effect.on_self, effect.stacks = tally.on_caster, 1
    is_a_level = tally.seconds > 0.0 and not spec.traits.has(PER_SECOND) and spec.removes is None
    over = tally.seconds if is_a_level else casts
    effect.duration = tally.seconds / casts
    if tally.seconds <= 0.0 and spec.traits.has(DAMAGES | HEALS) and casts == 1.0:
        effect.duration = tally.last - tally.first
    effect.set_size(tally.size / over)
    if state.outlook.is_typical and spec.traits.has(PER_SECOND | CHANGES_STAT | SHIELDS):
        _keep_ratios(state, tally, effect, tally.times / over)
    return effect


def _keep_ratios(state: PlayoutState, tally: EffectTally, effect: EffectInfo, times: float) -> None:
    """Takes what came of a typical caster's and victim's stats back out of its amount."""
    spec, caster = tally.effect, state.caster
    recipient = caster if tally.on_caster or state.target is None else state.target
    effect.attack_ratio = (spec.attack_ratio + _ratio_of(spec, Stat.ATTACK_DAMAGE)) * times
    effect.power_ratio = (spec.power_ratio + _ratio_of(spec, Stat.ABILITY_POWER)) * times
    effect.health_ratio = (spec.health_ratio + _ratio_of(spec, Stat.HEALTH)) * times
    effect.target_health_ratio = spec.target_health_ratio * times
    effect.amount -= effect.attack_ratio * caster.damage + effect.power_ratio * caster.power
    effect.amount -= effect.health_ratio * caster.max_hp
    effect.amount -= effect.target_health_ratio * recipient.max_hp


def _ratio_of(spec: EffectSpec, stat: Stat) -> float:
    ratio = 0.0
    for term in spec.scaling:
        if term.stat is stat and term.of is Who.CASTER and term.part is ScalingPart.AMOUNT:
            ratio += term.ratio
    return ratio


def _of_a_resource(
    state: PlayoutState, tally: EffectTally, effect: EffectInfo, casts: float
) -> list[EffectInfo]:
    """A buff to a resource is one to the stats that it gives. More of it is for later casts."""
    spec = tally.effect
    owners = [hero for hero in state.book.game.heroes.values() if spec.resource in hero.resources]
    if not owners or not spec.traits.has(CHANGES_STAT):
        effect.traits = _NOTHING
        return [effect]
    buffs: list[EffectInfo] = []
    for index, stat in enumerate(Stat):
        per_point: float = getattr(owners[0].resources[spec.resource].stats, STAT_NAMES[index])
        if per_point != 0.0:
            buffs.append(_summed(state, tally, casts))
            buffs[-1].stat = stat
            buffs[-1].set_size(tally.size / max(tally.seconds, 1e-6) * per_point)
    return buffs


def _of_a_guard(state: PlayoutState, spec: EffectSpec, status: EffectInfo) -> list[EffectInfo]:
    """A status that adjusts the damage to a friend is a buff to the damage that it takes."""
    share = 0.0
    for skill in state.book.status(spec.status, state.rank).skills:
        for adjust in skill.effects if skill.trigger is Trigger.INCOMING else []:
            if adjust.kind is EffectKind.ADJUST:
                terms = [
                    one.term(_USUAL_BLOW)
                    for one in adjust.scaling
                    if one.by is Measure.TRIGGER_AMOUNT
                ]
                is_sure = not (skill.picks or skill.gates or adjust.requires)
                share += (
                    (adjust.amount + sum(terms))
                    / _USUAL_BLOW
                    * skill.chance
                    * (1.0 if is_sure else 0.6)
                )
    if share == 0.0:
        return []
    buff = _made_up(spec, _BUFFED, max(-_MOST_GUARD, share))
    buff.stat, buff.on_self, buff.duration = Stat.DAMAGE_TAKEN, status.on_self, status.duration
    return [buff]


def _made_up(like: EffectSpec, traits: TraitRow, amount: float) -> EffectInfo:
    effect = EffectInfo(like)
    effect.traits, effect.stat, effect.on_self = traits, None, False
    effect.set_size(amount)
    return effect


def _of_the_ground(state: PlayoutState) -> list[EffectInfo]:
    """What a wall, or sight of an area, does to an enemy there."""
    effects: list[EffectInfo] = []
    target = state.target
    for zone in state.zones:
        spec = zone.spec
        if target is None or target.is_ally or not (spec.wall or spec.reveals or spec.sight > 0.0):
            continue
        if abs(target.x - zone.aim) <= spec.radius + target.speed:
            effect = _made_up(SUMMONS_ATTACKS, _WALLED if spec.wall else _WATCHED, _WALL_SLOWS)
            effect.duration = min(spec.duration, _WALL_HOLDS if spec.wall else _SIGHT_SECONDS)
            effects.append(effect)
    return effects
