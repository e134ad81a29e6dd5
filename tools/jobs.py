"""Measures the figures of docs/jobs.md: `make jobs ARGS="warm --games 60"`."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean

from gankai import InputError
from gankai.audit import Fault
from gankai.cli.progress import games_bar
from gankai.lab.match_record import MatchRecord, RecordDetails
from gankai.lab.run import Run
from gankai.lab.workers import schedule
from gankai.match.fixture import Fixture
from job_figures.matches import RIVALS, table
from job_figures.takeover import level, takeover
from job_figures.warm import spotting, warm


def audited(
    pairs: Sequence[tuple[str, str]], options: argparse.Namespace
) -> list[list[MatchRecord]]:
    """The matches of each pair of specs. An interrupted run goes on where it stopped."""
    fixtures = [Fixture(a=a, b=b) for a, b in pairs]
    games = options.games
    plan = [game for it in fixtures for game in schedule(it, games, options.seed, paired=False)]
    with games_bar(len(plan), scored=False) as count:
        run = Run(
            options.jobs,
            results=options.results,
            resume=True,
            details=RecordDetails(faults=True),
            on_match=lambda _: count(),
        )
        with run.open("jobs", fixtures, games, seed=options.seed), closing(run.play(plan)) as it:
            matches = list(it)
        run.clear_cache()
    return [matches[at : at + games] for at in range(0, len(matches), games)]


def cases(matches: Sequence[MatchRecord], *faults: Fault) -> float:
    """Team A's mean number of these faults in a match."""
    found = ((it, case) for it in matches if it.findings for case in it.findings.cases)
    return sum(case.team is it.a_team and case.fault in faults for it, case in found) / len(matches)


def lost(match: MatchRecord) -> bool:
    """Whether team A lost."""
    return match.result.winner not in (None, match.a_team)


def beginner(options: argparse.Namespace) -> None:
    """Prints how `beginner` does against an idle team and a newcomer."""
    pairs = [("beginner", "sparring:idle"), ("beginner", RIVALS["newcomer"])]
    idle, beaten = audited(pairs, options)
    won = [it.result.winner is it.a_team and it.result.seconds <= 25 * 60 for it in idle]
    kills = [hero.kills for it in beaten for hero in it.result.heroes if hero.player]
    table(
        ["`beginner`", f"over {options.games} matches"],
        ["beats an idle team within 25 minutes", f"{fmean(won):.0%}"],
        ["loses to the newcomer with `easy` allies", f"{fmean(map(lost, beaten)):.0%}"],
        ["the newcomer has 3 kills or more", f"{fmean(count >= 3 for count in kills):.0%}"],
        ["stuck cases a match", f"{cases(idle + beaten, Fault.STUCK):.2f}"],
        ["idle or dithering cases a match", f"{cases(beaten, Fault.IDLE, Fault.DITHERING):.1f}"],
    )


FIGURES: dict[str, tuple[Callable[[argparse.Namespace], None], int]] = {
    "beginner": (beginner, 60),
    "warm": (warm, 20),
    "spot": (spotting, 20),
    "takeover": (takeover, 400),
    "level": (level, 30),
}
"""Each with its usual number of games."""


def main() -> None:
    """Measures the figure that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--seed", type=int, default=1_500_000, help="the fits use those from 0")
    parser.add_argument("--jobs", type=int, help="cores to use")
    parser.add_argument("--bots", action="append", help="a spec to measure, in place of the usual")
    parser.add_argument("--against", action="append", choices=RIVALS, help="for warm: only these")
    parser.add_argument("--results", type=Path, help="a file that keeps the matches played")
    parser.add_argument("--map", default="5v5", help="one of the arena's, or drawn for drawn games")
    parser.add_argument("--commit", help="for spot: play with that commit's bots and arena")
    options = parser.parse_args()
    measure, games = FIGURES[options.figure]
    options.games = games if options.games is None else options.games
    if options.games < 1:
        parser.error("--games must be 1 or more")
    if options.map != "5v5" and options.figure in ("beginner", "spot"):
        parser.error(f"{options.figure} is measured on 5v5 only")
    try:
        measure(options)
    except InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
