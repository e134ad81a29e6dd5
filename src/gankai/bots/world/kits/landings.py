"""What each kind of effect does to a figure of a playout."""

# mypyc: compile

from typing import Final

from gankai.bots.world.kits.delivery import send_off
from gankai.bots.world.kits.figures import ATTACK_DAMAGE, LIKELY, Figure
from gankai.bots.world.kits.hits import affect_caster, gate_chance, queue
from gankai.bots.world.kits.marks import add_mark, amplification, remove_marks, resisted, wound
from gankai.bots.world.kits.passives import adjusted, start_aura
from gankai.bots.world.kits.state import (
    Appointment,
    Due,
    ForeseenCast,
    Landing,
    PlayoutState,
    Signal,
)
from gankai.game.effects import Effect
from gankai.game.kit_terms import Anchor
from gankai.game.kits.amounts import STAT_INDEX
from gankai.game.kits.specs import ANSWER_DAMAGE, CALLED_OFF, KILL, MOST_LINKS, RELEASE, EffectSpec
from gankai.game.sheets import UnitSheet
from gankai.game.terms import (
    FOREVER,
    INSTANT,
    DamageType,
    EffectKind,
    Kind,
    Stat,
    Targeting,
    Trigger,
)
from gankai.game.trait_table import (
    BLOCKS_CONTROL,
    DAMAGES,
    DISPLACES,
    HEALS,
    RESTORES_MANA,
    SHIELDS,
    TraitTable,
)

_TRAITS: Final = TraitTable({}, {})
ATTACKS: Final = EffectSpec(0, Effect(kind=EffectKind.DAMAGE, attack_ratio=1.0), 1, _TRAITS, False)
"""Stands in the tally for basic attacks that a skill makes. The next is for those of summons."""
SUMMONS_ATTACKS: Final = EffectSpec(0, Effect(kind=EffectKind.DAMAGE), 1, _TRAITS, False)

ADJUSTED: Final = EffectSpec(
    0, Effect(kind=EffectKind.DAMAGE, damage_type=DamageType.TRUE), 1, _TRAITS, False
)
"""And this for what passives add to damage, or take off it."""

_SUMMON_FIGHTS: Final = 0.6
"""The share of its attacks that a summon lands on a victim who can walk, and hit back."""
_HITS_A_WALL: Final = 0.3
_DEALT: Final = STAT_INDEX[Stat.DAMAGE_DEALT]


def apply(state: PlayoutState, landing: Landing) -> None:
    """Carries out one effect."""
    effect, figure = landing.effect, landing.figure
    kind, traits = effect.kind, effect.traits
    if kind is EffectKind.CAST:
        _cast(state, landing, landing.weight)
    elif kind is EffectKind.SUMMON:
        _summon(state, landing)
    elif figure.hp <= 0.0:
        return
    elif kind is EffectKind.CONVERT:
        if figure.kind in (Kind.MINION, Kind.MONSTER, Kind.SUMMON):
            _count(state, ADJUSTED, figure, figure.hp, landing.weight)
    elif kind is EffectKind.ATTACK:
        damage = state.caster.damage + state.caster.buffs(ATTACK_DAMAGE)
        size = damage * max(0.0, 1.0 + landing.size)
        strike(state, landing.cast, state.caster, figure, size, landing.weight)
    elif kind is EffectKind.REMOVE:
        _remove(state, landing)
    elif traits.has(DISPLACES):
        _displace(state, landing)
    elif traits.has(SHIELDS) or (landing.duration > 0.0 and traits.status != ""):
        add_mark(state, landing)
    elif traits.has(DAMAGES):
        _damage(state, landing)
    elif traits.status == "" or traits.has(HEALS | RESTORES_MANA):
        _add_at_once(state, landing)


def _count(
    state: PlayoutState, effect: EffectSpec, figure: Figure, size: float, times: float
) -> None:
    tally = state.tally(effect, figure)
    tally.size += size * times
    tally.times += times


def _add_at_once(state: PlayoutState, landing: Landing) -> None:
    effect, figure, gained = landing.effect, landing.figure, landing.size * landing.weight
    _count(state, effect, figure, landing.size, landing.weight)
    if effect.traits.has(HEALS):
        figure.hp = min(figure.max_hp, figure.hp + max(0.0, gained))
    elif effect.resource in figure.resources:
        figure.resources[effect.resource] = max(0.0, figure.resources[effect.resource] + gained)
        state.given.append(effect.resource)
    elif effect.traits.has(RESTORES_MANA):
        figure.mana = max(0.0, min(figure.max_mana, figure.mana + gained))


