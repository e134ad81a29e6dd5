"""Takes and holds capture points."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.forecast.odds import FightSide, odds_of
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import DETOUR
from gankai.bots.world.units import UnitInfo
from gankai.bots.worth.chances import win_chance
from gankai.game.arithmetic import total
from gankai.game.terms import Kind

_TENURE: Final = 40.0
"""Seconds for which a point is expected to stay with the team that wins it."""

_REPLY: Final = 4.0
"""Enemies who would come this many seconds after a capture ends still count in its fight."""

_IDLE_RISK: Final = 0.05
"""The chance that a point of ours is lost, with no enemy known to be near it."""


def _walk(enemy: Combatant, point: UnitInfo) -> float:
    return max(0.0, enemy.distance(point) - point.radius) * DETOUR / enemy.speed


def _pull(enemy: Combatant, point: UnitInfo) -> float:
    """An enemy goes to the nearest point, unless it holds that. Where it was fades with time."""
    seconds = _walk(enemy, point) + _REPLY / 2 + abs(enemy.age)
    return (1.0 if point.ours or point.is_neutral() else 0.5) / (seconds * seconds)


@final
class _Plan:
    """One point, the heroes given to it so far, and what it is worth with each size of party."""

    def __init__(self, point: UnitInfo, strengths: Strengths, team: TeamContext) -> None:
        self.point: Final = point
        self._strengths: Final = strengths
        self.prize: Final = team.worth.point(point, _TENURE)
        self.party: Final[list[tuple[float, Teammate]]] = []
        self.worth = 0.0
        self._comers: Final[list[tuple[Combatant, float, float]]] = []
        """Each enemy, how soon it could be there, and the chance that it picks this point."""
        for enemy in strengths.theirs:
            pulls = total([_pull(enemy, other) for other in team.world.points])
            arrives = max(0.0, _walk(enemy, point) - enemy.age)
            self._comers.append((enemy, arrives, _pull(enemy, point) / pulls))

    def _opposition(self, seconds: float) -> tuple[FightSide, float]:
        """The enemies who would be met there within that time, and the chance that any is."""
        unmet = 1.0
        shares: list[float] = []
        for _, arrives, pull in self._comers:
            shares.append(pull * max(0.0, min(1.0, (seconds - arrives) / (2 * _REPLY) + 0.5)))
            unmet *= 1 - shares[-1]
        side = FightSide()
        for at, share in enumerate(shares if unmet < 1 else []):
            side.add(self._comers[at][0], min(1.0, share / (1 - unmet)))
        return side, 1 - unmet

    def worth_with(self, party: list[tuple[float, Teammate]], team: TeamContext) -> float:
        """What that party adds, over sending nobody."""
        point, worth = self.point, team.worth
        trip = max([one[0] for one in party])
        work = point.type.capture_time * point.health_share()
        until = _REPLY + (0.0 if point.ours else trip + work)
        theirs, met = self._opposition(max(until, trip))
        ours = FightSide()
        lives = 0.0
        for _, mate in party:
            hero = self._strengths.ours[mate.id]
            ours.add(hero, 1.0)
            lives += worth.death(hero.hero, True, point)
        chance = 1 - met * (1 - win_chance(odds_of(ours, theirs) * team.confidence))
        if point.ours:
            gain = self.prize * max(_IDLE_RISK, met) * chance
        else:
            gain = self.prize * chance * (1.0 if trip + work < worth.standing.time_left else 0.0)
        gain *= worth.later(2 * (trip + (0.0 if point.ours else work)))
        return gain - (1 - chance) * lives / 4 - worth.time * len(party) * (trip + until)


@final
class Capture(Tactic):
    about: ClassVar[str] = "Shares heroes among the capture points, each to where it adds the most."

    def __init__(self, shared: Analyses) -> None:
        has_points = bool(shared.rules.types_of(Kind.POINT))
        self._strengths: Final = shared.get(Strengths) if has_points else None

    def bids(self, team: TeamContext) -> list[Bid]:
        strengths = self._strengths
        if strengths is None:
            return []
        plans = [_Plan(point, strengths, team) for point in team.world.points]
        free = list(team.free)
        while free and self._allot(plans, free, team):
            pass
        bids: list[Bid] = []
        for plan in plans:
            point = plan.point
            bid = Bid(
                "our point must be held" if point.ours else "a point can be taken",
                job=(point.x, point.y),
            )
            bid.price("the point", plan.prize).price("risk and time", plan.worth - plan.prize)
            for _, mate in plan.party:
                changes = team.focus(strengths.ours[mate.id].hero)
                bid.add(
                    mate.id, Task(OrderKind.TAKE, place=point, radius=point.radius, changes=changes)
                )
            if bid.tasks:
                bids.append(bid)
        return bids

    def _allot(self, plans: list[_Plan], free: list[Teammate], team: TeamContext) -> bool:
        """Gives one point the few heroes who add the most for each. False if none add anything."""
        best: _Plan | None = None
        most = worth = 0.0
        added: list[tuple[float, Teammate]] = []
        for plan in plans:
            running = team.running_job(self.name, (plan.point.x, plan.point.y))
            trips = team.nearest(free, plan.point)
            if running is not None:
                trips.sort(key=lambda one: running is None or one[1].id not in running.tasks)
            for size in range(1, len(trips) + 1):
                whole = plan.worth_with(plan.party + trips[:size], team)
                each = (whole - plan.worth) / size
                if running is not None and trips[size - 1][1].id in running.tasks:
                    each *= team.params.director.loyalty
                if each > most:
                    best, most, worth, added = plan, each, whole, trips[:size]
        if best is not None:
            best.party.extend(added)
            best.worth = worth
            for _, mate in added:
                free.remove(mate)
        return best is not None
