"""Leaves that take last hits and clear waves."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.forecast.minions import health_at, landing_time
from gankai.bots.hero.casting import can_hit, cast_on, is_ready, minions_hit
from gankai.bots.hero.demolishing import cast_at_structure
from gankai.bots.hero.kiting import basic_attack
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.positioning import (
    is_off_ordered_lane,
    is_safe_position,
)
from gankai.bots.perception.humans import is_left_to_human
from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status

_URGENT_WEIGHT: Final = 2.0
"""A last hit that cannot wait for the next attack is worth this many times as much."""


def _in_walking_reach(mind: Mind, minion: UnitInfo, walk: float) -> bool:
    me = mind.me
    if minion.invulnerable or me.gap(minion) > walk:
        return False
    stand = mind.nearby.attack_position(minion, me.range)
    if stand is not me and is_off_ordered_lane(mind, stand):
        return False
    return is_safe_position(mind, stand)


def _hurries(mind: Mind) -> bool:
    """Whether last hits are of no account: under an order, or in a game that does not pay them."""
    told: bool = mind.params.lane.hurries
    return told or not mind.rules.last_hits_pay


def _is_ours(mind: Mind, minion: UnitInfo) -> bool:
    return not is_left_to_human(mind.world, minion, mind.params)


@final
class PickLastHit(Action[Mind]):
    about: ClassVar[str] = "Picks a minion that will be one attack from death when that lands."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        walk: float = mind.params.lane.last_hit_walk
        margin: float = mind.params.lane.last_hit_margin
        start = mind.now + mind.rules.delay
        best = -FOREVER
        for minion in mind.nearby.minions:
            if me.gap(minion) > walk:
                continue
            lands = landing_time(me, minion, start)
            left = health_at(
                mind.world, minion, lands + mind.human_errors.last_hit_error(minion.id, mind.params)
            )
            if not 0 < left <= me.damage * minion.physical_taken * margin:
                continue
            # Of two, the one that cannot wait for a second attack comes first.
            urgent = (
                me.attack_speed > 0
                and health_at(mind.world, minion, lands + 1 / me.attack_speed) <= 0
            )
            worth = (
                (minion.type.gold + 1.0)
                * (_URGENT_WEIGHT if urgent else 1.0)
                / (1.0 + lands - start)
            )
            if worth > best and _is_ours(mind, minion) and _in_walking_reach(mind, minion, walk):
                best = worth
                mind.farm_target = minion
        return Status.SUCCESS if best > -FOREVER else Status.FAILURE


@final
class AwaitLastHit(Action[Mind]):
    about: ClassVar[str] = (
        "Holds the attack, and gets in range, for a minion that will soon be a last hit."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        if me.attack_speed <= 0 or _hurries(mind):
            return Status.FAILURE
        walk: float = mind.params.lane.last_hit_walk
        wait: float = 1 / me.attack_speed + mind.params.lane.patience
        due: UnitInfo | None = None
        lowest = FOREVER
        for minion in mind.nearby.minions:
            if me.gap(minion) > 2 * walk or minion.type.gold <= 0:
                continue
            lands = landing_time(me, minion, mind.now)
            left = health_at(mind.world, minion, lands + wait)
            killable = left <= me.damage * minion.physical_taken and left < lowest
            alive = killable and health_at(mind.world, minion, lands) > 0
            if alive and _is_ours(mind, minion) and _in_walking_reach(mind, minion, 2 * walk):
                due = minion
                lowest = left
        if due is None:
            return Status.FAILURE
        mind.hands.move(mind.nearby.attack_position(due, me.range - ARRIVAL_RADIUS))
        return Status.RUNNING


@final
class PickMinion(Action[Mind]):
    about: ClassVar[str] = (
        "Picks a minion to push with, sparing those whose last hit it would spoil."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        walk: float = mind.params.lane.last_hit_walk
        period = 1 / me.attack_speed if me.attack_speed > 0 else 0.0
        best = FOREVER
        for minion in mind.nearby.minions:
            gap = me.gap(minion)
            if gap > walk:
                continue
            hit = me.damage * minion.physical_taken
            later = health_at(mind.world, minion, landing_time(me, minion, mind.now) + period)
            # A person's minion is left two attacks from death, since their timing is not known.
            spared = hit if _is_ours(mind, minion) else 2 * hit
            hurried = _hurries(mind) and spared == hit
            if later - spared <= 0 and minion.type.gold > 0 and not hurried:
                continue
            # The weakest first, so that they fall one at a time.
            cost = later + max(0.0, gap)
            if cost < best and _in_walking_reach(mind, minion, walk):
                best = cost
                mind.farm_target = minion
        return Status.SUCCESS if best < FOREVER else Status.FAILURE


@final
class AttackPrey(Action[Mind]):
    about: ClassVar[str] = "Attacks the minion or structure that was picked."

    def act(self, mind: Mind) -> Status:
        if mind.farm_target is None:
            return Status.FAILURE
        cast_at_structure(mind, mind.farm_target)
        basic_attack(mind, mind.farm_target)
        return Status.RUNNING


@final
class ClearWave(Action[Mind]):
    about: ClassVar[str] = "From `lane.late` on, casts an area ability into a crowd of minions."

    def act(self, mind: Mind) -> Status:
        lane = mind.params.lane
        farm_target = mind.farm_target
        if farm_target is None or mind.now < lane.late or mind.me.mana_share() < lane.clear_mana:
            return Status.FAILURE
        if mind.nearby.enemies:
            mind.note("abilities are kept for the heroes near")
            return Status.FAILURE
        for slot in mind.me.slots:
            ability = slot.ability
            if (
                ability.damage_effects
                and not (ability.ultimate or ability.dashes)
                and is_ready(mind, slot)
            ):
                crowd = minions_hit(mind, slot, farm_target) >= lane.clear_count
                if (
                    crowd
                    and _is_ours(mind, farm_target)
                    and can_hit(mind, slot, farm_target)
                    and cast_on(mind, slot, farm_target)
                ):
                    return Status.SUCCESS
        return Status.FAILURE


@final
class ShouldPush(Condition[Mind]):
    about: ClassVar[str] = (
        "No enemy hero is near, their wave is the larger, or `lane.late` has passed."
    )

    def check(self, mind: Mind) -> bool:
        if not mind.nearby.enemies or mind.now >= mind.params.lane.late:
            return True
        front = mind.front()
        return mind.below("our minions", float(front.our_minions), "", float(front.their_minions))
