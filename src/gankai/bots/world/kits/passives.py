"""Passives in a playout: the caster's own, and those of the statuses and summons that it makes."""

# mypyc: compile

from typing import Final

from gankai.bots.world.kits.delivery import open_zone, send_off
from gankai.bots.world.kits.figures import LIKELY, Figure, FigureStatus
from gankai.bots.world.kits.hits import affect_caster, gate_chance, hit_chance
from gankai.bots.world.kits.links import reads_any
from gankai.bots.world.kits.marks import take_stacks
from gankai.bots.world.kits.readings import ForeseenReading
from gankai.bots.world.kits.state import Due, ForeseenCast, PlayoutState, Signal
from gankai.game.kits.specs import BY_BLOWS, END, LANDING, MOST_LINKS, RELEASE, SkillSpec
from gankai.game.terms import INSTANT, Targeting, Trigger
from gankai.game.trait_table import ENDS_ON_USE, STOPS_PASSIVES

_LATER: Final = 0.6
"""Seconds until the caster casts what a status has given it."""
_RECASTS: Final = 0.7
"""The chance that it does, and hits."""
_CHANGES_FORM: Final = 0.35
"""The share of a skill's worth that is gained by having it in place of another."""


def take_up(state: PlayoutState, figure: Figure, mark: FigureStatus) -> None:
    """Starts the auras of a new status, and plans the attacks and casts that it waits for."""
    status = mark.status
    if status is None:
        return
    follows_up = state.outlook.attacks > 0
    for spec in status.skills:
        if spec.trigger is Trigger.AURA:
            start_aura(state, figure, spec, mark, mark.weight)
        elif spec.trigger in BY_BLOWS and follows_up:
            state.attacks_from = min(state.attacks_from, state.now)
        elif not spec.passive and follows_up and figure is state.caster:
            _plan_cast(state, spec, mark, _RECASTS)
    if follows_up and figure is state.caster:
        for old, new in status.replaces.items():
            share = _RECASTS if old == mark.name or mark.traits.has(ENDS_ON_USE) else _CHANGES_FORM
            _plan_cast(state, state.book.skill(new, status.rank), mark, share)


def _plan_cast(state: PlayoutState, spec: SkillSpec, mark: FigureStatus, share: float) -> None:
    if mark.depth < 2 and not spec.passive:
        cast = ForeseenCast(spec, state.caster, state.primary, state.now)
        cast.weight, cast.depth, cast.start = mark.weight * share, mark.depth + 1, mark.start
        state.plan(state.now + _LATER + spec.cast_time, Due.RELEASE, cast)


def start_aura(
    state: PlayoutState, figure: Figure, spec: SkillSpec, mark: FigureStatus | None, weight: float
) -> ForeseenCast:
    """Opens an aura round a figure, for as long as it has the status if there is one."""
    cast = _passive_cast(state, figure, spec, mark, None)
    cast.weight, cast.source = weight, mark
    open_zone(state, cast, figure, state.now)
    affect_caster(state, cast, RELEASE)
    return cast


def _passive_cast(
    state: PlayoutState,
    figure: Figure,
    spec: SkillSpec,
    mark: FigureStatus | None,
    other: Figure | None,
) -> ForeseenCast:
    cast = ForeseenCast(spec, figure, other, state.now)
    cast.depth = 1
    if mark is not None:
        cast.depth += mark.depth
        cast.since, cast.damage_before = mark.since, mark.damage_before
        cast.start = cast.last = mark.start
    return cast


def hear(state: PlayoutState, signal: Signal) -> None:
    """Sets off the passives that wait for a signal."""
    figure, trigger = signal.figure, signal.trigger
    for spec in figure.passives:
        is_extra = not signal.is_follow_up or reads_any(spec, state.given)
        if spec.trigger is trigger and is_extra and not figure.traits() & STOPS_PASSIVES:
            _try(state, signal, spec, None)
    is_last = trigger is Trigger.EXPIRY or trigger is Trigger.REMOVAL
    heard: list[str] = []
    for mark in signal.marks:
        status = mark.status
        is_used_up = mark.ended and mark.traits.has(ENDS_ON_USE) and not is_last
        if status is None or is_used_up or status.id in heard:
            continue
        # What an earlier cast has left would have done this much without this one.
        if mark.effect is None and (signal.is_follow_up or trigger is Trigger.EXPIRY):
            continue
        heard.append(status.id)
        used = False
        for spec in status.skills:
            used = (spec.trigger is trigger and _try(state, signal, spec, mark)) or used
        if used and mark.traits.has(ENDS_ON_USE):
            take_stacks(state, figure, mark, 1)


def adjusted(state: PlayoutState, signal: Signal) -> float:
    """The damage of a signal after the passives that wait for it before it lands."""
    state.adjustment = 0.0
    if signal.amount > 0.0 and (signal.figure.marks or signal.figure.passives):
        hear(state, signal)
    return max(0.0, signal.amount + state.adjustment)


def _try(state: PlayoutState, signal: Signal, spec: SkillSpec, mark: FigureStatus | None) -> bool:
    figure, cause = signal.figure, signal.cause
    if state.resting.get(spec.id, 0.0) > state.now + INSTANT:
        return False
    if spec.after and (
        cause is None or not (cause.root.id in spec.after or cause.spec.id in spec.after)
    ):
        return False
    if cause is not None and cause.root.id == spec.id:
        return False
    if spec.trigger is Trigger.LOW_HEALTH and figure.hp >= spec.threshold * figure.max_hp:
        return False
    cast = _passive_cast(state, figure, spec, mark, signal.other)
    cast.depth = max(cast.depth, 1 if cause is None else cause.depth + 1)
    cast.trigger_amount, cast.by_attack = signal.amount, signal.by_attack
    cast.trigger_type = signal.damage_type
    fits = gate_chance(state, cast) * _fits(state, cast)
    if cast.depth > MOST_LINKS or fits <= 0.0:
        return False
    cast.weight = signal.weight * fits * spec.chance * (1.0 if mark is None else mark.weight)
    if mark is None:
        cast.weight /= spec.every  # No observation says how far its count has got.
    else:
        count = state.counts[spec.id] = state.counts.get(spec.id, 0) + 1
        if count % spec.every != 0:
            return False
    is_low = spec.trigger is Trigger.LOW_HEALTH
    state.resting[spec.id] = state.now + max(spec.cooldown, 0.1 if is_low else 0.0)
    go_off(state, cast)
    return fits * spec.chance >= LIKELY


def _fits(state: PlayoutState, cast: ForeseenCast) -> float:
    spec, other = cast.spec, cast.target
    if spec.hits_others:
        return 1.0 if other is None or spec.around_self else hit_chance(state, cast, other)
    return ForeseenReading(state, cast, other or cast.carrier).chance(spec.picks)


def go_off(state: PlayoutState, cast: ForeseenCast) -> None:
    """Has a passive that something has set off do what it does."""
    spec = cast.spec
    is_round = spec.around_self or cast.target is None
    if is_round:
        cast.aim = cast.carrier.x
    affect_caster(state, cast, RELEASE)
    if spec.hits_others or spec.lasts:
        send_off(state, cast, Targeting.SELF if is_round else Targeting.UNIT)
    else:
        affect_caster(state, cast, LANDING | END)
