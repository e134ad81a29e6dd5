"""Each client behind the same verbs, so that one test can drive any of them as a game would."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import msgspec

from gankai import Description, InputError, RemoteBots, Team
from gankai.server import from_wire, messages, to_wire
from gankai.server.encoding import decode_request
from gankai.server.orders import order_from_wire

PATIENCE = 60
"""Seconds. Only a test that is going to fail waits this long."""

KNIGHT = {"health": 600, "attack_damage": 50, "attack_speed": 1, "attack_range": 5, "move_speed": 3}
DUEL = {
    "tick": 0.5,
    "map": {"lanes": [{"name": "mid", "points": [[0, 0], [80, 0]]}]},
    "heroes": {"Sir_Knight": {"stats": KNIGHT}},
}
UNITS = [
    {"id": 0, "kind": "hero", "team": "blue", "x": 30, "y": 0, "hp": 600, "name": "Sir_Knight"},
    {"id": 1, "kind": "hero", "team": "red", "x": 34, "y": 0, "hp": 40, "max_hp": 600},
]


def plain(message):
    """As lists and dicts."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(message))


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


class Probe:
    def open(
        self, server, *, description=DUEL, lockstep=None, profile=None, resume=None, **options
    ):
        fields = {"lockstep": lockstep, "profile": profile, "resume": resume}
        opening = {"description": description, "team": "blue"}
        opening |= {name: value for name, value in fields.items() if value is not None}
        return self.connect(server=server, open=opening, **{"patience": PATIENCE} | options)

    def see(self, time, **fields):
        self.observe(observation={"time": time, "units": [], **fields})

    def duel(self, start=0, units=UNITS):
        """What the bots do in two seconds beside a dying enemy, in lockstep."""
        for step in range(4):
            self.see(start + step / 2, units=units, reasons=True)
        assert self.answered(time=start + 2)
        return [(command["kind"], command.get("target")) for command in self.commands(now=start)]

    def first_problem(self):
        return eventually(self.problems)[0]

    def refusal_of(self, server, **options):
        """Why it will not even try."""
        return self.open(server, **options) or self.first_problem()["message"]


class PipedProbe(Probe):
    """A program whose input is calls, and whose output is their results."""

    def __init__(self, command):
        self.command = command
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __getattr__(self, verb):
        return lambda **arguments: self.exchange({"do": verb, **arguments}).get("result")

    def reply_line(self, request):
        self.process.stdin.write(request)
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        if not line:
            status = self.finish()
            self.start()  # For the tests that follow.
            raise AssertionError(f"the probe ended with {status}, and says why on stderr")
        return line

    def finish(self):
        """The exit status. A sanitizer that has found anything, even a leak, makes it non-zero."""
        with self.process:
            try:
                self.process.communicate(timeout=PATIENCE)
            finally:
                self.process.kill()
        return self.process.returncode


class CSharpProbe(PipedProbe):
    """Its verbs are those of Probe/Program.cs."""

    def __init__(self, command, newtonsoft=False):
        super().__init__(command)
        self.newtonsoft = newtonsoft
        """Whether it passes a serializer, as a game may, and does not use the built-in one."""

    def exchange(self, call):
        # .NET reads the numbers that JSON lacks from strings.
        call = json.loads(json.dumps(call | {"newtonsoft": self.newtonsoft}), parse_constant=str)
        return json.loads(self.reply_line(json.dumps(call).encode() + b"\n"))


class CppProbe(PipedProbe):
    """Its verbs are those of cpp/probe.cpp."""

    def exchange(self, call):
        packed = msgspec.msgpack.encode(call)
        size = int(self.reply_line(b"%d\n%s" % (len(packed), packed)))
        return msgspec.msgpack.decode(self.process.stdout.read(size))


class PythonProbe(Probe):
    """`RemoteBots` waits in each call, so they run on a thread. What they raise is a problem."""

    def connect(self, server, open, ca_file=None, **options):
        self.dispose()
        self._thread, self._calls = ThreadPoolExecutor(1), []
        self._commands, self._problems, self._is_closed = [], [], False

        def make():
            game = msgspec.convert(open["description"], Description)
            given = {name: open[name] for name in ("profile", "resume") if name in open}
            trusted = ca_file and Path(ca_file)
            self._bots = RemoteBots(server, game, Team.BLUE, ca_file=trusted, **given, **options)

        self._later(make)

    def observe(self, observation):
        sent = decode_request(msgspec.msgpack.encode({"type": "observation"} | observation))

        def step():
            if sent.reasons:
                self._bots.listen(True)
            commands = self._bots.step(from_wire.observation(sent, Team.BLUE))
            self._commands += [plain(to_wire.command(command)) for command in commands]

        self._later(lambda: self._bots and step())

    def set(self, type, setting):
        def give():
            order = {"priority": 0} | setting
            order = order_from_wire(msgspec.convert(order, messages.OrderInForce))
            self._bots.give(setting["hero"], order)

        calls = {
            "SetProfile": lambda: self._bots.set_profile(**setting),
            "SetLevel": lambda: self._bots.set_level(**setting),
            "Favour": lambda: self._bots.favour(**setting),
            "SetWinChance": lambda: self._bots.set_win_chance(setting.get("value")),
            "Order": give,
        }
        self._later(calls[type])

    def close(self, winner=None):
        self._later(lambda: self._bots.close(winner and Team(winner)))
        self._is_closed = self.answered(time=None)

    def is_answered(self, time):
        return all(call.done() for call in self._calls)

    def answered(self, time):
        assert not wait(self._calls, PATIENCE).not_done
        for call in self._calls:
            call.result()
        return self._bots is not None

    def commands(self, now):
        taken, self._commands = self._commands, []
        return taken

    def reasons(self):
        return plain(self._bots.take_reasons())

    def problems(self):
        return [self._problems.pop(0) for _ in range(len(self._problems))]

    def status(self):
        if self._bots is None:
            return {"state": "failed" if self._calls[0].done() else "connecting"}
        state = "closed" if self._is_closed else "playing"
        return {"state": state, "resume": self._bots.resume, "adapted": self._bots.adapted}

    def dispose(self):
        if bots := getattr(self, "_bots", None):
            bots.patience = 0  # No goodbye is waited for.
            self._thread.submit(bots.close)
        if thread := getattr(self, "_thread", None):
            thread.shutdown()
        self._bots = self._thread = None

    def _later(self, call):
        def run():
            try:
                call()
            except (InputError, ConnectionError) as error:
                self._problems.append({"message": str(error)})

        self._calls.append(self._thread.submit(run))
