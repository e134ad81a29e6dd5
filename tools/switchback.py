"""Builds the C# example, starts a bot server on a free port, and runs the game against it.

switchback.py [A] [B] [OPTIONS]   plays; `--help` lists the game's options
switchback.py --record DIR ...    the same, and the server records each side into DIR
switchback.py --kills N           kills and restarts the server N times in a real-time match
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

GAME = Path(__file__).resolve().parent.parent / "clients" / "csharp" / "Switchback"
NO_DOTNET = "the C# client needs `dotnet` on the path: a .NET SDK, 8 or later"
QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}


def build(project: Path) -> None:
    """Builds the C# project. Exits with the compiler's messages if that fails."""
    command = ["dotnet", "build", str(project), "-c", "Release", "--disable-build-servers", "-v:q"]
    built = subprocess.run(command, env=os.environ | QUIET, capture_output=True, check=False)
    if built.returncode:
        sys.exit((built.stdout + built.stderr).decode(errors="replace"))


def program(project: Path) -> list[str]:
    """The command that runs a built C# project."""
    return ["dotnet", str(project / "bin" / "Release" / f"{project.name}.dll")]


@contextmanager
def running(command: list[str], **streams: int) -> Iterator[subprocess.Popen[str]]:
    """Starts a process, and kills it when the block ends."""
    stdin, stdout, stderr = map(streams.get, ("stdin", "stdout", "stderr"))
    with subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(*options: str, again: str = "") -> Iterator[str]:
    """The address of a new `gankai serve`, which is `again` if that is given."""
    port = str(urlsplit(again).port or 0)
    # The usual limit on messages would hold a lockstep match to 100 times real time.
    serve = [sys.executable, "-m", "gankai", "serve", "--port", port, "--rate", "100000", *options]
    with running(serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        address = server.stdout.readline().strip()
        if not address:
            sys.exit(f"The server did not start. To see why, run: {' '.join(serve)}")
        yield address


def recoveries(kills: int, arguments: list[str], between: float) -> Iterator[tuple[float, float]]:
    """Seconds to each new server's first command: from its launch, and from when it listens."""
    with ExitStack() as server:
        address = server.enter_context(serving())
        game = [*program(GAME), *arguments, "--real-time", "--json", "--server", address]
        with running(game, stderr=subprocess.PIPE) as match:
            _await_bots(match)
            for _ in range(kills):
                time.sleep(between)
                server.close()
                launched = time.perf_counter()
                server.enter_context(serving(again=address))
                listening = time.perf_counter()
                _await_bots(match)
                now = time.perf_counter()
                yield now - launched, now - listening


def _await_bots(match: subprocess.Popen[str]) -> None:
    said = ""
    for said in match.stderr or ():
        if "the bots are playing" in said:
            return
    sys.exit(f"The match ended with no bots. {said}")


def main() -> int:
    """Builds and runs the game, and returns its exit status."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--kills", type=int, default=0)
    parser.add_argument("--record")
    own, arguments = parser.parse_known_args()
    if "--help" in arguments:
        print(__doc__, flush=True)
    if not shutil.which("dotnet"):
        sys.exit(NO_DOTNET)
    build(GAME)
    if own.kills > 0:
        columns = zip(*recoveries(own.kills, arguments, between=4), strict=True)
        for start, seconds in zip(("is launched", "listens"), columns, strict=True):
            print(
                f"From when the new server {start} to the bots' next command: "
                f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"
            )
        return 0
    with serving(*(["--record", own.record] if own.record else [])) as address:
        return subprocess.call([*program(GAME), *arguments, "--server", address])


if __name__ == "__main__":
    sys.exit(main())
