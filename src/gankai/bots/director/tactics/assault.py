"""Goes straight for the structure that wins the match, past towers and through defenders."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.objectives import parties, responders
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import WAVE_CONTACT
from gankai.bots.world.trips import TowerTrips
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER

_MARGIN: Final = 1.4
"""A party is counted on to win only if it could deal this many times the damage that is needed."""

_LASTING: Final = 0.7
"""The share of the damage of a failed assault that still counts by the time of the next."""

_TOO_EARLY: Final = 4.0
"""A hero who would arrive this many seconds before the last one waits in its lane."""

_LONGEST: Final = 60.0
"""Seconds. A party that would live longer than this has the time for a push."""


@final
class Assault(Tactic):
    about: ClassVar[str] = (
        "Races for an open core, ignoring its defenders, when the damage that a party would deal "
        "before it dies is worth its lives."
    )

    def __init__(self, shared: Analyses) -> None:
        self._strengths: Final = shared.get(Strengths)
        self._trips: Final = TowerTrips(shared.rules)

    def bids(self, team: TeamContext) -> list[Bid]:
        best: Bid | None = None
        for goal in team.world.their_structures:
            if goal.invulnerable or not team.worth.theirs.final_set(goal):
                continue
            running = team.running_job(self.name, goal.id)
            for trip, party in parties(team.free, goal, team):
                bid = self._bid_for(goal, trip, party, running is not None, team)
                if bid.worth > (0.0 if best is None else best.worth):
                    best = bid
        return [] if best is None else [best]

    def _bid_for(
        self, goal: UnitInfo, trip: float, party: list[Teammate], begun: bool, team: TeamContext
    ) -> Bid:
        worth = team.worth
        heroes = self._strengths.of(party)
        dps = durability = 0.0
        for one in heroes:
            dps += one.hero.damage * one.hero.attack_speed * goal.physical_taken
            durability += max(0.0, one.durability - self._toll(one, goal, team))
        arrival = max(0.0, trip - heroes[0].hero.range / heroes[0].speed)
        needed = goal.total_hp() / max(dps, 1e-6)
        defenders = responders(self._strengths.theirs, goal, arrival + needed / 2, team)
        fire = defenders.threat / team.damage_model.seconds + _guns(goal, team)
        # They fall one at a time, so on average little over half of them are hitting it.
        lasts = min(_LONGEST, durability / max(fire, 1e-6) * (len(heroes) + 1) / (2 * len(heroes)))
        share = lasts / needed * team.confidence / (1.0 if begun else _MARGIN)
        cores = len(worth.theirs.final_set(goal))
        match: float = worth.win * team.params.worth.finish / cores
        wins = share >= 1 and arrival + needed < worth.standing.time_left
        bid = Bid(
            "the core can be raced down" if wins else "the core is worth our lives",
            job=goal.id,
            urgent=True,
        )
        if wins:
            bid.wins_in = arrival + needed if cores == 1 else FOREVER
            bid.price("the match" if cores == 1 else "one of their cores", match)
        else:
            bid.price("damage to the core", match * min(1.0, share) * _LASTING)
            lives = 0.0
            for one in heroes:
                lives += worth.death(one.hero, True, goal)
            bid.price("our lives", -lives)
        bid.price("delay", max(0.0, bid.worth) * (worth.later(arrival + min(lasts, needed)) - 1))
        bid.price("time", -worth.time * len(heroes) * (arrival + min(lasts, needed)))
        for one in heroes:
            # Going in one by one, they would die one by one. Those who are in it already go on.
            early = team.travel_time(one.hero, goal) < trip - _TOO_EARLY
            if early and not (begun and one.within(2 * WAVE_CONTACT, goal)):
                lane = team.rules.lanes[team.rules.nearest_lane(one, FOREVER)]
                bid.add(one.id, Task(OrderKind.PUSH, lane=lane, changes=team.hurry()))
            else:
                bid.add(one.id, Task(OrderKind.ASSAULT, place=goal, target=goal.id))
        return bid

    def _toll(self, hero: Combatant, goal: UnitInfo, team: TeamContext) -> float:
        """The raw damage that towers would deal the hero on its way, less those at the goal."""
        towers = team.world.their_structures
        others = [one for one in towers if not one.covers(one.range + goal.radius, goal)]
        return self._trips.trip(hero, goal, others).damage


def _guns(goal: UnitInfo, team: TeamContext) -> float:
    """The damage a second of the structures and minions that cover it."""
    dps = 0.0
    for tower in team.world.their_structures:
        if tower.covers(tower.range + goal.radius, goal):
            dps += tower.damage * tower.attack_speed * team.params.storm.ramp
    for minion in team.world.their_minions:
        if minion.within(WAVE_CONTACT, goal):
            dps += minion.damage * minion.attack_speed
    return dps
