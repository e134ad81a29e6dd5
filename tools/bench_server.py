"""Measures `gankai serve` on one core, on Linux. docs/server.md has the figures.

The clients send observations that were recorded from one arena match and encoded beforehand, so
they cost little. Each plays one team of five, from its own moment of that match.
"""

import argparse
import asyncio
import json
import math
import os
import random
import statistics
import subprocess
import sys
import time
import urllib.request
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from against_release import RELEASE, install, too_new, without
from gankai import Arena, Description, Link, Match, Observation, RemoteBots, Team, load_content
from gankai.content import Content
from gankai.server import messages, to_wire
from gankai.server.diffing import changes_between
from gankai.server.encoding import Decoder, decode_request, encode

TICK = 0.1
TARGET = 0.05
"""The 99th percentile of a reply, in seconds."""
SPREAD_MINUTES = 10
"""Clients start from moments spread over so much of the match, if it lasts long enough."""
WARM_UP = 3.0
SPARE = 30.0
"""Seconds of observations beyond those of a test, since a busy machine stretches it."""
*CLIENT_CORES, SERVER_CORE = sorted(os.sched_getaffinity(0))


class _Answer(Struct):
    type: Literal["commands"]
    id: int


_ANSWER: Decoder[_Answer] = Decoder(_Answer)


@dataclass
class Server:
    """A running `gankai serve` on loopback."""

    process: subprocess.Popen[str]
    port: int

    @property
    def url(self) -> str:
        """Its WebSocket address."""
        return f"ws://127.0.0.1:{self.port}/"

    def workers(self) -> list[int]:
        """The process ids of its workers, oldest first. The release's server has none."""
        pid = self.process.pid
        return [int(one) for one in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]

    def metrics(self) -> dict[str, float]:
        """Its Prometheus metrics, by name."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{self.port}/metrics") as response:
            lines = [line.rpartition(" ") for line in response.read().decode().splitlines()]
        return {name: float(value) for name, _, value in lines if not name.startswith("#")}


def run_queue_seconds(pid: int) -> float:
    """Seconds for which that process had work, and others had its core."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9


@contextmanager
def serving(
    *arguments: str, port: int = 0, wait: bool = True, python: Path | None = None
) -> Iterator[Server]:
    """Runs a server on its own core for the block. With `wait`, it yields once that listens."""
    interpreter = [str(python), "-I"] if python else [sys.executable]
    command = [*interpreter, "-m", "gankai", "serve", "--port", str(port), *arguments]
    pipes = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, text=True, stdout=pipes[0], stderr=pipes[1]) as process:
        try:
            os.sched_setaffinity(process.pid, {SERVER_CORE})
            assert process.stdout is not None
            if wait:
                port = int(process.stdout.readline().strip("/\n").rpartition(":")[2])
            yield Server(process, port)
        finally:
            process.kill()


def _with_a_huge_map(game: Description) -> Description:
    """As many waypoints and links as a map may have, with links that cross all of it."""
    rng = random.Random(0)
    links = tuple(Link(a=rng.randrange(2000), b=rng.randrange(2000)) for _ in range(20_000))
    spots = tuple((rng.uniform(-7e3, 7e3), rng.uniform(-7e3, 7e3)) for _ in range(2000))
    return replace(game, map=replace(game.map, name="NAME", walls=(), waypoints=spots, links=links))


class Traffic:
    """The encoded observations of one recorded match, for clients to send."""

    def __init__(
        self, seconds: float, profile: str, packed: bool = True, content: Content | None = None
    ) -> None:
        arena = Arena(content=content)
        self.description = arena.describe()
        self.profile, self.packed = profile, packed
        self.huge_opening = self.opening(_with_a_huge_map(self.description))
        self.observations: list[bytes] = []
        self.changes: list[bytes] = []
        """The same ones, each as its changes from the one before where it can be."""
        self._last: Observation | None = None
        match = Match(arena, profile, profile, seed=1)
        match.watchers.append(lambda views, _: self._keep(views[Team.BLUE]))
        needed = round((seconds + SPARE) / TICK)
        match.step(round(SPREAD_MINUTES * 60 / TICK) + needed)
        self.spread = len(self.observations) - needed
        if self.spread < 0:
            sys.exit("The match to send ended too soon. Ask for fewer seconds.")

    def _keep(self, seen: Observation) -> None:
        id, whole = len(self.observations), to_wire.observation(seen)
        changes = (self._last and changes_between(self._last, seen, since=id - 1)) or whole
        whole.id = changes.id = id
        self.observations.append(encode(whole, self.packed))
        self.changes.append(encode(changes, self.packed))
        self._last = seen

    def opening(self, description: Description | None = None) -> bytes:
        """The encoded message that opens a match."""
        game = description or self.description
        sent = messages.Open(version=1, description=game, team=Team.BLUE, profile=self.profile)
        return encode(sent, self.packed)


