"""One duel, ladder, audit or tuning: where its matches are played, and what is kept of them."""

import os
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Self

from msgspec import structs

from gankai.errors import InputError
from gankai.files import atomic_write, make_folder
from gankai.game import Team
from gankai.lab.played import Details, Played, play
from gankai.lab.results_file import ResultsFile
from gankai.lab.workers import Planned, Workers
from gankai.match.fixture import Fixture, Venue

_UNFINISHED_DAYS = 30

_Key = tuple[str, str, int, Team]


class Run:
    """Give one to `duel`, `ladder`, `audit_matches` or `tune`."""

    def __init__(
        self,
        jobs: int | None = None,
        *,
        cluster: str | None = None,
        results: Path | None = None,
        resume: bool = False,
        details: Details | None = None,
        replays: Path | None = None,
        played: Callable[[Played], None] = lambda match: None,
        say: Callable[[str], None] = lambda text: None,
    ) -> None:
        """`results` is a file to keep the matches in, and to take any from that it has.

        With no such file, `resume` keeps them in the user's cache until the run has finished.
        `replays` is a folder for a replay of each seed. `played` is told of each match as it ends.
        """
        self._jobs, self._cluster = jobs, cluster
        self._results, self._resume = results, resume
        self.details = structs.replace(details or Details(), replay=replays is not None)
        self._replays = replays
        self._played, self._say = played, say
        self._file: ResultsFile | None = None
        self._saved: dict[_Key, Played] = {}
        self.matches: list[Played] = []
        """All that have counted so far, in order."""

    @property
    def venue(self) -> Venue:
        """Of the first fixture."""
        return self._workers.venues[0]

    def find_faults(self) -> None:
        self.details = structs.replace(self.details, faults=True)

    def replay_of(self, seed: int) -> Path | None:
        return self._replays and self._replays / f"seed-{seed}.replay"

    @contextmanager
    def open(
        self, command: str, fixtures: Sequence[Fixture], games: int, **terms: object
    ) -> Iterator[Self]:
        """`terms` tell this run from another. A file of results serves any number of `games`."""
        with closing(Workers(fixtures, self._jobs, self._cluster, self._say)) as self._workers:
            if self._replays is not None:
                make_folder(self._replays)
            run = self._describe(command, terms)
            if self._results is not None:
                self._file = ResultsFile(self._results, run)
            elif self._resume and len(self._workers.code) == 1:
                # A user's module may import or read anything, so its matches are kept only by name.
                self._file = _in_cache(run, games)
            saved = self._file.matches if self._file else []
            self._saved = {(it.a, it.b, it.result.seed, it.a_team): it for it in saved}
            if self._file and saved:
                self._say(f"Resuming: {len(self._saved)} matches are saved in {self._file.path}")
            finished = False
            try:
                yield self
                finished = True
            except BaseException as error:
                if self._file and self._file.matches:
                    error.add_note("The finished matches are saved: run this again to go on.")
                elif self.matches and self._resume:
                    error.add_note("To keep the matches of a run, give it --results FILE.")
                raise
            finally:
                if self._file:
                    self._file.close(keep=self._results is not None or not finished)

    def play(self, plan: Sequence[Planned]) -> Generator[Played]:
        """In the plan's order. In the order that they end, quick wins would count first."""
        saved = {index: found for index, game in enumerate(plan) if (found := self._recall(game))}
        missing = [index for index in range(len(plan)) if index not in saved]
        ended: dict[int, Played] = {}
        study = partial(play, self.details)
        with closing(self._workers.study([plan[index] for index in missing], study)) as fresh:
            for due in range(len(plan)):
                if due in saved:
                    ended[due] = saved[due]
                    self._played(saved[due])
                while due not in ended:
                    at, (played, replay) = next(fresh)
                    ended[missing[at]] = played
                    self._keep(played, replay)
                self.matches.append(ended.pop(due))
                yield self.matches[-1]

    def _recall(self, game: Planned) -> Played | None:
        fixture, seed, a_team = game
        found = self._saved.get((fixture.a.strip(), fixture.b.strip(), seed, a_team))
        replay = self.replay_of(seed)
        return (
            found
            if found and found.has(self.details) and (not replay or replay.is_file())
            else None
        )

    def _keep(self, played: Played, replay: bytes) -> None:
        if path := self.replay_of(played.result.seed):
            with atomic_write(path) as file:
                file.write(replay)
        if self._file:
            self._file.add(played)
        self._played(played)

    def _describe(self, command: str, terms: dict[str, object]) -> dict[str, str]:
        workers, setting = self._workers, self.venue.fixture
        teams = dict.fromkeys(spec.text for it in workers.venues for spec in (it.a, it.b))
        described = {
            "command": command,
            "list of teams": " v ".join(teams),
            "game": setting.game or "the arena",
            "map": self.venue.map.name,
            "length in minutes": float(setting.minutes),
            "choice of heroes": (setting.featured, setting.blue_heroes, setting.red_heroes),
            "list of packs": ", ".join(setting.packs),
            **terms,
            "content's digest": workers.bundle.digest,
            **{f"digest of {name}": digest for name, digest in workers.code.items()},
        }
        # A file's name may hold bytes that are no text, which JSON cannot.
        return {key: str(it).encode(errors="replace").decode() for key, it in described.items()}


def _in_cache(run: dict[str, str], games: int) -> ResultsFile | None:
    """None if that cannot be had, since nobody asked for it."""
    name = blake2b(ascii((run, games)).encode(), digest_size=8).hexdigest()
    with suppress(OSError, RuntimeError, InputError):
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gankai", "runs")
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.glob("*.jsonl"):
            with suppress(OSError):
                if old.stat().st_mtime < time.time() - _UNFINISHED_DAYS * 86_400:
                    old.unlink()
        return ResultsFile(folder / f"{name}.jsonl", run)
    return None
