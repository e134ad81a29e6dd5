"""A hit in a playout: whom a skill can hit, and which of its effects that queues."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.bots.world.kits.figures import ABILITY_POWER, ATTACK_DAMAGE, Figure
from gankai.bots.world.kits.readings import ForeseenReading
from gankai.bots.world.kits.state import ForeseenCast, Landing, PlayoutState
from gankai.game.kit_terms import Anchor, ScalingPart
from gankai.game.kits.specs import FIRST_TOUCH, HELD, EffectSpec
from gankai.game.terms import FOREVER, UNKNOWN, EffectKind, Kind, Recipient, Trigger
from gankai.game.trait_table import BLOCKS_SKILLS, CHANGES_STAT, DAMAGES, HEALS

HOLD_INTERVAL: Final = 0.5
"""Seconds between looks at who is in a zone."""

_WAY_HOME: Final = 3000.0


def hit_chance(state: PlayoutState, cast: ForeseenCast, figure: Figure) -> float:
    """How likely the figure is to be a valid target of the cast."""
    spec = cast.spec
    if figure.hp <= 0.0 or not spec.can_hit(figure.kind, figure.is_ally):
        return 0.0
    if not figure.is_ally and not spec.pierces_immunity and figure.traits() & BLOCKS_SKILLS:
        return 0.0
    return ForeseenReading(state, cast, figure).chance(spec.picks) if spec.picks else 1.0


def gate_chance(state: PlayoutState, cast: ForeseenCast) -> float:
    """How likely the requirements are to hold that are not about whom it hits."""
    gates = cast.spec.gates
    return ForeseenReading(state, cast, cast.target or cast.carrier).chance(gates) if gates else 1.0


def hit(state: PlayoutState, cast: ForeseenCast, figure: Figure, phase: i64, share: float) -> None:
    """Queues the effects of these phases for a figure that is there with the chance `share`."""
    spec = cast.spec
    weight = share * hit_chance(state, cast, figure)
    if weight <= 0.0:
        return
    if phase & FIRST_TOUCH:
        if figure in cast.touched:
            phase &= ~FIRST_TOUCH
        else:
            cast.touched.append(figure)
    deals_damage = queue(state, cast, figure, phase, False, weight)
    if phase & spec.phases & ~HELD:
        cast.hits += 1
        cast.factor *= 1.0 - spec.falloff
    if deals_damage and not cast.root.passive:
        state.signal(state.caster, Trigger.SKILL_HIT, figure, cast)


def affect_caster(state: PlayoutState, cast: ForeseenCast, phase: i64) -> None:
    """Queues the effects of these phases that go to the caster or the carrier, once."""
    if cast.spec.phases & phase:
        queue(state, cast, cast.target, phase, True, 1.0)


def plain_size(state: PlayoutState, effect: EffectSpec, recipient: Figure) -> float:
    """An effect's amount, plus each ratio times its stat."""
    caster = state.caster
    attack = max(0.0, caster.damage + caster.buffs(ATTACK_DAMAGE))
    power = max(0.0, caster.power + caster.buffs(ABILITY_POWER))
    own = effect.own_size(attack, power, caster.max_hp)
    return effect.size_on(own, recipient.max_hp, recipient.hp)


def queue(
    state: PlayoutState,
    cast: ForeseenCast,
    target: Figure | None,
    phase: i64,
    once: bool,
    share: float,
) -> bool:
    """Queues the effects of one sort, and says whether any damages the target."""
    if state.room <= 0:
        return False
    deals_damage = False
    for effect in cast.spec.effects:
        if effect.is_once != once or effect.phase & phase == 0:
            continue
        recipient = cast.carrier if effect.on is Recipient.CARRIER else state.caster
        if effect.on is Recipient.HIT and target is not None:
            recipient = target
        size, weight = plain_size(state, effect, recipient), cast.weight * share
        duration = FOREVER if effect.permanent else effect.duration
        if effect.reads:
            reading = ForeseenReading(state, cast, target or recipient)
            reading.before_buffs = effect.traits.has(CHANGES_STAT)
            weight *= reading.chance(effect.requires)
            if weight <= 0.0:
                continue
            size = reading.scaled(effect.scaling, size)
            duration = max(0.0, duration + reading.added(effect.scaling, ScalingPart.DURATION))
        is_damage = effect.traits.has(DAMAGES)
        if effect.traits.has(DAMAGES | HEALS) and not once:
            size *= cast.factor
        deals_damage = deals_damage or (is_damage and size > 0.0 and recipient is target)
        if effect.phase == HELD:
            duration = min(cast.until - state.now, HOLD_INTERVAL + 1e-3)
        is_structure = recipient.kind is Kind.TOWER or recipient.kind is Kind.CORE
        place = _place(state, cast, effect, target, recipient)
        if effect.kind is EffectKind.ADJUST:
            state.adjustment += size * weight
        elif place != place:
            continue
        elif not is_structure or effect.on_structures or (is_damage and duration <= 0.0):
            landing = Landing(cast, effect, recipient, size, weight)
            landing.duration = duration
            landing.place = place
            state.landings.append(landing)
            state.room -= 1
    return deals_damage and not once


def _place(
    state: PlayoutState,
    cast: ForeseenCast,
    effect: EffectSpec,
    target: Figure | None,
    recipient: Figure,
) -> float:
    anchor = effect.place
    if effect.at_skill:
        for zone in reversed(state.zones):
            if zone.spec.id == effect.at_skill and not zone.is_over:
                return zone.aim
        if effect.at_skill in state.flying:
            return state.flying[effect.at_skill]
        return cast.aim if state.outlook.is_typical else UNKNOWN
    if anchor is Anchor.FACING:
        return recipient.x + (1.0 if recipient.is_ally else -1.0)
    if anchor is None:
        return cast.aim if effect.is_once else recipient.x
    if anchor is Anchor.CASTER:
        return state.caster.x
    if anchor is Anchor.TARGET and target is not None:
        return target.x
    if anchor is Anchor.START:
        return cast.start
    if anchor is Anchor.HOME:
        return -_WAY_HOME if recipient.is_ally else _WAY_HOME
    return recipient.x + cast.ahead if anchor is Anchor.AHEAD else cast.aim
