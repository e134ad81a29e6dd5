"""Plays PufferLib's MOBA: `make puffer ARGS="master policy --games 10"`."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from gankai import InputError, TeamSpec
from gankai.errors import Problem
from gankai.files import make_folder
from gankai.match.runner import check_minutes
from puffer.adapter import POLICY, SCRIPT
from puffer.fetching import UnavailableError, fetch_and_build
from puffer.rules import Control
from puffer.series import Series

_ENTRANT = "A team spec, such as a profile, or the game's own script or policy."
_JOBS = min(4, os.cpu_count() or 1)


def main(
    ours: Annotated[str, Argument(help=_ENTRANT)] = "master",
    theirs: Annotated[str, Argument(help=_ENTRANT)] = SCRIPT,
    control: Annotated[Control, Option(help="How the bots walk.")] = Control.ROUTED,
    fog: Annotated[bool, Option("--fog", help="Show the bots only what is near a hero.")] = False,
    games: Annotated[int, Option(min=1, max=100_000, help="How many matches.")] = 2,
    seed: Annotated[int, Option(min=0, max=10**9, help="The first match's seed.")] = 0,
    minutes: Annotated[float, Option(help="After this long, a match is a draw.")] = 15.0,
    record: Annotated[Path | None, Option(help="A folder for the replays.")] = None,
    jobs: Annotated[int, Option(min=1, max=256, help="Processes, of 400 MB each.")] = _JOBS,
) -> None:
    """Plays PufferLib's MOBA, which is fetched and built the first time."""
    check_minutes(minutes, "--minutes")
    if ours == theirs == POLICY:
        raise InputError(Problem("the policy plays only as blue", "Give it another opponent."))
    for entrant in {ours, theirs} - {SCRIPT, POLICY}:
        TeamSpec(entrant)  # Refuses a wrong one before the download.
    if record is not None:
        make_folder(record)
    fetch_and_build()
    series, outcomes = Series(ours, theirs, control, fog, minutes, record), []
    with ProcessPoolExecutor(min(jobs, games)) as pool:
        for outcome in pool.map(series.play, range(seed, seed + games)):
            print(outcome.line, flush=True)
            outcomes.append(outcome)
    print(series.summary(outcomes))


if __name__ == "__main__":
    try:
        typer.run(main)
    except (InputError, UnavailableError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
