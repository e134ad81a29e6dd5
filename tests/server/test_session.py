"""A client that runs ahead, and clients that misbehave beside one that does not."""

import copy
import json
import socket
import time
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from gankai import Playbook, Replay, load_content
from gankai.server import limits, pool, resume, session
from gankai.server.library import ProfileLibrary
from gankai.server.recordings import Recordings
from gankai.tree import Condition

AHEAD = 40


def run_ahead(server, client):
    """Sends observations, each with an event, while the server is stalled."""
    released = server.hold()
    for id in range(AHEAD):
        event = {"kind": "other", "time": id, "name": f"event {id}"}
        refused = {"command": {"kind": "custom", "hero": 0, "name": f"action {id}"}}
        client.send(client.observation(id, id=id, events=[event], rejections=[refused]))
    released.set()
    answers = [client.read()]
    while answers[-1]["id"] < AHEAD - 1:
        answers.append(client.read())
    return answers


def test_a_client_that_runs_ahead_is_answered_from_its_newest_and_loses_no_event(serve, tmp_path):
    server = serve(recordings=Recordings(tmp_path))
    client = server.open()
    answers = run_ahead(server, client)
    assert len(answers) < AHEAD / 4
    assert answers[-1]["time"] == AHEAD - 1
    assert sum(1 + answer.get("skipped", 0) for answer in answers) == AHEAD
    assert client.ask({"type": "close"})["type"] == "closed"
    assert server.metric("observations_skipped_total") == AHEAD - len(answers)

    seen = [f.observation() for f in Replay.open(tmp_path / client.opened["recording"]).frames()]
    assert [e.name for one in seen for e in one.events] == [f"event {n}" for n in range(AHEAD)]
    assert len([rejection for one in seen for rejection in one.rejections]) == AHEAD


def test_only_an_observation_that_is_answered_is_read_in_full(server, monkeypatch):
    read = []

    def decode(data, real=session.decode_request):
        read.append(real(data))
        return read[-1]

    monkeypatch.setattr(session, "decode_request", decode)
    answers = run_ahead(server, server.open())
    assert [one.id for one in read] == [answer["id"] for answer in answers]


def test_a_bad_observation_overtakes_nothing_and_its_events_go_with_it(serve, tmp_path):
    server = serve(recordings=Recordings(tmp_path))
    client = server.open()
    released = server.hold()
    for id, fault in enumerate(
        [{}, {}, {"time": -5, "units": []}, {}, {"time": 99, "units": [{}]}]
    ):
        events = [{"kind": "other", "time": id, "name": str(id)}]
        client.send(client.observation(id, id=id, events=events, reasons=id == 0) | fault)
    released.set()
    replies = [client.read() for _ in range(3)]
    assert [(one["id"], one.get("field")) for one in replies] == [
        (2, "time"),
        (4, "units[0].id"),
        (3, None),
    ]
    assert replies[-1]["skipped"] == 2
    assert replies[-1]["reasons"]
    assert client.see(5)["type"] == "commands"
    client.ask({"type": "close"})
    frames = Replay.open(tmp_path / client.opened["recording"]).frames()
    assert [event.name for f in frames for event in f.observation().events] == ["0", "1", "3"]


def test_a_reply_does_not_wait_for_the_one_before_to_be_acknowledged(server):
    server.open()
    (only,) = server.service._sessions
    own = only.websocket.transport.get_extra_info("socket")
    assert own.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_in_lockstep_every_observation_is_answered(server):
    answers = run_ahead(server, server.open(lockstep=True))
    assert [answer["id"] for answer in answers] == list(range(AHEAD))


def test_an_observation_is_answered_before_the_close_that_follows_it(server):
    client = server.open()
    released = server.hold()
    client.send(client.observation(0))
    client.send({"type": "close"})
    released.set()
    assert [client.read()["type"], client.read()["type"]] == ["commands", "closed"]


def test_a_client_over_the_rate_is_read_more_slowly(serve):
    server = serve(rate=1)
    client = server.open()
    assert server.metric("throttled_seconds_total") == 0
    released = server.hold()
    client.send(client.observation(0))
    client.send(client.observation(1))
    released.set()
    assert client.read()["type"] == "commands"
    assert server.metric("throttled_seconds_total") > 0


