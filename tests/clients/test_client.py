"""The C# client against a server that is slow, silent, rude or gone, as each test needs."""

import pytest

MOVE = {"kind": "move", "hero": 0, "x": 1, "y": 2}
WINDOW = 8


def ping(time, name="attack"):
    return {"kind": "ping", "time": time, "name": name}


def times(records):
    return [record["time"] for record in records]


@pytest.fixture
def line(client, puppet):
    client.open(puppet.address)
    return puppet.accept()


def answered(client, line, time, *commands, **fields):
    """Plays one round trip, and gives the observation as the server got it."""
    client.see(time, **fields)
    heard = line.hear()
    line.answer(heard, *commands)
    assert client.answered(time=time)
    return heard


def test_no_call_waits_for_the_serializer_or_the_server(client, line):
    answered(client, line, 0)
    client.jam()
    for time in range(1, 50):
        client.see(time)
        assert client.commands(now=time) == []
    assert not client.is_answered(time=49)
    client.unjam()
    while (heard := line.hear())["time"] < 49:
        pass
    line.answer(heard, MOVE)
    assert client.answered(time=49)
    assert client.commands(now=49) == [MOVE | {"answers": 49}]


def test_a_slow_server_gets_the_newest_observation_with_every_event(client, line):
    heard = []
    for time in range(WINDOW):
        client.see(time, events=[ping(time)])
        heard.append(line.hear())
    client.see(WINDOW, events=[ping(WINDOW)], reasons=True, win_chance=0.25)
    for time in range(WINDOW + 1, 30):
        client.see(time, events=[ping(time)], rejections=[{"command": MOVE}])
    line.answer(heard[-1])
    newest = line.hear()
    assert (newest["time"], newest["reasons"], newest["win_chance"]) == (29, True, 0.25)
    assert times(event for one in [*heard, newest] for event in one["events"]) == list(range(30))
    assert len(newest["rejections"]) == 29 - WINDOW


def test_in_lockstep_none_is_skipped_even_over_a_reconnection(client, puppet):
    client.open(puppet.address, lockstep=True)
    line = puppet.accept()
    for time in range(20):
        client.see(time, events=[ping(time)])
    line.answer(line.hear(), MOVE)
    assert client.answered(time=0)
    assert not client.is_answered(time=1)
    line.socket.close()
    line = puppet.accept()
    for time in range(1, 20):
        heard = line.hear()
        assert (heard["time"], heard["events"]) == (time, [ping(time)])
        line.answer(heard)
    assert client.commands(now=1000) == [MOVE | {"answers": 0}]


@pytest.mark.parametrize(("now", "kept"), [(10.9, True), (11.1, False)])
def test_an_old_command_is_dropped_and_the_bots_are_told(client, line, now, kept):
    # The limit is half a second more than the game's tick of 0.5.
    answered(client, line, 10, MOVE)
    sent = MOVE | {"answers": 10}
    assert client.commands(now=now) == ([sent] if kept else [])
    told = answered(client, line, 12).get("rejections")
    assert told == (None if kept else [{"command": sent, "reason": "stale"}])


@pytest.mark.parametrize(
    ("player", "kept"),
    [
        ({"hero": 0, "seat": "bot", "seated_at": 10}, True),
        ({"hero": 1, "seat": "human", "seated_at": 10.1}, True),
        ({"hero": 0, "seat": "human"}, False),
        ({"hero": 0, "seat": "bot", "seated_at": 10.1}, False),
    ],
)
def test_a_command_from_before_a_hand_over_is_dropped(client, line, player, kept):
    answered(client, line, 10, MOVE)
    client.see(10.2, players=[player])
    assert bool(client.commands(now=10.2)) is kept


def test_a_new_connection_gets_the_resume_state_and_all_that_was_unanswered(client, puppet, line):
    assert "resume" not in line.opening
    client.set(type="SetProfile", setting={"profile": "taken"})
    line.say("ok", id=line.hear()["id"], resume="first")
    client.see(1, events=[ping(1)])
    line.answer(line.hear(), resume="second", adapted=True)
    assert client.answered(time=1)
    client.set(type="SetProfile", setting={"profile": "lost"})
    client.see(2, events=[ping(2)])
    assert [line.hear()["type"], line.hear()["type"]] == ["profile", "observation"]
    line.socket.close()

    again = puppet.accept(opened=False)
    assert again.opening == line.opening | {"resume": "second"}
    assert client.status() == {"state": "connecting", "resume": "second", "adapted": True}
    client.see(3, events=[ping(3)])
    again.say("opened")
    assert again.hear()["profile"] == "lost"
    heard = again.hear()
    assert (heard["time"], times(heard["events"])) == (3, [2, 3])
    assert [problem["code"] for problem in client.problems()] == ["connection"]


