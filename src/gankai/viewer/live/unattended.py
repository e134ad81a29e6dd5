"""A match whose page has gone: a bot takes the hero, and it plays on in real time."""

import asyncio
import time

from gankai.viewer.live.session import LiveSession

GRACE = 3.0
"""Seconds for which the match waits first, so that reloading the page spends nobody's gold."""


async def play_unattended(session: LiveSession) -> None:
    """Until it ends, or this is cancelled. A match that its player had paused stays paused."""
    await asyncio.sleep(GRACE)
    if session.is_over or not session.pace:
        return
    session.set_away(True)
    while not session.is_over:
        began = time.monotonic()
        session.step()
        spare = session.match.description.tick / session.pace - (time.monotonic() - began)
        await asyncio.sleep(max(spare, 0.001))
