"""Plays today's bots against those of another commit, by default the first release.

That commit is installed in an environment of its own, and its bots play in a process of it.
The arena is today's, and both teams get their observations through the wire format. Matches run in
lockstep, so the same options give the same result. Heroes that it cannot read stay out.
"""

import argparse
import os
import pickle
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from msgspec import msgpack, structs

from gankai.arena import Arena
from gankai.cli.progress import games_bar
from gankai.content import Content
from gankai.errors import InputError, Problem
from gankai.files import cache_folder
from gankai.game import Command, Description, Observation, Team, Unit
from gankai.game.check import sheet_references
from gankai.game.copying import observation_showing
from gankai.lab.duel import DuelMatch, by_seed, summarise
from gankai.lab.local_executor import usable_cores
from gankai.lab.match_record import points
from gankai.lab.workers import ScheduledMatch, run_matches, schedule
from gankai.match import Match
from gankai.match.fixture import Fixture, MatchSetup
from gankai.match.runner import DEFAULT_MINUTES
from gankai.server import from_wire, messages, to_wire
from gankai.server.encoding import decode_reply, encode

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "0fe3281"
THEIR_BOTS = ROOT / "tools" / "their_bots.py"

SheetId = tuple[str, str]
"""A table of the description, and an id in it."""
_TABLES = ("heroes", "units", "skills", "items", "statuses")

# These would give the other commit today's code, or no compiler.
_NOT_INHERITED = ("PYTHONPATH", "GANKAI_COMPILE")
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}


