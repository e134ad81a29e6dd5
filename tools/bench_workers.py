"""Measures `gankai serve --workers`, on Linux. docs/deployment.md has the figures.

workers      the most matches that one worker and several hold, at ten observations a second
throughput   observations a second at full speed, from clients that cost almost no CPU
kill         what the matches see when one worker gets SIGKILL
"""

import argparse
import asyncio
import json
import os
import signal
import socket
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode

from bench_server import TARGET, TICK, WARM_UP, Load, Server, Traffic, serving
from gankai import Team
from gankai.server import messages
from gankai.server.encoding import decode_reply, encode

CORES = sorted(os.sched_getaffinity(0))
RETRY = 0.02
"""Seconds before a client connects again, as `RemoteBots` first waits."""
AFTER_KILL = 8.0
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@contextmanager
def serving_on_cores(workers: int) -> Iterator[Server]:
    """A server that has a core for each worker. The clients get the rest, or else share them."""
    limits = "--matches", "100000", "--rate", "1000000"
    with serving("--workers", str(workers), *limits) as server:
        server.metrics()  # Once it answers, the workers are there.
        for pid in (server.process.pid, *server.workers()):
            os.sched_setaffinity(pid, CORES[-workers:])
        os.sched_setaffinity(0, CORES[:-workers] or CORES)
        yield server


def opening(traffic: Traffic, resume: str | None = None, *, lockstep: bool = False) -> bytes:
    """The encoded message that opens or resumes a match."""
    sent = messages.Open(
        version=messages.VERSION,
        description=traffic.description,
        team=Team.BLUE,
        profile=traffic.profile,
        resume=resume,
        lockstep=lockstep,
    )
    return encode(sent, packed=True)


def capacity(traffic: Traffic, workers: int, step: int, seconds: float) -> int:
    """The most matches with which the server keeps up, as a multiple of `step`."""

    def keeps_up(matches: int) -> bool:
        with serving_on_cores(workers) as server:
            figures = asyncio.run(Load(server, traffic).measure(matches, seconds, ""))
        shown = ("matches", "p99_ms", "core_used", "load_average")
        print(json.dumps({"workers": workers} | {key: figures[key] for key in shown}), flush=True)
        return float(str(figures["p99_ms"])) < 1000 * TARGET

    return next(most for most in count(0, step) if not keeps_up(most + step))


