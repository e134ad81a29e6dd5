"""What each effect of an ability would be worth on its caster, or on an ally."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.damage_model import amount_of
from gankai.bots.forecast.fighters import Fighter
from gankai.bots.forecast.simulation import SOON
from gankai.bots.forecast.stat_gains import stat_gain
from gankai.bots.hero.options.appraisal import LONGEST_EFFECT, Appraisal
from gankai.bots.hero.options.costs import mana_price, usual_price
from gankai.bots.hero.options.judgement import Stance
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot, AbilityUse
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.chances import death_chance
from gankai.bots.worth.fights import wound_price
from gankai.game.terms import EffectKind, Stat
from gankai.game.trait_table import (
    BLOCKS_CONTROL,
    BLOCKS_DAMAGE,
    BLOCKS_SKILLS,
    BLOCKS_TARGETED,
    CANNOT_DIE,
    CHANGES_STAT,
    CROSSES_WALLS,
    DAMAGES,
    DISPLACES,
    ENDS_ON_ATTACK,
    ENDS_ON_CAST,
    ENDS_ON_DAMAGE,
    ENDS_ON_MOVE,
    ENDS_ON_USE,
    HEALS,
    INVISIBLE,
    REFRESHES,
    RESTORES_MANA,
    SHIELDS,
    STOPS_ATTACKING,
    STOPS_WALKING,
    TRUE_SIGHT,
    UNTARGETABLE,
)

_LATER_USE: Final = 0.5
"""Past that, a buff is worth its share of strength times so many hero-seconds a second."""

_GUARD_SHARES: Final = [
    (UNTARGETABLE, 0.7),
    (INVISIBLE, 0.5),
    (BLOCKS_SKILLS, 0.45),
    (BLOCKS_CONTROL, 0.15),
    (BLOCKS_TARGETED, 0.15),
    (CROSSES_WALLS, 0.1),
]
_GUARDS: Final = (
    UNTARGETABLE
    | INVISIBLE
    | BLOCKS_SKILLS
    | BLOCKS_CONTROL
    | BLOCKS_TARGETED
    | CROSSES_WALLS
    | CANNOT_DIE
)
_HOUSEKEEPING: Final = (
    ENDS_ON_USE | ENDS_ON_ATTACK | ENDS_ON_CAST | ENDS_ON_MOVE | ENDS_ON_DAMAGE | TRUE_SIGHT
)

_SOME_USE: Final = 0.3
"""In a fight, a status or a summon whose use no playout shows is worth so many seconds of it."""

_LONGEST_LEAD: Final = 4.0
"""Seconds of walking that being moved can gain or lose."""

_OPAQUE_HEAL: Final = 0.2
"""The share of full health that a heal is taken to restore where its sheet does not say."""


def help_price(by: Appraisal, slot: AbilitySlot, friend: Fighter, as_caster: bool) -> float:
    """What it does to a friend whom it hits, or with `as_caster` to whoever casts it."""
    ability = slot.ability
    if ability.typical is not None:
        return _foreseen_help(by, ability, friend, as_caster)
    price = 0.0
    for effect in ability.on_friend:
        renews = effect.stacks == 1 and effect.stat is not None and _has(by, friend, slot)
        if effect.on_self == as_caster and not renews:
            price += _help(by, effect, friend)
    if ability.opaque and ability.serves(AbilityUse.HEAL) and as_caster != ability.helps_others:
        price += _healing(by, friend, _OPAQUE_HEAL * friend.hero.max_hp, 0.0)
    return price


def _foreseen_help(by: Appraisal, ability: AbilityInfo, friend: Fighter, as_caster: bool) -> float:
    if as_caster:
        return own_price(by, ability, by.foresee_help(ability, None))
    if friend is by.judgement.me:
        aimed = own_price(by, ability, by.foresee_help(ability, by.mind.me))
        return aimed - own_price(by, ability, by.foresee_help(ability, None))
    price = 0.0
    for effect in by.foresee_help(ability, friend.hero):
        price += 0.0 if effect.on_self else _help(by, effect, friend)
    return price


def own_price(by: Appraisal, ability: AbilityInfo, effects: list[EffectInfo]) -> float:
    """What the effects of a playout do for its caster. Where a dash leaves it is priced apart."""
    price = 0.0
    for effect in effects:
        if effect.on_self and not (ability.dashes and effect.traits.has(DISPLACES)):
            price += _help(by, effect, by.judgement.me)
    return price


def _has(by: Appraisal, fighter: Fighter, slot: AbilitySlot) -> bool:
    """Whether a status from that ability is on the hero, and will be for a while."""
    for status in fighter.hero.unit.statuses:
        if status.name == slot.ability.id and status.until > by.mind.now + SOON / 2:
            return True
    return False


def _help(by: Appraisal, effect: EffectInfo, friend: Fighter) -> float:
    traits, hero = effect.traits, friend.hero
    amount = amount_of(by.mind.me, effect) + effect.target_health_ratio * hero.max_hp
    amount += effect.missing_health_ratio * (hero.max_hp - hero.hp)
    seconds = min(effect.duration, LONGEST_EFFECT)
    # Damage that is only just starting may stop, so a long shield counts on no more of it.
    threatened = by.danger(friend) * (min(1.3, seconds / SOON) if seconds > 0 else 1.3)
    price = 0.0
    if traits.has(HEALS):
        price += _healing(by, friend, amount, effect.duration)
    if traits.has(SHIELDS | BLOCKS_DAMAGE):
        blocked = threatened if traits.has(BLOCKS_DAMAGE) else min(amount, threatened)
        price += _saving(by, friend, blocked, blocked)
    elif traits.has(_GUARDS):
        blocked = threatened * _guarded_share(effect, friend, threatened)
        price += _saving(by, friend, blocked, blocked)
    if not effect.is_listed:
        price += _other_help(by, effect, friend)
    if effect.stat is Stat.HEALTH_REGEN and amount > 0:
        price += _healing(by, friend, amount * effect.duration, effect.duration)
    elif effect.stat is Stat.MANA_REGEN and amount > 0:
        price += mana_price(by.mind, hero, min(amount * effect.duration, _mana_lacking(hero)))
    elif traits.has(CHANGES_STAT):
        price += stat_change_price(by, effect, friend)
    if traits.has(RESTORES_MANA | REFRESHES):
        price += _casts_gained(by, effect, amount, friend)
    if traits.has(DAMAGES):
        price -= by.judgement.damage_price(friend, amount, Stance.HOLD)
    if traits.has(STOPS_ATTACKING):
        price -= seconds * by.output(friend) / 2
    if traits.has(STOPS_WALKING) and by.stance is Stance.FLEE:
        price -= seconds * by.pursuit(friend)
    return price


def _guarded_share(effect: EffectInfo, friend: Fighter, threatened: float) -> float:
    """The share of the damage coming that a status short of invulnerability keeps off."""
    kept = 1.0
    for trait, share in _GUARD_SHARES:
        kept *= 1 - share if effect.traits.has(trait) else 1.0
    if effect.traits.has(CANNOT_DIE) and threatened > friend.health / 2:
        kept = min(kept, friend.health / 2 / threatened)
    return 1 - kept


def _other_help(by: Appraisal, effect: EffectInfo, friend: Fighter) -> float:
    """That of what only a composed skill does: a dispel, a move, gold, or a status of its own."""
    kind, mind = effect.kind, by.mind
    if kind is EffectKind.REMOVE:
        freed = min(effect.duration, LONGEST_EFFECT) * max(by.output(friend), by.pursuit(friend))
        return freed + _saving(by, friend, effect.amount, effect.amount)
    if effect.traits.has(DISPLACES):
        seconds = max(-_LONGEST_LEAD, min(_LONGEST_LEAD, effect.amount / friend.speed))
        if friend is by.judgement.me and by.stance is Stance.FIGHT:
            return -max(0.0, seconds) * by.output(friend)
        return seconds * by.pursuit(friend)
    if kind is EffectKind.GOLD or kind is EffectKind.EXPERIENCE:
        return mind.worth.gold(effect.amount)
    is_unpriced = kind is EffectKind.SUMMON or (effect.traits.mask & ~_HOUSEKEEPING == 0)
    if is_unpriced and by.stance is Stance.FIGHT:
        return _SOME_USE * by.output(friend) * (1.0 if effect.amount >= 0 else -1.0)
    return 0.0


def _healing(by: Appraisal, friend: Fighter, amount: float, duration: float) -> float:
    hero = friend.hero
    # A heal at once can only fill what is missing now.
    room = hero.max_hp - hero.hp - friend.mending + (friend.pressure if duration > 0 else 0.0)
    healed = max(0.0, min(amount, room))
    return _saving(by, friend, healed, healed * SOON / max(SOON, duration))


def _saving(by: Appraisal, friend: Fighter, health: float, in_time: float) -> float:
    """The price of that much more health, of which some comes in time to save a life."""
    if health <= 0:
        return 0.0
    full = max(friend.hero.max_hp, 1e-6)
    coming = by.danger(friend)
    left = max(0.0, friend.hero.hp - coming)
    price = wound_price(friend.bar_price, left / full)
    price -= wound_price(friend.bar_price, min(1.0, (left + health) / full))
    before = death_chance(coming / (friend.health + friend.mending))
    after = death_chance(coming / (friend.health + friend.mending + in_time))
    # Even where it cannot save a life, it buys time in which something else may.
    saved = max(before - after, before * min(1.0, in_time / max(coming, 1e-6)))
    return price + saved * friend.life_price


def stat_change_price(by: Appraisal, effect: EffectInfo, fighter: Fighter) -> float:
    """What a buff is worth to the side of the hero who gets it. A debuff's is negative."""
    if effect.stat is None:
        return 0.0
    outlasts = effect.duration > LONGEST_EFFECT and bool(by.battle.theirs)
    if not outlasts and _is_at_peace(by, fighter):
        return 0.0  # Whatever it would add, which is costly to work out.
    mind = by.mind
    amount = amount_of(mind.me, effect)
    change = stat_gain(fighter.hero, effect.stat, amount, mind.nearby.damage_model)
    seconds = min(effect.duration, LONGEST_EFFECT)
    price = change.offence * seconds * by.output(fighter) if change.offence else 0.0
    if change.defence:
        spared = change.defence / max(1 + change.defence, 0.2)
        if fighter.ours:
            blocked = abs(spared) * by.danger(fighter) * min(1.3, seconds / SOON)
            saving = _saving(by, fighter, blocked, blocked)
            price += saving if spared > 0 else -saving
        else:
            price += spared * seconds * by.fire_on(fighter)
    if effect.duration > seconds and fighter.ours and by.battle.theirs:
        lasting = max(0.0, change.offence) + max(0.0, change.defence)
        price += lasting * (effect.duration - seconds) * _LATER_USE
    if change.speed:
        price += change.speed * seconds * _walking(by, fighter)
    return price


