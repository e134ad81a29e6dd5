"""What lasts on the figures of a playout: putting it on, taking it off, and its time passing."""

# mypyc: compile

from typing import Final

from gankai.bots.world.kits.figures import Figure, FigureStatus
from gankai.bots.world.kits.hits import plain_size
from gankai.bots.world.kits.readings import ForeseenReading
from gankai.bots.world.kits.state import ForeseenCast, Landing, PlayoutState, Signal
from gankai.game.kit_terms import Dispel
from gankai.game.kits.amounts import STAT_INDEX
from gankai.game.kits.specs import HELD, EffectSpec, StatusSpec
from gankai.game.terms import FOREVER, DamageType, EffectKind, Stat, Trigger
from gankai.game.trait_table import (
    BLOCKS_CONTROL,
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    DAMAGES,
    ENDS_ON_DAMAGE,
    HEALS,
    HINDERS,
    IGNORES_TENACITY,
    PER_SECOND,
    SHIELDS,
    SLOWS,
    stuns,
)

LONGEST: Final = 300.0
"""Seconds for which anything counts."""

_DEALT: Final = STAT_INDEX[Stat.DAMAGE_DEALT]
_SKILL: Final = STAT_INDEX[Stat.SKILL_DAMAGE]
_TAKEN: Final = STAT_INDEX[Stat.DAMAGE_TAKEN]
_PHYSICAL: Final = STAT_INDEX[Stat.PHYSICAL_TAKEN]
_MAGIC: Final = STAT_INDEX[Stat.MAGIC_TAKEN]


def add_mark(state: PlayoutState, landing: Landing) -> None:
    """Puts an effect that lasts on its figure, or renews it."""
    effect, figure, cast = landing.effect, landing.figure, landing.cast
    traits = effect.traits
    duration, is_held = landing.duration, effect.phase == HELD
    spread = traits.has(PER_SECOND) and not is_held and not effect.permanent
    per_size = 1.0 / duration if spread else 1.0
    if traits.has(HINDERS) and not figure.is_ally:
        if figure.traits() & BLOCKS_CONTROL:
            return
        if not is_held and not traits.has(IGNORES_TENACITY):
            duration *= 1.0 - min(0.999, figure.tenacity)
    if not is_held and duration < FOREVER:
        longer = Stat.BUFF_DURATION if figure.is_ally else Stat.DEBUFF_DURATION
        duration *= max(1e-6, 1.0 + state.caster.buffs(STAT_INDEX[longer]))
    spec = rich_status(state, effect, cast.spec.rank)
    most = effect.stacks if spec is None else max(effect.stacks, spec.stacks)
    added = effect.count(landing.size) if effect.counts_stacks and most > 1 else 1
    if added == 0:
        return
    before = 0 if spec is None else figure.stacks_of(spec.id)
    until = state.now + duration if duration > 0.0 else FOREVER
    mark = _make_way(state, landing, spec is not None, most, added)
    if mark is None:
        mark = _new_mark(state, figure, cast, effect, until)
        mark.stacks, mark.status, mark.weight = min(added, most), spec, landing.weight
        if spec is not None:
            state.new_marks.append((figure, mark))
    else:
        if mark.effect is None:
            mark.paid_until, mark.paid_stacks = mark.until, mark.stacks
        mark.weight = landing.weight if is_held else max(mark.weight, landing.weight)
        mark.until = max(until, mark.until)
        mark.stacks = min(mark.stacks + (0 if is_held else added), max(most, mark.stacks))
    is_smaller_shield = traits.has(SHIELDS) and landing.size < mark.size
    mark.size = mark.size if is_smaller_shield else landing.size * per_size
    mark.effect, mark.per_size = effect, per_size
    state.given.append(traits.status)
    if spec is not None:
        _renew_effects(state, landing, mark, spec)
        if before < most <= figure.stacks_of(spec.id):
            _signal(state, figure, mark, Trigger.FULL_STACKS)


def rich_status(state: PlayoutState, effect: EffectSpec, rank: int) -> StatusSpec | None:
    """That which the effect applies, if it is more than its traits."""
    if effect.kind is not EffectKind.STATUS:
        return None
    spec = state.book.status(effect.status, rank)
    return spec if spec.stacks > 1 or spec.effects or spec.skills or spec.replaces else None