def throughput(traffic: Traffic, workers: int, matches: int, seconds: float) -> float:
    """Observations a second, when each match sends `seconds` of play at once, in lockstep."""
    length = round(seconds / TICK)

    def framed(*sent: bytes) -> bytes:
        return b"".join(Frame(Opcode.BINARY, data).serialize(mask=True) for data in sent)

    def read_to_the_end(connection: socket.socket) -> float:
        # The close frame is last. Replies are not parsed, and are read in batches.
        while not connection.recv(2**20).endswith(b"\x88\x02\x03\xe8"):
            time.sleep(RETRY)
        return time.monotonic()

    firsts = [at * traffic.spread // matches for at in range(matches)]
    close = encode(messages.Close(), packed=True)
    plays = [
        framed(traffic.observations[at], *traffic.changes[at + 1 : at + length], close)
        for at in firsts
    ]
    with serving_on_cores(workers) as server, ThreadPoolExecutor(2 * matches) as threads:
        connections = [socket.create_connection(("127.0.0.1", server.port), 600) for _ in plays]
        for connection in connections:
            for sent in (HANDSHAKE, framed(opening(traffic, lockstep=True))):
                connection.sendall(sent)
                connection.recv(2**16)
        began = time.monotonic()
        threads.map(socket.socket.sendall, connections, plays)
        ended = max(threads.map(read_to_the_end, connections))
        assert server.metrics()["gankai_observations_total"] == matches * length
        for connection in connections:
            connection.close()
    return matches * length / (ended - began)


@dataclass
class ResumingMatch:
    """A client that waits for each reply, and resumes when its connection is lost."""

    connections: int = 0
    replies: list[tuple[int, float, float]] = field(default_factory=list)
    """The number of the connection, and when the observation was sent and answered."""

    async def play(self, url: str, traffic: Traffic, share: float) -> None:
        """Plays until it is cancelled. `share`, from 0 to 1, places it in the match and a tick."""
        resume, ticks = None, count(int(share * traffic.spread))
        await asyncio.sleep(share * (WARM_UP - 1))
        while True:
            with suppress(WebSocketException, OSError):
                self.connections += 1
                async with connect(url, compression=None, proxy=None) as websocket:
                    await websocket.send(opening(traffic, resume))
                    await websocket.recv()
                    encoded = traffic.observations
                    for tick in ticks:
                        sent = time.monotonic()
                        await websocket.send(encoded[tick])
                        encoded, reply = traffic.changes, None
                        while not isinstance(reply, messages.Commands):
                            reply = decode_reply(await websocket.recv(decode=False))
                        resume = reply.resume or resume
                        self.replies.append((self.connections, sent, time.monotonic()))
                        await asyncio.sleep(sent + TICK - time.monotonic())
            await asyncio.sleep(RETRY)


async def kill(server: Server, traffic: Traffic, matches: int) -> dict[str, object]:
    """Kills the first worker, and says how its matches and the others fared."""
    clients = [ResumingMatch() for _ in range(matches)]
    async with asyncio.TaskGroup() as group:
        playing = [
            client.play(server.url, traffic, at / matches) for at, client in enumerate(clients)
        ]
        tasks = [*map(group.create_task, playing)]
        while not all(len(client.replies) > WARM_UP / TICK for client in clients):
            await asyncio.sleep(TICK)
        held = (await asyncio.to_thread(server.metrics))['gankai_worker_matches{worker="1"}']
        killed = time.monotonic()
        os.kill(server.workers()[0], signal.SIGKILL)
        await asyncio.sleep(AFTER_KILL)
        for task in tasks:
            task.cancel()
    back = [
        next((answered for number, _, answered in client.replies if number > 1), float("inf"))
        for client in clients
        if client.connections > 1
    ]
    others = [reply for client in clients if client.connections == 1 for reply in client.replies]

    def worst_ms(start: float, end: float) -> float | None:
        waits = [answered - sent for _, sent, answered in others if start <= sent < end]
        return round(1000 * max(waits), 1) if waits else None

    return {
        "matches_of_the_killed": held,
        "matches_that_reconnected": len(back),
        "median_seconds_to_commands": round(statistics.median(back) - killed, 2),
        "worst_seconds_to_commands": round(max(back) - killed, 2),
        "others_worst_ms_before": worst_ms(killed - 2, killed),
        "others_worst_ms_after": worst_ms(killed, killed + AFTER_KILL),
        "load_average": round(os.getloadavg()[0], 1),
    }


def main() -> None:
    """Runs the tests that the command line names."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tests", nargs="+", choices=["workers", "throughput", "kill"])
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--matches", type=int, default=50, help="in all, and the step of `workers`")
    parser.add_argument("--seconds", type=float, default=15, help="of play, in each match")
    parser.add_argument("--runs", type=int, default=3, help="of `throughput` and `kill`")
    parser.add_argument("--profile", default="hard")
    options = parser.parse_args()
    traffic = Traffic(options.seconds, options.profile)
    for test in options.tests:
        for _ in range(1 if test == "workers" else options.runs):
            if test == "kill":
                with serving_on_cores(options.workers) as server:
                    figures = asyncio.run(kill(server, traffic, options.matches))
            else:
                measure = capacity if test == "workers" else throughput
                one, several = (
                    round(measure(traffic, workers, options.matches, options.seconds))
                    for workers in (1, options.workers)
                )
                figures = {"one": one, "several": several, "ratio": one and round(several / one, 2)}
            print(json.dumps({"test": test} | figures), flush=True)


if __name__ == "__main__":
    main()
