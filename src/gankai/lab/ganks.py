"""How often a team ganks, what comes of it, and how well it predicts its damage."""

from collections.abc import Callable
from statistics import StatisticsError, correlation, fmean

from msgspec import Struct

from gankai.bots import Bots, OrderKind
from gankai.errors import InputError, Problem
from gankai.game import Command, Description, Event, EventKind, Observation, Team, opponent
from gankai.lab.workers import map_matches
from gankai.match import Match, TeamSpec
from gankai.match.fixture import Fixture, MatchSetup
from gankai.match.runner import ControllerSource

GRACE = 2.0
"""Seconds after its last lock in which a gank can be renewed, and in which a death counts."""


LOCK = 5.0
"""Seconds over which a squad's predicted damage is compared with what it deals: one gank window."""


class TargetLock(Struct):
    """A squad's attack on one target, over the `LOCK` seconds that end at the game time `until`."""

    until: float
    target: int
    squad: set[int]
    expected: float
    """The damage that the squad predicted, capped at the target's health."""
    dealt: float = 0.0


class GankAttempt(Struct):
    """One gank: consecutive target locks that share a hero or a target."""

    until: float
    squad: set[int]
    targets: set[int]
    kills: int = 0
    deaths: int = 0


class GankLog:
    """A controller that wraps a team's bots, and records their ganks."""

    def __init__(self, bots: Bots) -> None:
        self._bots = bots
        self.locks: list[TargetLock] = []
        self.ganks: list[GankAttempt] = []
        self._locks: list[TargetLock] = []
        """Those still open, as are `_ganks`."""
        self._ganks: list[GankAttempt] = []

    def step(self, observation: Observation) -> list[Command]:
        """Steps the bots, and notes their gank orders and what came of them."""
        for event in observation.events if self._ganks else ():
            self._count(event)
        self._locks = [lock for lock in self._locks if lock.until > observation.time]
        self._ganks = [gank for gank in self._ganks if gank.until + GRACE > observation.time]
        commands = self._bots.step(observation)
        for hero, order in self._bots.orders().items():
            if order.kind is OrderKind.GANK:
                self._join_gank(hero, order.until, order.target)
                self._join_lock(hero, order.target, order.expected, observation)
        return commands

    def _count(self, event: Event) -> None:
        if event.kind is EventKind.DAMAGE:
            for lock in self._locks:
                if event.target == lock.target and event.source in lock.squad:
                    lock.dealt += event.amount
        elif event.kind is EventKind.DEATH:
            for gank in self._ganks:
                gank.kills += event.target in gank.targets
                gank.deaths += event.target in gank.squad

    def _join_gank(self, hero: int, until: float, target: int) -> None:
        gank = next((g for g in self._ganks if hero in g.squad or target in g.targets), None)
        if gank is None:
            gank = GankAttempt(until, set(), set())
            self._ganks.append(gank)
            self.ganks.append(gank)
        gank.until = max(gank.until, until)
        gank.squad.add(hero)
        gank.targets.add(target)

    def _join_lock(self, hero: int, target: int, expected: float, observation: Observation) -> None:
        for lock in self._locks:
            if hero in lock.squad or target == lock.target:
                lock.squad.add(hero)
                return
        health = next((unit.hp for unit in observation.units if unit.id == target), expected)
        self._locks.append(
            TargetLock(observation.time + LOCK, target, {hero}, min(expected, health))
        )
        self.locks.append(self._locks[-1])


class GankReport(Struct, frozen=True, kw_only=True):
    """Statistics of team A's ganks. Its fields are the keys of `gankai ganks --json`."""

    a: str
    b: str
    games: int
    ganks_per_match: float
    kill_share: float | None
    """Of ganks, those in which a target died. None with no ganks, as is each figure below."""
    kills_per_match: float
    deaths_per_match: float
    expected: float | None
    """The mean damage that a squad expects to deal its target in one lock, up to its health."""
    dealt: float | None
    correlation: float | None
    """Pearson's correlation of `expected` and `dealt`, over all locks."""


def _log_match(
    setup: MatchSetup, seed: int, a_team: Team
) -> tuple[list[GankAttempt], list[TargetLock]]:
    logs: list[GankLog] = []

    def logged(description: Description, team: Team, seed: int) -> GankLog:
        logs.append(GankLog(_bots_of(setup.a, description, team, seed)))
        return logs[0]

    sides: dict[Team, ControllerSource] = {a_team: logged, opponent(a_team): setup.b}
    minutes = setup.fixture.minutes
    Match(setup.game(seed), sides[Team.BLUE], sides[Team.RED], seed=seed, minutes=minutes).run()
    return logs[0].ganks, logs[0].locks


def _bots_of(spec: TeamSpec, description: Description, team: Team, seed: int) -> Bots:
    bots = spec(description, team, seed)
    if not isinstance(bots, Bots):
        fix = "Name a profile first, such as master."
        raise InputError(Problem("it has no director, and so no ganks", fix, place=spec.text))
    return bots


def measure_ganks(
    fixture: Fixture,
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = None,
    on_match: Callable[[], None] = lambda: None,
) -> GankReport:
    """Plays `games` matches, each with its own seed, and sums up team A's ganks."""
    logs = map_matches(fixture, games, _log_match, seed, jobs, on_match)
    every = [gank for found, _ in logs for gank in found]
    locks = [lock for _, found in logs for lock in found]
    expected, dealt = [lock.expected for lock in locks], [lock.dealt for lock in locks]
    try:
        agreement = correlation(expected, dealt)
    except StatisticsError:
        agreement = None
    return GankReport(
        a=fixture.a,
        b=fixture.b,
        games=games,
        ganks_per_match=len(every) / games,
        kill_share=fmean(gank.kills > 0 for gank in every) if every else None,
        kills_per_match=sum(gank.kills for gank in every) / games,
        deaths_per_match=sum(gank.deaths for gank in every) / games,
        expected=fmean(expected) if locks else None,
        dealt=fmean(dealt) if locks else None,
        correlation=agreement,
    )
