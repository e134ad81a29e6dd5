"""What each effect of an ability would be worth, on one hero, in this skirmish."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.damage_model import amount_of
from gankai.bots.forecast.fighters import Fighter
from gankai.bots.forecast.simulation import SOON
from gankai.bots.forecast.stat_gains import stat_gain
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.costs import mana_price, usual_price
from gankai.bots.hero.options.judgement import Judgement, Stance
from gankai.bots.world.abilities import AbilitySlot, AbilityUse, EffectInfo
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.chances import death_chance
from gankai.bots.worth.fights import wound_price
from gankai.game.terms import Activity, Stat
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    CROWD_CONTROL,
    DAMAGES,
    DISPLACES,
    ENDS_ON_DAMAGE,
    HARMFUL,
    HEALS,
    REFRESHES,
    RESTORES_MANA,
    SHIELDS,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_CASTING,
    STOPS_WALKING,
)

_FIGHT_LENGTH: Final = 6.0
"""An effect counts for at most this many seconds."""

_LATER_USE: Final = 0.5
"""Past that, a buff is worth its share of strength times so many hero-seconds a second."""

_IDLE: Final = 0.05
"""An enemy who is hitting no hero counts for this share of its damage, until a fight is on."""

_SETS_UP: Final = 0.6
"""A second in which an enemy is held lets this much more of our ready abilities land on it."""

_OPAQUE_HEAL: Final = 0.2
"""The share of full health that a heal is taken to restore where its sheet does not say."""

_UNKNOWN_HARM: Final = 0.3
"""A status that is only known to be harmful is worth this share of a stun."""


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """Prices effects as differences from the forecast, for one caster in one stance."""

    def __init__(self, mind: Mind, judgement: Judgement, stance: Stance) -> None:
        self._mind: Final = mind
        self._judgement: Final = judgement
        self._battle: Final = judgement.battle
        self._stance: Final = stance

    def on_enemy(self, slot: AbilitySlot, victim: Fighter) -> float:
        """All that the ability does to an enemy whom it hits."""
        mind = self._mind
        damage = mind.nearby.damage_model.cast(mind.me, slot, victim.hero)
        ability = slot.ability
        if ability.opaque and slot.damage < 0 and not ability.serves(AbilityUse.DAMAGE):
            # All that is known of it is that it is for finishing the wounded.
            damage *= 2 * (1 - victim.hero.health_share())
        price = self._judgement.damage_price(
            victim, damage * self._judgement.confidence, self._stance
        )
        if damage >= victim.health:
            return price
        if self._stance is Stance.FLEE and not mind.params.escape.parting:
            price = 0.0
        if damage > 0 and self._stance is not Stance.FIGHT:
            price -= self._judgement.waking_price(victim, mind.now)
        for effect in slot.ability.on_enemy:
            price += self._hindrance(effect, victim)
        return price

    def on_friend(self, slot: AbilitySlot, friend: Fighter, as_caster: bool) -> float:
        """What it does to a friend whom it hits, or with `as_caster` to whoever casts it."""
        ability = slot.ability
        price = 0.0
        for effect in ability.on_friend:
            renews = effect.stacks == 1 and effect.stat is not None and self._has(friend, slot)
            if effect.on_self == as_caster and not renews:
                price += self._help(effect, friend)
        if ability.opaque and ability.serves(AbilityUse.HEAL) and as_caster != ability.helps_others:
            price += self._healing(friend, _OPAQUE_HEAL * friend.hero.max_hp, 0.0)
        return price

    def output(self, fighter: Fighter) -> float:
        """The price of a second of a hero's fighting, as far as it is fighting."""
        victim = self._opponent_of(fighter)
        if victim is None:
            return 0.0
        gap = fighter.hero.gap(victim.hero)
        if fighter.hero.target == victim.hero.id and gap <= fighter.speed / 2:
            share = 1.0
        elif self._stance is Stance.HOLD:
            share = _IDLE if gap <= fighter.speed else 0.0
        else:
            share = max(0.0, min(1.0, 1 - gap / (2 * fighter.speed)))
        if fighter is self._judgement.me and self._stance is Stance.FLEE:
            share = _IDLE
        return share * self._damage_rate(fighter, victim) if share > 0 else 0.0

    def pursuit(self, runner: Fighter) -> float:
        """The price of the damage that a hero is spared by gaining a second on its attackers."""
        if runner.pressure <= runner.pending and self._stance is not Stance.FLEE:
            return 0.0
        rate = 0.0
        for enemy in self._battle.theirs:
            near = 1.5 - enemy.hero.gap(runner.hero) / (enemy.speed + enemy.dash)
            if near > 0:
                rate += min(1.0, near) * self._damage_rate(enemy, runner)
        return rate

    def opening(self) -> float:
        """The price of bringing on a fight that the hero has not chosen."""
        if self._stance is Stance.FIGHT:
            return 0.0
        fight = self._judgement.of_fighting()
        return fight / 2 if fight < 0 or self._stance is Stance.HOLD else 0.0

    def _has(self, fighter: Fighter, slot: AbilitySlot) -> bool:
        """Whether a status from that ability is on the hero, and will be for a while."""
        for status in fighter.hero.unit.statuses:
            if status.name == slot.ability.id and status.until > self._mind.now + SOON / 2:
                return True
        return False

    def _damage_rate(self, fighter: Fighter, victim: Fighter) -> float:
        rate = fighter.threat * victim.hero.physical_taken / max(fighter.hero.physical_taken, 0.1)
        return rate * self._judgement.point_price(victim, self._stance)

    def _opponent_of(self, fighter: Fighter) -> Fighter | None:
        """The hero that it attacks, or else the nearest."""
        nearest: Fighter | None = None
        hero = fighter.hero
        for other in self._battle.theirs if fighter.ours else self._battle.ours:
            if other.immune_for > SOON / 2:
                continue
            if other.hero.id == hero.target:
                return other
            if nearest is None or hero.distance(other.hero) < hero.distance(nearest.hero):
                nearest = other
        return nearest

    def _fire_on(self, victim: Fighter) -> float:
        """The price of a second of our attacks on an enemy, from those who are at it."""
        rate = 0.0
        for ally in self._battle.ours:
            is_at_it = self._stance is Stance.FIGHT or ally.hero.target == victim.hero.id
            if is_at_it and not ally.is_absent and ally.hero.gap(victim.hero) < 2 * ally.speed:
                rate += ally.rate_on(victim.hero)
                rate += ally.burst_on(victim.hero) * _SETS_UP
        for fire in self._battle.fires:
            if fire.target == victim.hero.id:
                rate += fire.rate * victim.hero.physical_taken
        return rate * self._judgement.point_price(victim, self._stance) if rate > 0 else 0.0

    def _held(self, victim: Fighter) -> float:
        """The price of a second in which an enemy cannot walk: neither away, nor after anyone."""
        chases = 1.0 if self._stance is Stance.FLEE else 0.25
        return 0.6 * self._fire_on(victim) + chases * self.output(victim)

    def _hindrance(self, effect: EffectInfo, victim: Fighter) -> float:
        traits = effect.traits
        seconds = min(effect.duration, _FIGHT_LENGTH)
        if traits.has(DISPLACES):
            return self._displacement(effect.amount, victim)
        if traits.has(ENDS_ON_DAMAGE) and self._fire_on(victim) > 0:
            seconds = min(seconds, 0.5)
        if traits.has(CHANGES_STAT):
            return -self._stat_change(effect, victim)
        if traits.has(RESTORES_MANA):
            return self._mana_burn(-amount_of(self._mind.me, effect), victim)
        if traits.has(BLOCKS_DAMAGE):
            # A banishment: it is out of the fight, for our attacks too.
            stopped = self.output(victim) if traits.has(STOPS_ATTACKING) else 0.0
            return seconds * (stopped - self._fire_on(victim))
        rate = 0.0
        if traits.has(STOPS_WALKING):
            rate += self._held(victim)
        elif traits.has(SLOWS):
            rate += self._held(victim) * min(1.0, effect.amount)
        stopped = 0.0
        if traits.has(STOPS_ATTACKING | STOPS_CASTING):
            hero = victim.hero
            attacks = hero.damage * hero.attack_speed * hero.physical_taken
            by_attacks = min(1.0, attacks / max(victim.threat, 1e-6))
            stopped += by_attacks if traits.has(STOPS_ATTACKING) else 0.0
            stopped += 1 - by_attacks if traits.has(STOPS_CASTING) else 0.0
        if traits.has(HARMFUL) and not traits.has(CROWD_CONTROL | SLOWS | DAMAGES):
            stopped = _UNKNOWN_HARM
            rate += _UNKNOWN_HARM * self._fire_on(victim)
        price = seconds * (rate + (stopped * self.output(victim) if stopped > 0 else 0.0))
        activity = victim.hero.activity
        if traits.has(STOPS_CASTING) and activity is Activity.RECALLING:
            price += max(0.0, self._mind.rules.recall)
        return price

    def _mana_burn(self, amount: float, victim: Fighter) -> float:
        """The price of the mana, and of the share of its ready abilities that would go with it."""
        hero = victim.hero
        burnt = min(amount, hero.mana, hero.max_mana)
        if burnt <= 0:
            return 0.0
        casting = self.output(victim) * victim.burst_on(hero) / max(victim.threat, 1e-6)
        return mana_price(self._mind, hero, burnt) + casting * burnt / min(hero.mana, hero.max_mana)

    def _displacement(self, distance: float, victim: Fighter) -> float:
        seconds = min(abs(distance), self._mind.me.distance(victim.hero) + max(0.0, distance))
        seconds /= victim.speed
        if distance > 0:
            return seconds * (self.output(victim) - self._fire_on(victim) / 2)
        if self._stance is Stance.FIGHT:
            return seconds * self._fire_on(victim)
        return self.opening() - seconds * self._damage_rate(victim, self._judgement.me)

    def _danger(self, friend: Fighter) -> float:
        """The damage that a friend is about to take."""
        battle = self._battle
        if friend is self._judgement.me and self._stance is Stance.FLEE:
            fled = battle.if_leaving(friend, True).soon[friend.index]
            return max(fled, self._judgement.damage_coming(friend, self._stance))
        is_on = battle.is_joined or friend.stunned_for > 0
        if not is_on or not battle.theirs or not battle.has(friend):
            return friend.pressure
        # The forecast knows whom the enemy would turn on, though they may not.
        turned_on = battle.if_all_fight().soon[friend.index]
        return max(friend.pressure, turned_on * (1.0 if friend.stunned_for > 0 else 0.5))

    def _help(self, effect: EffectInfo, friend: Fighter) -> float:
        traits, hero = effect.traits, friend.hero
        amount = amount_of(self._mind.me, effect) + effect.target_health_ratio * hero.max_hp
        amount += effect.missing_health_ratio * (hero.max_hp - hero.hp)
        seconds = min(effect.duration, _FIGHT_LENGTH)
        # Damage that is only just starting may stop, so a long shield counts on no more of it.
        threatened = self._danger(friend) * (min(1.3, seconds / SOON) if seconds > 0 else 1.3)
        price = 0.0
        if traits.has(HEALS):
            price += self._healing(friend, amount, effect.duration)
        if traits.has(SHIELDS | BLOCKS_DAMAGE):
            blocked = threatened if traits.has(BLOCKS_DAMAGE) else min(amount, threatened)
            price += self._saving(friend, blocked, blocked)
        if effect.stat is Stat.HEALTH_REGEN and amount > 0:
            price += self._healing(friend, amount * effect.duration, effect.duration)
        elif effect.stat is Stat.MANA_REGEN and amount > 0:
            price += mana_price(
                self._mind, hero, min(amount * effect.duration, _mana_lacking(hero))
            )
        elif traits.has(CHANGES_STAT):
            price += self._stat_change(effect, friend)
        if traits.has(RESTORES_MANA | REFRESHES):
            price += self._casts_gained(effect, amount, friend)
        if traits.has(DAMAGES):
            price -= self._judgement.damage_price(friend, amount, Stance.HOLD)
        if traits.has(STOPS_ATTACKING):
            price -= seconds * self.output(friend) / 2
        if traits.has(STOPS_WALKING) and self._stance is Stance.FLEE:
            price -= seconds * self.pursuit(friend)
        return price

    def _healing(self, friend: Fighter, amount: float, duration: float) -> float:
        hero = friend.hero
        # A heal at once can only fill what is missing now.
        room = hero.max_hp - hero.hp - friend.mending + (friend.pressure if duration > 0 else 0.0)
        healed = max(0.0, min(amount, room))
        return self._saving(friend, healed, healed * SOON / max(SOON, duration))

    def _saving(self, friend: Fighter, health: float, in_time: float) -> float:
        """The price of that much more health, of which some comes in time to save a life."""
        if health <= 0:
            return 0.0
        full = max(friend.hero.max_hp, 1e-6)
        coming = self._danger(friend)
        left = max(0.0, friend.hero.hp - coming)
        price = wound_price(friend.bar_price, left / full)
        price -= wound_price(friend.bar_price, min(1.0, (left + health) / full))
        before = death_chance(coming / (friend.health + friend.mending))
        after = death_chance(coming / (friend.health + friend.mending + in_time))
        # Even where it cannot save a life, it buys time in which something else may.
        saved = max(before - after, before * min(1.0, in_time / max(coming, 1e-6)))
        return price + saved * friend.life_price

    def _stat_change(self, effect: EffectInfo, fighter: Fighter) -> float:
        """What a buff is worth to the side of the hero who gets it. A debuff's is negative."""
        if effect.stat is None:
            return 0.0
        outlasts = effect.duration > _FIGHT_LENGTH and bool(self._battle.theirs)
        if not outlasts and self._is_at_peace(fighter):
            return 0.0  # Whatever it would add, which is costly to work out.
        mind = self._mind
        amount = amount_of(mind.me, effect)
        change = stat_gain(fighter.hero, effect.stat, amount, mind.nearby.damage_model)
        seconds = min(effect.duration, _FIGHT_LENGTH)
        price = change.offence * seconds * self.output(fighter) if change.offence else 0.0
        if change.defence:
            spared = change.defence / max(1 + change.defence, 0.2)
            if fighter.ours:
                blocked = abs(spared) * self._danger(fighter) * min(1.3, seconds / SOON)
                saving = self._saving(fighter, blocked, blocked)
                price += saving if spared > 0 else -saving
            else:
                price += spared * seconds * self._fire_on(fighter)
        if effect.duration > seconds and fighter.ours and self._battle.theirs:
            lasting = max(0.0, change.offence) + max(0.0, change.defence)
            price += lasting * (effect.duration - seconds) * _LATER_USE
        if change.speed:
            price += change.speed * seconds * self._walking(fighter)
        return price

    def _is_at_peace(self, fighter: Fighter) -> bool:
        """Whether it is a hero of ours who neither deals nor expects any damage."""
        if not fighter.ours or self._stance is not Stance.HOLD or fighter.pressure > 0:
            return False
        return self._danger(fighter) <= 0 and self.output(fighter) == 0

    def _walking(self, fighter: Fighter) -> float:
        """The price of a second's walk to a hero: after a victim, or away from its attackers."""
        if not fighter.ours:
            return self._held(fighter)
        if fighter is not self._judgement.me or self._stance is Stance.FLEE:
            return self.pursuit(fighter)
        victim = self._opponent_of(fighter)
        chases = victim is not None and (
            fighter.hero.gap(victim.hero) > 0 or victim.hero.speed_away_from(fighter.hero) > 0
        )
        return self.output(fighter) if chases and self._stance is Stance.FIGHT else 0.0

    def _casts_gained(self, effect: EffectInfo, amount: float, friend: Fighter) -> float:
        """The price of mana or of shorter cooldowns: the abilities that they would free."""
        mind, hero = self._mind, friend.hero
        gives_mana = effect.traits.has(RESTORES_MANA)
        price = 0.0
        if gives_mana:
            price = mana_price(mind, hero, min(amount, _mana_lacking(hero)))
        in_a_fight = self._stance is not Stance.HOLD or friend.pressure > friend.pending
        if not in_a_fight or not self._battle.theirs:
            return price
        mana = hero.mana + (amount if gives_mana else 0.0)
        by = mind.now + (0.0 if gives_mana else amount)
        for slot in hero.slots:
            freed = not slot.ability.passive and slot.ready_at <= by and slot.cost <= mana
            if freed and not hero.can_cast(slot, mind.now + SOON / 2):
                mana -= slot.cost
                price += usual_price(mind, slot) / 2
        return price


def _mana_lacking(hero: HeroInfo) -> float:
    return hero.max_mana * (1 - hero.mana_share())
