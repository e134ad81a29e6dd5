"""One client's WebSocket, with limits on what it can make the server do or hold."""

import asyncio
import socket
from collections import deque
from contextlib import suppress
from time import monotonic

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame, Opcode
from websockets.protocol import Event, State

from gankai.server import limits

_TINY_FRAME = 32
"""Bytes. No observation of a unit is smaller."""
_PARSED_AT_ONCE = 32 * 1024


class RateLimiter:
    """A token bucket of `rate` a second, which holds one second's worth."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._paid_until = 0.0

    def spend(self, amount: float) -> float:
        """Takes `amount` from the bucket. Returns the seconds to wait until it is paid for."""
        now = monotonic()
        self._paid_until = max(self._paid_until, now - 1.0) + amount / self._rate
        return max(0.0, self._paid_until - now)


class ClientSocket(ServerConnection):
    """A WebSocket that times its messages, and drops a client that floods or does not read."""

    arrivals: deque[float]
    """When each message that has not been taken yet came in."""
    dropped = ""
    """Why the server cut it off, if it did."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Turns off Nagle's algorithm, and sets up the connection's limits."""
        super().connection_made(transport)
        # asyncio does this only for a listener of its own making. Without it, a reply waits until
        # the client has acknowledged the one before.
        with suppress(OSError):
            own = transport.get_extra_info("socket")
            own.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.arrivals = deque()
        self._idle_frames = RateLimiter(limits.IDLE_FRAME_RATE)

    def data_received(self, data: bytes) -> None:
        """Parses the bytes in slices, and stops once the client has been dropped."""
        # One read can hold 40,000 pings, and the library would answer them all before it returned.
        for start in range(0, len(data), _PARSED_AT_ONCE):
            if not self.dropped:
                super().data_received(data[start : start + _PARSED_AT_ONCE])
        self.check_unread()

    def process_event(self, event: Event) -> None:
        """Notes when each message arrives, and drops a client that floods with idle frames."""
        if isinstance(event, Frame):
            if event.fin and event.opcode in DATA_OPCODES:
                self.arrivals.append(monotonic())
            if _is_idle(event) and self._idle_frames.spend(1):
                self.drop("flood")
        super().process_event(event)

    async def send_at_once(self, data: bytes, *, text: bool) -> None:
        """As `send`, without its flow control: a client that does not read is dropped instead."""
        if self.protocol.state is not State.OPEN or self.transport.is_closing():
            await self.send(data, text=text)  # Raises ConnectionClosed, once it has closed.
            return
        (self.protocol.send_text if text else self.protocol.send_binary)(data)
        self.transport.write(b"".join(self.protocol.data_to_send()))
        self.check_unread()

    @property
    def is_in_mid_message(self) -> bool:
        """Whether the last read stopped short of a frame's end, so that more is on its way."""
        return bool(self.protocol.reader.buffer)

    def check_unread(self) -> None:
        """Drops the client if more than `limits.UNREAD_BYTES` are waiting to be sent to it."""
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.drop("unread")

    def drop(self, why: str) -> None:
        """Aborts the connection with no close frame. `why` is the label in the metrics."""
        self.dropped = self.dropped or why
        self.transport.abort()


def _is_idle(frame: Frame) -> bool:
    """Whether it costs time to parse, and brings no observation nearer."""
    # Some libraries end every message with an empty fragment.
    ends_fragments = frame.fin and frame.opcode is Opcode.CONT
    is_tiny = len(frame.data) < _TINY_FRAME and not ends_fragments
    return is_tiny or frame.opcode not in DATA_OPCODES
