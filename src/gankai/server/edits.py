"""Takes edits to the operator's packs while the server runs."""

import asyncio
import logging

from gankai.bots.reloading import PackWatcher
from gankai.server.aside import Aside
from gankai.server.library import Library
from gankai.server.lobby import Lobby

log = logging.getLogger("gankai.server")

_POLL_SECONDS = 0.5


def library_of(watcher: PackWatcher) -> Library:
    return Library(watcher.edition.content, watcher.edition.playbook)


async def take_edits(watcher: PackWatcher, lobby: Lobby) -> None:
    """Until it is cancelled. Each match notices the new library at its next observation."""
    aside = Aside("gankai-reloader")
    try:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                if await aside.do(watcher.poll):
                    _report(watcher, lobby)
            except Exception:
                lobby.metrics.reloads.labels("broken").inc()
                log.exception("the packs could not be read, so the last good version plays on")
    finally:
        aside.close()


def _report(watcher: PackWatcher, lobby: Lobby) -> None:
    for problem in watcher.problems:
        log.warning("%s", problem)
    if watcher.problems:
        log.warning("that edit is broken, so the last good version plays on")
    else:
        lobby.library = library_of(watcher)
        log.info("took an edit to the packs")
    lobby.metrics.reloads.labels("broken" if watcher.problems else "taken").inc()
