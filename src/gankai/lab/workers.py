"""Plays many matches, on this machine's cores or on a cluster. Where cannot change a match."""

import tempfile
import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.lab.bundle import Bundle, code_digests
from gankai.lab.cluster import Cluster, worker_folder
from gankai.lab.cores import Cores, cores
from gankai.match.fixture import Fixture, Venue

_T = TypeVar("_T")
Study = Callable[[Venue, int, Team], _T]
"""From a venue, a seed and A's side to what one match shows. It must be picklable."""

_ATTEMPTS = 3
"""At a match during which a process died."""


class Planned(NamedTuple):
    fixture: Fixture
    seed: int
    a_team: Team


def study_all(
    plan: Sequence[Planned], study: Study[_T], jobs: int | None = None
) -> Generator[tuple[int, _T]]:
    """Each match of `plan` by its index, as it ends. Closing this stops the workers."""
    with closing(Workers((game.fixture for game in plan), jobs)) as workers:
        yield from workers.study(plan, study)


class Workers:
    """They play these fixtures, and any others that differ only in their profiles' overrides."""

    def __init__(
        self,
        fixtures: Iterable[Fixture],
        jobs: int | None = None,
        cluster: str | None = None,
        say: Callable[[str], None] = lambda text: None,
    ) -> None:
        """Bad input is refused here, before any process starts."""
        if cluster is not None and jobs is not None:
            fix = "Leave it out: a cluster uses all of its workers."
            raise InputError(Problem("is for this machine's cores", fix, place="--jobs"))
        self.venues: list[Venue] = []
        for fixture in dict.fromkeys(fixtures):
            like = next((it for it in self.venues if it.fixture.packs == fixture.packs), None)
            self.venues.append(Venue(fixture, like))
        self.bundle = Bundle.of(self.venues)
        self.code = {
            name: digest for it in self.venues for name, digest in code_digests(it).items()
        }
        self._jobs, self._cluster, self._say = jobs or cores(), cluster, say
        self._folder = tempfile.TemporaryDirectory(prefix="gankai-")
        local = Path(self._folder.name) if cluster is None else None
        self._job = _Job(self.bundle, self.code, local)
        self._place: Cores | Cluster | None = None
        self._running: dict[Future[Any], int] = {}

    def study(self, plan: Sequence[Planned], study: Study[_T]) -> Generator[tuple[int, _T]]:
        """Each match of `plan` by its index, once, as it ends."""
        alone = self._cluster is None and self._place is None and min(self._jobs, len(plan)) == 1
        if alone or not plan:
            for index, game in enumerate(plan):
                yield index, self._job.play(study, game)
            return
        if self._place is None:
            address = self._cluster
            self._place = Cores(self._jobs) if address is None else Cluster(address, self._say)
        place, running = self._place, self._running
        waiting, attempts = deque(range(len(plan))), Counter[int]()
        while waiting or running:
            # Enough to keep every worker busy, and few enough that stopping early wastes little.
            for _ in range(min(len(waiting), 2 * place.size() - len(running))):
                index = waiting.popleft()
                attempts[index] += 1
                running[place.submit(partial(self._job.play, study, plan[index]))] = index
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                index = running.pop(done)
                try:
                    found: _T = place.result(done)
                except BrokenProcessPool:
                    if attempts[index] == _ATTEMPTS:
                        raise _died(plan[index]) from None
                    waiting.appendleft(index)
                else:
                    yield index, found

    def close(self) -> None:
        if self._place is not None:
            self._place.close(busy=bool(self._running))
        self._folder.cleanup()


def _died(game: Planned) -> InputError:
    cause = f"a process died {_ATTEMPTS} times while the match of seed {game.seed} was under way"
    return InputError(Problem(cause, "Play with one job to see why.", place="--jobs"))


_last = threading.local()
"""The venue that this thread played in last, and what it was made from."""


@dataclass(frozen=True)
class _Job:
    """All that a worker needs, besides the match."""

    bundle: Bundle
    code: dict[str, str]
    folder: Path | None
    """Where the bundle may be unpacked. None on a cluster."""

    def play(self, study: Study[_T], game: Planned) -> _T:
        root = self.bundle.unpack(self.folder or worker_folder())
        venue = self._venue(game.fixture, root)
        try:
            return study(venue, game.seed, game.a_team)
        except Exception as error:
            if isinstance(error, InputError):
                error.problems = tuple(self.bundle.at_home(it, root) for it in error.problems)
            side = f"{venue.a.text} as {game.a_team.value}"
            error.add_note(f"In the match of seed {game.seed}, with {side}.")
            raise

    def _venue(self, fixture: Fixture, root: Path) -> Venue:
        last: Venue | None = _last.venue if getattr(_last, "root", None) == root else None
        if last is None or last.fixture != fixture:
            like = last if last and last.fixture.packs == fixture.packs else None
            last = self.bundle.venue(fixture, root, like)
            _last.root, _last.venue = root, last
        for name, digest in code_digests(last).items() if self.folder is None else ():
            if digest != self.code[name]:
                cause = f"a worker runs another version of {name} than this machine"
                fix = "Install the same one there, and start the workers again."
                raise InputError(Problem(cause, fix, place="--cluster"))
        return last
