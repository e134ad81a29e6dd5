"""Leaves that farm a lane, harass in it and push it."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.casting import can_hit, cast_on, is_ready, minions_hit
from gankai.bots.hero.footwork import (
    aside,
    can_afford,
    dares,
    feared_at,
    is_barred,
    is_escorted,
    walk,
    way_back,
)
from gankai.bots.hero.kiting import strike
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.storming import seconds_to_fell
from gankai.bots.knowledge.forecast import health_at, landing_time
from gankai.bots.knowledge.people import is_claimed
from gankai.bots.knowledge.seen import Seen
from gankai.bots.knowledge.spot import Spot
from gankai.bots.knowledge.trades import benefit, poke
from gankai.bots.orders import OrderKind
from gankai.game.terms import FOREVER, Kind
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status


def _in_walking_reach(mind: Mind, minion: Seen, walk: float) -> bool:
    me = mind.me
    if minion.invulnerable or me.gap(minion) > walk:
        return False
    stand = mind.scene.stand_for(minion, me.range)
    if stand is not me and mind.params.obey.direct and _is_elsewhere(mind, stand):
        return False
    return dares(mind, stand)


def _is_ours(mind: Mind, minion: Seen) -> bool:
    return not is_claimed(mind.world, minion, mind.params)


@final
class PickLastHit(Action[Mind]):
    about: ClassVar[str] = "Picks a minion that will be one attack from death when that lands."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        walk: float = mind.params.lane.last_hit_walk
        margin: float = mind.params.lane.last_hit_margin
        urgency: float = mind.params.lane.urgency
        start = mind.now + mind.rules.delay
        best = -FOREVER
        for minion in mind.scene.minions:
            if me.gap(minion) > walk:
                continue
            lands = landing_time(me, minion, start)
            left = health_at(
                mind.world, minion, lands + mind.lapses.mistiming(minion.id, mind.params)
            )
            if not 0 < left <= me.damage * minion.physical_taken * margin:
                continue
            # Of two, the one that cannot wait for a second attack comes first.
            urgent = me.rate > 0 and health_at(mind.world, minion, lands + 1 / me.rate) <= 0
            worth = (minion.type.gold + 1.0) * (urgency if urgent else 1.0) / (1.0 + lands - start)
            if worth > best and _is_ours(mind, minion) and _in_walking_reach(mind, minion, walk):
                best = worth
                mind.prey = minion
        return Status.SUCCESS if best > -FOREVER else Status.FAILURE


@final
class AwaitLastHit(Action[Mind]):
    about: ClassVar[str] = "Holds the attack for a minion that is nearly due, and gets in range."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        if me.rate <= 0 or mind.params.lane.hurries:
            return Status.FAILURE
        walk: float = mind.params.lane.last_hit_walk
        wait: float = 1 / me.rate + mind.params.lane.patience
        due: Seen | None = None
        lowest = FOREVER
        for minion in mind.scene.minions:
            if me.gap(minion) > 2 * walk or minion.type.gold <= 0:
                continue
            lands = landing_time(me, minion, mind.now)
            left = health_at(mind.world, minion, lands + wait)
            ripe = left <= me.damage * minion.physical_taken and left < lowest
            alive = ripe and health_at(mind.world, minion, lands) > 0
            if alive and _is_ours(mind, minion) and _in_walking_reach(mind, minion, 2 * walk):
                due = minion
                lowest = left
        if due is None:
            return Status.FAILURE
        near: float = mind.params.hands.near_enough
        mind.hands.move(mind.scene.stand_for(due, me.range - near))
        return Status.RUNNING


@final
class PickMinion(Action[Mind]):
    about: ClassVar[str] = (
        "Picks a minion to push with, sparing those whose last hit it would spoil."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        walk: float = mind.params.lane.last_hit_walk
        period = 1 / me.rate if me.rate > 0 else 0.0
        best = FOREVER
        for minion in mind.scene.minions:
            gap = me.gap(minion)
            if gap > walk:
                continue
            hit = me.damage * minion.physical_taken
            later = health_at(mind.world, minion, landing_time(me, minion, mind.now) + period)
            # A person's minion is left two blows from death, since their timing is not known.
            spared = hit if _is_ours(mind, minion) else 2 * hit
            hurried = mind.params.lane.hurries and spared == hit
            if later - spared <= 0 and minion.type.gold > 0 and not hurried:
                continue
            # The weakest first, so that they fall one at a time.
            cost = later + max(0.0, gap)
            if cost < best and _in_walking_reach(mind, minion, walk):
                best = cost
                mind.prey = minion
        return Status.SUCCESS if best < FOREVER else Status.FAILURE


@final
class PickStructure(Action[Mind]):
    about: ClassVar[str] = "Picks a tower or core that minions keep busy, or that is nearly down."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        for structure in mind.scene.structures:
            if structure.invulnerable:
                continue
            if feared_at(mind, mind.scene.stand_for(structure, me.range), 0.0) is not None:
                continue
            open_to = is_escorted(mind, structure) or can_afford(mind, structure)
            if open_to and (mind.prey is None or _sooner(mind, structure, mind.prey)):
                mind.prey = structure
        return Status.FAILURE if mind.prey is None else Status.SUCCESS


@final
class Besieging(Condition[Mind]):
    about: ClassVar[str] = "The team is pushing, so a structure comes before farm."

    def check(self, mind: Mind) -> bool:
        return mind.params.storm.enabled


@final
class PickFallingCore(Action[Mind]):
    about: ClassVar[str] = "Picks the enemy's core, if the heroes at it are about to fell it."

    def act(self, mind: Mind) -> Status:
        soon: float = mind.params.storm.finish
        for core in mind.scene.structures:
            if soon <= 0 or core.kind is not Kind.CORE or core.invulnerable:
                continue
            walk = max(0.0, mind.me.gap(core)) / max(mind.me.speed, 1e-6)
            if mind.below("falls in", walk + seconds_to_fell(mind, core), "", soon):
                mind.prey = core
                return Status.SUCCESS
        return Status.FAILURE


def _sooner(mind: Mind, structure: Seen, other: Seen) -> bool:
    if structure.kind is not other.kind:
        return structure.kind is Kind.CORE
    return mind.me.distance(structure) < mind.me.distance(other)


@final
class AttackPrey(Action[Mind]):
    about: ClassVar[str] = "Attacks the minion or structure that was picked."

    def act(self, mind: Mind) -> Status:
        if mind.prey is None:
            return Status.FAILURE
        strike(mind, mind.prey)
        return Status.RUNNING


@final
class ClearWave(Action[Mind]):
    about: ClassVar[str] = "Later in a match, casts an area skill into a crowd of minions."

    def act(self, mind: Mind) -> Status:
        lane = mind.params.lane
        prey = mind.prey
        if prey is None or mind.now < lane.late or mind.me.mana_share() < lane.clear_mana:
            return Status.FAILURE
        if mind.scene.enemies:
            mind.note("skills are kept for the heroes near")
            return Status.FAILURE
        for slot in mind.me.slots:
            skill = slot.skill
            if skill.blows and not (skill.ultimate or skill.dashes) and is_ready(mind, slot):
                crowd = minions_hit(mind, slot, prey) >= lane.clear_count
                if (
                    crowd
                    and _is_ours(mind, prey)
                    and can_hit(mind, slot, prey)
                    and cast_on(mind, slot, prey)
                ):
                    return Status.SUCCESS
        return Status.FAILURE


@final
class ShouldPush(Condition[Mind]):
    about: ClassVar[str] = "No enemy hero is near, their wave is the larger, or it is late."

    def check(self, mind: Mind) -> bool:
        if not mind.scene.enemies or mind.now >= mind.params.lane.late:
            return True
        front = mind.front()
        return mind.below("our minions", float(front.our_minions), "", float(front.their_minions))


@final
class HarassPays(Condition[Mind]):
    about: ClassVar[str] = "One attack on the target takes a larger share of health than it costs."

    def check(self, mind: Mind) -> bool:
        me = mind.me
        target = mind.target
        harass = mind.params.harass
        if target is None or me.gap(target) > harass.step:
            return False
        if not dares(mind, mind.scene.stand_for(target, me.range)):
            return False
        trade = poke(mind.scene, target, mind.scene.window.attack(me, target), me.range, True)
        return mind.at_least("benefit", benefit(trade, me, target), "", harass.benefit)


@final
class UnderMinionFire(Condition[Mind]):
    about: ClassVar[str] = "Enemy minions are hurting the hero, and it has cover to fall back to."

    def check(self, mind: Mind) -> bool:
        me = mind.me
        fire = 0.0
        for minion in mind.scene.minions:
            if minion.target == me.id:
                fire += minion.damage * minion.rate * me.physical_taken
        if fire <= 0:
            return False
        guard = mind.front().guard
        if guard is None or guard.within(guard.range / 2, me):
            return False
        return mind.at_least("minion fire", fire / me.life(), "", mind.params.lane.minion_fire)


@final
class StepBack(Action[Mind]):
    about: ClassVar[str] = "Walks back down the lane."

    def act(self, mind: Mind) -> Status:
        walk(mind, way_back(mind))
        return Status.RUNNING


@final
class SentElsewhere(Condition[Mind]):
    about: ClassVar[str] = "An order has sent the hero to a lane that it is not yet in."

    def check(self, mind: Mind) -> bool:
        return _is_elsewhere(mind, mind.me)


def _is_elsewhere(mind: Mind, spot: Spot) -> bool:
    order = mind.order
    if order is None or not order.lane or order.kind is OrderKind.LANE or mind.post is not None:
        return False
    # In a base the lanes meet, and whatever is there comes first.
    width: float = mind.params.lane.width
    if spot.within(mind.params.lane.base, mind.front().path.start):
        return False
    return mind.front().path.locate(spot)[1] > width * width


@final
class FollowWave(Action[Mind]):
    about: ClassVar[str] = "Goes to stand behind the front of its lane, clear of towers and foes."

    def act(self, mind: Mind) -> Status:
        path = mind.front().path
        near: float = mind.params.hands.near_enough
        side = aside(mind)
        progress = self._front(mind)
        spot = path.at(progress, side)
        if mind.now < mind.wary_until:
            stride: float = mind.params.wary.stride
            # Feared enemies anywhere between here and the front bar the way to it.
            probe = min(progress, path.locate(mind.me)[0])
            while probe < progress and feared_at(mind, path.at(probe + near, side), near) is None:
                probe += near
                if not mind.me.within(2 * stride, path.at(probe, side)):
                    break
            spot = path.at(min(probe, progress), side)
        if mind.order is not None and mind.post is not None:
            spot = spot.kept_within(mind.leash() - 2 * near, mind.post)
        if mind.params.obey.direct and self._must_wait(mind, spot):
            mind.note("waits for the way to open")
            mind.hands.stop()
        else:
            walk(mind, spot)
        return Status.RUNNING

    def _must_wait(self, mind: Mind, spot: Spot) -> bool:
        if feared_at(mind, mind.me, 0.0) is not None:
            return False
        return (mind.post is not None and not mind.arrived) or is_barred(mind, spot)

    def _front(self, mind: Mind) -> float:
        me = mind.me
        front = mind.front()
        lane = mind.params.lane
        guard = front.guard
        held = 0.0 if guard is None or guard.kind is Kind.CORE else guard.progress
        progress = max(held, front.our_wave - float(lane.follow))
        if front.their_wave < progress + float(lane.contact):
            stand = max(me.range * float(lane.stand), float(lane.melee_stand))
            progress = front.their_wave - stand
        elif not mind.rules.has_minions:
            progress = front.path.length
        if mind.post is not None and mind.params.storm.enabled:
            progress = front.path.length
        goal = front.goal
        if goal is not None and not is_escorted(mind, goal):
            at = front.path.locate(goal)[0]
            gap = float(mind.params.wary.tower_gap) + float(mind.params.hands.near_enough)
            progress = min(progress, at - goal.range - me.radius - gap)
        return progress