def test_the_events_of_a_long_outage_are_spread_over_observations(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(opened=False)
    client.see(0, events=[ping(time) for time in range(5500)])
    line.say("opened")
    batches = [line.hear()["events"], *(answered(client, line, t)["events"] for t in (1, 2))]
    assert max(map(len, batches)) <= 5000
    assert times(event for batch in batches for event in batch) == list(range(5500))


def test_past_100_000_waiting_events_the_oldest_go_and_the_game_is_told(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(opened=False)
    client.see(0, events=[{"time": 0}] * 100_000)
    assert client.problems() == []
    client.see(1, events=[{"time": 1}])
    assert [problem["code"] for problem in client.problems()] == ["overflow"]
    line.say("opened")
    assert line.hear()["time"] == 1


def test_a_server_that_hangs_is_left_for_a_new_connection(client, puppet):
    client.open(puppet.address, patience=0.3)
    client.see(1)
    puppet.accept(opened=False)
    assert puppet.accept(opened=False).opening["type"] == "open"
    assert "has not answered" in client.problems()[0]["message"]


def test_after_a_passing_error_it_comes_back_with_the_state_in_that_error(client, puppet, line):
    line.say("error", code="shutting_down", message="bye", fatal=True, retry=True, resume="last")
    assert puppet.accept().opening["resume"] == "last"


def test_after_a_lasting_error_it_gives_up(client, line):
    client.see(1)
    line.say("error", code="limit", message="too many heroes", fatal=True)
    assert client.answered(time=1) is False
    assert client.status()["state"] == "failed"
    assert client.problems() == [{"code": "limit", "message": "too many heroes"}]


def test_a_resume_state_that_is_refused_is_left_out(client, puppet):
    client.open(puppet.address, resume="from another version")
    line = puppet.accept(opened=False)
    line.say("error", code="version", message="unreadable", field="resume", fatal=True)
    assert "resume" in line.opening
    assert "resume" not in puppet.accept().opening


@pytest.mark.parametrize(("field", "carried"), [("units[0].hp", [1, 2]), ("events[0].x", [2])])
def test_a_refused_observations_events_go_on_unless_they_were_at_fault(
    client, line, field, carried
):
    client.see(1, events=[ping(1)])
    line.say("error", id=line.hear()["id"], code="invalid", message="no", field=field, fatal=False)
    assert client.answered(time=1)
    assert times(answered(client, line, 2, events=[ping(2)])["events"]) == carried
    assert client.problems()[0]["field"] == field


def test_what_cannot_be_sent_is_reported_and_the_match_goes_on(client, line):
    client.observe(observation={"time": 1}, unwritable=True)
    assert client.answered(time=1)
    client.see(2, events=[ping(2, "x" * 2**20)])
    assert client.answered(time=2)
    assert answered(client, line, 3)["time"] == 3
    assert [problem["code"] for problem in client.problems()] == ["serializer", "limit"]


def test_what_a_later_server_may_add_does_no_harm(client, line):
    line.say("weather", outlook="fair")
    answered(client, line, 1, {"kind": "dance", "hero": 0, "style": "jig"}, MOVE)
    assert [command["kind"] for command in client.commands(now=1)] == ["dance", "move"]
    assert client.problems() == []


def test_a_reply_that_is_garbage_costs_only_the_connection(client, puppet, line):
    line.socket.send("<html>")
    answered(client, puppet.accept(), 1, MOVE)
    assert len(client.commands(now=1)) == 1


def test_closing_ends_even_if_the_server_never_answers(client, puppet):
    client.open(puppet.address, patience=0.2)
    client.close()
    assert client.status()["state"] == "closed"


def test_an_address_that_is_no_websockets_is_refused_at_once(client, puppet):
    assert client.open(puppet.address) is None
    assert "ws://" in client.open(puppet.address.replace("ws:", "http:"))


def fail(line):
    line.say("error", code="internal", message="the bots failed", fatal=True, retry=True)


@pytest.mark.parametrize(("answers", "state"), [(1, "failed"), (100, "playing")])
def test_it_gives_up_on_bots_that_keep_failing(client, puppet, line, answers, state):
    fail(line)
    fail(puppet.accept())
    line = puppet.accept()
    for time in range(answers):
        answered(client, line, time)
    fail(line)
    if state == "playing":
        answered(client, puppet.accept(), answers)
    else:
        client.see(answers)
        assert client.answered(time=answers) is False
    assert client.status()["state"] == state
    assert client.problems()[-1]["code"] == "internal"


def test_a_skipped_observation_does_not_bring_back_a_withdrawn_win_chance(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(opened=False)
    client.see(1, win_chance=0.9)
    client.set(type="SetWinChance", setting={})
    client.see(2)
    line.say("opened")
    assert line.hear() == {"type": "win_chance", "id": 0}
    assert "win_chance" not in line.hear()


def test_a_command_from_before_a_rewind_is_dropped(client, line):
    answered(client, line, 60, MOVE)
    assert client.commands(now=10) == []
