"""One client's connection, from its `open` message to its end."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic, thread_time

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from gankai.game import Team
from gankai.server import limits, messages
from gankai.server.client_socket import ClientSocket, RateLimiter
from gankai.server.encoding import decode_request, encode, ignored_in, is_msgpack
from gankai.server.match import HostedMatch
from gankai.server.pool import MatchPool
from gankai.server.refusals import ErrorCode, RefusedError
from gankai.server.unknown_fields import IgnoredField

log = logging.getLogger("gankai.server")

_CLOSE_CODES = {
    ErrorCode.SHUTTING_DOWN: CloseCode.SERVICE_RESTART,
    ErrorCode.FULL: CloseCode.TRY_AGAIN_LATER,
    ErrorCode.INTERNAL: CloseCode.INTERNAL_ERROR,
}
_TIME_SLICE = 0.003
"""Seconds of CPU after which other matches have their turn."""
_LONG_SLICE = 0.02
"""After a turn this long, a connection rests as long again."""
_MAX_READ_AHEAD = 32
"""The most messages that are read while an observation waits. Not seconds: a process that is short
of CPU would spend what it has on answers that are already stale."""
_BACKLOG_WAIT = 0.002
"""How long to wait for the rest of a backlog, which comes in one read at a time."""
_SILENCE_SLACK = 1.01
"""A silent client may be given so many times its limit."""
_SEARCHED_FIRST, _SEARCHED_EVERY = 3, 97
"""Which observations are searched for unknown fields, since that costs more than playing them."""
_SEARCHED_BYTES = 16 * 1024
"""Which of the other messages are. No real one is larger."""


@asynccontextmanager
async def _silence_limit(seconds: float) -> AsyncIterator[asyncio.Timeout]:
    try:
        async with asyncio.timeout(seconds) as silence:
            yield silence
    except TimeoutError:
        if not silence.expired():
            raise
        raise RefusedError(ErrorCode.TIMEOUT, f"no message came for {seconds:g} s") from None


class ClientSession:
    """Reads one client's messages and answers them, yielding to other clients as it goes."""

    def __init__(self, websocket: ClientSocket, pool: MatchPool) -> None:
        self.websocket = websocket
        self.match: HostedMatch | None = None
        self.has_opened = False
        self._pool = pool
        self._metrics = pool.metrics
        self._name = "{}:{}".format(*websocket.remote_address or ("?", "?"))
        self._packed = False
        self._messages = RateLimiter(pool.rate)
        self._bytes = RateLimiter(limits.BYTE_RATE)
        self._arrived = 0.0
        self._read_ahead = 0
        """Messages that were read while an observation waited."""
        self._observations_read = 0
        """Observations that were read in full."""
        self._errors = 0
        self._warned: set[IgnoredField] = set()
        self._slice_began = 0.0

    async def run(self) -> None:
        """Opens the client's match and plays it, until either side ends the connection."""
        try:
            await self._play(await self._open())
        except ConnectionClosed:
            pass
        except RefusedError as refusal:
            await self.dismiss(refusal)
        except Exception as error:
            log.exception("%s: the match failed", self._name)
            cause = f"the bots failed with {type(error).__name__}. The server's log says where."
            await self.dismiss(RefusedError(ErrorCode.INTERNAL, cause))
        finally:
            if self.websocket.dropped:
                self._metrics.dropped.labels(self.websocket.dropped).inc()
            await self._leave(None)

    async def dismiss(self, refusal: RefusedError) -> None:
        """Sends a fatal error, and closes the connection."""
        refusal.fatal = True
        error = refusal.message()
        if self.match is not None and error.retry and refusal.code is not ErrorCode.INTERNAL:
            error.resume = self.match.state()
        with suppress(ConnectionClosed):
            await self._send(error)
            self._metrics.errors.labels(error.code).inc()
            await self.websocket.close(_CLOSE_CODES.get(refusal.code, CloseCode.POLICY_VIOLATION))

    async def _open(self) -> HostedMatch:
        pool = self._pool
        async with _silence_limit(limits.OPEN_SECONDS):
            data = await self._receive()
        self._packed = is_msgpack(data)
        opening, match, ignored = await pool.admit(data, self.websocket.transport.is_closing)
        self.match, self.has_opened = match, True
        await pool.record(opening, match)
        self._slice_began = thread_time()
        file = match.recording.name if match.recording and match.recording.is_running else None
        self._name += f" {opening.label!r}" if opening.label else ""
        verb = "resumed" if opening.resume else "opened"
        log.info("%s: %s for %s%s", self._name, verb, match.team.value, f", {file}" if file else "")
        await self._send(
            messages.Opened(
                id=opening.id,
                version=messages.VERSION,
                server=pool.release,
                recording=file,
                adapted=match.adapted or None,
                changes=True,
                resume=match.first_state,
            )
        )
        await self._warn(ignored, opening.id)
        return match

    async def _leave(self, winner: Team | None) -> None:
        match, self.match = self.match, None
        if match is not None:
            await self._pool.leave(match, winner)
            log.info("%s: ended", self._name)

    async def _play(self, match: HostedMatch) -> None:
        seconds, clock = limits.IDLE_SECONDS, asyncio.get_running_loop().time
        async with _silence_limit(seconds) as silence:
            while not isinstance(request := await self._take_turn(match), messages.Close):
                # Moving a timer for every message would cost as much as decoding it.
                if (silence.when() or 0.0) < clock() + seconds:
                    silence.reschedule(clock() + seconds * _SILENCE_SLACK)
                await self._yield_to_loop()
        await self._leave(request.winner)
        await self._send(match.close(request))

    async def _take_turn(self, match: HostedMatch) -> messages.Request | None:
        """Takes the next message, and answers the backlog unless more is about to join it."""
        backlog = match.backlog
        data = await self._receive()
        match.reload_if_changed(self._pool.library)
        self._read_ahead = self._read_ahead + 1 if backlog else 0
        is_behind = not match.lockstep and bool(backlog or self.websocket.arrivals)
        request = None
        if not (is_behind and backlog.defer(data)):
            await self._read_newest(match)
            request = await self._handle(match, data)
        ending = isinstance(request, messages.Close)
        if backlog and (ending or not await self._is_overtaken(match)):
            await self._answer(match)
        return request

    async def _read_newest(self, match: HostedMatch) -> None:
        """Decodes deferred observations, newest first, until one is accepted."""
        while (data := match.backlog.pop_deferred()) is not None:
            await self._handle(match, data)
            await self._yield_to_loop()

    async def _handle(self, match: HostedMatch, data: bytes) -> messages.Request | None:
        """Does what a message asks, short of playing. None if it is refused."""
        request = None
        try:
            request = decode_request(data)
            searched = len(data) <= _SEARCHED_BYTES
            if isinstance(request, messages.Observed):
                match.receive(request)
                self._observations_read += 1
                searched = (
                    self._observations_read <= _SEARCHED_FIRST
                    or self._observations_read % _SEARCHED_EVERY == 0
                )
            elif isinstance(request, messages.Open):
                cause = "a connection plays one match. Connect again for another."
                raise RefusedError(ErrorCode.OUT_OF_ORDER, cause, "type")
            elif isinstance(request, messages.Inspect):
                await self._send(match.inspect(request))
            elif isinstance(request, messages.Draft):
                await self._send(match.draft(request))
            elif not isinstance(request, messages.Close):
                await self._send(match.apply_setting(request))
        except RefusedError as refusal:
            refusal.id = refusal.id if request is None else request.id
            await self._refuse(refusal)
            return None
        self._errors = 0
        if searched and len(self._warned) < limits.WARNINGS:
            await self._warn(ignored_in(data, request), request.id)
        return request

    async def _is_overtaken(self, match: HostedMatch) -> bool:
        """Whether to read on, since a newer observation may be waiting."""
        if match.lockstep or match.backlog.is_full or self._read_ahead >= _MAX_READ_AHEAD:
            return False
        if self._read_ahead and not self.websocket.arrivals and self.websocket.is_in_mid_message:
            await self._pause(_BACKLOG_WAIT)
        return bool(self.websocket.arrivals)

    async def _answer(self, match: HostedMatch) -> None:
        await self._read_newest(match)
        if not match.backlog:
            return
        commands = match.answer()
        await self._send(commands)
        for warning in match.new_warnings():
            await self._send(warning, is_noted=False)
        self._metrics.reply_seconds.observe(monotonic() - self._arrived)
        self._metrics.observations.inc(1 + (commands.skipped or 0))
        if commands.skipped:
            self._metrics.skipped.inc(commands.skipped)

    async def _refuse(self, refusal: RefusedError) -> None:
        self._errors += 1
        if refusal.fatal or self._errors >= limits.ERRORS:
            raise refusal
        self._metrics.errors.labels(refusal.code.value).inc()
        await self._send(refusal.message())

    async def _warn(self, ignored: list[IgnoredField], id: int | None) -> None:
        for finding in ignored:
            if finding not in self._warned and len(self._warned) < limits.WARNINGS:
                self._warned.add(finding)
                text = f"{finding.field}: {finding.cause}"
                await self._send(messages.Notice(id=id, message=text, field=finding.field))

    async def _receive(self) -> bytes:
        websocket = self.websocket
        if websocket.dropped:
            await websocket.wait_closed()
            raise websocket.protocol.close_exc
        waits = not websocket.arrivals
        data = await websocket.recv(decode=False)
        if waits:
            self._slice_began = thread_time()
        self._arrived = websocket.arrivals.popleft()
        if debt := max(self._messages.spend(1), self._bytes.spend(len(data))):
            self._metrics.throttled.inc(debt)
            await self._pause(debt)
        return data

    async def _send(self, message: messages.Reply, *, is_noted: bool = True) -> None:
        if self.match and is_noted and isinstance(message, messages.Error | messages.Notice):
            self.match.note(message)
        await self.websocket.send_at_once(encode(message, self._packed), text=not self._packed)

    async def _yield_to_loop(self) -> None:
        """Taking a message that has already arrived never lets another task run."""
        spent = thread_time() - self._slice_began
        if spent > _TIME_SLICE:
            await self._pause(spent if spent > _LONG_SLICE else 0)

    async def _pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._slice_began = thread_time()
