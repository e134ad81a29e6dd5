"""What each worker serves: `/healthz`, `/metrics`, a match for each WebSocket, and a clean stop."""

import asyncio
import gc
import logging
import signal
import socket
import ssl
import sys
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any, cast
from weakref import WeakSet

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from gankai.bots.reloading import PackWatcher
from gankai.server import access, limits, metrics
from gankai.server.client_socket import ClientSocket
from gankai.server.hot_reload import reload_on_edit
from gankai.server.pool import MatchPool
from gankai.server.refusals import ErrorCode, RefusedError
from gankai.server.session import ClientSession, log
from gankai.server.watchdog import MatchHung, Suspect

STOP_SIGNALS = signal.SIGINT, signal.SIGTERM

_CLOSE_SECONDS = 2.0
_PING_SECONDS = 20.0
_POLL_SECONDS = 0.05
_COLLECT_AFTER = 50_000, 4, 4
"""Matches in play free as many objects as they make, so only opens add up to a collection."""


class Service:
    """Answers HTTP requests, and starts a `ClientSession` for each WebSocket."""

    def __init__(
        self,
        pool: MatchPool,
        token: str | None = None,
        drain: float = 0.0,
        watcher: PackWatcher | None = None,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self._tls = tls
        self._watcher = watcher
        self._pool = pool
        self._token = token
        self._drain = drain
        self._sessions: dict[ClientSession, None] = {}
        """Oldest first."""
        self._websockets: WeakSet[ClientSocket] = WeakSet()
        self._stop = asyncio.Event()

    def run(self, listener: socket.socket, signals: Iterable[int] = STOP_SIGNALS) -> None:
        """Serves until `stop` or one of the signals, as the only work of this process."""
        # The content lives for ever, and a full collection would otherwise walk it every time.
        gc.freeze()
        gc.set_threshold(*_COLLECT_AFTER)

        async def until_signal() -> None:
            loop = asyncio.get_running_loop()
            for number in signals:
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(self.stop))
            await self.serve(listener)

        asyncio.run(until_signal())

    def stop(self) -> None:
        """Call it in the loop's own thread. A second call cuts the drain short."""
        if self._pool.stopping:
            self._drain = 0.0
        self._pool.stopping = True
        self._stop.set()

    async def serve(self, listener: socket.socket) -> None:
        """Serves clients on the listening socket until the service is stopped."""
        # A stranger's bad handshake would otherwise be logged with a traceback.
        quiet = logging.getLogger("gankai.server.websockets")
        quiet.setLevel(logging.CRITICAL)
        beating = asyncio.create_task(self._pool.watchdog.beat())
        async with serve(
            self._run_session,
            sock=listener,
            ssl=self._tls,
            backlog=1024,
            create_connection=cast(type[ClientSocket], self._new_websocket),
            process_request=self._route,
            process_response=_without_body_for_head,
            compression=None,
            server_header=None,
            open_timeout=limits.OPEN_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            max_size=limits.MESSAGE_BYTES,
            # Sending never waits: a client that leaves this much unread is dropped.
            write_limit=sys.maxsize,
            logger=quiet,
        ) as server:
            edits = self._watcher and asyncio.create_task(reload_on_edit(self._watcher, self._pool))
            await self._stop.wait()
            if edits:
                edits.cancel()
            await self._drain_matches()
            await self._close(server)
        beating.cancel()
        self._pool.close()

    def _new_websocket(self, *arguments: Any, **options: Any) -> ClientSocket:
        websocket = ClientSocket(*arguments, **options)
        self._websockets.add(websocket)
        return websocket

    async def _close(self, server: Server) -> None:
        """Hangs up on sockets that have sent no whole request, which the library would wait for."""
        server.close()
        closed = asyncio.create_task(server.wait_closed())
        # Repeated, since a socket that was just accepted has no transport yet.
        while not closed.done():
            for websocket in self._websockets:
                if websocket.request is None and hasattr(websocket, "transport"):
                    websocket.transport.abort()
            await asyncio.wait([closed], timeout=_POLL_SECONDS)

    async def _drain_matches(self) -> None:
        log.info("stopping, with %d matches", self._pool.playing)
        clock = asyncio.get_running_loop().time
        began = clock()
        # For every worker's matches, so that all the workers answer until the server exits.
        while self._pool.metrics.matches.total() and clock() - began < self._drain:
            await asyncio.sleep(_POLL_SECONDS)
        goodbye = RefusedError(ErrorCode.SHUTTING_DOWN, "this server is shutting down")
        await asyncio.gather(*(one.dismiss(goodbye) for one in self._sessions))

    async def _run_session(self, connection: ServerConnection) -> None:
        session = ClientSession(cast(ClientSocket, connection), self._pool)
        self._sessions[session] = None
        if len(self._sessions) - self._pool.playing > limits.UNOPENED:
            # The oldest goes, so that silent connections cannot keep a real client out.
            waiting = (c for c in self._sessions if not (c.has_opened or c.websocket.dropped))
            next(waiting, session).websocket.drop("unopened")
        pool, (host, *_) = self._pool, connection.remote_address or ("",)
        suspect = Suspect(host)
        try:
            await pool.watchdog.watch(suspect, session.run())
        except MatchHung:
            log.error("%s: the match was ended, since its bots hung", host)
            pool.metrics.interrupted.inc()
            pool.watchdog.strikes.add(pool.counters.process, suspect.fingerprint)
            cause = "the bots did not return in time. The server's log says where they were."
            await session.dismiss(RefusedError(ErrorCode.INTERNAL, cause))
        finally:
            del self._sessions[session]

    def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets it become a WebSocket."""
        pool = self._pool
        path = request.path.partition("?")[0]
        if path == "/healthz":
            if pool.stopping:
                return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "stopping\n")
            return connection.respond(HTTPStatus.OK, "ok\n")
        if denial := access.check_access(request.headers, self._token):
            pool.metrics.dropped.labels("access").inc()
            response = connection.respond(denial.status, f"{denial.text}\n")
            if denial.status is HTTPStatus.UNAUTHORIZED:
                response.headers["WWW-Authenticate"] = "Bearer"
            return response
        if path == "/metrics":
            response = connection.respond(HTTPStatus.OK, pool.metrics.text())
            del response.headers["Content-Type"]
            response.headers["Content-Type"] = metrics.CONTENT_TYPE
            return response
        if "Upgrade" not in request.headers:
            text = "This is gankai's bot server. Open a WebSocket, or get /healthz or /metrics.\n"
            return connection.respond(HTTPStatus.NOT_FOUND, text)
        return None


def _without_body_for_head(_: ServerConnection, request: Request, response: Response) -> None:
    if request.method == "HEAD":
        response.body = b""
