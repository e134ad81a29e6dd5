"""Picks the goal that pays best, keeps to it, and sends its party."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.director.briefing import Briefing, Teammate
from gankai.bots.director.goals import Goal, Terms, best_hunt, best_push
from gankai.bots.forecast.sieges import BackdoorProtection
from gankai.bots.orders import OrderKind
from gankai.bots.perception.camps import CampState
from gankai.bots.world.hysteresis import Hysteresis
from gankai.game.terms import FOREVER

FARM: Final = -1
"""In place of a goal's key: everyone plays their own lane or camps."""

_MINUTE: Final = 60.0
_CALLS_HOME: Final = [OrderKind.DEFEND, OrderKind.RESCUE, OrderKind.COVER]


@final
class Campaign:
    def __init__(self, random: Random) -> None:
        self._random: Final = random
        self.plan: Final = Hysteresis(FARM)
        self.goal: Goal | None = None
        self._bias: Final[dict[int, float]] = {}
        """By how much it misjudges each goal, until `_mood_until`."""
        self._mood_until = -FOREVER

    def think(self, dens: list[CampState], walls: BackdoorProtection, briefing: Briefing) -> None:
        params = briefing.params
        now = briefing.now
        plan = self.plan
        goals = self._goals(dens, walls, briefing)
        kept: Goal | None = None
        best: Goal | None = None
        for goal in goals:
            goal.gain *= self._misjudged(goal.key, briefing)
            if goal.key == plan.choice:
                kept = goal
                goal.gain += _loyalty(goal, briefing)
            if best is None or goal.gain > best.gain:
                best = goal
        emergency = ""
        if plan.choice != FARM and kept is None:
            emergency = "it is done, or can no longer be"
        elif best is not None and best.wins_in < FOREVER and plan.choice == FARM:
            emergency = "the match can be won"
        hold: float = params.plan.hold / (2 if best is None else 1)
        choice = plan.settle(FARM if best is None else best.key, now, hold, emergency)
        self._adopt(best if best is not None and best.key == choice else kept, briefing)

    def _goals(
        self, dens: list[CampState], walls: BackdoorProtection, briefing: Briefing
    ) -> list[Goal]:
        fronts = briefing.world.fronts
        found: list[Goal | None] = []
        for front in fronts:
            found.append(best_push(front, walls, self._terms(front.path.index, briefing), briefing))
        for at, den in enumerate(dens):
            if den.epic and den.up_at <= briefing.now + briefing.params.plan.trip:
                key = len(fronts) + at
                found.append(best_hunt(key, den, self._terms(key, briefing), briefing))
        return [goal for goal in found if goal is not None]

    def _terms(self, key: int, briefing: Briefing) -> Terms:
        plan = briefing.params.plan
        # A match between equals must end too, so the team grows bolder.
        bolder: float = max(0.0, briefing.now - plan.late) / _MINUTE * plan.bolder
        odds = max(min(float(plan.boldest), float(plan.odds)), float(plan.odds) - bolder)
        health = self.plan.bar(key, plan.health, briefing.params.flee.health)
        free = [member for member in briefing.crew if _is_free(member, health, briefing)]
        farm = self.plan.bar(key, plan.farm, plan.farm * plan.stay)
        return Terms(free, self.plan.bar(key, odds, odds * plan.stay), farm)

    def _misjudged(self, key: int, briefing: Briefing) -> float:
        errors = briefing.params.errors
        if errors.plan <= 0:
            return 1.0
        if briefing.now >= self._mood_until:
            self._mood_until = briefing.now + errors.mood
            self._bias.clear()
        if key not in self._bias:
            self._bias[key] = 1.0 + (2 * self._random.random() - 1) * errors.plan
        return self._bias[key]

    def _adopt(self, goal: Goal | None, briefing: Briefing) -> None:
        last = self.goal
        self.goal = goal
        for member in [] if last is None else last.party:
            same = goal is not None and last is not None and goal.key == last.key
            if not same or not _is_free(member, 0.0, briefing):
                member.orders.cancel(OrderKind.PUSH)
                member.orders.cancel(OrderKind.EPIC)
            elif goal is not None and member not in goal.party:
                # One who has set off is not sent back because the others could manage.
                goal.party.append(member)
        if goal is not None:
            for member in goal.party:
                _send(member, goal, briefing)


def _loyalty(goal: Goal, briefing: Briefing) -> float:
    plan = briefing.params.plan
    # Ways to win differ only in their time, which is a small part of their gain.
    if goal.wins_in < FOREVER:
        return float(plan.farm * plan.hold) * len(goal.party)
    return goal.gain * (float(plan.loyalty) - 1)


def _is_free(member: Teammate, health: float, briefing: Briefing) -> bool:
    hero = briefing.fit(member)
    if hero is None or member.force is None or hero.health_share() < health:
        return False
    return not briefing.has_any(member, _CALLS_HOME)


def _send(member: Teammate, goal: Goal, briefing: Briefing) -> None:
    params = briefing.params
    lasts: float = 2 * params.director.interval
    den = goal.den
    fall = goal.fall
    if den is not None:
        why = f"the {den.name} can be taken"
        look: float = params.jungle.look
        briefing.order(
            member,
            OrderKind.EPIC,
            lasts,
            why,
            place=den.place,
            radius=look,
            changes=briefing.hurry(),
        )
    elif fall is not None:
        # Whoever would be early pushes the wave meanwhile, and does not wait under the tower.
        hero = briefing.fit(member)
        early = (
            hero is not None
            and briefing.walk(hero, fall.structure) < fall.reached - params.plan.early
        )
        briefing.order(
            member,
            OrderKind.PUSH,
            lasts,
            "the match can be won" if goal.wins_in < FOREVER else "a tower can be taken",
            place=fall.structure if fall.stormed and not early else None,
            radius=fall.structure.range + float(params.storm.company),
            lane=goal.key,
            changes=briefing.hurry() + (("storm.enabled", True),),
        )
