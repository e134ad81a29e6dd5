"""Plays casts out on a line, by the definitions that the arena runs.

There is a caster and one other unit, who stand where they are unless a skill moves them. What is
left to chance, or to whether the unit stays in an area, is weighted by how likely it is.
"""

# mypyc: compile

from typing import Final

from gankai.bots.world.kits.delivery import arrive, land, run_zone, send_off
from gankai.bots.world.kits.figures import ATTACK_DAMAGE, Figure
from gankai.bots.world.kits.hits import affect_caster, gate_chance
from gankai.bots.world.kits.landings import apply, play_summon, strike
from gankai.bots.world.kits.links import reads_any
from gankai.bots.world.kits.marks import LONGEST, end_mark, pass_time, take_stacks
from gankai.bots.world.kits.passives import go_off, hear, start_aura, take_up
from gankai.bots.world.kits.state import Appointment, Due, ForeseenCast, Landing, PlayoutState
from gankai.game.kits.specs import END, LANDING, RELEASE, SkillSpec
from gankai.game.terms import FOREVER, INSTANT, DamageType, EffectKind, Targeting, Trigger
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    DAMAGES,
    ENDS_ON_ATTACK,
    ENDS_ON_CAST,
    ENDS_ON_USE,
    HEALS,
    SHIELDS,
    STOPS_ATTACKING,
)

_MOST_STEPS: Final = 1500
"""A playout stops after so many moments and effects, which bounds its cost."""
_NOWHERE: Final = 100_000.0
"""Where a skill is aimed that has no target."""
_STEPS_IN: Final = 300.0
"""A caster follows a cast up with attacks on a unit that is at most this far out of its range."""


def plan_cast(state: PlayoutState, spec: SkillSpec, time: float) -> None:
    """Has the caster begin a cast at the target at that time, or a passive go off."""
    cast = ForeseenCast(spec, state.caster, state.primary, time)
    state.rank = spec.rank
    if spec.passive and state.target is not None:
        cast.trigger_amount, cast.by_attack = state.target.damage, True
        cast.trigger_type = DamageType.PHYSICAL
    state.plan(time + (0.0 if spec.passive else spec.cast_time), Due.RELEASE, cast)


def play(state: PlayoutState) -> None:
    """Plays all that is planned, and all that follows from it, into `state.tallies`."""
    steps = 0
    attacks_planned = False
    while steps < _MOST_STEPS:
        time = _next_moment(state)
        if time > state.ends_at + INSTANT:
            break
        _move_on(state, time)
        due = [one for one in state.due if one.time <= time + INSTANT]
        state.due = [one for one in state.due if one.time > time + INSTANT]
        for one in due:
            _keep(state, one)
        _expire(state)
        steps += 1 + len(due) + _resolve(state, _MOST_STEPS - steps)
        if due and not attacks_planned:
            attacks_planned = _plan_attacks(state, due[0].cast)
    for figure in state.figures:
        pass_time(state, figure, LONGEST)


def _next_moment(state: PlayoutState) -> float:
    time = FOREVER
    for one in state.due:
        time = min(time, one.time)
    for figure in state.figures:
        for mark in figure.marks:
            if time < FOREVER or (mark.effect is not None and mark.status is not None):
                time = min(time, mark.until)
    return max(time, state.now)


def _move_on(state: PlayoutState, time: float) -> None:
    if time > state.now:
        for figure in state.figures:
            pass_time(state, figure, time - state.now)
        state.now = time


def _expire(state: PlayoutState) -> None:
    for figure in state.figures:
        for mark in figure.marks:
            if mark.until <= state.now + INSTANT:
                end_mark(state, figure, mark, Trigger.EXPIRY)


def _resolve(state: PlayoutState, most: int) -> int:
    """Applies what is queued, in rounds as the arena does, and returns how much that was."""
    count = 0
    while (state.landings or state.signals or state.new_marks) and count < most:
        signals, state.signals = state.signals, []
        for signal in signals:
            hear(state, signal)
        landings, state.landings = state.landings, []
        for landing in sorted(landings, key=_turn_of) if len(landings) > 1 else landings:
            apply(state, landing)
        new_marks, state.new_marks = state.new_marks, []
        for figure, mark in new_marks:
            take_up(state, figure, mark)
        count += len(signals) + len(landings)
    return count


def _turn_of(landing: Landing) -> int:
    """Protection comes first in a round, then damage, removals, the rest, and what is chained."""
    effect = landing.effect
    if effect.traits.has(HEALS | SHIELDS | BLOCKS_DAMAGE):
        return 0
    if (effect.traits.has(DAMAGES) and landing.duration <= 0.0) or effect.kind is EffectKind.ATTACK:
        return 1
    if effect.kind is EffectKind.CAST or effect.kind is EffectKind.SUMMON:
        return 5
    return 2 if effect.kind is EffectKind.REMOVE else 3 if landing.figure.is_ally else 4


