"""Takes an epic monster when the enemy cannot stop it, and contests theirs."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.camps import Camps, cost_to_clear
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.perception.camps import CampState
from gankai.bots.world.distances import CAMP_RADIUS, CAMP_SIGHT
from gankai.bots.world.units import HeroInfo, count_near

_SIEGE_NEAR: Final = 2500.0
"""Once the team groups, no hero leaves a wave that is this close to their tower for a monster."""

_PATIENCE: Final = 45.0
"""Seconds after which an attempt is given up."""

_PAUSE: Final = 30.0
"""Seconds from the end of one attempt to the next."""


@final
class TakeEpic(Tactic):
    about: ClassVar[str] = "Starts an epic monster with more heroes than could contest it."
    stage: ClassVar[int] = 4

    def __init__(self, shared: Analyses) -> None:
        self._camps: Final = shared.get(Camps)

    def bids(self, team: TeamContext) -> list[Bid]:
        if team.since_active(self.name) < _PAUSE:
            return []
        for camp in self._camps.epics:
            bid = _bid_for(camp, team) if camp.up_at <= team.now else None
            if bid is not None:
                return [bid]
        return []

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        camp, mate = bid.job, team.teammate(hero)
        if not isinstance(camp, CampState) or camp.up_at > team.now:
            return False
        if mate is None or team.fit(mate) is None or mate.fight_kind() is OrderKind.RETREAT:
            return False
        party = [ally for ally in team.world.allies if ally.id in bid.tasks]
        return cost_to_clear(camp, party, team)[1] < 1


def _bid_for(camp: CampState, team: TeamContext) -> Bid | None:
    params = team.params.epic
    party: list[HeroInfo] = []
    for mate in team.free:
        hero = team.fit(mate)
        near = hero is not None and team.walk_time(hero, camp.place) <= params.walk
        if hero is not None and near and not _has_a_siege(mate, hero, team):
            party.append(hero)
    if not party:
        return None
    enemies_there = count_near(team.world.enemies, camp.place, CAMP_RADIUS)
    if enemies_there > 0 and any(monster.hp < monster.max_hp for monster in camp.monsters):
        why, worth_it = f"to contest the {camp.name}", len(party) >= enemies_there
    else:
        seconds, health_lost = cost_to_clear(camp, party, team)
        quick = seconds <= params.time and health_lost <= params.toll
        why = f"they cannot contest the {camp.name}"
        worth_it = quick and len(party) >= _could_contest(camp, team) + params.lead
    if not worth_it:
        return None
    bid = Bid(why, job=camp, seconds=_PATIENCE)
    for hero in party:
        bid.add(hero.id, Task(OrderKind.EPIC, place=camp.place, radius=CAMP_SIGHT))
    return bid


def _could_contest(camp: CampState, team: TeamContext) -> int:
    """How many living enemies were not lately seen too far away."""
    world = team.world
    walk: float = team.params.epic.walk
    far = [hero for hero in team.known_enemies() if team.walk_time(hero, camp.place) > walk]
    listed = [
        player
        for player in world.players
        if player.team is not team.rules.team and player.respawn_at <= world.time
    ]
    return max(len(world.enemies) + len(world.missing), len(listed)) - len(far)


def _has_a_siege(mate: Teammate, hero: HeroInfo, team: TeamContext) -> bool:
    """A tower that can be taken now is worth more than a monster, which will wait."""
    front = team.world.fronts[max(0, team.lane_of(mate, hero))]
    if front.their_structure is None or team.now < team.params.group.start:
        return False
    return front.path.locate(front.their_structure)[0] - front.our_wave < _SIEGE_NEAR
