"""Observations that are sent as their changes."""

import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gankai import (
    FOREVER,
    Ability,
    Arena,
    HeroState,
    Kind,
    Match,
    Observation,
    Player,
    RemoteBots,
    Replay,
    Shot,
    Status,
    StatusKind,
    Team,
    Unit,
)
from gankai.server import client, limits, to_wire
from gankai.server.diffing import changes_between
from gankai.server.encoding import decode_request, encode
from gankai.server.patching import whole
from gankai.server.recordings import Recordings


@pytest.fixture
def sent(monkeypatch):
    """The observations that `RemoteBots` encodes, each as its type and its size."""
    found = []

    def noting(message, packed):
        data = encode(message, packed)
        if hasattr(message, "units"):
            found.append((message.__struct_config__.tag, len(data)))
        return data

    monkeypatch.setattr(client, "encode", noting)
    return found


def recorded_in(folder):
    (file,) = folder.iterdir()
    return [frame.observation() for frame in Replay.open(file).frames()]


def brawl(blue):
    return Match(Arena("brawl"), blue, "hard", seed=3, minutes=1.5).run().hash


@pytest.fixture(scope="module")
def hash_in_process():
    return brawl("master")


@pytest.mark.parametrize("encoding", ["json", "msgpack"])
@pytest.mark.parametrize("changes", [True, False])
def test_the_arena_has_the_same_hash_as_in_process(serve, sent, hash_in_process, encoding, changes):
    url = serve(rate=100_000).url

    def remote(description, team, seed):
        return RemoteBots(url, description, team, seed=seed, changes=changes, encoding=encoding)

    assert brawl(remote) == hash_in_process
    assert sent[0][0] == "observation"
    assert {kind for kind, _ in sent[1:]} == {"changes" if changes else "observation"}


def test_a_reconnection_starts_with_a_whole_observation(server, sent):
    arena = Arena("brawl")
    Match(arena, "easy", "easy").step(5)
    with RemoteBots(server.url, arena.describe(), Team.BLUE) as bots:
        for step in range(4):
            if step == 2:
                bots._socket.close()
            bots.step(arena.observe(Team.BLUE))
    kinds = [kind for kind, _ in sent]
    assert kinds == ["observation", "changes", "changes", "observation", "changes"]
    assert sent[1][1] < sent[0][1] / 20


def test_a_game_may_use_its_list_of_units_again(serve, tmp_path):
    arena = Arena("brawl")
    server = serve(recordings=Recordings(tmp_path))
    units = []
    with RemoteBots(server.url, arena.describe(), Team.BLUE) as bots:
        for x in range(3):
            units[:] = [Unit(0, Kind.HERO, Team.BLUE, x, 0, 600)]
            bots.step(Observation(x, Team.BLUE, units))
    assert [seen.units[0].x for seen in recorded_in(tmp_path)] == [0, 1, 2]


NUMBERS = st.sampled_from([0.0, -0.0, 1.5, math.nan])
MOMENTS = st.sampled_from([0.0, 2.5, FOREVER, math.nan])
PLACES = st.sampled_from([0.0, 1.5])
IDS = st.integers(0, 5)
TEAMS = st.sampled_from([Team.BLUE, Team.RED])
ABILITIES = st.lists(st.builds(Ability, st.just("bolt"), ready_at=MOMENTS), max_size=1)
HEROES = st.builds(
    HeroState,
    level=st.integers(0, 1),
    mana=NUMBERS,
    items=st.lists(st.just("boots"), max_size=1),
    abilities=st.none() | ABILITIES,
)
UNITS = st.builds(
    Unit,
    *(IDS, st.sampled_from([Kind.HERO, Kind.MINION]), TEAMS, PLACES, PLACES, PLACES),
    name=st.sampled_from(["", "knight"]),
    vx=NUMBERS,
    target=st.integers(-2, 1),
    strikes_at=MOMENTS,
    statuses=st.lists(st.builds(Status, st.just(StatusKind.SLOW), PLACES), max_size=1),
    hero=st.none() | HEROES,
)
PLAYERS = st.builds(Player, st.integers(0, 1), TEAMS, kills=IDS, gold_earned=NUMBERS)
OBSERVATIONS = st.builds(
    Observation,
    *(PLACES, st.just(Team.BLUE), st.lists(UNITS, max_size=5, unique_by=lambda unit: unit.id)),
    players=st.lists(PLAYERS, min_size=1, max_size=1),
    shots=st.lists(st.builds(Shot, TEAMS, *[PLACES] * 6), max_size=2),
    blue_score=NUMBERS,
)


@settings(max_examples=150)
@given(OBSERVATIONS, OBSERVATIONS, st.booleans())
def test_changes_give_the_observation_that_they_were_made_from(old, new, packed):
    changes = changes_between(old, new, since=0)
    if changes is None:
        (was,), (now,) = old.players, new.players
        assert was.hero != now.hero or math.isnan(now.gold_earned)
        return
    patched = whole(to_wire.observation(old), Team.BLUE).patched(
        decode_request(encode(changes, packed))
    )
    assert repr(to_wire.observation(patched.seen)) == repr(to_wire.observation(new))


def test_a_number_that_becomes_infinite_is_sent_whole():
    old, new = (
        Observation(0, Team.BLUE, [Unit(0, Kind.HERO, Team.BLUE, 0, 0, 9, shield=shield)])
        for shield in (1.0, math.inf)
    )
    sent = changes_between(old, new, since=0)
    assert (sent.units, len(sent.added)) == (None, 1)


