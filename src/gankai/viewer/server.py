"""The viewer's web server: the lobby, the replays, and whatever `live` adds."""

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
from gankai.errors import InputError
from gankai.replay import Replay
from gankai.viewer.links import linked_replay
from gankai.viewer.live.routes import MAX_BYTES, LiveRoutes
from gankai.viewer.live.wire import MAX_PROBLEMS
from gankai.viewer.page import page
from gankai.viewer.replay_page import replay_page
from gankai.viewer.replay_store import ReplayStore
from gankai.viewer.same_origin import SameOriginMiddleware

OPENED = "/replay"
"""Where the replay that was named on the command line is."""

_MAX_LISTED = 200
_LINK_BROKEN = (
    "The replay of this link has been moved or changed, or is on another machine. "
    "If you have it, start the viewer with its folder as --replays."
)


def application(packs: PackWatcher, store: ReplayStore, opened: Path | None = None) -> Starlette:
    """The ASGI app. `opened` is the replay that was named on the command line."""
    live = LiveRoutes(packs, store)

    def lobby(_: Request, error: str = "", status: int = 200) -> Response:
        choices = live.choices()
        start = {
            "error": error or " ".join(map(str, packs.problems[:MAX_PROBLEMS])),
            "folder": str(store.folder),
            "replays": store.entries()[:_MAX_LISTED],
            "choices": choices,
            "playing": live.is_playing,
        }
        lobby = page("lobby/main.js", ["lobby"], "gankai", start, served=True)
        return HTMLResponse(lobby, status)

    def replay(request: Request) -> Response:
        name = request.path_params.get("name")
        path = opened if name is None else store.find(name)
        missing = "There is no such replay. Pick one from the list."
        if (id := request.query_params.get("id")) is not None:
            path, missing = linked_replay(id, (path, opened)), _LINK_BROKEN
        if path is None:
            return lobby(request, missing, 404)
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
        routes=[*routes, *live.routes()],
        middleware=[Middleware(SameOriginMiddleware)],
        lifespan=lifespan,
    )


def server(app: Starlette) -> uvicorn.Server:
    """A server for the app. Its `run` takes a socket from `address.listen`, until Ctrl-C."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=MAX_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