def run(*command: str | Path) -> str:
    """The output of a command that must succeed."""
    done = subprocess.run(
        command, cwd=ROOT, env=_ENVIRONMENT, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def install(commit: str) -> Path:
    """A virtual environment with that commit in it, which every checkout's next run reuses."""
    full = run("git", "rev-parse", "--revs-only", "--end-of-options", f"{commit}^{{commit}}")
    if not full:
        fix = "Check its name. A shallow clone needs `git fetch --unshallow` first."
        raise InputError(Problem(f"this clone has no commit {commit}", fix, place="--commit"))
    folder = cache_folder("commits") / f"{full[:12]}-{sys.implementation.cache_tag}"
    with FileLock(folder.with_suffix(".lock")):
        if not (finished := folder / "installed").exists():
            print(f"Installing {commit} in {folder}, which takes a few minutes", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            run(sys.executable, "-m", "venv", folder)
            run("git", "archive", "--output", folder / "source.tar", full)
            run(folder / "bin" / "python", "-m", "pip", "install", folder / "source.tar")
            finished.touch()
    return folder


class TheirBots:
    """A controller whose bots are in a process of another interpreter. It adds to `ignored`.

    A pipe that carries only the units that have changed costs half of what a server does.
    """

    def __init__(
        self,
        python: Path,
        profile: str,
        ignored: set[str],
        description: Description,
        team: Team,
        seed: int,
    ) -> None:
        self._ignored = ignored
        self._sent: set[Unit] = set()
        command, pipe = [str(python), "-IB", str(THEIR_BOTS)], subprocess.PIPE
        self._process = subprocess.Popen(command, env=_ENVIRONMENT, stdin=pipe, stdout=pipe)
        opening = messages.Open(
            version=messages.VERSION, description=description, team=team, profile=profile, seed=seed
        )
        if refusal := self._ask(encode(opening, packed=True)):
            self.match_ended(None)
            raise InputError(Problem(refusal, place="--theirs"))

    def step(self, view: Observation) -> list[Command]:
        """Their commands."""
        changed = [unit for unit in view.units if unit not in self._sent]
        self._sent = set(view.units)
        news = observation_showing(view, changed, view.shots, view.events, view.rejections)
        data = encode(to_wire.observation(news), packed=True)
        data, ignored = self._ask((data, [unit.id for unit in view.units]))
        self._ignored.update(ignored)
        answer = decode_reply(data)
        assert isinstance(answer, messages.Commands)
        return [from_wire.command(command) for command in answer.commands]

    def match_ended(self, _: Team | None) -> None:
        """Ends the process."""
        self._process.communicate()

    def _ask(self, request: object) -> Any:
        process = self._process
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, BrokenPipeError):
            raise ConnectionError("their bots have stopped, with the error above") from None


def too_new(python: Path, description: Description) -> set[SheetId]:
    """The heroes that the other commit cannot read, and the sheets that only they use."""
    command = [str(python), "-IB", str(THEIR_BOTS), "--unreadable"]
    given = msgpack.encode(description)
    done = subprocess.run(
        command, env=_ENVIRONMENT, input=given, stdout=subprocess.PIPE, check=False
    )
    if done.returncode:
        raise ConnectionError("their bots have stopped, with the error above")
    return left_out(description, set(pickle.loads(done.stdout)))


def left_out(description: Description, unreadable: set[SheetId]) -> set[SheetId]:
    """The heroes that need an unreadable sheet, with all of theirs that nothing else needs."""
    tables = {table: getattr(description, table) for table in _TABLES}
    needs: dict[SheetId, set[SheetId]] = {(it, id): set() for it in tables for id in tables[it]}
    for (table, id, *_), other, name in sheet_references(**tables):
        needs[str(table), str(id)].add((other, name))

    def needed_by(sheets: set[SheetId]) -> set[SheetId]:
        more = sheets.union(*(needs.get(sheet, ()) for sheet in sheets))
        return sheets if more == sheets else needed_by(more)

    heroes = {sheet for sheet in needs if sheet[0] == "heroes"}
    theirs = needed_by({hero for hero in heroes if needed_by({hero}) & unreadable})
    return (theirs - needed_by(needs.keys() - theirs)) & needs.keys()


def without(content: Content, sheets: set[SheetId]) -> Content:
    """The content, less those sheets."""
    heroes, units, skills, statuses = (
        {id: sheet for id, sheet in getattr(content, table).items() if (table, id) not in sheets}
        for table in ("heroes", "units", "skills", "statuses")
    )
    return content.with_sheets(content.rules, heroes, units, skills, statuses)


def play(
    python: Path, profile: str, absent: set[SheetId], setup: MatchSetup, seed: int, side: Team
) -> tuple[DuelMatch, set[str]]:
    """One match with today's bots on `side`, and the fields that theirs ignored."""
    ignored: set[str] = set()
    theirs = partial(TheirBots, python, profile, ignored)
    blue, red = (setup.a, theirs) if side is Team.BLUE else (theirs, setup.a)
    arena = Arena(setup.map, without(setup.content, absent))
    result = Match(arena, blue, red, seed=seed, minutes=setup.fixture.minutes).run()
    return DuelMatch(**structs.asdict(result), a_team=side), ignored


def play_all(
    plan: Sequence[ScheduledMatch], python: Path, profile: str, absent: set[SheetId], jobs: int
) -> tuple[list[DuelMatch], set[str]]:
    """The matches in the plan's order, and all the fields that their bots ignored."""
    matches: dict[int, DuelMatch] = {}
    notices: set[str] = set()
    task = partial(play, python, profile, absent)
    with games_bar(len(plan)) as count, closing(run_matches(plan, task, jobs)) as results:
        for index, (match, warned) in results:
            matches[index] = match
            notices |= warned
            count(points(match, match.a_team))
    return [matches[index] for index in range(len(plan))], notices


def read_options() -> argparse.Namespace:
    """The command line, checked."""
    parser = argparse.ArgumentParser(description=__doc__)
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--commit", default=RELEASE, help="whose bots to play against")
    other.add_argument("--venv", type=Path, help="an environment that has them installed already")
    parser.add_argument("--ours", default="master", help="today's team spec")
    parser.add_argument("--theirs", default="master", help="their profile, with any overrides")
    parser.add_argument("--games", type=int, default=200, help="an even number: two for each seed")
    parser.add_argument("--seed", type=int, default=0, help="of the first pair")
    parser.add_argument("--map", default="5v5", help="a name or a file")
    parser.add_argument("--minutes", type=float, default=DEFAULT_MINUTES, help="until a draw")
    parser.add_argument("--jobs", type=int, default=usable_cores(), help="matches at once")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even and at least 2, so that each team plays both sides")
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    if options.venv and not (options.venv / "bin" / "python").is_file():
        parser.error(f"--venv: {options.venv} has no bin/python")
    return options


def main() -> None:
    """Plays the games, and prints today's score."""
    options = read_options()
    fixture = Fixture(a=options.ours, b=options.ours, map=options.map, minutes=options.minutes)
    # This also refuses a misspelt name, before minutes are spent on installing.
    setup = MatchSetup(fixture)
    if setup.a.seating:
        fix = "Leave out player= and what goes with it."
        raise InputError(Problem("seats a player, which their team cannot", fix, place="--ours"))
    python = (options.venv or install(options.commit)) / "bin" / "python"
    plan = schedule(fixture, options.games, options.seed, paired=True)
    absent = too_new(python, setup.content.describe(setup.map))
    start = time.monotonic()
    jobs = min(options.jobs, options.games)
    matches, notices = play_all(plan, python, options.theirs, absent, jobs)
    seconds = time.monotonic() - start

    duel = summarise(options.ours, options.theirs, matches, paired=True)
    pairs = by_seed(matches)
    alike = sum(first.hash == second.hash for first, second in pairs)
    print(f"Today's {duel.a} against {duel.b} of {options.venv or options.commit} on {options.map}")
    print(f"Score: {duel.score:.3f} (95%: {duel.low:.3f} to {duel.high:.3f})")
    print(f"Games: {duel.wins} won, {duel.draws} drawn, {duel.losses} lost, in {seconds:.0f} s")
    print(f"Pairs in which both teams played exactly alike: {alike} of {len(pairs)}")
    if heroes := sorted(id for table, id in absent if table == "heroes"):
        print(f"Left out, as their bots cannot read them: {', '.join(heroes)}")
    for notice in sorted(notices):
        print(f"Their bots ignored {notice}")


if __name__ == "__main__":
    try:
        main()
    except (InputError, ConnectionError) as error:
        sys.exit(f"error: {error}")
