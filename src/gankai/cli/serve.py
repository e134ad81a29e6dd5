"""`gankai serve`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from gankai.cli.options import Packs
from gankai.cli.terminal import log, running_matches, sanitize, write
from gankai.errors import InputError, Problem
from gankai.server import limits

DEFAULT_PORT = 8643
_SHORTEST_HANG = 0.5


def serve(
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="0 picks a free port.")
    ] = DEFAULT_PORT,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="To listen on. All but loopback need a token.")
    ] = "127.0.0.1",
    token_file: Annotated[
        Path | None,
        Option(metavar="FILE", help="The token that clients must show. Default: $GANKAI_TOKEN."),
    ] = None,
    certificate: Annotated[
        Path | None, Option(metavar="FILE", help="Serve wss:// with this PEM certificate chain.")
    ] = None,
    key: Annotated[
        Path | None, Option(metavar="FILE", help="The certificate's private key, in PEM.")
    ] = None,
    workers: Annotated[
        int,
        Option(min=0, max=256, metavar="N", help="Processes that play. 0 is one for each core."),
    ] = 1,
    hang_limit: Annotated[
        float,
        Option(
            min=0,
            max=86_400,
            metavar="SECONDS",
            help="End a match that holds up its worker this long. 0 is never.",
        ),
    ] = limits.HANG_SECONDS,
    content: Packs = None,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="Save each match's replay there.")
    ] = None,
    record_limit: Annotated[
        int, Option(min=1, max=10**9, metavar="MB", help="Stop recording when DIR holds this much.")
    ] = limits.RECORDINGS_MEGABYTES,
    matches: Annotated[
        int | None,
        Option(
            min=1,
            max=100_000,
            metavar="N",
            help=f"The most matches at once, in all. Default: {limits.MATCHES} for each worker.",
        ),
    ] = None,
    rate: Annotated[
        int, Option(min=1, max=1_000_000, metavar="N", help="Messages a second from one client.")
    ] = limits.RATE,
    drain: Annotated[
        int,
        Option(min=0, max=86_400, metavar="SECONDS", help="Time to play on after SIGTERM."),
    ] = 0,
) -> None:
    """Play bots for any game, over a WebSocket."""
    import os

    from gankai import __version__
    from gankai.bots.reloading import PackWatcher
    from gankai.lab.local_executor import usable_cores
    from gankai.server import access, tls
    from gankai.server.hot_reload import library_of
    from gankai.server.pool import MatchPool
    from gankai.server.recordings import Recordings
    from gankai.server.service import Service
    from gankai.server.shared_counters import SharedCounters
    from gankai.server.supervisor import Supervisor

    can_fork = hasattr(os, "fork")
    if workers != 1 and not can_fork:
        fix = "Start a server for each core, each on its own port."
        raise InputError(Problem("needs fork, which this system lacks", fix, place="--workers"))
    if not (hang_limit == 0 or hang_limit >= _SHORTEST_HANG):
        cause = f"must be 0, or at least {_SHORTEST_HANG} s"
        raise InputError(
            Problem(cause, "Healthy workers would be taken for hung.", place="--hang-limit")
        )
    workers = workers or usable_cores()
    counters = SharedCounters(workers if can_fork else 0)
    token = access.read_token(token_file, os.environ.get(access.TOKEN_VARIABLE))
    context = tls.server_context(certificate, key)
    with access.listen(host, port, token) as listener:
        watcher = PackWatcher(content or ())
        library = library_of(watcher)
        recordings = Recordings(record, record_limit, counters) if record else None
        pool = MatchPool(
            library,
            __version__,
            matches=matches or limits.MATCHES * workers,
            rate=rate,
            recordings=recordings,
            counters=counters,
        )
        _log_to_standard_error()
        address, port = listener.getsockname()[:2]
        scheme = "wss" if context else "ws"
        write([f"{scheme}://{f'[{address}]' if ':' in address else address}:{port}/\n".encode()])
        log("Connect a game to that address. Ctrl-C stops the server.")
        edits = watcher if content else None
        service = Service(pool, token, drain, edits, context)
        with running_matches():
            (Supervisor(service, pool, edits, hang_limit) if can_fork else service).run(listener)


def _log_to_standard_error() -> None:
    import logging

    class EscapingFormatter(logging.Formatter):
        def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
            return sanitize(super().formatMessage(record))

        def formatException(self, ei: object) -> str:  # noqa: N802
            text = super().formatException(ei)  # type: ignore[arg-type]
            return "\n".join(f"  {sanitize(line)}" for line in text.split("\n"))

    handler = logging.StreamHandler()
    handler.setFormatter(EscapingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logger = logging.getLogger("gankai.server")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