def _keep(state: PlayoutState, due: Appointment) -> None:
    what, cast = due.what, due.cast
    if what is Due.RELEASE:
        _release(state, cast)
    elif what is Due.IMPACT:
        land(state, due)
    elif what is Due.ARRIVAL:
        arrive(state, cast)
    elif what is Due.LINE_END:
        cast.aim = cast.aim if due.area is None else due.area.x
        affect_caster(state, cast, LANDING | END)
    elif what is not Due.ATTACK:
        run_zone(state, due)
    elif due.figure is not None and due.figure is state.target:
        if not due.figure.traits() & STOPS_ATTACKING:
            strike(state, None, due.figure, state.caster, due.figure.damage, 1.0)
    elif due.figure is not None:
        play_summon(state, due, due.figure)
    elif state.target is not None and state.target.hp > 0.0:
        caster = state.caster
        state.signal(caster, Trigger.LAUNCH, state.target, None).is_follow_up = True
        _end_marks(state, ENDS_ON_ATTACK)
        strike(state, None, caster, state.target, caster.damage + caster.buffs(ATTACK_DAMAGE), 1.0)


def _release(state: PlayoutState, cast: ForeseenCast) -> None:
    spec, caster, target = cast.spec, state.caster, cast.target
    if spec.trigger is Trigger.AURA:
        start_aura(state, caster, spec, None, 1.0)
        return
    cast.weight *= gate_chance(state, cast)
    if spec.passive:
        go_off(state, cast)
        return
    far = _NOWHERE if target is None else abs(target.x - caster.x)
    is_unit = spec.targeting is Targeting.UNIT
    if cast.depth > 0 and is_unit and target is not None and far > spec.range + _STEPS_IN:
        return
    cast.ahead = 1.0 if target is None or target.x >= caster.x else -1.0
    is_line = spec.targeting is Targeting.DIRECTION
    length = spec.length_to(far)
    reach = length + spec.offset if is_line else max(spec.min_range, min(far, spec.range))
    cast.aim = caster.x + cast.ahead * reach
    aimed = ForeseenCast(spec, caster, target if is_unit else None, state.now)
    aimed.aim, aimed.ahead = target.x if is_unit and target else cast.aim, cast.ahead
    aimed.weight, aimed.depth, aimed.since, aimed.start = (
        cast.weight,
        cast.depth,
        state.now,
        cast.start,
    )
    aimed.length = length
    for mark in caster.marks:
        status = mark.status
        if status is not None and (spec.id in status.replaces.values() or spec in status.skills):
            aimed.since, aimed.start, aimed.damage_before = (
                mark.since,
                mark.start,
                mark.damage_before,
            )
            if mark.traits.has(ENDS_ON_USE):
                take_stacks(state, caster, mark, 1)
            break
    _end_marks(state, ENDS_ON_CAST)
    if aimed.weight > 0.0:
        caster.spend(spec.resource, spec.cost)
        affect_caster(state, aimed, RELEASE)
        state.signal(caster, Trigger.CAST, None, aimed)
        send_off(state, aimed, spec.targeting)


def _end_marks(state: PlayoutState, trait: int) -> None:
    for mark in state.caster.marks:
        if mark.traits.has(trait):
            end_mark(state, state.caster, mark, Trigger.REMOVAL)


def _plan_attacks(state: PlayoutState, cast: ForeseenCast) -> bool:
    """Plans both sides' attacks once something waits for them, and says whether it has."""
    caster, target = state.caster, state.target
    if target is None or target.is_ally or state.outlook.attacks == 0:
        return True
    if state.attacks_from == FOREVER:
        awaited = [one for one in caster.passives if one.trigger is Trigger.ATTACK]
        if not any(reads_any(one, state.given) for one in awaited):
            return False
    planned = _plan_blows(state, cast, caster, target)
    return (target.faces_caster and _plan_blows(state, cast, target, caster)) or planned


def _plan_blows(state: PlayoutState, cast: ForeseenCast, attacker: Figure, victim: Figure) -> bool:
    gap = abs(victim.x - attacker.x) - attacker.range - victim.radius
    if gap > _STEPS_IN or attacker.attack_speed <= 0.0:
        return False
    first = state.now + 0.4 + max(0.0, gap) / max(attacker.speed, 1.0)
    for index in range(state.outlook.attacks):
        blow = state.plan(first + index / attacker.attack_speed, Due.ATTACK, cast)
        blow.figure = None if attacker is state.caster else attacker
    return True
