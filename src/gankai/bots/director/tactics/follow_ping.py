"""Comes when a human teammate pings to attack, gather or defend."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.squads import (
    is_under_own_tower,
)
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import LANE_RADIUS
from gankai.bots.world.ping import Ping
from gankai.bots.world.units import HeroInfo, UnitInfo, any_near, count_near
from gankai.game.terms import NOBODY

_RADIUS: Final = 600.0
"""How close to the ping a hero goes."""


@final
class FollowPing(Tactic):
    about: ClassVar[str] = "Sends whoever can go to a human's ping, or says why nobody does."

    def bids(self, team: TeamContext) -> list[Bid]:
        return [self._bid_for(ping, team) for ping in team.pings if ping.name != "retreat"]

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        ally = team.world.ally(hero)
        radius: float = team.params.pings.radius
        for ping in team.pings:
            if ping.name == "retreat" and ally is not None and ally.within(radius, ping.place):
                return False
        target = bid.tasks[hero].target
        return target == NOBODY or team.world.enemy(target) is not None

    def _bid_for(self, ping: Ping, team: TeamContext) -> Bid:
        params = team.params.pings
        enemies = count_near(team.known_enemies(), ping.place, params.radius)
        party: list[HeroInfo] = []
        refusal = "nobody is fit to"
        longest = 0.0
        for trip, mate in reversed(team.nearest(team.teammates, ping.place)):
            hero = team.fit(mate)
            if hero is None or hero.health_share() < params.health:
                continue
            if trip > params.trip:
                refusal = "it is too far"
            elif enemies == 0 and team.since_start(self.name) < params.rest:
                refusal = "we have only just come, and no enemy is there"
            elif _is_defending(mate, team):
                refusal = "a tower needs us"
            elif mate not in team.free:
                refusal = "we are busy"
            else:
                party.append(hero)
                longest = max(longest, trip)
        target = team.world.enemy(ping.target)
        if party and ping.name != "defend":
            ours = len(party) + count_near(team.world.humans, ping.place, params.radius)
            if ours + params.behind < enemies:
                party, refusal = [], "they are too many there"
            elif target is not None and is_under_own_tower(target, team):
                party, refusal = [], "it would be a dive"
        if not party:
            return Bid(refusal, job=ping)
        if ping.name != "attack" or (
            target is not None and not any_near(party, target, params.radius)
        ):
            target = None
        why = f"pinged to {ping.name}"
        bid = Bid(why, job=ping, seconds=longest + params.stay, urgent=target is not None)
        index = team.rules.nearest_lane(ping.place, LANE_RADIUS)
        lane = None if index < 0 else team.rules.lanes[index]
        for hero in party:
            if target is not None and hero.within(params.radius, target):
                bid.add(hero.id, Task(OrderKind.GANK, lane=lane, target=target.id))
            else:
                bid.add(hero.id, Task(OrderKind.GO, place=ping.place, radius=_RADIUS, lane=lane))
        return bid


def _is_defending(mate: Teammate, team: TeamContext) -> bool:
    """Whether it has been sent to save a structure that the match hangs on, or to a rescue."""
    place = None if mate.job is None else mate.job.place
    if mate.job_kind() is OrderKind.DEFEND and isinstance(place, UnitInfo):
        return team.worth.ours.is_vital(place)
    return mate not in team.free and mate.job_kind() is OrderKind.RESCUE
