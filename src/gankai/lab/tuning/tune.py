"""A tuning from start to end: rounds of trials, and then a fair measure of what they found."""

import math
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from statistics import fmean

from msgspec import Struct, structs

from gankai.bots.params.declare import Value
from gankai.documents.names import fold_keyword
from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.lab.duel import MAX_GAMES
from gankai.lab.interval import score_interval
from gankai.lab.match_record import MatchRecord
from gankai.lab.run import Run
from gankai.lab.tuning.search import Candidate, ParameterSearch, TrialOutcome
from gankai.lab.tuning.search_space import Dimension, FaultLimit, parse_dimensions
from gankai.lab.workers import schedule
from gankai.match.fixture import Fixture, MatchSetup

MIN_GAMES = 60

_ROUNDS = 12
_MAX_TRIALS = 320
"""The surrogate costs the cube of their number, so a larger budget makes each of them longer."""
_TO_CONFIRM, _TO_COMPARE = 1 / 6, 1 / 15
"""Shares of the games: for the tuned profile on fresh seeds, and for the one that it began as."""


class ParameterChange(Struct, frozen=True, kw_only=True):
    """One parameter's value before and after tuning, and the range that was searched."""

    key: str
    before: Value
    after: Value
    low: float
    high: float


class Evaluation(Struct, frozen=True, kw_only=True):
    """A team's score with its 95% interval, on seeds that the search never played."""

    spec: str
    games: int
    score: float
    low: float
    high: float
    faults: dict[str, float]
    """Cases a match, of each fault that has a limit, or of `all`."""


class TuningResult(Struct, frozen=True, kw_only=True):
    """What a tuning found. Its fields are the keys of `gankai tune --json`."""

    against: str
    target: float | None
    limits: dict[str, float]
    games: int
    trials: int
    fresh_seed: int
    """The first seed of `before` and `after`."""
    changes: tuple[ParameterChange, ...]
    before: Evaluation
    after: Evaluation
    on_target: bool
    """The target is within the interval, or with no target, the profile is surely stronger."""
    within_limits: bool
    confirmed: bool
    """Both of those."""


