"""Leaves that say where in a lane to stand, and when to harass."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.forecast.trades import benefit, poke
from gankai.bots.hero.footwork import (
    aside,
    dares,
    feared_at,
    is_barred,
    is_elsewhere,
    is_escorted,
    walk,
    way_back,
)
from gankai.bots.hero.mind import Mind
from gankai.bots.world.distances import ARRIVAL_RADIUS, STEP_LENGTH, WAVE_CONTACT
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import Kind
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status


@final
class HarassPays(Condition[Mind]):
    about: ClassVar[str] = "One attack on the target takes a larger share of health than it costs."

    def check(self, mind: Mind) -> bool:
        me = mind.me
        target = mind.target
        harass = mind.params.harass
        if target is None or me.gap(target) > harass.step:
            return False
        if not dares(mind, mind.nearby.stand_for(target, me.range)):
            return False
        trade = poke(
            mind.nearby, target, mind.nearby.damage_model.attack(me, target), me.range, True
        )
        return mind.at_least("benefit", benefit(trade, me, target), "", harass.benefit)


@final
class UnderMinionFire(Condition[Mind]):
    about: ClassVar[str] = "Enemy minions are hurting the hero, and it has cover to fall back to."

    def check(self, mind: Mind) -> bool:
        me = mind.me
        fire = 0.0
        for minion in mind.nearby.minions:
            if minion.target == me.id:
                fire += minion.damage * minion.attack_speed * me.physical_taken
        if fire <= 0:
            return False
        guard = mind.front().our_structure
        if guard is None or guard.within(guard.range / 2, me):
            return False
        return mind.at_least("minion fire", fire / me.total_hp(), "", mind.params.lane.minion_fire)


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
        return is_elsewhere(mind, mind.me)


@final
class FollowWave(Action[Mind]):
    about: ClassVar[str] = "Goes to stand behind the front of its lane, clear of towers and foes."

    def act(self, mind: Mind) -> Status:
        path = mind.front().path
        side = aside(mind)
        progress = self._front(mind)
        spot = path.at(progress, side)
        if mind.now < mind.wary_until:
            # Feared enemies anywhere between here and the front bar the way to it.
            probe = min(progress, path.locate(mind.me)[0])
            while (
                probe < progress
                and feared_at(mind, path.at(probe + ARRIVAL_RADIUS, side), ARRIVAL_RADIUS) is None
            ):
                probe += ARRIVAL_RADIUS
                if not mind.me.within(2 * STEP_LENGTH, path.at(probe, side)):
                    break
            spot = path.at(min(probe, progress), side)
        if mind.order is not None and mind.post is not None:
            spot = spot.clamped_to(mind.leash() - 2 * ARRIVAL_RADIUS, mind.post)
        if mind.params.obey.direct and self._must_wait(mind, spot):
            mind.note("waits for the way to open")
            mind.hands.stop()
        else:
            walk(mind, spot)
        return Status.RUNNING

    def _must_wait(self, mind: Mind, spot: Vec2) -> bool:
        if feared_at(mind, mind.me, 0.0) is not None:
            return False
        return (mind.post is not None and not mind.arrived) or is_barred(mind, spot)

    def _front(self, mind: Mind) -> float:
        me = mind.me
        front = mind.front()
        lane = mind.params.lane
        guard = front.our_structure
        held = 0.0 if guard is None or guard.kind is Kind.CORE else guard.progress
        progress = max(held, front.our_wave - float(lane.follow))
        if front.their_wave < progress + WAVE_CONTACT:
            stand = max(me.range * float(lane.stand), float(lane.melee_stand))
            progress = front.their_wave - stand
        elif not mind.rules.has_minions:
            progress = front.path.length
        if mind.post is not None and mind.params.storm.enabled:
            progress = front.path.length
        goal = front.their_structure
        if goal is not None and not is_escorted(mind, goal):
            at = front.path.locate(goal)[0]
            gap = float(mind.params.wary.tower_gap) + ARRIVAL_RADIUS
            progress = min(progress, at - goal.range - me.radius - gap)
        return progress
