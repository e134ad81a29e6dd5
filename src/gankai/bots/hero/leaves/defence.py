"""Leaves that use abilities and attacks in defence: of the hero itself, or of an ally."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.forecast.trades import is_hitting
from gankai.bots.hero.casting import can_hit, cast_on, is_ready
from gankai.bots.hero.kiting import RANGE_ADVANTAGE, time_until_attack
from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilitySlot, AbilityUse
from gankai.bots.world.units import HeroInfo
from gankai.tree.leaf import Action
from gankai.tree.node import Status


def _cast_at_weakest(mind: Mind, slot: AbilitySlot) -> bool:
    """Casts at the weakest enemy whom the ability would hit."""
    if not is_ready(mind, slot):
        return False
    weakest: HeroInfo | None = None
    for enemy in mind.nearby.enemies:
        weaker = weakest is None or enemy.total_hp() < weakest.total_hp()
        if weaker and not enemy.invulnerable and can_hit(mind, slot, enemy):
            weakest = enemy
    return weakest is not None and cast_on(mind, slot, weakest)


@final
class LastGasp(Action[Mind]):
    about: ClassVar[str] = "Under fire and low on health, spends the ultimate while it still can."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        share: float = mind.params.thrift.last_gasp
        if share <= 0 or not mind.nearby.enemies or mind.now - me.hurt_at > mind.params.flee.calm:
            return Status.FAILURE
        # Two attackers take what is left twice as fast.
        attackers = _attackers(mind)
        if me.health_share() >= share * (1 + attackers) / 2 or attackers == 0:
            return Status.FAILURE
        for slot in me.slots:
            ability = slot.ability
            if not ability.ultimate or ability.passive:
                continue
            if ability.heals and not ability.harms:
                done = (
                    me.health_share() < share and is_ready(mind, slot) and cast_on(mind, slot, me)
                )
            else:
                # One that is getting away does not dash back in.
                leaving = mind.recovering and attackers == 1 and not _is_caught(mind)
                done = not (ability.dashes and leaving) and _cast_at_weakest(mind, slot)
            if done:
                return Status.SUCCESS
        return Status.FAILURE


def _attackers(mind: Mind) -> int:
    """How many enemies are within a step of hitting the hero, and not busy with another."""
    count = 0
    for enemy in mind.nearby.enemies:
        if enemy.gap(mind.me) <= mind.params.harass.step and not mind.nearby.is_busy(enemy):
            count += 1
    return count


def _is_caught(mind: Mind) -> bool:
    """Whether the hero is being hit by an enemy whom it cannot outrun."""
    # The hero learns of a slow or a root only after its reaction time.
    me = mind.world.ally(mind.me.id) or mind.me
    for enemy in mind.nearby.enemies:
        if is_hitting(enemy, me) and (enemy.speed > me.speed or me.is_immobile(mind.now)):
            return True
    return False


@final
class Peel(Action[Mind]):
    about: ClassVar[str] = "Stuns, roots or throws back a melee enemy who is on a ranged ally."

    def act(self, mind: Mind) -> Status:
        if mind.params.focus.peel <= 1:
            return Status.FAILURE
        for enemy in mind.nearby.enemies:
            if not is_diving(mind, enemy):
                continue
            for slot in mind.me.slots:
                ability = slot.ability
                stops = ability.immobile_for > 0 or ability.serves(AbilityUse.HINDER)
                ready = stops and not ability.ultimate and is_ready(mind, slot)
                if ready and can_hit(mind, slot, enemy) and cast_on(mind, slot, enemy):
                    return Status.SUCCESS
        return Status.FAILURE


def is_diving(mind: Mind, enemy: HeroInfo) -> bool:
    """Whether `enemy` is hitting an ally who outranges it."""
    victim = mind.world.ally(enemy.target)
    if victim is None or not is_hitting(enemy, victim):
        return False
    return enemy.range + RANGE_ADVANTAGE <= victim.range


@final
class PartingShot(Action[Mind]):
    about: ClassVar[str] = (
        "While fleeing, casts at whoever follows, and attacks where running gains nothing."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        pursuer = mind.nearby.nearest_enemy()
        if pursuer is None or not mind.params.escape.parting or mind.hands.recalling():
            return Status.FAILURE
        if not (_is_caught(mind) or _is_unthreatened(mind)):
            return Status.FAILURE
        for slot in me.slots:
            ability = slot.ability
            spare = ability.harms and not (ability.ultimate or ability.dashes or ability.passive)
            if spare and _cast_at_weakest(mind, slot):
                return Status.SUCCESS
        if me.gap(pursuer) > 0 or pursuer.invulnerable or time_until_attack(mind) > 0:
            return Status.FAILURE
        mind.hands.attack(pursuer)
        return Status.RUNNING


def _is_unthreatened(mind: Mind) -> bool:
    """Whether every enemy near is immobile, or busy with somebody else."""
    me = mind.me
    for enemy in mind.nearby.enemies:
        free = not mind.nearby.is_busy(enemy) and not enemy.is_immobile(mind.now)
        if free and enemy.gap(me) < mind.params.flee.chased:
            return False
    return True
