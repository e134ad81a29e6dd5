"""One client's WebSocket, with limits on what it can make the server do or hold."""

import asyncio
from collections import deque
from time import monotonic

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event

from gankai.server import limits

_TINY_FRAME = 32
"""Bytes. No observation is smaller."""
_PARSED_AT_ONCE = 32 * 1024


class Allowance:
    """So much a second, of which a second's worth can be saved up."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._paid_until = 0.0

    def spend(self, amount: float) -> float:
        """How many seconds it now takes to be out of debt."""
        now = monotonic()
        self._paid_until = max(self._paid_until, now - 1.0) + amount / self._rate
        return max(0.0, self._paid_until - now)


class Link(ServerConnection):
    arrivals: deque[float]
    """When each message that has not been taken yet came in."""
    dropped = ""
    """Why the server cut it off, if it did."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.arrivals = deque()
        self._tiny_frames = Allowance(limits.TINY_FRAME_RATE)

    def data_received(self, data: bytes) -> None:
        # One read can hold 40,000 pings, and the library would answer them all before it returned.
        for start in range(0, len(data), _PARSED_AT_ONCE):
            if not self.dropped:
                super().data_received(data[start : start + _PARSED_AT_ONCE])
        self.check_unread()

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame):
            if event.fin and event.opcode in DATA_OPCODES:
                self.arrivals.append(monotonic())
            if len(event.data) < _TINY_FRAME and self._tiny_frames.spend(1):
                self.drop("flood")
        super().process_event(event)

    def check_unread(self) -> None:
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.drop("unread")

    def drop(self, why: str) -> None:
        """Ends it with no goodbye, for a client that would not hear one."""
        self.dropped = self.dropped or why
        self.transport.abort()
