"""Duels between several teams, and their ratings."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import fmean

from msgspec import Struct, structs

from gankai.errors import InputError, Problem
from gankai.lab.duel import MAX_GAMES, by_seed, duel_match
from gankai.lab.elo import ratings
from gankai.lab.interval import score_interval
from gankai.lab.match_record import points
from gankai.lab.run import Run
from gankai.lab.workers import schedule
from gankai.match.fixture import Fixture

MAX_TEAMS = 16


class LadderEntry(Struct, frozen=True, kw_only=True):
    """One team's rating in a ladder."""

    spec: str
    elo: float
    """Ratings average 0. `low` and `high` are the 95% interval of this one."""
    low: float
    high: float
    score: float
    """The mean over all of its games, from 0 to 1."""


class Pairing(Struct, frozen=True, kw_only=True):
    """A's score against B with its 95% interval, as `gankai duel A B` gives it from `seed`."""

    a: str
    b: str
    seed: int
    score: float
    low: float
    high: float


class LadderResult(Struct, frozen=True, kw_only=True):
    """The ratings of a ladder. Its fields are the keys of `gankai ladder --json`."""

    map: str
    games: int
    """In each pairing."""
    standings: tuple[LadderEntry, ...]
    """The strongest first."""
    pairings: tuple[Pairing, ...]

    def score(self, spec: str, against: str) -> float | None:
        """The score of `spec` against that rival, or None if they did not meet."""
        for each in self.pairings:
            if {each.a, each.b} == {spec, against}:
                return each.score if each.a == spec else 1 - each.score
        return None


def ladder(
    specs: Sequence[str],
    template: Fixture,
    games: int = 40,
    *,
    steps: bool = False,
    seed: int = 0,
    jobs: int | None = None,
    run: Run | None = None,
) -> LadderResult:
    """A duel between every two specs, or with `steps`, between each and the next.

    `template` gives all but the teams.
    """
    specs = [spec.strip() for spec in specs]
    _check(specs, games, steps)
    pairs = pair_indices(len(specs), steps)
    plan = []
    for number, (a, b) in enumerate(pairs):
        # Seeds of its own keep each pairing's luck apart from the others'.
        fixture = structs.replace(template, a=specs[a], b=specs[b])
        plan += schedule(fixture, games, seed + number * games // 2, paired=True)
    run = run or Run(jobs)
    with run.open("ladder", [game.fixture for game in plan], games, seed=seed):
        matches = list(map(duel_match, run.play(plan)))

    pairings, seeds = [], {}
    for number, (a, b) in enumerate(pairs):
        groups = by_seed(matches[number * games : (number + 1) * games])
        scores = [[points(match, match.a_team) for match in group] for group in groups]
        seeds[a, b] = [fmean(group) for group in scores]
        score, low, high = score_interval(scores)
        first = groups[0][0].seed
        pairings.append(
            Pairing(a=specs[a], b=specs[b], seed=first, score=score, low=low, high=high)
        )
    standings = [
        LadderEntry(
            spec=spec, elo=elo.value, low=elo.low, high=elo.high, score=_score(spec, pairings)
        )
        for spec, elo in zip(specs, ratings(len(specs), seeds), strict=True)
    ]
    standings.sort(key=lambda standing: -standing.elo)
    return LadderResult(
        map=matches[0].map, games=games, standings=tuple(standings), pairings=tuple(pairings)
    )


def pair_indices(teams: int, steps: bool) -> list[tuple[int, int]]:
    """The pairs of teams that meet: all of them, or with `steps`, only neighbours."""
    return list(pairwise(range(teams)) if steps else combinations(range(teams), 2))


def _score(spec: str, pairings: Sequence[Pairing]) -> float:
    return fmean(p.score if p.a == spec else 1 - p.score for p in pairings if spec in (p.a, p.b))


def _check(specs: Sequence[str], games: int, steps: bool) -> None:
    if not 2 <= len(specs) <= MAX_TEAMS:
        cause = f"a ladder cannot have {len(specs)} {'team' if len(specs) == 1 else 'teams'}"
        raise InputError(Problem(cause, f"Name from 2 to {MAX_TEAMS}.", place="specs"))
    for spec in specs:
        if specs.count(spec) > 1:
            raise InputError(Problem(f"'{spec}' is named twice", "Leave one out.", place="specs"))
    most = MAX_GAMES // len(pair_indices(len(specs), steps)) // 2 * 2
    if games % 2 or not 2 <= games <= most:
        fix = f"Each seed is played twice, so give an even number from 2 to {most:,}."
        raise InputError(Problem(f"a pairing cannot have {games} games", fix, place="games"))