@dataclass
class Load:
    """Simulated clients of one server, and the seconds that they wait for replies."""

    server: Server
    traffic: Traffic
    whole: bool = False
    """Whether every observation is sent whole."""
    waits: list[float] = field(default_factory=list)
    """For every observation, until the commands that answered it or overtook it."""
    unanswered: list[deque[tuple[int, float]]] = field(default_factory=list)

    async def play(self, share: float) -> None:
        """Plays one client. `share`, from 0 to 1, places it in the match and within a tick."""
        traffic = self.traffic
        sent: deque[tuple[int, float]] = deque()
        self.unanswered.append(sent)
        await asyncio.sleep(share * (WARM_UP - 1))
        async with connect(self.server.url, compression=None, proxy=None) as socket:
            await socket.send(self.traffic.opening())
            assert b"opened" in await socket.recv(decode=False)

            async def read() -> None:
                while True:
                    reply = await socket.recv(decode=False)
                    if b"warning" in reply[:20]:
                        continue  # An older server warns of the fields that it lacks.
                    answered = _ANSWER(reply).id
                    while sent and sent[0][0] <= answered:
                        self.waits.append(time.monotonic() - sent.popleft()[1])

            async with asyncio.TaskGroup() as group:
                group.create_task(read())
                due = (time.monotonic() // TICK + 1 + share) * TICK
                first = int(share * self.traffic.spread)
                for id in range(first, len(self.traffic.observations)):
                    await asyncio.sleep(due - time.monotonic())
                    due += TICK
                    sent.append((id, time.monotonic()))
                    data = (traffic.observations if self.whole or id == first else traffic.changes)[
                        id
                    ]
                    await socket.send(data, text=not traffic.packed)

    async def send_garbage(self) -> None:
        """Twenty bad messages a second: noise, cut short, of the wrong shape, and too large."""
        rng = random.Random(0)
        real = self.traffic.observations[-1]
        junk = [
            rng.randbytes(2000),
            real[:-9],
            real.replace(b"hp", b"xp"),
            b"[" * 100_000,
        ] * 25
        while True:
            with suppress(WebSocketException, OSError):
                async with connect(self.server.url, proxy=None, max_queue=None) as socket:
                    await socket.send(self.traffic.opening())
                    for message in [*junk[: rng.choice([50, 100])], b" " * 2_000_000]:
                        await asyncio.sleep(0.05)
                        await socket.send(message)

    async def never_read(self) -> None:
        """Asks for reasons, which make the longest replies, and comes back when it is cut off."""
        while True:
            with suppress(WebSocketException, OSError):
                async with connect(self.server.url, proxy=None, ping_interval=None) as socket:
                    socket.transport.pause_reading()
                    await socket.send(self.traffic.opening())
                    for observation in self.traffic.observations[self.traffic.spread // 2 :]:
                        await asyncio.sleep(TICK)
                        asking = decode_request(observation)
                        await socket.send(encode(replace(asking, reasons=True), packed=True))

    async def open_huge_maps(self) -> None:
        """Each has a new name, or the server would know its routes already."""
        for number in count():
            async with connect(self.server.url, proxy=None) as socket:
                await socket.send(self.traffic.huge_opening.replace(b"NAME", b"%04d" % number))
                assert b"opened" in await socket.recv(decode=False)

    async def measure(self, matches: int, seconds: float, interference: str) -> dict[str, object]:
        """Runs that many clients, beside any interference, and returns the figures."""
        others = {
            "bad": (self.send_garbage, self.never_read),
            "opens": (self.open_huge_maps,),
            "": (),
        }
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self.play(at / matches)) for at in range(matches)]
            await asyncio.sleep(WARM_UP)
            tasks += [group.create_task(other()) for other in others[interference]]
            self.waits.clear()
            server, clients = (*self.server.workers(), self.server.process.pid)[0], os.getpid()
            began, clients_lost = time.monotonic(), run_queue_seconds(clients)
            samples = [await asyncio.to_thread(self.server.metrics)]
            marks, lost = [0], [run_queue_seconds(server)]
            for _ in range(10):
                await asyncio.sleep(seconds / 10)
                samples.append(await asyncio.to_thread(self.server.metrics))
                marks.append(len(self.waits))
                lost.append(run_queue_seconds(server))
            seconds, clients_lost = (
                time.monotonic() - began,
                run_queue_seconds(clients) - clients_lost,
            )
            # Or a match that was starved of answers would not count at all.
            owed = [began + seconds - at for sent in self.unanswered for _, at in sent]
            waits = sorted(self.waits + owed)
            for task in tasks:
                task.cancel()

        def grown(name: str) -> float:
            return samples[-1].get(name, 0) - samples[0].get(name, 0)

        cpu, seen = grown("process_cpu_seconds_total"), grown("gankai_observations_total")
        return {
            "matches": matches,
            "seconds": round(seconds),
            "replies": len(waits),
            "median_ms": round(1000 * statistics.median(waits), 1),
            "p99_ms": _p99_ms(waits),
            "p99_ms_by_tenth": [_p99_ms(self.waits[a:b]) for a, b in pairwise(marks)],
            "seconds_lost_by_tenth": [round(b - a, 1) for a, b in pairwise(lost)],
            "worst_ms": round(1000 * waits[-1], 1),
            "skipped": grown("gankai_observations_skipped_total"),
            "core_used": round(cpu / seconds, 3),
            "cpu_ms_an_observation": round(1000 * cpu / seen, 3),
            "megabytes": [round(s["process_resident_memory_bytes"] / 2**20, 1) for s in samples],
            "garbage_refused": sum(grown(name) for name in samples[-1] if "errors_total" in name),
            "opened": grown("gankai_matches_opened_total"),
            "core_lost_to_others": round((lost[-1] - lost[0]) / seconds, 3),
            "clients_core_lost": round(clients_lost / seconds, 3),
            "load_average": round(os.getloadavg()[0], 1),
        }