def _new_mark(
    state: PlayoutState, figure: Figure, cast: ForeseenCast, effect: EffectSpec, until: float
) -> FigureStatus:
    mark = FigureStatus(effect.traits, cast.spec.id, until)
    mark.since, mark.start, mark.damage_before = state.now, figure.x, figure.damage_taken
    mark.is_hostile, mark.depth = not figure.is_ally, cast.depth
    for old in figure.marks:
        # An observation does not say which of a skill's effects a status is.
        is_alike = old.name == mark.name and old.traits.status == effect.traits.status
        if old.effect is None and is_alike and effect.stacks == 1 and not effect.separate:
            mark.paid_until, mark.paid_stacks = old.until, old.stacks
    figure.marks = [*figure.marks, mark]
    return mark


def _make_way(
    state: PlayoutState, landing: Landing, is_rich: bool, most: int, added: int
) -> FigureStatus | None:
    effect, figure = landing.effect, landing.figure
    alike = [
        old
        for old in figure.marks
        if old.parent is None
        and (old.effect is effect or (is_rich and old.traits.status == effect.traits.status))
    ]
    if not effect.separate:
        return alike[0] if alike else None
    over = min(added, most) - most
    for old in alike:
        over += old.stacks
    for old in alike:
        if over > 0:
            over -= old.stacks
            end_mark(state, figure, old, None)
    return None


def _renew_effects(
    state: PlayoutState, landing: Landing, parent: FigureStatus, spec: StatusSpec
) -> None:
    figure = landing.figure
    if not spec.effects:
        return
    figure.marks = [kept for kept in figure.marks if kept.parent is not parent]
    reading = ForeseenReading(state, landing.cast, figure)
    resists = not figure.is_ally and figure.traits() & BLOCKS_CONTROL != 0
    for effect in spec.effects:
        reading.before_buffs = effect.traits.has(CHANGES_STAT)
        chance = reading.chance(effect.requires)
        if chance > 0.0 and not (resists and effect.traits.has(HINDERS)):
            size = reading.scaled(effect.scaling, plain_size(state, effect, figure))
            child = _new_mark(state, figure, landing.cast, effect, parent.until)
            child.effect, child.parent, child.size = effect, parent, size
            child.stacks, child.weight = parent.stacks, parent.weight * chance
            child.paid_until, child.paid_stacks = parent.paid_until, parent.paid_stacks


def end_mark(
    state: PlayoutState, figure: Figure, mark: FigureStatus, trigger: Trigger | None
) -> None:
    """Takes it off, with what it holds. Its passives hear of it as `trigger`."""
    if not mark.ended:
        mark.ended = True
        figure.marks = [
            kept for kept in figure.marks if kept is not mark and kept.parent is not mark
        ]
        if trigger is not None:
            _signal(state, figure, mark, trigger)


def take_stacks(state: PlayoutState, figure: Figure, mark: FigureStatus, count: int) -> None:
    """Takes stacks off a status, which ends with its last."""
    stacks = mark.stacks - count
    if stacks <= 0:
        end_mark(state, figure, mark, Trigger.REMOVAL)
    for one in figure.marks:
        if one is mark or one.parent is mark:
            one.stacks = stacks


def _signal(state: PlayoutState, figure: Figure, mark: FigureStatus, trigger: Trigger) -> None:
    if mark.status is not None and mark.status.skills:
        signal = Signal(figure, trigger, None, 1.0)
        signal.marks = [mark]
        state.signals.append(signal)


