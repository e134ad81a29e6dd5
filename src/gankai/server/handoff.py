"""Passes accepted connections from the supervisor to a worker, over a Unix socket."""

import os
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gankai.server.shared_counters import SharedCounter

_CONNECTION, _STOP = b"c", b"s"


class HandoffSender:
    """The supervisor's end. Nothing that it does waits for the worker."""

    def __init__(self, channel: socket.socket) -> None:
        channel.setblocking(False)
        self._channel = channel
        self.handed = self._stops = 0
        self.untaken: deque[socket.socket] = deque()
        """Kept until the worker has them, so that another can have them if it dies first."""

    def hand(self, connection: socket.socket) -> bool:
        """False if the worker cannot take it now."""
        try:
            socket.send_fds(self._channel, [_CONNECTION], [connection.fileno()])
        except OSError:
            return False
        self.handed += 1
        self.untaken.append(connection)
        return True

    def release(self, taken: float) -> None:
        """Closes the supervisor's copies of the connections that the worker has taken."""
        while len(self.untaken) > self.handed - taken:
            self.untaken.popleft().close()

    def pass_on_stops(self, stops: int) -> None:
        """Tells the worker of those requests to stop, out of so many, that it has not heard."""
        with suppress(OSError):
            if self._stops < stops:
                self._stops += self._channel.send(_STOP * (stops - self._stops))

    def close(self) -> None:
        """Closes the channel, and the connections that are still in `untaken`."""
        for one in (self._channel, *self.untaken):
            one.close()


class HandoffListener(socket.socket):
    """The worker's end. To asyncio it is a listening socket, so TLS and HTTP work as usual."""

    def __init__(
        self,
        channel: socket.socket,
        taken: SharedCounter,
        closed: SharedCounter,
        stop: Callable[[], None],
    ) -> None:
        super().__init__(fileno=channel.detach())
        self._taken, self._closed_count, self._stop = taken, closed, stop

    def listen(self, backlog: int = 0, /) -> None:
        """The supervisor listens."""

    def accept(self) -> tuple[socket.socket, Any]:
        """The next connection. Raises ConnectionAbortedError for anything else that came."""
        word, descriptors, _, _ = socket.recv_fds(self, 1, 1)
        if not word:
            os._exit(1)  # The supervisor is gone.
        if word == _STOP:
            self._stop()
            raise ConnectionAbortedError
        self._taken.inc()
        if not descriptors:  # This process is at its limit of open files.
            self._closed_count.inc()
            raise ConnectionAbortedError
        connection = _CountedSocket(descriptors[0], self._closed_count)
        try:
            return connection, connection.getpeername()
        except OSError:
            connection.close()
            raise ConnectionAbortedError from None


class _CountedSocket(socket.socket):
    """Counts its closing, which tells the supervisor how many connections the worker has."""

    def __init__(self, descriptor: int, closed: SharedCounter) -> None:
        super().__init__(fileno=descriptor)
        self.set_inheritable(False)
        self._closed_count = closed

    def close(self) -> None:
        self._closed_count.inc(self.fileno() >= 0)
        super().close()
