"""Where the viewer listens, and how another command finds that out."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, lock_descriptor

from gankai.errors import InputError, Problem
from gankai.files import cache_folder

ADDRESS = "127.0.0.1"
USUAL_PORT = 8642
PORT_VARIABLE = "GANKAI_VIEW_PORT"

_PORTS = range(1, 65536)
_STEP = 10
"""Between the ports that are tried. The one after the usual port is that of `gankai serve`."""


def listen(port: int | None) -> socket.socket:
    """Opens a socket on loopback. With no port, it takes the first free one from the usual up."""
    ports = range(_usual_port(), _PORTS.stop, _STEP) if port is None else [port]
    for number in ports:
        try:
            return socket.create_server((ADDRESS, number))
        except OSError as error:
            cause = f"cannot listen on {number}: {os.strerror(error.errno or 0)}"
            if error.errno != errno.EADDRINUSE:
                break
    fix = "Choose another port, or 0 for any that is free."
    raise InputError(Problem(cause, fix, place="--port"))


@contextmanager
def announcing(port: int) -> Iterator[None]:
    """Tells `viewer_port`, in this user's other processes, that a viewer runs on that port."""
    with ExitStack() as stack:
        with suppress(OSError):  # With no cache, links name the port of a viewer yet to start.
            lock_file = stack.enter_context((cache_folder("viewers") / str(port)).open("ab"))
            lock_descriptor(lock_file.fileno())
        yield


def viewer_port() -> int:
    """The port of a running viewer, or else the one that a plain `gankai view` would take now."""
    # One process at a time, or each could take the other's probe of a note for a viewer.
    with suppress(OSError), FileLock(cache_folder("viewers") / "probing"):
        lock_files = [it for it in cache_folder("viewers").iterdir() if it.name.isdecimal()]
        if running := [int(lock_file.name) for lock_file in lock_files if _is_held(lock_file)]:
            return min(running)
    try:
        with listen(None) as free:
            return int(free.getsockname()[1])
    except InputError:
        return USUAL_PORT  # No viewer could start either, and that must not cost a finished run.


def _is_held(lock_file: Path) -> bool:
    """Whether its viewer runs. The system releases the lock however a viewer ends."""
    with lock_file.open("ab") as file:
        return not lock_descriptor(file.fileno(), blocking=False)


def _usual_port() -> int:
    text = os.environ.get(PORT_VARIABLE, "").strip() or str(USUAL_PORT)
    if not (text.isdecimal() and len(text) < 6 and int(text) in _PORTS):
        fix = f"Give a number from {_PORTS[0]} to {_PORTS[-1]}, or unset it."
        raise InputError(Problem(f"'{text}' is not a port", fix, place=PORT_VARIABLE))
    return int(text)
