"""Stops a wave that would otherwise take a tower."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.tactic import Tactic
from gankai.bots.director.waves import is_threatened, time_to_wave, wave_lasts
from gankai.bots.orders import OrderKind
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER

_RADIUS: Final = 1200.0
"""How close to the tower the hero goes."""

_LASTS: Final = 12.0
"""Seconds for which the hero stays after the threat has passed."""

_DIRE: Final = 30.0
"""Seconds. Minions that would fell an inner structure this soon call for more than one hero."""

_IN_TIME: Final = 0.7
"""A hero is sent only if it would be there within this share of the time that the wave has left."""

_SLOW: Final = 60.0
"""Seconds. While laning, a tower that would outlast this is left to its own laner."""


@final
class MeetWave(Tactic):
    about: ClassVar[str] = "Bids for a hero to meet a wave at our tower, or more if it is falling."

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        free = list(team.free)
        farms_freely = not team.worth.is_laning and team.params.stage >= 4
        for front in team.world.fronts:
            tower = front.our_structure
            if tower is None or team.sent_to(tower):
                continue
            falls_in = _falls_in(tower, front, team)
            if falls_in < _DIRE and team.worth.ours.is_inner(tower):
                bid = self._rescue(front, tower, falls_in, free, team)
            elif any(mate.chosen_position == front.path.index for mate in team.teammates):
                continue
            elif falls_in < _SLOW or (farms_freely and is_threatened(front, team)):
                bid = self._meet(front, tower, falls_in, free, team)
            else:
                continue
            if bid.tasks and bid.worth > 0:
                free = [mate for mate in free if mate.id not in bid.tasks]
                bids.append(bid)
        return bids

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        # Once there it stays, but it does not walk on to a wave that is gone.
        ally, task = team.world.ally(hero), bid.tasks[hero]
        if ally is None or task.place is None or task.lane is None:
            return False
        in_time = team.travel_time(ally, task.place) < wave_lasts(
            team.world.fronts[task.lane.index], team
        )
        return in_time or ally.within(2 * _RADIUS, task.place)

    def _meet(
        self,
        front: LaneFront,
        tower: UnitInfo,
        falls_in: float,
        free: list[Teammate],
        team: TeamContext,
    ) -> Bid:
        """For whoever is on it already, or else would be there soonest."""
        bid = Bid("their wave is at our tower", job=front.path, seconds=_LASTS)
        running = team.running_job(self.name, front.path)
        best: Teammate | None = None
        inner = team.worth.ours.is_inner(tower)
        least = min(falls_in, float(team.params.defence.trip) * (2.0 if inner else 1.0))
        least = min(least, wave_lasts(front, team) * _IN_TIME)
        for mate in free:
            seconds = time_to_wave(mate, front, team)
            if running is not None and mate.id in running.tasks:
                best, least = mate, min(seconds, falls_in)
                break
            if seconds < least and (falls_in < _SLOW or not team.would_turn_back(mate, tower)):
                best, least = mate, seconds
        if best is not None:
            worth = team.worth
            bid.price("the structure", min(worth.structure(tower), worth.win / 4))
            bid.price("delay", bid.worth * (worth.later(least + _LASTS) - 1))
            bid.price("time", -least * worth.time).add(best.id, _task(best, front, tower, team))
        return bid

    def _rescue(
        self,
        front: LaneFront,
        tower: UnitInfo,
        falls_in: float,
        free: list[Teammate],
        team: TeamContext,
    ) -> Bid:
        """For the two who are nearest, since one may be slow or be called away."""
        worth = team.worth
        ends = worth.ours.ends_match([tower])
        # Minions take the core while its defenders chase heroes, so then this comes before a fight.
        bid = Bid("minions are felling our base", job=front.path, seconds=_LASTS / 3, urgent=ends)
        bid.price("the structure", worth.win if ends else 2 * worth.structure(tower))
        for trip, mate in team.nearest(free, tower)[:2]:
            if trip < min(wave_lasts(front, team), falls_in + (_LASTS if ends else 0.0)):
                bid.add(mate.id, _task(mate, front, tower, team))
        return bid


def _task(mate: Teammate, front: LaneFront, tower: UnitInfo, team: TeamContext) -> Task:
    hero = team.fit(mate)
    changes = () if hero is None else team.guard(hero, tower)
    return Task(OrderKind.COVER, place=tower, radius=_RADIUS, lane=front.path, changes=changes)


def _falls_in(tower: UnitInfo, front: LaneFront, team: TeamContext) -> float:
    """Seconds until this lane's minions that are hitting it would destroy it."""
    dps = 0.0
    for minion in team.world.their_minions if tower.hurt_at > team.now - _LASTS / 3 else []:
        if minion.target == tower.id:
            dps += minion.damage * minion.attack_speed * tower.physical_taken
    return tower.total_hp() / dps if dps > 0 and front.their_minions else FOREVER
