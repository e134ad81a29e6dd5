"""Leaves that farm a lane by a forecast of its minions."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.casting import cast_on
from gankai.bots.hero.kiting import basic_attack
from gankai.bots.hero.laning.memory import FarmPlan
from gankai.bots.hero.laning.planning import farm_plan
from gankai.bots.hero.mind import Mind
from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import INSTANT, NOBODY
from gankai.tree.leaf import Action
from gankai.tree.node import Status


def _action(plan: FarmPlan, victim: UnitInfo) -> str:
    if plan.kills:
        return "deny" if victim.ours else "last-hit"
    return "prepare a last hit" if plan.prepares else "push"


def _attack(mind: Mind, plan: FarmPlan) -> Status:
    victim = plan.victim
    if victim is None:
        return Status.FAILURE
    mind.farm_target = victim
    if plan.claim is not None:
        mind.consider(_action(plan, victim), victim.id, plan.price, True)
        mind.consider("hold the attack", NOBODY, 0.0, False)
    basic_attack(mind, victim)
    if plan.claim is not None and mind.hands.is_attacking():
        mind.laning.claims.add(plan.claim)
        plan.claim = None
    return Status.RUNNING


def _cast(mind: Mind, plan: FarmPlan) -> bool:
    slot, victim = plan.slot, plan.cast_at
    plan.slot = None
    if slot is None or victim is None or not cast_on(mind, slot, victim):
        return False
    mind.consider(f"cast {slot.ability.id}", victim.id, plan.cast_price, True)
    return True


def _stand_by(mind: Mind, minion: UnitInfo) -> Status:
    me = mind.me
    mind.hands.move(
        mind.nearby.attack_position(minion, max(me.range / 2, me.range - ARRIVAL_RADIUS))
    )
    return Status.RUNNING


@final
class TakeLastHit(Action[Mind]):
    about: ClassVar[str] = (
        "Takes the last hit or the deny that pays best, with an ability if no attack would."
    )

    def act(self, mind: Mind) -> Status:
        plan = farm_plan(mind)
        better = not plan.kills or plan.cast_price > plan.price
        if plan.cast_kills and better and _cast(mind, plan):
            return Status.SUCCESS
        return _attack(mind, plan) if plan.kills else Status.FAILURE


@final
class TakeFreeLastHit(Action[Mind]):
    about: ClassVar[str] = (
        "Takes a last hit or a deny that needs no step and no wait, unless the hero is in a fight "
        "or is retreating."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        fights = mind.is_ganking() or mind.now < mind.fighting_until
        if (
            fights
            or not mind.params.fight.enabled
            or mind.params.storm.enabled
            or mind.hands.recalling()
        ):
            return Status.FAILURE
        denies = mind.rules.denies > 0 and bool(mind.nearby.enemies)
        if not denies and all(me.gap(minion) > 0 for minion in mind.nearby.minions):
            return Status.FAILURE
        plan = farm_plan(mind)
        claim, victim = plan.claim, plan.victim
        if not plan.kills or claim is None or victim is None or me.gap(victim) > 0:
            return Status.FAILURE
        if plan.cast_kills and plan.cast_price > plan.price:
            return Status.FAILURE
        prompt = claim.strikes_at <= mind.now + mind.rules.delay + 2 * me.type.windup + INSTANT
        return _attack(mind, plan) if prompt else Status.FAILURE


@final
class SetUpLastHit(Action[Mind]):
    about: ClassVar[str] = (
        "Hits a minion so that its last hit can be taken, as under a tower, or holds the attack "
        "and gets in range for one that is due."
    )

    def act(self, mind: Mind) -> Status:
        plan = farm_plan(mind)
        if plan.prepares:
            return _attack(mind, plan)
        if not plan.holds or plan.awaited is None or mind.params.lane.hurries:
            return Status.FAILURE
        return _stand_by(mind, plan.awaited) if plan.victim is None else _attack(mind, plan)


@final
class WorkWave(Action[Mind]):
    about: ClassVar[str] = (
        "Pushes or thins the wave with attacks and abilities where that pays, and otherwise "
        "freezes it: it waits by the next last hit."
    )

    def act(self, mind: Mind) -> Status:
        plan = farm_plan(mind)
        if plan.slot is not None or plan.victim is not None or plan.awaited is not None:
            mind.note(mind.laning.stance)
        if _cast(mind, plan):
            return Status.SUCCESS
        if plan.victim is None and plan.awaited is not None:
            return _stand_by(mind, plan.awaited)
        return _attack(mind, plan)
