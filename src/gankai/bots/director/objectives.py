"""What the tactics that go for towers and epic monsters have in common."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.director.bid import Bid
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.forecast.odds import FightSide
from gankai.bots.world.distances import DETOUR
from gankai.bots.world.vec2 import Vec2
from gankai.bots.worth.chances import stakes_factor
from gankai.game.terms import FOREVER

_TOGETHER: Final = 3.0
"""Heroes who would arrive within this many seconds of each other are not worth splitting."""

_DEAR: Final = 0.04
"""A death that costs less than this share of a win is cheap."""

_JOINING: Final = 8.0
"""An enemy counts for more the earlier it would arrive, over this many seconds."""


@final
class Demands:
    """The least odds and pay for a push or an epic monster. They are lower once it is under way."""

    def __init__(self, running: Bid | None, team: TeamContext) -> None:
        plan = team.params.plan
        ease: float = 1.0 if running is None else plan.stay
        self._team: Final = team
        self._ease: Final = ease
        self._caution: Final[float] = plan.caution if running is None else 0.0
        self.time: Final = team.worth.time * ease
        """The price of each second that each hero spends on it."""
        health: float = plan.health if running is None else team.params.flee.health
        self._able: Final[list[Teammate]] = []
        self.set_off: Final[list[Teammate]] = []
        """Those who are on it already. They are not sent back because the rest could manage."""
        for mate in team.free:
            hero = team.fit(mate)
            if hero is not None and hero.health_share() >= health:
                self._able.append(mate)
            if running is not None and mate.id in running.tasks:
                self.set_off.append(mate)

    def able_for(self, place: Vec2) -> list[Teammate]:
        """The free heroes with the health for it, less any whom it would turn round."""
        team = self._team
        return [
            one for one in self._able if one in self.set_off or not team.would_turn_back(one, place)
        ]

    def lives(self, party: list[Combatant], place: Vec2) -> tuple[float, float]:
        """What the party's deaths at `place` would cost, and as many of the enemy's would gain."""
        ours = theirs = 0.0
        for one in party:
            ours += self._team.worth.death(one.hero, True, place)
            theirs += self._team.worth.death(one.hero, False, place)
        return ours, theirs

    def odds(self, party: int, lives: tuple[float, float], prize: float, trip: float) -> float:
        """The odds that are needed to risk those lives for a prize that is `trip` seconds off."""
        plan = self._team.params.plan
        # About half of a beaten side dies, but the prize is won whole.
        stakes = stakes_factor(lives[0] / 2, lives[1] / 2 + prize)
        # Where a life is cheap, a beaten party has still done lasting damage for little.
        cheap = min(1.0, math.sqrt(lives[0] / (party * self._team.worth.win * _DEAR)))
        needed = max(float(plan.boldest), float(plan.odds) * stakes) * cheap
        # What is known of the enemy goes stale on the way, and a plan given up wastes the walk.
        return needed * self._ease * (1 + self._caution * trip)


def parties(
    able: list[Teammate], place: Vec2, team: TeamContext
) -> list[tuple[float, list[Teammate]]]:
    """The nearest hero, the nearest two, and so on, each with the seconds until all are there."""
    longest: float = team.params.plan.trip
    trips = team.nearest(able, place)
    found: list[tuple[float, list[Teammate]]] = []
    party: list[Teammate] = []
    for at, (trip, mate) in enumerate(trips):
        if trip > longest:
            break
        party.append(mate)
        if at + 1 == len(trips) or trips[at + 1][0] > min(longest, trip + _TOGETHER):
            found.append((trip, party.copy()))
    return found


def side_of(heroes: list[Combatant], share: float) -> FightSide:
    """A side of a fight in which each counts for that share of its strength."""
    side = FightSide()
    for hero in heroes:
        side.add(hero, share)
    return side


def responders(
    enemies: list[Combatant], place: Vec2, seconds: float, team: TeamContext
) -> FightSide:
    """The enemies who could walk, recall or respawn to `place` within so many seconds."""
    rules = team.rules
    response: float = team.params.plan.response
    from_home = rules.their_home.distance(place) * DETOUR
    side = FightSide()
    for enemy in enemies:
        walk = max(0.0, enemy.distance(place) - enemy.hero.range) * DETOUR / enemy.speed
        by_recall = rules.recall + from_home / enemy.speed if rules.recall >= 0 else FOREVER
        unseen = enemy.age
        arrives = walk - unseen if unseen < 0 else min(max(0.0, walk - unseen / 2), by_recall)
        share = max(0.0, min(1.0, (seconds - arrives) / _JOINING + 0.5))
        # One who is there, or will respawn there, has no choice to make.
        there = unseen <= 0 and walk < _JOINING / 2
        side.add(enemy, (1.0 if unseen == 0 else share) if there else share * response)
    return side