def test_a_message_over_the_limit_ends_only_its_connection(server):
    good, bad = server.open(), server.open()
    with suppress(ConnectionClosed):
        bad.send(" " * (limits.MESSAGE_BYTES + 1))
    assert bad.close_code() == 1009
    text = json.dumps(good.observation(0))
    assert good.ask(text.ljust(limits.MESSAGE_BYTES))["commands"]


def test_a_run_of_garbage_ends_the_connection(server):
    good, bad = server.open(), server.open()
    assert not any(bad.ask("?")["fatal"] for _ in range(limits.ERRORS - 1))
    assert bad.see(0)["type"] == "commands"
    assert not any(bad.ask("?")["fatal"] for _ in range(limits.ERRORS - 1))
    assert bad.ask("?")["fatal"]
    assert good.plays() == {"attack"}


@pytest.mark.parametrize("listed_in", ["units", "players"])
def test_heroes_without_end_are_refused(server, listed_in, monkeypatch):
    monkeypatch.setattr(limits, "HERO_IDS", limits.HEROES)
    client = server.open()
    hero = client.observation(0)["units"][1]
    crowd = [hero | {"id": id} for id in range(limits.HEROES)]
    more = {"units": hero | {"id": 999}, "players": {"hero": 999, "team": "red"}}
    at_once = {"units": crowd, "players": []}
    error = client.see(0, **at_once | {listed_in: [*at_once[listed_in], more[listed_in]]})
    assert (error["code"], error["fatal"]) == ("limit", False)
    assert client.see(0, units=crowd)["type"] == "commands"
    error = client.see(1, **{listed_in: [more[listed_in]]})
    assert (error["code"], error["fatal"]) == ("limit", True)


def test_running_ahead_over_a_rewind_and_a_withdrawn_win_chance(serve, tmp_path):
    server = serve(recordings=Recordings(tmp_path))
    client = server.open()
    released = server.hold()
    for moment in (10, 60, 1e8):
        events = [{"kind": "other", "time": moment}]
        client.send(client.observation(moment, events=events, win_chance=0.9))
    client.send({"type": "win_chance"})
    client.send(client.observation(20))
    released.set()
    assert client.read()["type"] == "ok"
    assert client.read()["time"] == 20
    assert resume.unpack(client.ask({"type": "inspect"})["resume"]).win_chance is None
    client.ask({"type": "close"})
    (frame,) = Replay.open(tmp_path / client.opened["recording"]).frames()
    assert [event.time for event in frame.observation().events] == [10]


def test_a_client_that_never_reads_is_cut_off(serve, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 10_000)
    server = serve(rate=1_000_000)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    good, deaf = server.open(), server.connect(sock=narrow, max_queue=1).open(lockstep=True)
    for client in [*server.service._sessions]:
        own = client.websocket.transport.get_extra_info("socket")
        own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    with suppress(ConnectionClosed):
        for moment in range(20_000):
            deaf.send(deaf.observation(moment, reasons=True))
    assert good.plays() == {"attack"}
    server.wait_for('connections_dropped_total{reason="unread"}', 1)
    assert server.metric("matches") == 1


@pytest.mark.parametrize("size", [0, 125])
def test_a_flood_of_pings_is_cut_off(server, size):
    good, flood = server.open(), server.open()
    with suppress(OSError):
        flood.socket.socket.sendall((bytes([0x89, 0x80 + size]) + bytes(4 + size)) * 5_000)
    server.wait_for('connections_dropped_total{reason="flood"}', 1)
    assert good.socket.ping().wait(60)
    assert good.plays() == {"attack"}