def _damage(state: PlayoutState, landing: Landing) -> None:
    effect, figure, cast = landing.effect, landing.figure, landing.cast
    times = landing.weight * amplification(state, figure, effect.damage_type, True)
    size = max(0.0, landing.size)
    _count(state, effect, figure, size, times)
    _deal(state, cast, state.caster, figure, size * times, effect.damage_type, False)
    figure.hp = figure.hp if effect.lethal else max(1.0, figure.hp)
    if figure.hp <= 0.0:
        queue(state, cast, figure, KILL, True, 1.0)
        queue(state, cast, figure, KILL, False, 1.0)
        state.signal(state.caster, Trigger.KILL, figure, cast)


def _deal(
    state: PlayoutState,
    cause: ForeseenCast | None,
    dealer: Figure,
    figure: Figure,
    raw: float,
    type: DamageType,
    by_attack: bool,
) -> None:
    """Deals damage that has been tallied, and tallies whatever passives make of it."""
    amount = before = resisted(figure, raw, type)
    is_heard = figure.is_ally != dealer.is_ally and (
        cause is None or cause.root.trigger not in ANSWER_DAMAGE
    )
    signals = (
        [
            Signal(dealer, Trigger.OUTGOING, figure, 1.0),
            Signal(figure, Trigger.INCOMING, dealer, 1.0),
            Signal(dealer, Trigger.DEALS_DAMAGE, figure, 1.0),
            Signal(figure, Trigger.DAMAGED, dealer, 1.0),
        ]
        if is_heard and (dealer.passives or dealer.marks or figure.marks or figure.passives)
        else []
    )
    for index, signal in enumerate(signals):
        signal.cause, signal.amount, signal.damage_type = cause, amount, type
        signal.by_attack, signal.is_follow_up = by_attack, cause is None
        if index < 2:
            amount = adjusted(state, signal)
        elif amount > 0.0:
            signal.weight = 1.0 if cause is None else min(1.0, cause.weight)
            state.signals.append(signal)
    if amount != before and not figure.is_ally:
        _count(state, ADJUSTED, figure, amount - before, 1.0)
    if amount > 0.0:
        wound(state, figure, amount)
        state.signal(figure, Trigger.LOW_HEALTH, None, None)


def strike(
    state: PlayoutState,
    cause: ForeseenCast | None,
    attacker: Figure,
    figure: Figure,
    damage: float,
    weight: float,
) -> None:
    """Lands a basic attack. One with no cause would have been made anyway, and is not tallied."""
    times = weight
    if attacker.is_ally:
        times *= amplification(state, figure, DamageType.PHYSICAL, False)
    if cause is not None:
        _count(
            state, ATTACKS if attacker is state.caster else SUMMONS_ATTACKS, figure, damage, times
        )
    for signal in (
        state.signal(attacker, Trigger.ATTACK, figure, cause),
        state.signal(figure, Trigger.ATTACKED, attacker, cause),
    ):
        signal.amount, signal.by_attack, signal.is_follow_up = damage, True, cause is None
        signal.damage_type = DamageType.PHYSICAL
    _deal(state, cause, attacker, figure, damage * times, DamageType.PHYSICAL, True)


def _remove(state: PlayoutState, landing: Landing) -> None:
    if not landing.effect.skill:
        remove_marks(state, landing)
    elif landing.figure is state.caster and landing.weight >= LIKELY:
        for zone in state.zones:
            if zone.spec.id == landing.effect.skill:
                state.plan(state.now, Due.END, zone).phase = CALLED_OFF


def _displace(state: PlayoutState, landing: Landing) -> None:
    """Its tally is of the distance that it puts between the figure and the other side."""
    effect, figure, caster = landing.effect, landing.figure, state.caster
    if not figure.is_ally and figure.traits() & BLOCKS_CONTROL:
        return
    origin = caster.x if effect.place is None and not effect.at_skill else landing.place
    away = 1.0 if figure.x > origin else -1.0 if figure.x < origin else 0.0
    if effect.place is Anchor.AHEAD or effect.place is Anchor.FACING:
        move = -away * landing.size
    elif effect.kind is EffectKind.TELEPORT:
        move = origin - figure.x - away * max(landing.size, -abs(figure.x - origin))
    else:
        from_caster = (
            effect.place is None and not effect.at_skill
        ) or effect.place is Anchor.CASTER
        gap = caster.radius + figure.radius if from_caster else 0.0
        move = away * max(landing.size, min(0.0, gap - abs(figure.x - origin)))
    _count(state, effect, figure, -move if figure.is_ally else move, landing.weight)
    if landing.weight >= LIKELY:
        figure.x += move
    if effect.skill and state.outlook.stays < FOREVER:
        hits_one = state.backdrop.is_near_wall(figure, abs(move)) or state.outlook.is_typical
        _cast(state, landing, landing.weight * _HITS_A_WALL if hits_one else 0.0)


