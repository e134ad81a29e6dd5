"""Finds the skirmishes of a match in what happened. It knows nothing of the bots."""

from dataclasses import dataclass, field

from gankai.audit.thresholds import EXCHANGE_BURST, EXCHANGE_CALM, EXCHANGE_HARM
from gankai.game import Team, opponent
from gankai.game.terms import INSTANT
from gankai.lab.forecasts.hero_log import HeroBlow, HeroLog

LONGEST = 30.0
"""Seconds. Heroes who are still at it after so long are in a new skirmish."""


@dataclass
class ObservedSkirmish:
    """Heroes of both sides who hurt each other in earnest."""

    start: float
    """The time of the last observation before its first blow."""
    last_blow: float
    openers: set[int]
    """The heroes of the blows that began it."""
    heroes: set[int] = field(default_factory=set)
    """Those, and all who joined in."""
    striking: set[Team] = field(default_factory=set)
    """The teams that have landed a blow."""
    losses: list[Team] = field(default_factory=list)
    """The team of each hero that died in it."""

    @property
    def winner(self) -> Team | None:
        """The side that lost fewer heroes. None if it is undecided."""
        sides = (Team.BLUE, Team.RED)
        beaten = (it for it in sides if self.losses.count(it) > self.losses.count(opponent(it)))
        return next(map(opponent, beaten), None)


def find_skirmishes(log: HeroLog) -> list[ObservedSkirmish]:
    """Every skirmish of the match in which both sides landed a blow, oldest first."""
    finder = _SkirmishFinder(log)
    blows = ((blow.time, 0, at) for at, blow in enumerate(log.blows))
    deaths = ((time, 1, hero) for time, hero in log.deaths)
    for time, is_death, which in sorted([*blows, *deaths]):
        finder.close_until(time)
        if is_death:
            finder.note_death(which)
        else:
            finder.note_blow(log.blows[which])
    found = [it for it in finder.closed + finder.open if len(it.striking) == 2]
    return sorted(found, key=lambda skirmish: skirmish.start)


class _SkirmishFinder:
    def __init__(self, log: HeroLog) -> None:
        self.open: list[ObservedSkirmish] = []
        self.closed: list[ObservedSkirmish] = []
        self._teams = log.teams
        self._deaths = set(log.deaths)
        # Where a turn is longer than a second, these count turns.
        pace = max(1.0, log.tick)
        self._burst, self._calm = EXCHANGE_BURST * pace, EXCHANGE_CALM * pace
        self._longest = LONGEST * pace
        self._pokes: list[HeroBlow] = []
        """The recent blows that belong to no skirmish."""

    def close_until(self, time: float) -> None:
        for skirmish in list(self.open):
            if time - INSTANT > min(
                skirmish.last_blow + self._calm, skirmish.start + self._longest
            ):
                self.open.remove(skirmish)
                self.closed.append(skirmish)

    def note_death(self, hero: int) -> None:
        for skirmish in self.open:
            if hero in skirmish.heroes:
                skirmish.losses.append(self._teams[hero])

    def note_blow(self, blow: HeroBlow) -> None:
        if any(skirmish.heroes & _heroes_of(blow) for skirmish in self.open):
            self._join([blow])
            return
        since = blow.time - self._burst + INSTANT
        self._pokes = [*(poke for poke in self._pokes if poke.time > since), blow]
        harm = sum(poke.harm for poke in self._pokes if poke.victim == blow.victim)
        if harm >= EXCHANGE_HARM - INSTANT or (blow.time, blow.victim) in self._deaths:
            first = self._take_pokes_round(blow.victim)
            openers = {hero for poke in first for hero in _heroes_of(poke)}
            start = min(poke.before for poke in first)
            self.open.append(ObservedSkirmish(start, blow.time, openers, set(openers)))
            self._join(first)

    def _take_pokes_round(self, hero: int) -> list[HeroBlow]:
        """Removes and returns the recent blows that lead to that hero, directly or not."""
        heroes, taken = {hero}, []
        while linked := [poke for poke in self._pokes if heroes & _heroes_of(poke)]:
            self._pokes = [poke for poke in self._pokes if poke not in linked]
            heroes.update(*map(_heroes_of, linked))
            taken += linked
        return taken

    def _join(self, blows: list[HeroBlow]) -> None:
        """Adds blows to the skirmish of their heroes. Several such become the oldest of them."""
        heroes = {hero for blow in blows for hero in _heroes_of(blow)}
        touched = (skirmish for skirmish in self.open if skirmish.heroes & heroes)
        oldest, *others = sorted(touched, key=lambda skirmish: skirmish.start)
        for other in others:
            self.open.remove(other)
            oldest.heroes |= other.heroes
            oldest.striking |= other.striking
            oldest.losses += other.losses
        oldest.heroes |= heroes
        oldest.striking.update(opponent(self._teams[blow.victim]) for blow in blows)
        oldest.last_blow = max(blow.time for blow in blows)


def _heroes_of(blow: HeroBlow) -> frozenset[int]:
    return blow.attackers | {blow.victim}
