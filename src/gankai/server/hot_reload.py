"""Reloads the operator's packs while the server runs."""

import asyncio
import logging
import signal
from contextlib import suppress
from typing import NoReturn

from gankai.bots.reloading import PackWatcher
from gankai.server import limits
from gankai.server.library import ProfileLibrary
from gankai.server.pool import MatchPool
from gankai.server.time_slicing import TimeBudgetExceeded, TimeSlicedThread

log = logging.getLogger("gankai.server")

POLL_SECONDS = 0.5


def library_of(watcher: PackWatcher) -> ProfileLibrary:
    """The profiles and trees of the packs' last good version."""
    edition = watcher.edition
    return ProfileLibrary(edition.content, edition.playbook, edition.matchups)


async def reload_on_edit(watcher: PackWatcher, pool: MatchPool) -> None:
    """Polls the packs until it is cancelled. Each match reloads at its next message."""
    thread = TimeSlicedThread("gankai-reloader")
    pool.watchdog.threads.append(thread)
    # Every worker takes each edit, and the first speaks for all.
    reports = pool.counters.process <= 1
    try:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                if await thread.run(watcher.poll):
                    _take(watcher, pool)
                    if reports:
                        _report(watcher, pool)
            except Exception:
                if reports:
                    pool.metrics.reloads.labels("broken").inc()
                    log.exception("the packs could not be read, so the last good version plays on")
    finally:
        thread.close()


def reload_for_new_workers(watcher: PackWatcher, pool: MatchPool, *, reports: bool) -> None:
    """Polls once, in the supervisor, so that a worker starts from the last good version."""

    def give_up(*_: object) -> NoReturn:
        raise TimeBudgetExceeded

    signal.signal(signal.SIGALRM, give_up)
    # Running workers read the same edit, and report how that failed.
    with suppress(Exception, TimeBudgetExceeded):
        signal.setitimer(signal.ITIMER_REAL, limits.PREPARING_SECONDS)
        try:
            if watcher.poll():
                _take(watcher, pool)
                if reports:
                    _report(watcher, pool)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def _take(watcher: PackWatcher, pool: MatchPool) -> None:
    if not watcher.problems:
        pool.library = library_of(watcher)


def _report(watcher: PackWatcher, pool: MatchPool) -> None:
    for problem in watcher.problems:
        log.warning("%s", problem)
    if watcher.problems:
        log.warning("that edit is broken, so the last good version plays on")
    else:
        log.info("took an edit to the packs")
    pool.metrics.reloads.labels("broken" if watcher.problems else "taken").inc()
