"""Real servers on loopback, and clients that speak the protocol by hand."""

import asyncio
import json
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
from contextlib import ExitStack

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gankai import __version__, load_content
from gankai.server import access
from gankai.server.library import ProfileLibrary
from gankai.server.pool import MatchPool
from gankai.server.service import Service

PATIENCE = 120
"""Seconds. Only a test that is failing anyway waits this long."""

DUEL = {
    "tick": 0.5,
    "map": {"lanes": [{"name": "mid", "points": [[0, 0], [80, 0]]}], "team_size": 1},
    "heroes": {
        "knight": {
            "stats": {
                "health": 600,
                "attack_damage": 50,
                "attack_speed": 1,
                "attack_range": 5,
                "move_speed": 3.5,
            }
        }
    },
}


class Client:
    """In its game, blue's hero 0 stands beside red's dying hero 1."""

    def __init__(self, socket):
        self.socket = socket

    @staticmethod
    def opening(**fields):
        return {"type": "open", "version": 1, "team": "blue", "description": DUEL} | fields

    @staticmethod
    def observation(time, **fields):
        units = [
            {"id": 0, "kind": "hero", "team": "blue", "x": 30, "y": 0, "hp": 600},
            {"id": 1, "kind": "hero", "team": "red", "x": 34, "y": 0, "hp": 40},
        ]
        return {"type": "observation", "time": time, "units": units} | fields

    def send(self, message):
        self.socket.send(json.dumps(message) if isinstance(message, dict) else message)

    def read(self):
        data = self.socket.recv(PATIENCE)
        return json.loads(data) if isinstance(data, str) else msgspec.msgpack.decode(data)

    def ask(self, message):
        self.send(message)
        return self.read()

    def open(self, **fields):
        self.opened = self.ask(self.opening(**fields))
        assert self.opened["type"] == "opened", self.opened
        return self

    def see(self, time, **fields):
        return self.ask(self.observation(time, **fields))

    def plays(self, start=0, **fields):
        """The kinds of command that two seconds of observations bring."""
        answers = [self.see(start + step / 2, **fields) for step in range(4)]
        return {command["kind"] for answer in answers for command in answer["commands"]}

    def close_code(self):
        """Reads on to the end."""
        try:
            while True:
                self.socket.recv(PATIENCE)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


class Address:
    def __init__(self, port, stack):
        self.port = port
        self.url = f"ws://127.0.0.1:{port}/"
        self._stack = stack

    def connect(self, **options):
        options = {"proxy": None, "max_queue": None, "close_timeout": 1} | options
        return Client(self._stack.enter_context(connect(self.url, **options)))

    def open(self, **fields):
        return self.connect().open(**fields)

    def get(self, path, **headers):
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", headers=headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = direct.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode()

    def metric(self, name):
        lines = (line.rpartition(" ") for line in self.get("/metrics")[1].splitlines())
        return next((float(value) for key, _, value in lines if key == f"gankai_{name}"), 0)

    def wait_for(self, name, value):
        deadline = time.monotonic() + PATIENCE
        while self.metric(name) != value:
            assert time.monotonic() < deadline, f"{name} never became {value}"
            time.sleep(0.1)


class Running(Address):
    """A server in a thread of this process."""

    def __init__(self, stack, library, token=None, drain=0, tls=None, **options):
        self.pool = MatchPool(library, __version__, **options)
        self.service = Service(self.pool, token, drain, tls=tls)
        listener = stack.enter_context(access.listen("127.0.0.1", 0, token))
        self.loop = asyncio.new_event_loop()
        work = self.service.serve(listener)
        self._thread = threading.Thread(target=self.loop.run_until_complete, args=[work])
        self._thread.start()
        stack.callback(self.loop.close)
        stack.callback(self.finish)
        super().__init__(listener.getsockname()[1], stack)

    def stop(self):
        self.loop.call_soon_threadsafe(self.service.stop)

    def finish(self):
        self.stop()
        self.join()

    def join(self):
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    def hold(self):
        """Stalls the server until the event that it returns is set."""
        held, released = threading.Event(), threading.Event()
        self.loop.call_soon_threadsafe(lambda: (held.set(), released.wait(PATIENCE)))
        assert held.wait(PATIENCE)
        return released


class Process(Address):
    """`gankai serve`, as an operator runs it."""

    def __init__(self, stack, *arguments, port=0):
        command = [sys.executable, "-m", "gankai", "serve", "--port", port, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(map(str, command), text=True, **pipes)
        stack.enter_context(self.process)
        stack.callback(self.process.kill)
        url = self.process.stdout.readline()
        assert url, self.process.stderr.read()
        self.printed = url.strip()
        super().__init__(int(url.strip().rstrip("/").rpartition(":")[2]), stack)


@pytest.fixture(scope="session")
def library():
    return ProfileLibrary(load_content())


@pytest.fixture
def serve(library):
    with ExitStack() as stack:
        yield lambda library=library, **options: Running(stack, library, **options)


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def launch():
    with ExitStack() as stack:
        yield lambda *arguments, **options: Process(stack, *arguments, **options)
