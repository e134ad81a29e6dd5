"""The addresses at which a page starts a match and plays it. One is played at a time."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from gankai.bots.reloading import PackWatcher
from gankai.errors import InputError, Problem
from gankai.replay.blocks import to_json
from gankai.viewer.live import setup
from gankai.viewer.live.connection import PageConnection
from gankai.viewer.live.session import LiveSession
from gankai.viewer.live.unattended import play_unattended
from gankai.viewer.page import page
from gankai.viewer.replay_store import ReplayStore, url_of

MAX_BYTES = 4096
"""In a request's body, or a message."""

_TICKS_AT_ONCE = 20
"""Of a match between bots, between which the server answers others."""


class LiveRoutes:
    """Handles the requests for live matches, and holds the one that is being played."""

    def __init__(self, packs: PackWatcher, store: ReplayStore) -> None:
        self._packs = packs
        self._store = store
        self._session: LiveSession | None = None
        self._connection: PageConnection | None = None
        self._unattended: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()

    @property
    def is_playing(self) -> bool:
        """Whether there is a match to go back to, if only to hear how it ended."""
        return self._session is not None and not self._session.ending_sent

    def choices(self) -> setup.LobbyOptions:
        """From the packs as they are now, or else as they last were without a problem."""
        session = self._session
        self._packs.poll(session.specs if session and not session.is_over else ())
        return setup.LobbyOptions.of(self._packs.edition.content)

    def routes(self) -> list[BaseRoute]:
        """The HTTP and WebSocket routes to add to the viewer's app."""
        return [
            Route("/matches", self._start, methods=["POST"]),
            Route("/play", self._page),
            WebSocketRoute("/play/socket", self._connect),
        ]

    def close(self) -> None:
        """Ends any match, and keeps its replay."""
        self._cancel_unattended()
        if self._session is not None:
            self._session.close()
            self._session = None

    async def _start(self, request: Request) -> Response:
        try:
            chosen = await _read_setup(request)
            chosen.check(await asyncio.to_thread(self.choices))
            async with self._starting:
                self.close()
                path = self._store.new_path()
                if chosen.hero is not None:
                    self._session = setup.session(chosen, chosen.hero, self._packs, path)
                    return _json({"url": "/play"})
                with setup.bots_match(chosen, self._packs.edition, path) as match:
                    while not match.step(_TICKS_AT_ONCE) and not await request.is_disconnected():
                        await asyncio.sleep(0)
                return _json({"url": url_of(path)})
        except InputError as error:
            return _json({"error": str(error)}, 422)

    async def _page(self, _: Request) -> Response:
        session = self._session
        if session is None or session.ending_sent:
            return RedirectResponse("/")
        start = {"description": session.match.description, "hero": session.human.hero}
        start["job"] = session.job
        return HTMLResponse(
            page("live/main.js", ["match", "forecast", "live"], "gankai", start, served=True)
        )

    async def _connect(self, socket: WebSocket) -> None:
        if (session := self._session) is None:
            await socket.close()
            return
        await socket.accept()
        if self._connection is not None:
            self._connection.is_replaced = True
        self._cancel_unattended()
        connection = self._connection = PageConnection(socket, session)
        try:
            await connection.run()
        finally:
            if not connection.is_replaced and session is self._session and not session.is_over:
                self._unattended = asyncio.create_task(play_unattended(session))

    def _cancel_unattended(self) -> None:
        if self._unattended is not None:
            self._unattended.cancel()
            self._unattended = None


async def _read_setup(request: Request) -> setup.LobbySetup:
    body = b""
    async for part in request.stream():
        body += part
        if len(body) > MAX_BYTES:
            raise InputError(Problem(f"the request is over the limit of {MAX_BYTES:,} bytes"))
    try:
        return msgspec.json.decode(body, type=setup.LobbySetup)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(Problem(f"the request is not a match's set-up: {error}")) from None


def _json(document: object, status: int = 200) -> Response:
    return Response(to_json(document), status, media_type="application/json")
