"""The clients that never wait also skip, drop and give up, so that a game need not."""

import pytest
from probes import UNITS, eventually
from puppet import MOVE, ping, times

WINDOW = 8


@pytest.fixture(params=["csharp", "cpp_address", "cpp_thread"])
def language(request):
    return request.param


def test_no_call_waits_for_the_serializer_or_the_server(client, line):
    line.round_trip(client, 0)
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


@pytest.mark.parametrize(("now", "kept"), [(10.9, True), (11.1, False)])
def test_an_old_command_is_dropped_and_the_bots_are_told(client, line, now, kept):
    # The limit is half a second more than the game's tick of 0.5.
    line.round_trip(client, 10, MOVE)
    sent = MOVE | {"answers": 10}
    assert client.commands(now=now) == ([sent] if kept else [])
    told = line.round_trip(client, 12).get("rejections")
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
    line.round_trip(client, 10, MOVE)
    client.see(10.2, players=[player])
    assert bool(client.commands(now=10.2)) is kept


def test_a_new_connection_gets_the_newest_observation_with_the_unanswered_events(
    client, puppet, line
):
    line.round_trip(client, 1, events=[ping(1)])
    client.see(2, events=[ping(2)])
    line.hear()
    line.socket.close()
    again = puppet.accept(opened=False)
    assert client.status()["state"] == "connecting"
    client.see(3, events=[ping(3)])
    again.greet()
    heard = again.hear()
    assert (heard["time"], times(heard["events"])) == (3, [2, 3])
    assert [problem["code"] for problem in client.problems()] == ["connection"]


def test_a_server_that_never_says_opened_is_left_for_a_new_connection(client, puppet):
    client.open(puppet.address, patience=0.3)
    puppet.accept(opened=False)
    assert puppet.accept(opened=False).opening["type"] == "open"
    assert "has not answered" in client.problems()[0]["message"]


def test_the_events_of_a_long_outage_are_spread_over_observations(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(opened=False)
    client.see(0, events=[ping(time) for time in range(5500)])
    line.greet()
    batches = [line.hear()["events"], *(line.round_trip(client, t)["events"] for t in (1, 2))]
    assert max(map(len, batches)) <= 5000
    assert times(event for batch in batches for event in batch) == list(range(5500))


def test_past_100_000_waiting_events_the_oldest_go_and_the_game_is_told(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(opened=False)
    client.see(0, events=[{"time": 0}] * 100_000)
    assert client.problems() == []
    client.see(1, events=[{"time": 1}])
    assert [problem["code"] for problem in client.problems()] == ["overflow"]
    line.greet()
    assert line.hear()["time"] == 1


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
    line.refuse(line.hear(), field)
    assert client.answered(time=1)
    assert times(line.round_trip(client, 2, events=[ping(2)])["events"]) == carried
    assert client.problems()[0]["field"] == field


def test_what_cannot_be_sent_is_reported_and_the_match_goes_on(client, line):
    client.observe(observation={"time": 1}, unwritable=True)
    assert client.answered(time=1)
    assert line.round_trip(client, 3)["time"] == 3
    assert [problem["code"] for problem in client.problems()] == ["serializer"]


def test_a_reply_that_is_garbage_costs_only_the_connection(client, puppet, line):
    line.socket.send("<html>")
    puppet.accept().round_trip(client, 1, MOVE)
    assert len(client.commands(now=1)) == 1


def test_closing_ends_even_if_the_match_never_opens(client, puppet):
    client.open(puppet.address, patience=0.2)
    client.close()
    assert client.status()["state"] == "closed"


def fail(line):
    line.say("error", code="internal", message="the bots failed", fatal=True, retry=True)


@pytest.mark.parametrize(("answers", "state"), [(1, "failed"), (100, "playing")])
def test_it_gives_up_on_bots_that_keep_failing(client, puppet, line, answers, state):
    fail(line)
    fail(puppet.accept())
    line = puppet.accept()
    for time in range(answers):
        line.round_trip(client, time)
    fail(line)
    if state == "playing":
        puppet.accept().round_trip(client, answers)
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
    line.greet()
    assert line.hear() == {"type": "win_chance", "id": 0}
    assert "win_chance" not in line.hear()


def test_a_command_from_before_a_rewind_is_dropped(client, line):
    line.round_trip(client, 60, MOVE)
    assert client.commands(now=10) == []


@pytest.mark.parametrize(("seat", "kept"), [("bot", 1), ("human", 0)])
def test_a_summon_is_commanded_only_from_its_owners_seat(client, line, seat, kept):
    hound = {"id": 9, "kind": "summon", "team": "blue", "x": 0, "y": 0, "hp": 1, "owner": 0}
    players = [{"hero": 0, "team": "blue", "seat": seat}]
    line.round_trip(client, 0, {"kind": "stop", "hero": 9}, units=[hound], players=players)
    assert len(client.commands(now=0)) == kept


def test_a_warning_is_passed_on(client, line):
    line.say("warning", message="is ignored", field="units[].helth")
    warning = {"code": "warning", "message": "is ignored", "field": "units[].helth"}
    assert client.first_problem() == warning


def test_changes_to_a_refused_observation_lose_no_event_and_repeat_none(client, puppet):
    client.open(puppet.address)
    line, heard = puppet.accept(changes=True), []
    for time in range(3):
        client.see(time, units=UNITS, events=[ping(time)])
        heard.append(line.hear())
    line.answer(heard[0])
    line.refuse(heard[1], "units[0].hp", message="the cause")
    assert client.answered(time=1)
    line.refuse(heard[2], "since", "out_of_order")
    line.say("warning", message="both are read")
    problems = []
    while len(problems) < 2:
        problems += [problem["message"] for problem in eventually(client.problems)]
    client.see(3, units=UNITS)
    heard.append(line.hear())
    assert [one["type"] for one in heard] == ["observation", "changes", "changes", "observation"]
    assert times(heard[3]["events"]) == [1]
    assert problems == ["the cause", "both are read"]


def test_a_token_may_end_as_its_file_does(client, puppet):
    client.open(puppet.address, token="secret\r\n")
    assert puppet.accept().socket.request.headers["Authorization"] == "Bearer secret"


def test_a_token_with_a_line_break_is_refused_at_once(client, puppet):
    assert "token" in client.refusal_of(puppet.address, token="two\nlines")


def test_a_draft_gives_a_hero_or_says_why_not(client, server):
    client.open(server)
    assert client.draft(draft={}) == "Sir_Knight"
    assert client.draft(draft={"banned": ["Sir_Knight"]}) is None
    assert [problem["code"] for problem in client.problems()] == ["invalid"]
    client.close()
    assert client.draft(draft={}) is None


def test_the_game_may_say_when_a_command_is_stale(client, puppet):
    client.open(puppet.address, stale_after=5)
    puppet.accept().round_trip(client, 10, MOVE)
    assert len(client.commands(now=14)) == 1


@pytest.mark.parametrize(("is_answered", "sent"), [(True, "changes"), (False, "observation")])
def test_in_lockstep_changes_rest_only_on_what_was_answered(client, puppet, is_answered, sent):
    client.open(puppet.address, lockstep=True)
    line = puppet.accept(changes=True)
    client.see(0)
    first = line.hear()
    if is_answered:
        line.answer(first)
        assert client.answered(time=0)
    client.see(1)
    assert line.hear()["type"] == sent
