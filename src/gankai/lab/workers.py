"""Plays many matches on this machine's cores. Where a match is played cannot change it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from gankai.game import Team
from gankai.match import Result
from gankai.match.fixture import Fixture, Venue

_T = TypeVar("_T")
Study = Callable[[Venue, int, Team], _T]
"""From a venue, a seed and A's side to what one match shows."""


def cores() -> int:
    """Those that this process may use, which in a container can be fewer than the machine's."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Planned(NamedTuple):
    fixture: Fixture
    seed: int
    a_team: Team


def play_all(plan: Sequence[Planned], jobs: int | None = None) -> Generator[tuple[int, Result]]:
    """Each match of `plan` by its index, as it ends. Closing this stops the workers."""
    return study_all(plan, _result, jobs)


def study_all(
    plan: Sequence[Planned], study: Study[_T], jobs: int | None = None
) -> Generator[tuple[int, _T]]:
    """The same, with `study` to play each match and say what it finds. It must be picklable."""
    # Bad input is refused here, before any process starts.
    venues = {fixture: Venue(fixture) for fixture in dict.fromkeys(game.fixture for game in plan)}
    jobs = min(jobs or cores(), len(plan))
    if jobs == 1:
        for index, (fixture, seed, a_team) in enumerate(plan):
            yield index, _play(study, venues[fixture], seed, a_team)
        return

    others = multiprocessing.active_children()
    # Spawned, not forked: the caller may have threads, as a progress bar does.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_worker)
    try:
        with _ctrl_c_held():
            games = {pool.submit(partial(_work, study, *game)): at for at, game in enumerate(plan)}
        for done in as_completed(games):
            yield games[done], done.result()
    except BaseException:
        for worker in multiprocessing.active_children():
            if worker not in others:
                worker.terminate()
        raise
    finally:
        pool.shutdown()


def _result(venue: Venue, seed: int, a_team: Team) -> Result:
    return venue.match(seed, a_team).run()


def _play(study: Study[_T], venue: Venue, seed: int, a_team: Team) -> _T:
    try:
        return study(venue, seed, a_team)
    except Exception as error:
        error.add_note(f"In the match of seed {seed}, with {venue.a.text} as {a_team.value}.")
        raise


_workers_venue = lru_cache(maxsize=1)(Venue)


def _work(study: Study[_T], fixture: Fixture, seed: int, a_team: Team) -> _T:
    return _play(study, _workers_venue(fixture), seed, a_team)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Workers inherit the hold, so a Ctrl-C while they start up prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a user's controller prints must not land in the caller's JSON.
    os.dup2(2, 1)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for work forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