def _is_at_peace(by: Appraisal, fighter: Fighter) -> bool:
    """Whether it is a hero of ours who neither deals nor expects any damage."""
    if not fighter.ours or by.stance is not Stance.HOLD or fighter.pressure > 0:
        return False
    return by.danger(fighter) <= 0 and by.output(fighter) == 0


def _walking(by: Appraisal, fighter: Fighter) -> float:
    """The price of a second's walk to a hero: after a victim, or away from its attackers."""
    if not fighter.ours:
        return by.held(fighter)
    if fighter is not by.judgement.me or by.stance is Stance.FLEE:
        return by.pursuit(fighter)
    victim = by.opponent_of(fighter)
    chases = victim is not None and (
        fighter.hero.gap(victim.hero) > 0 or victim.hero.speed_away_from(fighter.hero) > 0
    )
    return by.output(fighter) if chases and by.stance is Stance.FIGHT else 0.0


def _casts_gained(by: Appraisal, effect: EffectInfo, amount: float, friend: Fighter) -> float:
    """The price of mana or of shorter cooldowns: the abilities that they would free."""
    mind, hero = by.mind, friend.hero
    gives_mana = effect.traits.has(RESTORES_MANA)
    price = 0.0
    if gives_mana:
        price = mana_price(mind, hero, min(amount, _mana_lacking(hero)))
    in_a_fight = by.stance is not Stance.HOLD or friend.pressure > friend.pending
    if not in_a_fight or not by.battle.theirs:
        return price
    mana = hero.mana + (amount if gives_mana else 0.0)
    ready_by = mind.now + (0.0 if gives_mana else amount)
    for slot in hero.slots:
        freed = not slot.ability.passive and slot.ready_at <= ready_by and slot.cost <= mana
        freed = freed and effect.skill in ("", slot.ability.id)
        if freed and not hero.can_cast(slot, mind.now + SOON / 2):
            mana -= slot.cost
            price += usual_price(mind, slot) / 2
    return price


def _mana_lacking(hero: HeroInfo) -> float:
    return hero.max_mana * (1 - hero.mana_share())
