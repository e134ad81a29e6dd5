"""Keeps the other lanes safe while the team is grouped."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.classic.crises import grouped_lane
from gankai.bots.director.bid import CLEAR_WAVES, Bid, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import LANE_RADIUS
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.state import LaneFront
from gankai.game.terms import FOREVER, Role

_WAVE: Final = 3
"""The fewest enemy minions that are worth a hero's trip."""

_PRESSED: Final = 0.6
"""With enemies numbering this share of the team in its lane, the group spares nobody."""

_AT_THE_BASE: Final = 0.2
"""A wave within this share of its lane from our base is cleared even then."""

_RADIUS: Final = 1200.0
"""How close to our front tower the heroes who meet a siege go."""


@final
class Cover(Tactic):
    about: ClassVar[str] = (
        "While the team is grouped, clears waves and meets sieges in other lanes."
    )
    stage: ClassVar[int] = 4

    def bids(self, team: TeamContext) -> list[Bid]:
        grouped = grouped_lane(team)
        if grouped is None:
            return []
        params = team.params.cover
        bids: list[Bid] = []
        idle = [mate for mate in team.free if mate.job_kind() is not OrderKind.COVER]
        spare = int(len(team.teammates) * params.share + 0.5) - len(team.free) + len(idle)
        for front in sorted(team.world.fronts, key=_depth):
            lane = front.path
            running = team.running_job(self.name, lane)
            party = [mate for mate in team.free if running is not None and mate.id in running.tasks]
            besiegers = _enemies_in(lane, lane.length * params.siege_depth, team)
            if lane is grouped:
                continue
            if besiegers >= params.besiegers:
                place = front.our_structure or lane.start
                party += [mate for _, mate in team.nearest(idle, place)]
                party = party[: max(0, besiegers + int(params.extra))]
                bid = Bid("their heroes are deep in our half", job=lane, seconds=params.lasts)
                task = Task(
                    OrderKind.COVER, place=place, radius=_RADIUS, lane=lane, changes=CLEAR_WAVES
                )
            elif front.their_minions >= _WAVE and _depth(front) <= params.depth:
                if not _can_spare(front, grouped, team) or (not party and spare <= 0):
                    continue
                spare -= 0 if party else 1
                # A support clears slowly, and is needed where the team is.
                able = [mate for mate in idle if mate.role is not Role.SUPPORT]
                party += [mate for _, mate in team.nearest(able, lane.at(front.their_wave))]
                party = party[:1]
                bid = Bid("their wave is in our half", job=lane, seconds=params.lasts)
                task = Task(OrderKind.COVER, lane=lane, changes=CLEAR_WAVES)
            else:
                continue
            idle = [mate for mate in idle if mate not in party]
            for mate in party:
                bid.add(mate.id, task)
            bids.append(bid)
        return bids

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        mate, task, grouped = team.teammate(hero), bid.tasks[hero], grouped_lane(team)
        if mate is None or team.fit(mate) is None or task.lane is None:
            return False
        meets_siege = task.place is not None
        front = team.world.fronts[task.lane.index]
        return grouped is None or meets_siege or _can_spare(front, grouped, team)


def _depth(front: LaneFront) -> float:
    """Where their wave is, from 0 at our base to 1 at theirs."""
    return front.their_wave / max(front.path.length, 1.0)


def _can_spare(front: LaneFront, grouped: LanePath, team: TeamContext) -> bool:
    pressed = _enemies_in(grouped, FOREVER, team) >= len(team.teammates) * _PRESSED
    return not pressed or _depth(front) <= _AT_THE_BASE


def _enemies_in(lane: LanePath, progress: float, team: TeamContext) -> int:
    """How many enemy heroes in the lane are at most so far along it from our base."""
    count = 0
    for enemy in team.known_enemies():
        there = team.rules.nearest_lane(enemy, LANE_RADIUS) == lane.index
        if there and lane.locate(enemy)[0] <= progress:
            count += 1
    return count
