"""Every client sends only what changed, and the server can make the whole of it again."""

import copy
import random

import msgspec
import pytest
from probes import UNITS, plain

from gankai import Arena, Bots, Match, Team
from gankai.server import to_wire
from gankai.server.encoding import decode_request
from gankai.server.patching import whole

STUN = {"kind": "stun", "until": 3}
SHOT = {"team": "red", "x": 1, "y": 2, "to_x": 3, "to_y": 4, "started_at": 0}
ABILITIES = [{"id": "q", "rank": 2}]
VALUES = {
    "x": [0, -31, -33, 200, 40_000, 0.5, 0.1, -1e9],
    "vx": [None, 0, 0, 1.5],
    "kind": ["minion", "hero"],
    "target": [None, -1, 2**40],
    "name": [None, "é" * 40],
    "tags": [None, [], ["a"], ["a"] * 20],
    "statuses": [None, [], [STUN], [STUN | {"until": 4}]],
    "hero": [None, {}, {"mana": 1}, {"mana": 2, "items": ["a"]}, {"mana": 2}, {"abilities": []}]
    + [{"abilities": ABILITIES}],
}


def drawn_observations(count):
    """Units come, go, swap places and share an id, and their fields come and go."""
    rng = random.Random(1)
    units, players = [], [{"hero": 0, "team": "blue"}, {"hero": 1, "team": "red"}]
    for time in range(count):
        units = [unit for unit in copy.deepcopy(units) if rng.random() > 0.08]
        units = [*{unit["id"]: unit for unit in units}.values()]
        if (id := rng.randrange(12)) not in [unit["id"] for unit in units] or rng.random() < 0.05:
            new = {"id": id, "kind": "hero", "team": "red", "x": 0, "y": 0, "hp": 1}
            units.insert(rng.choice([0, 99, 99]), new)
        for unit in units:
            name = rng.choice([*VALUES])
            unit[name] = rng.choice(VALUES[name])
        units = [{key: value for key, value in one.items() if value is not None} for one in units]
        players = copy.deepcopy(players[:: rng.choice([1] * 20 + [-1])])
        players[0]["gold_earned"] = rng.randrange(3)
        if rng.random() < 0.05:
            del players[0]["gold_earned"]
        shots = [SHOT | {"lands_at": at} for at in rng.sample(range(4), rng.randrange(3))]
        yield {"time": time, "units": units, "players": players, "shots": shots}


def read(message):
    return decode_request(msgspec.msgpack.encode(message))


def test_the_changes_add_up_to_each_observation(client, puppet):
    client.open(puppet.address)
    line, held, used = puppet.accept(changes=True), None, []
    for seen in drawn_observations(150):
        heard = line.round_trip(client, **seen)
        if heard["type"] == "changes":
            assert heard["since"] == heard["id"] - 1
            used += heard
        held = held.patched(read(heard)) if "since" in heard else whole(read(heard), Team.BLUE)
        expected = whole(read({"type": "observation"} | seen), Team.BLUE)
        assert to_wire.observation(held.seen) == to_wire.observation(expected.seen)
    assert used.count("since") > 100
    assert {"units", "added", "gone", "order", "players", "shots"} <= set(used)


def test_nothing_is_said_of_what_has_not_changed(client, puppet):
    client.open(puppet.address)
    line, shots = puppet.accept(changes=True), [SHOT | {"lands_at": 9}]
    line.round_trip(client, 0, units=UNITS, shots=shots)
    heard = line.round_trip(client, 1, units=[UNITS[0], UNITS[1] | {"hp": 39}], shots=shots)
    said = {key: heard[key] for key in heard.keys() - {"id", "since", "team"}}
    assert said == {"type": "changes", "time": 1, "units": [{"id": 1, "hp": 39}], "shots": [0]}


@pytest.mark.parametrize(("offered", "wanted"), [(False, True), (True, False)])
def test_both_ends_must_want_them(client, puppet, offered, wanted):
    client.open(puppet.address, changes=wanted)
    line = puppet.accept(changes=offered)
    assert {line.round_trip(client, t, units=UNITS)["type"] for t in (0, 1)} == {"observation"}


def test_after_a_refusal_or_a_restart_the_next_is_whole(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(changes=True)
    heard = [line.round_trip(client, 0, units=UNITS)]
    client.see(1, units=UNITS)
    heard.append(line.hear())
    line.refuse(heard[-1], "units[0].hp")
    assert client.answered(time=1)
    heard.append(line.round_trip(client, 2, units=UNITS))
    client.see(3, units=UNITS)
    heard.append(line.hear())
    line.socket.close()
    line = puppet.accept(changes=True)
    heard.append(line.hear())
    line.answer(heard[-1])
    assert [one["type"] == "changes" for one in heard] == [False, True, False, True, False]


@pytest.fixture(scope="module")
def brawl():
    """Blue's description and observations of a fight, and what bots in this process answer."""
    match, seen = Match(Arena("brawl"), "easy", "easy", seed=3), []
    match.step(450)
    match.watchers.append(lambda views, _: seen.append(views[Team.BLUE]))
    match.step(40)
    bots = Bots(match.description, Team.BLUE, "hard")
    commands = [plain(to_wire.command(command)) for one in seen for command in bots.step(one)]
    assert {"move", "attack"} <= {command["kind"] for command in commands}
    return plain(match.description), [plain(to_wire.observation(one)) for one in seen], commands


@pytest.mark.parametrize("changes", [True, False])
def test_the_commands_are_those_of_bots_in_the_games_own_process(client, server, brawl, changes):
    description, observations, expected = brawl
    client.open(server, description=description, profile="hard", lockstep=True, changes=changes)
    for observation in observations:
        client.observe(observation=observation)
        assert client.answered(time=observation["time"])
    assert client.problems() == []
    assert client.commands(now=0) == expected