def tune(
    fixture: Fixture,
    parameters: Sequence[str],
    games: int = 1500,
    *,
    target: float | None = None,
    max_faults: Sequence[str] = (),
    seed: int = 0,
    run: Run | None = None,
) -> TuningResult:
    """Tunes team A against team B, in at most `games` games, the confirming ones among them."""
    _check(games, target)
    limits = list({limit.fault: limit for limit in map(FaultLimit.of, max_faults)}.values())
    setup = MatchSetup(fixture)
    profile = setup.a.profile
    if profile is None:
        fix = "Name a profile, such as master or mine.toml."
        raise InputError(Problem("has no parameters to tune", fix, place=fixture.a))
    if "," in fixture.a and Path(fixture.a.strip()) in setup.files:
        cause = "has a comma in its name, so that no override can follow it"
        raise InputError(Problem(cause, "Rename it.", fixture.a))
    dimensions = parse_dimensions(parameters, profile)
    run = run or Run()
    if limits:
        run.enable_audit()
    ranges = ", ".join(
        f"{dimension.key}={dimension.low:g}:{dimension.high:g}" for dimension in dimensions
    )
    most = {limit.name: limit.most for limit in limits}
    identity = {"list of parameters": ranges, "target": target, "limit": most, "budget": games}
    with run.open("tune", [fixture], games, seed=seed, **identity):
        confirming, comparing = (2 * math.ceil(games * it / 2) for it in (_TO_CONFIRM, _TO_COMPARE))
        seeds = (games - confirming - comparing) // 2
        each = math.ceil(seeds / _MAX_TRIALS)
        trials = seeds // each
        search = ParameterSearch(dimensions, 2 * each, target, list(most.values()), seed)
        first_seeds = count(seed, each)
        for number in range(_ROUNDS):
            candidates = search.ask((trials + number) // _ROUNDS)
            entries = [
                (_with_overrides(fixture, dimensions, it), 2 * each, next(first_seeds))
                for it in candidates
            ]
            search.tell(candidates, [_outcome(it, limits) for it in _play(run, entries)])

        best, fresh_seed = search.best(), next(first_seeds)
        tuned = _with_overrides(fixture, dimensions, best)
        entries = [(tuned, confirming, fresh_seed), (fixture, comparing, fresh_seed)]
        # If nothing was changed, one evaluation serves for both.
        evaluations = [
            _evaluate(it, limits) for it in _play(run, entries[: 1 + (tuned != fixture)])
        ]
    after, before = evaluations[0], evaluations[-1]
    if target is None:
        margin = math.hypot(after.score - after.low, before.high - before.score)
        on_target = after.score - before.score > margin
    else:
        on_target = after.low <= target <= after.high
    within_limits = all(after.faults[name] <= most[name] for name in most)
    changes = [
        ParameterChange(
            key=dimension.key,
            before=dimension.start,
            after=value,
            low=dimension.low,
            high=dimension.high,
        )
        for dimension, value in zip(dimensions, best, strict=True)
    ]
    return TuningResult(
        against=fixture.b,
        target=target,
        limits=most,
        games=len(run.matches),
        trials=trials,
        fresh_seed=fresh_seed,
        changes=tuple(changes),
        before=before,
        after=after,
        on_target=on_target,
        within_limits=within_limits,
        confirmed=on_target and within_limits,
    )


def _check(games: int, target: float | None) -> None:
    if not MIN_GAMES <= games <= MAX_GAMES:
        fix = f"Give a number from {MIN_GAMES} to {MAX_GAMES:,}."
        raise InputError(Problem(f"a tuning cannot have {games} games", fix, place="--games"))
    if target is not None and not 0 <= target <= 1:
        fix = "Give a share from 0 to 1, such as 0.4."
        raise InputError(Problem(f"a score cannot be {target:g}", fix, place="--target"))


def _with_overrides(
    fixture: Fixture, dimensions: Sequence[Dimension], candidate: Candidate
) -> Fixture:
    pairs = zip(dimensions, candidate, strict=True)
    changes = {dimension.key: value for dimension, value in pairs if value != dimension.start}
    parts = fixture.a.split(",")
    keys = [fold_keyword(part.partition("=")[0]) if "=" in part else "" for part in parts]
    # Whatever follows these belongs to a player's own spec.
    end = next((at for at, key in enumerate(keys) if key in ("player", "takeover")), len(parts))
    kept = [part for part, key in zip(parts[:end], keys, strict=False) if key not in changes]
    overrides = [f"{key}={str(value).lower()}" for key, value in changes.items()]
    return structs.replace(fixture, a=",".join([*kept, *overrides, *parts[end:]]))


def _play(run: Run, entries: Sequence[tuple[Fixture, int, int]]) -> list[list[MatchRecord]]:
    """Several duels at once, each given as its fixture, its games and its first seed."""
    plans = [schedule(*entry, paired=True) for entry in entries]
    matches = iter(list(run.play([game for plan in plans for game in plan])))
    return [[next(matches) for _ in plan] for plan in plans]


def _outcome(matches: Sequence[MatchRecord], limits: Sequence[FaultLimit]) -> TrialOutcome:
    faults = tuple(fmean(map(limit.count, matches)) for limit in limits)
    leads = tuple(map(fmean, zip(*map(_leads, matches), strict=True)))
    return TrialOutcome(fmean(match.score for match in matches), faults, leads)


def _leads(match: MatchRecord) -> list[float]:
    """A's, from -1 to 1, in towers, gold, kills and last hits. What a game lacks is always 0."""
    towers = match.result.towers_destroyed
    counts = {Team.BLUE: [towers.blue, 0.0, 0, 0], Team.RED: [towers.red, 0.0, 0, 0]}
    for hero in match.result.heroes:
        for at, more in enumerate((hero.gold_earned or 0, hero.kills, hero.last_hits), 1):
            counts[hero.team][at] += max(more, 0)
    ours, [theirs] = counts.pop(match.a_team), counts.values()
    return [(a - b) / (a + b + 1) for a, b in zip(ours, theirs, strict=True)]


def _evaluate(matches: Sequence[MatchRecord], limits: Sequence[FaultLimit]) -> Evaluation:
    pairs = zip(matches[::2], matches[1::2], strict=True)
    score, low, high = score_interval([[first.score, second.score] for first, second in pairs])
    rates = zip(limits, _outcome(matches, limits).faults, strict=True)
    faults = {limit.name: rate for limit, rate in rates}
    return Evaluation(
        spec=matches[0].a, games=len(matches), score=score, low=low, high=high, faults=faults
    )