def _p99_ms(waits: list[float]) -> float | None:
    return round(1000 * sorted(waits)[int(0.99 * len(waits))], 1) if waits else None


@dataclass
class Bench:
    """Puts one kind of traffic to new servers, each run by `python` or else by this interpreter."""

    traffic: Traffic
    whole: bool
    arguments: list[str]
    python: Path | None = None

    def load(self, matches: int, seconds: float, interference: str = "") -> bool:
        """Prints the figures of one load, and returns whether the server kept up."""
        arguments = "--matches", str(matches + 10), *self.arguments
        with serving(*arguments, python=self.python) as server:
            load = Load(server, self.traffic, self.whole)
            figures = asyncio.run(load.measure(matches, seconds, interference))
        print(json.dumps(figures), flush=True)
        return float(str(figures["p99_ms"])) < 1000 * TARGET

    def capacity(self, step: int, seconds: float) -> int:
        """The most matches with which it keeps up, as a multiple of `step`."""
        return next(most for most in count(0, step) if not self.load(most + step, seconds))


def against_release(options: argparse.Namespace, seconds: float) -> dict[str, float]:
    """Both servers' capacities, with the heroes that the release can read. It has no `changes`."""
    python = install(RELEASE) / "bin" / "python"
    content = without(load_content(), too_new(python, Arena().describe()))
    traffic = Traffic(seconds, options.profile, not options.json, content)
    then = Bench(traffic, True, [], python).capacity(options.matches, seconds)
    now = Bench(traffic, options.whole, []).capacity(options.matches, seconds)
    return {"release": then, "today": now, "ratio": round(now / then, 2) if then else math.inf}


def restart(profile: str) -> float:
    """Seconds from SIGKILL until commands come again, when a new server is started at once."""
    match = Match(arena := Arena(), "classic", "classic", seed=1)
    match.step(900)
    with serving() as first, RemoteBots(first.url, arena.describe(), Team.BLUE, profile) as bots:
        bots.step(arena.observe(Team.BLUE))
        began = time.monotonic()
        first.process.kill()
        first.process.wait()
        with serving(port=first.port, wait=False):
            while not bots.step(arena.observe(Team.BLUE)):
                time.sleep(TICK)
                match.step()
            return time.monotonic() - began


def main() -> None:
    """Runs the tests that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    tests = ["soak", "capacity", "release", "opens", "restart"]
    parser.add_argument("tests", nargs="+", choices=tests)
    parser.add_argument("--matches", type=int, default=25, help="and the step of `capacity`")
    parser.add_argument("--seconds", type=float, help="600 for `soak`, and 15 for each other load")
    parser.add_argument("--profile", default="hard")
    parser.add_argument("--json", action="store_true", help="in place of MessagePack")
    parser.add_argument("--whole", action="store_true", help="send no `changes`")
    parser.add_argument("--record", metavar="DIR", help="have the server record there")
    options = parser.parse_args()
    os.sched_setaffinity(0, CLIENT_CORES or [SERVER_CORE])
    soak, short = options.seconds or 600, options.seconds or 15
    if {"soak", "capacity", "opens"} & set(options.tests):
        longest = soak if "soak" in options.tests else short
        traffic = Traffic(longest, options.profile, not options.json)
        sizes = {"bytes_whole": traffic.observations, "bytes_of_changes": traffic.changes}
        print(json.dumps({k: round(statistics.fmean(map(len, v))) for k, v in sizes.items()}))
        bench = Bench(
            traffic, options.whole, ["--record", options.record] if options.record else []
        )
    for test in options.tests:
        if test == "restart":
            print(json.dumps({"seconds": [round(restart(options.profile), 2) for _ in range(5)]}))
        elif test == "release":
            print(json.dumps(against_release(options, short)))
        elif test == "soak":
            bench.load(options.matches, soak, "bad")
        elif test == "opens":
            bench.load(options.matches, short, "opens")
        else:
            print(json.dumps({"most_matches": bench.capacity(options.matches, short)}))


if __name__ == "__main__":
    main()
