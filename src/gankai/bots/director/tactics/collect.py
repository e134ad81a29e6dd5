"""Takes pickups and shrines."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.perception.pickups import PickupState
from gankai.bots.world.units import HeroInfo, any_near, count_near

_UNSEEN: Final = 0.7
"""The chance that a pickup which should be up, but is out of sight, is still there."""

_CONTESTED: Final = 700.0
"""Heroes this close to a pickup would fight over it."""

_WALK_BACK: Final = 1.5
"""A trip costs this many times the walk there, since part of it is out of the hero's way."""


@final
class Collect(Tactic):
    about: ClassVar[str] = (
        "Sends to each pickup the hero to whom it is worth the most, less the walk."
    )

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        for pickup in team.worth.pickups.all:
            best: Bid | None = None
            most = 0.0
            running = team.running_job(self.name, pickup)
            for mate in team.free if _is_ours_to_take(pickup, team) else []:
                hero = team.fit(mate)
                if hero is None or pickup.up_at > team.now + team.walk_time(hero, pickup):
                    continue
                bid = _bid_for(pickup, mate, hero, team)
                begun = running is not None and mate.id in running.tasks
                rank: float = bid.worth * (team.params.director.loyalty if begun else 1.0)
                if rank > most:
                    best, most = bid, rank
            if best is not None:
                bids.append(best)
        return bids


def _bid_for(pickup: PickupState, mate: Teammate, hero: HeroInfo, team: TeamContext) -> Bid:
    name = pickup.type.sheet.name or pickup.type.name or "pickup"
    chance = 1.0 if pickup.in_sight or not team.rules.game.fog else _UNSEEN
    seconds = team.walk_time(hero, pickup) * _WALK_BACK + pickup.type.capture_time
    bid = Bid(name, job=pickup).price(name, team.worth.pickup(pickup.type, hero) * chance)
    bid.price("time", -team.worth.time * seconds)
    return bid.add(mate.id, Task(OrderKind.TAKE, place=pickup, radius=pickup.reach()))


def _is_ours_to_take(pickup: PickupState, team: TeamContext) -> bool:
    """Whether no tower or larger party of theirs guards it, and no human teammate is at it."""
    world = team.world
    for tower in world.their_structures:
        if tower.damage > 0 and tower.covers(tower.range, pickup):
            return False
    if team.params.mates.yields and any_near(world.humans, pickup, _CONTESTED):
        return False
    theirs = count_near(world.enemies, pickup, _CONTESTED)
    return theirs <= count_near(world.allies, pickup, 2 * _CONTESTED)
