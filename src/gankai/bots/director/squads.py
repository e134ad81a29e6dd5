"""Squads: our heroes who are near the same enemies, and those enemies."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.bots.world.units import HeroInfo, count_near
from gankai.game.terms import FOREVER, NOBODY, UNKNOWN


class Decision(Enum):
    NONE = "no order"
    GANK = "gank"
    RETREAT = "retreat"
    FORMATION = "formation"
    WARY = "keep away"


@final
class Squad:
    def __init__(self, ours: list[HeroInfo], theirs: list[HeroInfo]) -> None:
        self.ours = ours
        self.theirs = theirs
        """Its target group."""
        self.our_threat = 0.0
        self.their_threat = 0.0
        self.odds = UNKNOWN
        """In a team that goes by them."""
        self.dives = False
        self.last_stand = False
        """Whether it fights for the core, from which nobody flees."""
        self.decision = Decision.NONE
        self.why = ""
        self.locked_until = -FOREVER
        self.target = NOBODY
        self.expected = 0.0
        """The damage that it expects to deal its target."""
        self.appeals: list[tuple[int, float]] = []


@final
class _Candidate:
    def __init__(self, hero: HeroInfo, enemies_near: int) -> None:
        self.hero: Final = hero
        self.enemies_near: Final = enemies_near


def form_squads(
    allies: list[HeroInfo], enemies: list[HeroInfo], locked: list[Squad], near: float, radius: float
) -> list[Squad]:
    """The locked squads, which may gain heroes, and then the new ones."""
    squads = list(locked)
    ours = _unclaimed(allies, [hero for squad in locked for hero in squad.ours])
    theirs = _unclaimed(enemies, [hero for squad in locked for hero in squad.theirs])
    for centre in _centres(ours, enemies, near):
        if centre not in ours:
            continue
        squad = Squad(
            [hero for hero in ours if hero.within(radius, centre)],
            [hero for hero in theirs if hero.within(radius, centre)],
        )
        ours = _unclaimed(ours, squad.ours)
        theirs = _unclaimed(theirs, squad.theirs)
        if squad.theirs:
            squads.append(squad)
        else:
            host = _claimant(squads, centre)
            if host is not None:
                host.ours = host.ours + squad.ours
    return squads


def _centres(allies: list[HeroInfo], enemies: list[HeroInfo], near: float) -> list[HeroInfo]:
    """Those with enemies near: the most first, and of equals the lowest id."""
    ranked: list[_Candidate] = []
    for hero in allies:
        count = count_near(enemies, hero, near)
        if count == 0:
            continue
        at = 0
        for other in ranked:
            if other.enemies_near > count or (
                other.enemies_near == count and other.hero.id < hero.id
            ):
                at += 1
        ranked.insert(at, _Candidate(hero, count))
    return [candidate.hero for candidate in ranked]


def _unclaimed(heroes: list[HeroInfo], claimed: list[HeroInfo]) -> list[HeroInfo]:
    return [hero for hero in heroes if hero not in claimed] if claimed else heroes


def _claimant(squads: list[Squad], hero: HeroInfo) -> Squad | None:
    """The squad that claimed the enemy nearest to the hero."""
    host: Squad | None = None
    least = FOREVER
    for squad in squads:
        for enemy in squad.theirs:
            if hero.distance(enemy) < least:
                least = hero.distance(enemy)
                host = squad
    return host