def _cast(state: PlayoutState, landing: Landing, weight: float) -> None:
    parent, effect, recipient = landing.cast, landing.effect, landing.figure
    spec = state.book.skill(effect.skill, parent.spec.rank)
    target = parent.target if effect.is_once else recipient
    cast = ForeseenCast(spec, parent.carrier, target, state.now)
    cast.root, cast.depth, cast.aim = parent.root, parent.depth + 1, landing.place
    cast.since, cast.start = parent.since, parent.start
    cast.trigger_amount, cast.by_attack = parent.trigger_amount, parent.by_attack
    cast.trigger_type = parent.trigger_type
    keeps_aim = (effect.is_once and effect.place is None) or cast.aim == parent.carrier.x
    cast.ahead = parent.ahead if keeps_aim else 1.0 if cast.aim > parent.carrier.x else -1.0
    is_round = spec.passive or spec.targeting is Targeting.SELF
    if is_round:
        cast.carrier = recipient
    elif effect.place is Anchor.TARGET and spec.targeting is Targeting.DIRECTION:
        cast.carrier = target or recipient
    if spec.targeting is Targeting.DIRECTION and effect.at_skill:
        cast.origin, cast.ahead = landing.place, -cast.ahead
    cast.length = spec.length_to(abs(cast.aim - cast.carrier.x))
    cast.weight = weight * gate_chance(state, cast)
    if cast.weight > 0.0 and parent.depth < MOST_LINKS and state.room > 0:
        affect_caster(state, cast, RELEASE)
        send_off(state, cast, Targeting.SELF if is_round else spec.targeting)


def _summon(state: PlayoutState, landing: Landing) -> None:
    effect, parent, target = landing.effect, landing.cast, state.target
    count = effect.count(landing.size)
    if count == 0 or landing.duration <= 0.0 or len(state.summons) >= MOST_LINKS:
        return
    tally = state.tally(effect, state.caster)
    # More than that would only take the places of the first.
    count = min(count, int(max(count, effect.stacks) - tally.size))
    if count <= 0:
        return
    tally.size += count
    tally.times += landing.weight
    sheet = state.book.game.units.get(effect.unit)
    rank = parent.spec.rank
    figure = _copy_of(state, landing) if sheet is None else _summoned(sheet, rank, landing.place)
    figure.is_own_summon = True
    figure.passives = [state.book.skill(id, rank) for id in (sheet.skills if sheet else ())]
    state.summons.append(figure)
    life = ForeseenCast(parent.spec, figure, target, state.now)
    life.root, life.depth = parent.root, parent.depth
    life.weight, life.until = landing.weight * count, state.now + landing.duration
    for spec in figure.passives:
        if spec.trigger is Trigger.AURA:
            aura = start_aura(state, figure, spec, None, life.weight)
            state.plan(life.until, Due.END, aura)
    if target is not None and not target.is_ally and figure.attack_speed > 0.0:
        gap = abs(target.x - figure.x) - figure.range - target.radius
        if gap <= 0.0 or figure.speed > 0.0:
            walk = gap / figure.speed if gap > 0.0 else 0.0
            state.plan(
                state.now + walk + 0.5 / figure.attack_speed, Due.ATTACK, life
            ).figure = figure
    state.plan(life.until, Due.ATTACK, life).figure = figure


def _summoned(sheet: UnitSheet, rank: int, x: float) -> Figure:
    stats, growth, steps = sheet.stats, sheet.growth, float(rank - 1)
    figure = Figure(sheet.kind, True, x, max(1.0, stats.health + growth.health * steps))
    figure.radius = sheet.radius
    figure.damage = stats.attack_damage + growth.attack_damage * steps
    figure.attack_speed = stats.attack_speed + growth.attack_speed * steps
    figure.range, figure.speed = stats.attack_range, stats.move_speed
    return figure


def _copy_of(state: PlayoutState, landing: Landing) -> Figure:
    model, effect = landing.figure, landing.effect
    figure = Figure(Kind.SUMMON, True, landing.place, model.max_hp)
    figure.damage, figure.attack_speed = model.damage, model.attack_speed
    figure.range, figure.speed, figure.is_illusion = model.range, model.speed, True
    held = state.book.status(effect.status, landing.cast.spec.rank).effects if effect.status else []
    for buff in held:
        if buff.stat_index == _DEALT:
            figure.damage *= max(0.0, 1.0 + buff.amount)
    return figure


def play_summon(state: PlayoutState, due: Appointment, summon: Figure) -> None:
    """Has a summon attack, or run out."""
    life, target = due.cast, state.target
    if state.now + INSTANT >= life.until:
        if summon.hp > 0.0:
            state.signal(summon, Trigger.DEATH, None, life)
        summon.hp = 0.0
    elif target is not None and target.hp > 0.0:
        if summon.speed > 0.0 and abs(target.x - summon.x) > summon.range + target.radius:
            summon.x = target.x - summon.range
        share = _SUMMON_FIGHTS if state.outlook.stays < FOREVER else 1.0
        strike(state, life, summon, target, summon.damage, life.weight * share)
        state.plan(
            state.now + max(0.2, 1.0 / summon.attack_speed), Due.ATTACK, life
        ).figure = summon
