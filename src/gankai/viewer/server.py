"""The viewer's web server: the lobby, the replays, and whatever `live` adds."""

import errno
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from gankai.bots.reloading import PackWatcher
from gankai.errors import InputError, Problem
from gankai.replay import Replay
from gankai.viewer.guard import Guard
from gankai.viewer.live.routes import MOST_BYTES, Live
from gankai.viewer.live.wire import MOST_PROBLEMS
from gankai.viewer.page import page
from gankai.viewer.replay_page import replay_page
from gankai.viewer.shelf import Shelf

ADDRESS = "127.0.0.1"
USUAL_PORT = 8642
OPENED = "/replay"
"""Where the replay that was named on the command line is."""

_MOST_LISTED = 200


def application(packs: PackWatcher, shelf: Shelf, opened: Path | None = None) -> Starlette:
    live = Live(packs, shelf)

    def lobby(_: Request, error: str = "", status: int = 200) -> Response:
        choices = live.choices()
        start = {
            "error": error or " ".join(map(str, packs.problems[:MOST_PROBLEMS])),
            "folder": str(shelf.folder),
            "replays": shelf.entries()[:_MOST_LISTED],
            "choices": choices,
            "playing": live.is_playing,
        }
        lobby = page("lobby/main.js", ["lobby"], "gankai", start, served=True)
        return HTMLResponse(lobby, status)

    def replay(request: Request) -> Response:
        name = request.path_params.get("name")
        path = opened if name is None else shelf.find(name)
        if path is None:
            return lobby(request, "There is no such replay. Pick one from the list.", 404)
        try:
            return HTMLResponse(replay_page(Replay.open(path), home="/"))
        except InputError as error:
            return lobby(request, str(error), 422)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        try:
            yield
        finally:
            live.close()

    routes = [Route("/", lobby), Route(OPENED, replay), Route("/replays/{name}", replay)]
    return Starlette(
        routes=[*routes, *live.routes()], middleware=[Middleware(Guard)], lifespan=lifespan
    )


def listen(port: int | None) -> socket.socket:
    """On loopback only. With no port, the usual one, or any other if that is taken."""
    try:
        return socket.create_server((ADDRESS, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return listen(0)
        cause = f"cannot listen on {port or USUAL_PORT}: {os.strerror(error.errno or 0)}"
        fix = "Choose another port, or 0 for any that is free."
        raise InputError(Problem(cause, fix, place="--port")) from None


def server(app: Starlette) -> uvicorn.Server:
    """Its `run` takes the socket from `listen`, and returns after Ctrl-C."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=MOST_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
