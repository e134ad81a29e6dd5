"""Keeps other sites' pages from reading the viewer or driving it."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?")
"""With any port, since a tunnel may change it."""

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class SameOriginMiddleware:
    """Refuses a foreign Host or Origin, and adds security headers to every response."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (denial := _denial(scope)):
            refusal = PlainTextResponse(denial, 403)
            app = WebSocketClose() if scope["type"] == "websocket" else refusal
        await app(scope, receive, send_with_headers)


def _denial(scope: Scope) -> str:
    headers = Headers(scope=scope)
    host = headers.get("host", "").lower()
    # A site can point its own name at this machine, and the browser then trusts it with replies.
    if not _LOOPBACK.fullmatch(host):
        return "The Host header is not this machine. Open the address that `gankai view` printed."
    reading = scope.get("method") in ("GET", "HEAD")
    own = f"http://{host}"
    if headers.get("origin", own if reading else "").lower() != own:
        return f"The Origin header is not {own}. Only the viewer's own pages may ask for this."
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if foreign and headers.get("sec-fetch-dest") != "document":
        return "Another site may link to the viewer, but not embed it."
    return ""
