"""The calibration of the bots' forecasts over many matches."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import StatisticsError, correlation, fmean

from msgspec import Struct

from gankai.lab.forecasts.checks import CheckedSkirmish, check_match
from gankai.lab.interval import score_interval
from gankai.lab.workers import map_matches
from gankai.match.fixture import Fixture

BINS = 5
"""Of equal width, from 0 to 1."""


class ForecastBin(Struct, frozen=True):
    """`count` forecasts of about the same size: the mean of what was `said`, and of what came."""

    said: float
    happened: float
    count: int


class ForecastReport(Struct, frozen=True, kw_only=True):
    """Its fields are the keys of `gankai forecast --json`. A figure of nothing is None."""

    a: str
    b: str
    game: str
    games: int
    skirmishes: int
    decided: int
    unforeseen: int
    """Decided skirmishes of which neither team had a forecast."""
    forecasts: int
    """Of decided skirmishes, up to two of each. `named` to `chances` are about these."""
    named: float | None
    """The share that gave the winner more than an even chance."""
    low: float | None
    high: float | None
    """The 95% interval of `named`, in which both forecasts of a skirmish count as one."""
    named_by_health: float | None
    """The share that would be right if the side with more health were always named."""
    brier: float | None
    chances: list[ForecastBin]
    expected_loss: float | None
    """The mean share of a hero's full health, over the forecasts of all skirmishes."""
    real_loss: float | None
    loss_error: float | None
    """The mean absolute difference of those two."""
    loss_correlation: float | None
    losses: list[ForecastBin]


def measure_forecasts(
    fixture: Fixture,
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = None,
    on_match: Callable[[], None] = lambda: None,
) -> ForecastReport:
    """Plays `games` matches, each with its own seed, and checks both teams' forecasts."""
    matches = map_matches(fixture, games, check_match, seed, jobs, on_match)
    return summarize(fixture, games, [skirmish for match in matches for skirmish in match])


def summarize(
    fixture: Fixture, games: int, skirmishes: Sequence[CheckedSkirmish]
) -> ForecastReport:
    """The report of that many games' skirmishes."""
    decided = [skirmish for skirmish in skirmishes if skirmish.winner is not None]
    calls = [[(it, it.team is one.winner) for it in one.forecasts] for one in decided]
    right = [[_names(it.chance - 0.5, won) for it, won in both] for both in calls if both]
    named = score_interval(right) if right else None
    every = [call for both in calls for call in both]
    losses = [loss for one in skirmishes for it in one.forecasts for loss in it.losses]
    expected, real = [loss[0] for loss in losses], [loss[1] for loss in losses]
    try:
        agreement = correlation(expected, real)
    except StatisticsError:
        agreement = None
    return ForecastReport(
        a=fixture.a,
        b=fixture.b,
        game="drawn games" if fixture.drawn else fixture.game or fixture.map or "5v5",
        games=games,
        skirmishes=len(skirmishes),
        decided=len(decided),
        unforeseen=len(decided) - len(right),
        forecasts=len(every),
        named=named.value if named else None,
        low=named.low if named else None,
        high=named.high if named else None,
        named_by_health=_mean([_names(it.health_lead, won) for it, won in every]),
        brier=_mean([(it.chance - won) ** 2 for it, won in every]),
        chances=_bins([(it.chance, won) for it, won in every]),
        expected_loss=_mean(expected),
        real_loss=_mean(real),
        loss_error=_mean([abs(said - came) for said, came in losses]),
        loss_correlation=agreement,
        losses=_bins(losses),
    )


def _names(lead: float, won: bool) -> bool:
    """Whether a team's lead names the winner. With no lead it names nobody, which is wrong."""
    return lead > 0 if won else lead < 0


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _bins(pairs: Sequence[tuple[float, float]]) -> list[ForecastBin]:
    found = defaultdict[int, list[tuple[float, float]]](list)
    for said, happened in pairs:
        found[min(max(int(said * BINS), 0), BINS - 1)].append((said, happened))
    return [
        ForecastBin(fmean(it[0] for it in group), fmean(it[1] for it in group), len(group))
        for _, group in sorted(found.items())
    ]
