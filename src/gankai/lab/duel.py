"""Which of two teams is stronger, and how sure that is."""

from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import groupby
from statistics import median

from msgspec import Struct, structs

from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.lab.interval import share
from gankai.lab.workers import play_all
from gankai.match import Result
from gankai.match.fixture import Fixture

MAX_GAMES = 100_000
PROMPT_MINUTES = 40
"""A match that runs longer than this has dragged."""


class DuelMatch(Result, frozen=True, kw_only=True):
    a_team: Team


class Duel(Struct, frozen=True, kw_only=True):
    """Its fields are the keys of `gankai duel --json`."""

    a: str
    b: str
    games: int
    paired: bool
    score: float
    """A's share, a draw counting half. `low` and `high` are its 95% interval."""
    low: float
    high: float
    wins: int
    draws: int
    losses: int
    blue_share: float
    """Whoever played blue, counted as `score` is."""
    blue_low: float
    blue_high: float
    decided: float
    decided_in_40_minutes: float
    median_seconds: float
    kills_per_minute: float
    matches: tuple[DuelMatch, ...]


def schedule(games: int, seed: int, *, paired: bool) -> list[tuple[int, Team]]:
    """Each game's seed and A's side. The two games of a pair share a seed."""
    return [
        (seed + (game // 2 if paired else game), Team.RED if game % 2 else Team.BLUE)
        for game in range(games)
    ]


def duel(
    fixture: Fixture,
    games: int = 100,
    *,
    seed: int = 0,
    paired: bool = True,
    jobs: int | None = None,
    played: Callable[[DuelMatch], None] | None = None,
) -> Duel:
    """Plays the games on `jobs` cores, all by default, and tells `played` of each as it ends.

    Workers import the calling script, which therefore needs an `if __name__ == "__main__"`.
    """
    if not 1 <= games <= MAX_GAMES:
        fix = f"Give a number from 1 to {MAX_GAMES:,}."
        raise InputError(Problem(f"a duel cannot have {games} games", fix, place="games"))
    plan = schedule(games, seed, paired=paired)
    matches: dict[int, DuelMatch] = {}
    with closing(play_all(fixture, plan, jobs)) as results:
        for index, result in results:
            matches[index] = DuelMatch(**structs.asdict(result), a_team=plan[index][1])
            if played:
                played(matches[index])
    return summarise(fixture.a, fixture.b, [matches[index] for index in range(games)], paired)


def points(match: Result, team: Team) -> float:
    return 0.5 if match.winner is None else float(match.winner is team)


def summarise(a: str, b: str, matches: Sequence[DuelMatch], paired: bool) -> Duel:
    """The figures of `matches`, in which those of one seed are next to each other."""
    groups = [list(group) for _, group in groupby(matches, key=lambda match: match.seed)]
    score = share([[points(match, match.a_team) for match in group] for group in groups])
    blue = share([[points(match, Team.BLUE) for match in group] for group in groups])
    decided = [match for match in matches if match.winner is not None]
    wins = sum(match.winner is match.a_team for match in decided)
    kills = sum(hero.kills for match in matches for hero in match.heroes)
    games = len(matches)
    return Duel(
        a=a,
        b=b,
        games=games,
        paired=paired,
        score=score.value,
        low=score.low,
        high=score.high,
        wins=wins,
        draws=games - len(decided),
        losses=len(decided) - wins,
        blue_share=blue.value,
        blue_low=blue.low,
        blue_high=blue.high,
        decided=len(decided) / games,
        decided_in_40_minutes=sum(m.seconds <= PROMPT_MINUTES * 60 for m in decided) / games,
        median_seconds=median(match.seconds for match in matches),
        kills_per_minute=kills * 60 / sum(match.seconds for match in matches),
        matches=tuple(matches),
    )