def test_messages_that_end_in_an_empty_fragment_are_no_flood(server, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_FRAME_RATE", 1)
    client = server.open()
    for moment in range(20):
        assert client.ask(iter([json.dumps(client.observation(moment))]))["type"] == "commands"


def test_an_open_that_takes_too_long_is_refused_and_holds_up_no_other(server, monkeypatch):
    monkeypatch.setattr(limits, "PREPARING_SECONDS", 0.3)
    slow = server.connect()
    opening = copy.deepcopy(slow.opening())
    # Each unknown id is compared with every known one, for a suggestion.
    opening["description"] |= {
        "skills": {f"skill {n}": {"targeting": "unit"} for n in range(2000)},
        "heroes": {f"{h}": {"skills": [f"skil {n}" for n in range(64)]} for h in range(500)},
    }
    error = slow.ask(opening)
    assert error["code"] in ("limit", "invalid")
    assert error["field"].startswith("description")
    assert server.open().plays() == {"attack"}


def test_an_open_that_fails_late_gives_its_place_back(serve, tmp_path):
    recordings = Recordings(tmp_path)
    recordings.rescan = lambda: 1 / 0
    server = serve(recordings=recordings)
    client = server.connect()
    assert client.ask(client.opening())["code"] == "internal"
    server.wait_for("matches", 0)


def test_silence_is_timed_out(server, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.01)
    error = server.open().read()
    assert (error["code"], error["retry"]) == ("timeout", True)
    monkeypatch.setattr(limits, "OPEN_SECONDS", 0.01)
    assert server.connect().read()["code"] == "timeout"


def test_connections_that_never_open_make_way_for_one_that_does(server, monkeypatch):
    monkeypatch.setattr(limits, "UNOPENED", 3)
    playing = server.open()
    silent = [server.connect() for _ in range(3)]
    assert server.open().plays() == playing.plays() == {"attack"}
    assert silent[0].close_code() is None


def test_matches_play_on_while_the_routes_of_a_large_map_are_prepared(server, monkeypatch):
    good, slow = server.open(), server.connect()
    rounds = []

    def build(*arguments, real=pool.HostedMatch):
        """Has the server's loop count its rounds, for as long as this takes."""
        server.loop.call_soon_threadsafe(count)
        try:
            return real(*arguments)
        finally:
            rounds.append(None)

    def count():
        if None not in rounds:
            rounds.append(time.process_time())
            server.loop.call_later(0.001, count)

    monkeypatch.setattr(pool, "HostedMatch", build)
    dice = Random(0)
    opening = copy.deepcopy(slow.opening())
    opening["description"]["map"] |= {
        "waypoints": [[dice.uniform(0, 80), dice.uniform(0, 80)] for _ in range(2000)],
        "links": [{"a": dice.randrange(2000), "b": dice.randrange(2000)} for _ in range(6000)],
    }
    assert slow.ask(opening)["type"] == "opened"
    spent = [later - earlier for earlier, later in pairwise(rounds[: rounds.index(None)])]
    # Nearly all of the work is compiled code, which would otherwise run in one piece.
    assert max(spent) < sum(spent) / 2
    assert good.plays() == {"attack"}


class Fragile(Condition):
    """Fails for one match only: the one whose clock has passed 100 s."""

    about = "Raises an exception."

    def check(self, mind):
        if mind.world.time > 100:
            raise ZeroDivisionError("a secret of the operator's")
        return False


def test_a_failing_leaf_ends_only_its_own_match(serve, tmp_path, caplog):
    tree = tmp_path / "hero.xml"
    tree.write_text(
        '<root BTCPP_format="4"><BehaviorTree ID="Hero"><Fragile/></BehaviorTree></root>'
    )
    server = serve(ProfileLibrary(load_content(), Playbook(trees=[tree], leaves=[Fragile])))
    good, failing = server.open(), server.open()
    error = failing.see(200)
    assert (error["code"], error["fatal"], error["retry"]) == ("internal", True, True)
    assert "secret" not in error["message"]
    assert "secret" in caplog.text
    assert failing.close_code() == 1011
    assert good.see(0)["type"] == "commands"


NUMBERS = st.sampled_from([0, 1, -1, 1e9, -1e9, 1e-300, 0.5])
UNITS = st.fixed_dictionaries(
    {
        "id": st.sampled_from([0, 1, 2, 2**63 - 1]),
        "kind": st.sampled_from(["hero", "hero", "minion", "tower", "core", "monster", "summon"]),
        "team": st.sampled_from(["blue", "red", "neutral"]),
        **dict.fromkeys(("x", "y", "hp"), NUMBERS),
    },
    optional={
        **dict.fromkeys(
            ["max_hp", "shield", "radius", "vx", "vy", "move_speed", "strikes_at"], NUMBERS
        ),
        **dict.fromkeys(
            ["attack_damage", "attack_range", "attack_speed", "physical_resist"], NUMBERS
        ),
        "target": st.integers(-2, 2),
        "hero": st.fixed_dictionaries(
            {}, optional=dict.fromkeys(("mana", "max_mana", "gold"), NUMBERS)
        ),
    },
)


@settings(max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(UNITS, max_size=5), min_size=2, max_size=4))
def test_whatever_the_schema_allows_is_answered(server, frames):
    client = server.open()
    for moment, units in enumerate(frames):
        assert client.see(moment, units=units)["type"] == "commands"
    client.socket.close()
