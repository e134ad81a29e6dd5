"""Sends heroes to a structure that is taking damage."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import UnitInfo, count_near
from gankai.game.terms import FOREVER, Kind

_ATTACKING: Final = 1200.0
"""Heroes this close to a structure are attacking it, or defending it."""

_RADIUS: Final = 600.0
"""How close to the structure a rescuer goes."""

_CORE_GUARDS: Final = 2
"""How many heroes drop even a fight when minions hit the core."""


@final
class Rescue(Tactic):
    about: ClassVar[str] = (
        "Sends the nearest heroes to a tower under attack, if they can be in time."
    )

    def bids(self, team: TeamContext) -> list[Bid]:
        since: float = team.world.time - 2 * team.params.director.interval
        attacked = [tower for tower in team.world.our_structures if tower.hurt_at > since]
        # The nearer to home, the more its fall costs, so it has the first call.
        attacked.sort(key=lambda tower: tower.distance(team.rules.home))
        bids: list[Bid] = []
        free = team.free
        for tower in attacked:
            bid = _bid_for(tower, free, team)
            if bid is not None:
                bids.append(bid)
                free = [mate for mate in free if mate.id not in bid.tasks]
        return bids


def _bid_for(tower: UnitInfo, free: list[Teammate], team: TeamContext) -> Bid | None:
    params = team.params.rescue
    attackers = count_near(team.world.enemies, tower, _ATTACKING)
    front, dps = _attack_on(tower, team)
    falls_in = tower.total_hp() / dps if dps > 0 else FOREVER
    if attackers == 0 and falls_in > params.worth:
        return None
    is_core = tower.kind is Kind.CORE
    longest: float = params.base_walk if is_core or front.our_towers <= 1 else params.walk
    if not is_core:
        longest = min(longest, falls_in)
    # Minions take the core while its defenders chase heroes, so then this comes before a fight.
    urgent = is_core and attackers == 0
    needed = _CORE_GUARDS if urgent else max(1, attackers + int(params.extra))
    needed -= 0 if urgent else len(team.sent_to(tower))
    if (is_core or front.our_towers <= 2) and attackers == 0 and falls_in < params.dire:
        # Nobody's farm is worth such a tower, and one hero may be slow or be called away.
        needed, longest = len(free), max(longest, falls_in)
    why = "our core is under attack" if is_core else "our tower is under attack"
    bid = Bid(why, job=tower.id, seconds=params.lasts, urgent=urgent)
    task = Task(
        OrderKind.RESCUE, place=tower, radius=_RADIUS, lane=front.path, changes=team.hurry()
    )
    for trip, mate in team.nearest(free, tower):
        hero = team.fit(mate)
        there = hero is not None and hero.within(_ATTACKING, tower)
        if len(bid.tasks) < needed and (there or trip < longest):
            bid.add(mate.id, task)
    return bid if bid.tasks else None


def _attack_on(tower: UnitInfo, team: TeamContext) -> tuple[LaneFront, float]:
    """The lane that the attack comes down, and the damage a second that the tower takes."""
    lane = max(0, tower.lane)
    dps = 0.0
    attackers: list[UnitInfo] = [*team.world.their_minions, *team.world.enemies]
    for unit in attackers:
        if unit.target == tower.id:
            dps += unit.damage * unit.attack_speed * tower.physical_taken
            if tower.kind is Kind.CORE and unit.lane >= 0:
                lane = unit.lane
    return team.world.fronts[lane], dps