def test_an_error_in_a_change_names_the_unit(recorded):
    player, _ = recorded
    error = player.ask(changes(0, 0.5, units=[{"id": 1, "shield": 1e10}]))
    assert error["field"] == "units[0].shield"
    assert error["message"].endswith("(unit 1)")


def changes(since, time, **fields):
    return {"type": "changes", "id": since + 1, "since": since, "time": time} | fields


MINION = {"kind": "minion", "team": "red", "x": 70, "y": 0, "hp": 9}
SHOT = {"team": "red", "x": 1, "y": 0, "to_x": 2, "to_y": 0, "started_at": 0, "lands_at": 9}
PING = {"kind": "ping", "time": 0.5, "source": 0, "name": "danger"}


@pytest.fixture
def recorded(serve, tmp_path):
    """A client that has sent observation 0, and a function that ends its match for the frames."""
    player = serve(recordings=Recordings(tmp_path)).open(lockstep=True)
    player.see(0, id=0, players=[{"hero": 0, "team": "blue"}], shots=[SHOT])

    def frames():
        assert player.ask({"type": "close"})["type"] == "closed"
        return recorded_in(tmp_path)

    return player, frames


def test_each_part_of_a_change_is_applied(recorded):
    player, frames = recorded
    parts = {
        "units": [{"id": 0, "x": 31, "y": None, "hero": {"mana": 5}}],
        "added": [MINION | {"id": 8}, MINION | {"id": 9}],
        "gone": [1],
        "order": [9, 0, 8],
        "players": [{"hero": 0, "kills": 2}],
        "shots": [SHOT | {"x": 7}, 0],
    }
    assert player.ask(changes(0, 0.5, **parts))["id"] == 1
    last = frames()[-1]
    assert {unit.id: (unit.x, unit.hp) for unit in last.units} == {
        9: (70, 9),
        0: (31, 600),
        8: (70, 9),
    }
    assert [unit.hero.mana for unit in last.units if unit.hero] == [5]
    assert last.players[0].kills == 2
    assert sorted(shot.x for shot in last.shots) == [1, 7]


@pytest.mark.parametrize(
    ("parts", "field", "code"),
    [
        ({"units": [{"id": 1, "hp": 1}, {"id": 7}]}, "units[1].id", "invalid"),
        ({"units": [{"x": 1}]}, "units[0].id", "invalid"),
        ({"added": [{"id": 7, "x": 1}]}, "added[0].kind", "invalid"),
        ({"gone": [1, 1]}, "gone[1]", "invalid"),
        ({"order": [0]}, "order", "invalid"),
        ({"order": [0, 1, 1]}, "order", "invalid"),
        ({"players": [{"hero": 1, "kills": 1}]}, "players[0].hero", "invalid"),
        ({"shots": [0, 1]}, "shots[1]", "invalid"),
        ({"team": "red"}, "team", "invalid"),
        ({"added": [MINION | {"id": 2 + at} for at in range(limits.UNITS)]}, "added", "limit"),
        (
            {"added": [MINION | {"id": 2 + at, "kind": "hero"} for at in range(99)]},
            "units",
            "limit",
        ),
    ],
)
def test_a_bad_change_is_named_and_dropped_whole(recorded, parts, field, code):
    player, frames = recorded
    error = player.ask(changes(0, 0.5, **parts))
    assert (error["field"], error["code"], error["fatal"], error["id"]) == (field, code, False, 1)
    assert player.ask(changes(0, 0.5))["type"] == "commands"
    assert [unit.hp for unit in frames()[-1].units] == [600, 40]


def test_changes_to_a_refused_observation_are_refused_and_their_events_kept(recorded):
    player, frames = recorded
    assert player.ask(changes(0, 0.5, gone=[7]))["field"] == "gone[0]"
    error = player.ask(changes(1, 1.0, events=[PING]))
    assert (error["code"], error["field"], error["fatal"]) == ("out_of_order", "since", False)
    assert player.see(1.5, id=3).keys() & {"commands", "skipped"} == {"commands"}
    assert [event.name for event in frames()[-1].events] == ["danger"]


def test_changes_cannot_come_first(server):
    assert server.open().ask(changes(0, 0))["field"] == "since"


def test_changes_that_are_overtaken_are_still_applied(serve, tmp_path):
    server = serve(recordings=Recordings(tmp_path))
    player = server.open()
    release = server.hold()
    player.send(player.observation(0, id=0))
    player.send(changes(0, 0.5, units=[{"id": 1, "hp": 30}], events=[PING]))
    player.send(changes(1, 1.0, units=[{"id": 0, "x": 29}]))
    release.set()
    answer = player.read()
    assert (answer["id"], answer["skipped"]) == (2, 2)
    player.ask({"type": "close"})
    (frame,) = recorded_in(tmp_path)
    assert [(unit.x, unit.hp) for unit in frame.units] == [(29, 600), (34, 30)]
    assert len(frame.events) == 1


def test_a_nan_and_a_whole_float_are_read_as_in_an_observation(recorded):
    player, frames = recorded
    parts = {"units": [{"id": 1.0, "x": "NaN"}], "added": [MINION | {"id": 5, "vx": "NaN"}]}
    assert player.ask(json.dumps(changes(0, 0.5, shots=[0.0], **parts)))["type"] == "commands"
    assert math.isnan(frames()[-1].units[1].x)


def test_a_misspelt_field_of_a_change_gets_a_warning(recorded):
    player, _ = recorded
    assert player.ask(changes(0, 0.5, units=[{"id": 0, "helth": 1}]))["field"] == "units[].helth"
