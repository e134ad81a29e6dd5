"""Plays a session in real time for one page, over a WebSocket."""

import asyncio
import time
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from gankai.viewer.live import wire
from gankai.viewer.live.session import LiveSession

MAX_MESSAGE_RATE = 200
"""Messages that are read from a page. The rest wait their turn."""

_MAX_SLEEP = 0.05
"""Seconds, and so the longest that a pause or a change of pace goes unnoticed."""

_WATCH_EVERY = 0.5
"""Seconds between looks at the packs' files."""


class PageConnection:
    """One page's WebSocket: it steps the session in real time, and sends each tick."""

    def __init__(self, socket: WebSocket, session: LiveSession) -> None:
        self._socket = socket
        self._session = session
        self.is_replaced = False
        """Set when another page takes the match over."""

    async def run(self) -> None:
        """Until the match ends, or the page goes or is replaced."""
        listening = asyncio.create_task(self._listen())
        watching = asyncio.create_task(self._watch())
        self._session.on_connect()
        try:
            with suppress(WebSocketDisconnect):
                await self._play(listening)
        finally:
            listening.cancel()
            watching.cancel()

    async def _play(self, listening: asyncio.Task[str]) -> None:
        session, send = self._session, self._socket.send_text
        tick = session.match.description.tick
        await send(session.view())
        sent_pace, owed, last = -1.0, 0.0, time.monotonic()
        while not (session.is_over or self.is_replaced or listening.done()):
            pace, now = session.pace, time.monotonic()
            # A machine that cannot keep up slows the match down, and never rushes to catch up.
            owed, last = min(owed + (now - last) * pace, 2 * tick), now
            if queued := session.pop_message():
                await send(queued)
            elif pace != sent_pace:
                sent_pace = pace
                await send(wire.message("pace", pace=pace))
            elif pace and owed >= tick:
                owed -= tick
                session.step()
                await send(session.view())
            wait = (tick - owed) / pace - (time.monotonic() - now) if pace else _MAX_SLEEP
            await asyncio.sleep(min(max(wait, 0.001), _MAX_SLEEP))
        if listening.done():
            if not (fault := listening.result()):
                return
            await send(wire.message("refused", cause=fault))
        elif session.is_over:
            await send(session.ending())
        else:
            await send(wire.message("refused", cause="Another tab has taken this match over."))
        await self._socket.close()

    async def _watch(self) -> None:
        while True:
            await asyncio.to_thread(self._session.packs.poll, self._session.specs)
            await asyncio.sleep(_WATCH_EVERY)

    async def _listen(self) -> str:
        """Returns what was wrong with a message, or nothing once the page has gone."""
        decoder = msgspec.json.Decoder(wire.Request)
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            try:
                request = decoder.decode(received.get("text") or received.get("bytes") or "")
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                return f"The server cannot use a message from this page: {error}"
            if not self.is_replaced:
                self._session.take(request)
            await asyncio.sleep(1 / MAX_MESSAGE_RATE)
        return ""
