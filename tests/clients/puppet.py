"""A server on a real socket that says only what a test tells it to."""

import queue
import threading
from contextlib import contextmanager

import msgspec
from probes import PATIENCE
from websockets.sync.server import serve

MOVE = {"kind": "move", "hero": 0, "x": 1, "y": 2}


def ping(time, name="attack"):
    return {"kind": "ping", "time": time, "name": name}


def times(records):
    return [record["time"] for record in records]


class Line:
    """The server's end of one connection."""

    def __init__(self, socket):
        self.socket = socket
        self.opening = self.hear()

    def hear(self):
        return msgspec.msgpack.decode(self.socket.recv(PATIENCE))

    def say(self, type, **fields):
        self.socket.send(msgspec.msgpack.encode({"type": type, **fields}))

    def greet(self, **fields):
        self.say("opened", version=1, server="puppet", **fields)

    def answer(self, observation, *commands, **fields):
        id, time = observation["id"], observation["time"]
        self.say("commands", id=id, time=time, commands=commands, **fields)

    def refuse(self, request, field, code="invalid", message="bad"):
        self.say("error", id=request["id"], code=code, message=message, field=field, fatal=False)

    def round_trip(self, client, time, *commands, **fields):
        """Gives the observation as the server got it."""
        client.see(time, **fields)
        self.answer(heard := self.hear(), *commands)
        assert client.answered(time=time)
        return heard


class Puppet:
    def __init__(self):
        self.address = ""
        self.sockets = queue.Queue()

    def accept(self, opened=True, **fields):
        line = Line(self.sockets.get(timeout=PATIENCE))
        if opened:
            line.greet(**fields)
        return line


@contextmanager
def listening(tls=None, **options):
    puppet, finished = Puppet(), threading.Event()

    def hold(socket):
        puppet.sockets.put(socket)
        finished.wait()

    options = {"close_timeout": 0, "max_queue": None} | options
    with serve(hold, "127.0.0.1", 0, ssl=tls, **options) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        scheme = "wss" if tls else "ws"
        puppet.address = f"{scheme}://127.0.0.1:{listener.socket.getsockname()[1]}/"
        try:
            yield puppet
        finally:
            finished.set()
