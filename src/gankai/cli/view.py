"""`gankai view`"""

import signal
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from gankai.cli.options import Packs
from gankai.cli.terminal import log, open_replay, running_matches, write


def view(
    file: Annotated[
        Path | None, Argument(metavar="[REPLAY]", help="A replay to open. Default: the lobby.")
    ] = None,
    replays: Annotated[
        Path, Option(metavar="DIR", help="The replays to list, and where matches are saved.")
    ] = Path("replays"),
    port: Annotated[
        int | None,
        Option(min=0, max=65535, metavar="N", help="0 picks a free one. Default: 8642, if free."),
    ] = None,
    browser: Annotated[bool, Option(help="Open the page in your browser.")] = True,
    content: Packs = None,
) -> None:
    """Watch replays and play against the bots, in a browser."""
    from gankai.bots.reloading import PackWatcher
    from gankai.viewer import address, server
    from gankai.viewer.replay_store import ReplayStore

    if file is not None:
        open_replay(file)  # To refuse a bad file before the server starts.
    _stop_on_hangup()
    app = server.application(PackWatcher(content or ()), ReplayStore(replays), file)
    with address.listen(port) as socket, address.announcing(socket.getsockname()[1]):
        path = server.OPENED if file else "/"
        url = f"http://{address.ADDRESS}:{socket.getsockname()[1]}{path}"
        write([f"{url}\n".encode()])
        log("Open that address in a browser. Ctrl-C stops the viewer.")
        if browser:
            _open(url)
        with running_matches():
            server.server(app).run([socket])


def _stop_on_hangup() -> None:
    """A terminal that closes sends SIGHUP. The server saves its match on SIGTERM, as on Ctrl-C."""
    # Under nohup the signal is ignored, and must stay so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _open(url: str) -> None:
    import os
    import threading
    import webbrowser

    # With no desktop, Python would start a text browser in this terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
