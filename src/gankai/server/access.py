"""Who may connect: anyone on this machine, or else whoever has the token."""

import hmac
import ipaddress
import re
import socket
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from websockets.datastructures import Headers

from gankai.errors import InputError, Problem
from gankai.files import read_text

TOKEN_VARIABLE = "GANKAI_TOKEN"
MIN_TOKEN_LENGTH = 16

_TOKEN = re.compile(rf"[!-~]{{{MIN_TOKEN_LENGTH},1024}}")
_LOOPBACK = r"(127(\.\d{1,3}){3}|localhost|\[::1\])(:\d{1,5})?"
_OWN_HOST = re.compile(_LOOPBACK)
_OWN_ORIGIN = re.compile(rf"(ws|http)s?://{_LOOPBACK}/?")


class Denial(NamedTuple):
    """The HTTP response to a client that may not connect."""

    status: HTTPStatus
    text: str


def read_token(file: Path | None, variable: str | None) -> str | None:
    """The token in the file, or else the environment's. Never an argument, which `ps` shows."""
    token = (read_text(file) if file else variable or "").strip()
    if not (token or file):
        return None
    if not _TOKEN.fullmatch(token):
        cause = f"a token is {MIN_TOKEN_LENGTH} to 1024 ASCII characters, with no spaces"
        fix = "Make one with: python -c 'import secrets; print(secrets.token_urlsafe())'"
        raise InputError(Problem(cause, fix, str(file or TOKEN_VARIABLE)))
    return token


def listen(host: str, port: int, token: str | None) -> socket.socket:
    """Opens the listening socket. An address that other machines can reach needs a token."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        family, _, _, _, address = found[0]
        if token is None and not ipaddress.ip_address(address[0]).is_loopback:
            cause = f"other machines can reach {host}, so clients must show a token"
            fix = f"Set {TOKEN_VARIABLE}, or give --token-file."
            raise InputError(Problem(cause, fix, place="--host"))
        return socket.create_server(address, family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        cause = f"cannot listen on {host}:{port}: {getattr(error, 'strerror', error)}"
        fix = "Choose another --host or --port. Port 0 is any that is free."
        raise InputError(Problem(cause, fix)) from None


def check_access(headers: Headers, token: str | None) -> Denial | None:
    """Why a request with these headers is denied, or None if it is allowed."""
    if token is not None:
        scheme, _, shown = ", ".join(headers.get_all("Authorization")).partition(" ")
        matches = hmac.compare_digest(shown.strip().encode(errors="replace"), token.encode())
        if matches and scheme.lower() == "bearer":
            return None
        return Denial(HTTPStatus.UNAUTHORIZED, "Send the header `Authorization: Bearer TOKEN`.")
    # With no token, any page in a browser on this machine could otherwise connect.
    if not _OWN_HOST.fullmatch(", ".join(headers.get_all("Host")).lower()):
        text = "The Host header is not this machine. Behind a proxy, give the server a token."
        return Denial(HTTPStatus.FORBIDDEN, text)
    if not all(_OWN_ORIGIN.fullmatch(origin.lower()) for origin in headers.get_all("Origin")):
        return Denial(HTTPStatus.FORBIDDEN, "The Origin header is not this machine.")
    return None
