"""Duels between several teams, and their ratings."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import fmean

from msgspec import Struct, structs

from gankai.errors import InputError, Problem
from gankai.lab.duel import MAX_GAMES, by_seed, duel_match, schedule
from gankai.lab.elo import ratings
from gankai.lab.interval import share
from gankai.lab.played import points
from gankai.lab.run import Run
from gankai.match.fixture import Fixture

MAX_TEAMS = 16


class Standing(Struct, frozen=True, kw_only=True):
    spec: str
    elo: float
    """Ratings average 0. `low` and `high` are the 95% interval of this one."""
    low: float
    high: float
    score: float
    """Over all of its games."""


class Pairing(Struct, frozen=True, kw_only=True):
    """As `gankai duel A B` gives it from this `seed`."""

    a: str
    b: str
    seed: int
    score: float
    low: float
    high: float


class Ladder(Struct, frozen=True, kw_only=True):
    """Its fields are the keys of `gankai ladder --json`."""

    map: str
    games: int
    """In each pairing."""
    standings: tuple[Standing, ...]
    """The strongest first."""
    pairings: tuple[Pairing, ...]

    def score(self, spec: str, against: str) -> float | None:
        """None if they did not meet."""
        for each in self.pairings:
            if {each.a, each.b} == {spec, against}:
                return each.score if each.a == spec else 1 - each.score
        return None


def ladder(
    specs: Sequence[str],
    setting: Fixture,
    games: int = 40,
    *,
    steps: bool = False,
    seed: int = 0,
    jobs: int | None = None,
    run: Run | None = None,
) -> Ladder:
    """A duel between every two specs, or with `steps`, between each and the next.

    `setting` gives all but the teams.
    """
    specs = [spec.strip() for spec in specs]
    _check(specs, games, steps)
    pairs = meetings(len(specs), steps)
    plan = []
    for number, (a, b) in enumerate(pairs):
        # Seeds of its own keep each pairing's luck apart from the others'.
        fixture = structs.replace(setting, a=specs[a], b=specs[b])
        plan += schedule(fixture, games, seed + number * games // 2, paired=True)
    run = run or Run(jobs)
    with run.open("ladder", [game.fixture for game in plan], games, seed=seed):
        matches = list(map(duel_match, run.play(plan)))

    pairings, seeds = [], {}
    for number, (a, b) in enumerate(pairs):
        groups = by_seed(matches[number * games : (number + 1) * games])
        scores = [[points(match, match.a_team) for match in group] for group in groups]
        seeds[a, b] = [fmean(group) for group in scores]
        score, low, high = share(scores)
        first = groups[0][0].seed
        pairings.append(
            Pairing(a=specs[a], b=specs[b], seed=first, score=score, low=low, high=high)
        )
    standings = [
        Standing(spec=spec, elo=elo.value, low=elo.low, high=elo.high, score=_score(spec, pairings))
        for spec, elo in zip(specs, ratings(len(specs), seeds), strict=True)
    ]
    standings.sort(key=lambda standing: -standing.elo)
    return Ladder(
        map=matches[0].map, games=games, standings=tuple(standings), pairings=tuple(pairings)
    )


def meetings(teams: int, steps: bool) -> list[tuple[int, int]]:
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
    most = MAX_GAMES // len(meetings(len(specs), steps)) // 2 * 2
    if games % 2 or not 2 <= games <= most:
        fix = f"Each seed is played twice, so give an even number from 2 to {most:,}."
        raise InputError(Problem(f"a pairing cannot have {games} games", fix, place="games"))
