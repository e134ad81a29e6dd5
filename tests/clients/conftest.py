import json
import os
import queue
import runpy
import shutil
import subprocess
import threading
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from websockets.sync.server import serve

HERE = Path(__file__).parent
PATIENCE = 60
"""Seconds. Only a test that is going to fail waits this long."""

KNIGHT = {"health": 600, "attack_damage": 50, "attack_speed": 1, "attack_range": 5, "move_speed": 3}
DUEL = {
    "tick": 0.5,
    "map": {"lanes": [{"name": "mid", "points": [[0, 0], [80, 0]]}]},
    "heroes": {"Sir_Knight": {"stats": KNIGHT}},
}


@pytest.fixture(scope="session")
def tool():
    """tools/switchback.py, once the client, the game and the probe are built."""
    tool = SimpleNamespace(**runpy.run_path(str(HERE.parents[1] / "tools" / "switchback.py")))
    if not shutil.which("dotnet"):
        give_up = pytest.fail if os.environ.get("GANKAI_NEED_DOTNET") else pytest.skip
        give_up(tool.NO_DOTNET)
    tool.build(HERE / "Probe")
    return tool


@pytest.fixture(scope="session")
def server(tool):
    with tool.serving() as address:
        yield address


class Client:
    """A C# `BotClient`. Its methods are the verbs of Probe/Program.cs."""

    def __init__(self, process):
        self._process = process

    def __getattr__(self, verb):
        def call(**arguments):
            print(json.dumps({"do": verb, **arguments}), file=self._process.stdin, flush=True)
            return json.loads(self._process.stdout.readline()).get("result")

        return call

    def open(self, server, *, patience=PATIENCE, token=None, newtonsoft=False, **fields):
        opening = {"description": DUEL, "team": "blue", **fields}
        return self.connect(
            server=server, open=opening, patience=patience, token=token, newtonsoft=newtonsoft
        )

    def see(self, time, **fields):
        self.observe(observation={"time": time, **fields})


@pytest.fixture(scope="session")
def probe(tool):
    command = tool.program(HERE / "Probe")
    with tool.running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Client(process)


@pytest.fixture
def client(probe):
    yield probe
    probe.dispose()


class Line:
    """The server's end of one connection."""

    def __init__(self, socket):
        self.socket = socket
        self.opening = self.hear()

    def hear(self):
        return msgspec.msgpack.decode(self.socket.recv(PATIENCE))

    def say(self, type, **fields):
        self.socket.send(msgspec.msgpack.encode({"type": type, **fields}))

    def answer(self, observation, *commands, **fields):
        id, time = observation["id"], observation["time"]
        self.say("commands", id=id, time=time, commands=commands, **fields)


@pytest.fixture
def puppet():
    """A server on a real socket that says only what the test tells it to."""
    sockets = queue.Queue()
    finished = threading.Event()

    def hold(socket):
        sockets.put(socket)
        finished.wait()

    def accept(opened=True):
        line = Line(sockets.get(timeout=PATIENCE))
        if opened:
            line.say("opened", version=1, server="puppet")
        return line

    with serve(hold, "127.0.0.1", 0, close_timeout=0, max_queue=None) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        address = f"ws://127.0.0.1:{listener.socket.getsockname()[1]}/"
        yield SimpleNamespace(address=address, accept=accept)
        finished.set()
