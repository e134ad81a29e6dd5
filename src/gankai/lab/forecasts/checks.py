"""Plays a match, and sets each team's forecast of each skirmish beside what happened."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from math import isfinite

from msgspec import Struct

from gankai.errors import InputError, Problem
from gankai.game import Command, Observation, Team
from gankai.game.terms import INSTANT
from gankai.lab.forecasts.hero_log import HeroLog
from gankai.lab.forecasts.skirmishes import ObservedSkirmish, find_skirmishes
from gankai.match.fixture import MatchSetup
from gankai.reasons import Expectation, Explains

STALE_AFTER = 3.0
"""Seconds, or turns where those are longer. An older forecast is not about this skirmish."""

_SIDES = {team.value: team for team in (Team.BLUE, Team.RED)}

TeamForecasts = Sequence[tuple[float, Expectation]]
"""One team's forecasts of fights, each with its time, oldest first."""


class CheckedForecast(Struct, frozen=True):
    """One team's last forecast before a skirmish began."""

    team: Team
    chance: float
    health_lead: float
    """The shares of health that the team's heroes in it had, less the enemy's."""
    losses: list[tuple[float, float]]
    """For each hero in it, the share of full health that it was expected to lose, and lost."""


class CheckedSkirmish(Struct, frozen=True):
    """A skirmish's start and winner, and the forecasts of it: up to one for each team."""

    start: float
    winner: Team | None
    forecasts: list[CheckedForecast]


def check_match(setup: MatchSetup, seed: int, a_team: Team) -> list[CheckedSkirmish]:
    """Plays one match while listening to both teams' reasons."""
    match = setup.match(seed, a_team)
    speakers = [it for _, it in match.spec_controllers if isinstance(it, Explains)]
    if not speakers:
        cause = "neither team gives reasons, and so there are no forecasts"
        raise InputError(Problem(cause, "Name a profile, such as master."))
    log = HeroLog(match.description)
    said: dict[Team, list[tuple[float, Expectation]]] = {Team.BLUE: [], Team.RED: []}

    def watch(views: dict[Team, Observation], _: dict[Team, list[Command]]) -> None:
        log.add(views[Team.BLUE], views[Team.RED])
        for reason in (it for one in speakers for it in one.take_reasons() if it.hero < 0):
            fights = [(reason.time, it) for it in reason.expectations if it.plan == "fight"]
            if reason.team in _SIDES:
                said[_SIDES[reason.team]] += fights

    for speaker in speakers:
        speaker.listen(True)
    match.watchers.append(watch)
    match.run()
    log.add(match.game.observe(Team.BLUE), match.game.observe(Team.RED))
    return check_skirmishes(log, said)


def check_skirmishes(log: HeroLog, said: Mapping[Team, TeamForecasts]) -> list[CheckedSkirmish]:
    """Every skirmish in the log, with what each team had said of it."""
    checked = []
    for skirmish in find_skirmishes(log):
        latest = {team: _latest(forecasts, skirmish, log) for team, forecasts in said.items()}
        forecasts = [_checked(team, *found, log) for team, found in latest.items() if found]
        checked.append(CheckedSkirmish(skirmish.start, skirmish.winner, forecasts))
    return checked


def _latest(
    forecasts: TeamForecasts, skirmish: ObservedSkirmish, log: HeroLog
) -> tuple[float, Expectation] | None:
    """The last one up to the start that has openers of both sides, and then the most of them."""

    def openers(expected: Expectation) -> set[int]:
        return skirmish.openers.intersection(hero for hero, _ in expected.health)

    oldest = skirmish.start - STALE_AFTER * max(1.0, log.tick)
    first = bisect_right(forecasts, oldest - INSTANT, key=lambda it: it[0])
    last = bisect_right(forecasts, skirmish.start + INSTANT, key=lambda it: it[0])
    about_it = (
        (time, expected)
        for time, expected in forecasts[first:last]
        if len({log.teams[hero] for hero in openers(expected)}) == 2 and 0 <= expected.chance <= 1
    )
    return max(about_it, key=lambda it: (it[0], len(openers(it[1]))), default=None)


def _checked(team: Team, time: float, expected: Expectation, log: HeroLog) -> CheckedForecast:
    lead, losses = 0.0, []
    for hero, share in expected.health:
        had = log.health(hero, time)
        if isfinite(had + share):
            lead += had if log.teams[hero] is team else -had
            losses.append((had - share, had - log.health_after(hero, time, expected.seconds)))
    return CheckedForecast(team, expected.chance, lead, losses)