def remove_marks(state: PlayoutState, landing: Landing) -> None:
    """Carries out a `remove`. Its tally has the seconds and the damage that a dispel spares."""
    effect, figure = landing.effect, landing.figure
    left = effect.count(landing.size)
    for mark in figure.marks:
        is_named = bool(effect.status) and mark.traits.status == effect.status
        if is_named and not effect.is_counted:
            if mark.parent is None and left > 0:
                taken = min(left, mark.stacks)
                left -= taken
                take_stacks(state, figure, mark, taken)
        elif is_named or _is_dispelled(mark, effect.removes):
            if mark.effect is None and not is_named:
                tally = state.tally(effect, figure)
                seconds = min(mark.until - state.now, state.outlook.seconds) * landing.weight
                if mark.traits.has(DAMAGES | HEALS):
                    tally.size += mark.size * mark.stacks * seconds
                else:
                    strength = min(1.0, mark.size) if mark.traits.has(SLOWS) else 1.0
                    tally.seconds += seconds * (strength if mark.traits.has(HINDERS) else 0.3)
            end_mark(state, figure, mark.parent or mark, Trigger.REMOVAL)
    if effect.removes is not None and state.outlook.is_typical:
        state.tally(effect, figure).seconds += landing.weight


def _is_dispelled(mark: FigureStatus, removes: Dispel | None) -> bool:
    if removes is None or mark.until == FOREVER:
        return False
    if removes is Dispel.BUFFS or not mark.is_hostile:
        return removes is Dispel.BUFFS and not mark.is_hostile
    if removes is Dispel.CONTROL:
        return mark.traits.has(HINDERS)
    return removes is Dispel.DEBUFFS or (mark.parent is None and not stuns(mark.traits.mask))


def amplification(state: PlayoutState, figure: Figure, type: DamageType, by_skill: bool) -> float:
    """What the caster's stats and the playout's buffs multiply damage by: 0 if it is blocked."""
    caster = state.caster
    if figure.traits() & BLOCKS_DAMAGE:
        return 0.0
    dealt, skill = caster.buffs(_DEALT), caster.buffs(_SKILL)
    for sheet, times in caster.sheets:
        dealt += sheet.damage_dealt * times
        skill += sheet.skill_damage * times
    factor = max(0.0, 1.0 + dealt) * max(0.0, 1.0 + figure.buffs(_TAKEN))
    factor *= max(0.0, 1.0 + skill) if by_skill else 1.0
    if type is not DamageType.TRUE:
        factor *= max(0.0, 1.0 + figure.buffs(_MAGIC if type is DamageType.MAGIC else _PHYSICAL))
    return factor


def resisted(figure: Figure, raw: float, type: DamageType) -> float:
    """Damage after the figure's resistance."""
    if type is DamageType.TRUE:
        return raw
    return raw * (figure.magic_taken if type is DamageType.MAGIC else figure.physical_taken)


def wound(state: PlayoutState, figure: Figure, raw: float) -> None:
    """Takes damage that has been resisted off a figure's health."""
    if raw > 0.0:
        figure.hp = max(1.0 if figure is state.caster else 0.0, figure.hp - raw)
        figure.damage_taken += raw
        figure.hurt_at = state.now
        for mark in figure.marks:
            if mark.traits.has(ENDS_ON_DAMAGE):
                end_mark(state, figure, mark, Trigger.REMOVAL)


def pass_time(state: PlayoutState, figure: Figure, seconds: float) -> None:
    """Tallies what the playout has put on the figure, for so many seconds from now."""
    for mark in figure.marks:
        effect = mark.effect
        on = min(seconds, mark.until - state.now, LONGEST)
        if effect is None or on <= 0.0:
            continue
        paid = max(0.0, min(on, mark.paid_until - state.now))
        stacks = 1 if mark.traits.has(SHIELDS) else mark.stacks
        extra = (on * stacks - paid * min(stacks, mark.paid_stacks)) * mark.weight
        if mark.traits.has(DAMAGES):
            extra *= amplification(state, figure, effect.damage_type, True)
            wound(state, figure, resisted(figure, mark.size * extra, effect.damage_type))
        elif mark.traits.has(HEALS):
            figure.hp = min(figure.max_hp, figure.hp + mark.size * extra)
        tally = state.tally(effect, figure)
        tally.size += mark.size * extra
        tally.times += mark.per_size * extra
        if not _has_a_successor(figure, mark):
            adds = stacks > mark.paid_stacks
            tally.seconds += (on if adds else on - paid) * min(1.0, mark.weight)


def _has_a_successor(figure: Figure, mark: FigureStatus) -> bool:
    """Whether a later one with its own timer covers the same seconds."""
    for other in figure.marks:
        if other.effect is mark.effect and other is not mark and other.since > mark.since:
            return True
    return False
