"""Every client against a server that is slow, restarted or refusing, as each test scripts it."""

import ssl

import msgspec
import pytest
from probes import PATIENCE, UNITS
from puppet import MOVE, listening, ping, times

ANSWER = MOVE | {"answers": 1}


def test_while_a_slow_server_thinks_its_pings_are_answered(client, line):
    client.see(1)
    heard = line.hear()
    assert line.socket.ping().wait(PATIENCE)
    assert not client.is_answered(time=1)
    line.answer(heard, ANSWER)
    assert client.answered(time=1)
    assert (client.commands(now=1), client.problems()) == ([ANSWER], [])


def test_a_long_answer_in_pieces_with_a_ping_between_them_is_read_whole(client, line):
    client.see(1)
    commands = [ANSWER | {"x": x} for x in range(1000)]
    reply = {"type": "commands", "id": line.hear()["id"], "time": 1, "commands": commands}
    packed = msgspec.msgpack.encode(reply)
    with line.socket.send_context():
        protocol = line.socket.protocol
        protocol.send_binary(packed[:5], fin=False)
        protocol.send_ping(b"between")
        protocol.send_continuation(packed[5:], fin=True)
    assert client.answered(time=1)
    assert client.commands(now=1) == commands


def test_a_server_that_hangs_is_left_for_a_new_connection(client, puppet):
    client.open(puppet.address, patience=1)
    line = puppet.accept()
    client.see(1)
    assert "answer" in client.first_problem()["message"]
    client.see(2)
    again = puppet.accept(opened=False)
    assert again.opening["description"] == line.opening["description"]
    again.say("error", code="limit", message="enough", fatal=True)


def test_a_restarted_server_gets_the_resume_state_and_what_was_unanswered(client, puppet, line):
    assert "resume" not in line.opening
    client.set(type="SetProfile", setting={"profile": "taken"})
    line.say("ok", id=line.hear()["id"], resume="first")
    client.see(1)
    line.answer(line.hear(), resume="second", adapted=True)
    client.set(type="SetProfile", setting={"profile": "lost"})
    assert line.hear()["profile"] == "lost"
    line.socket.close()

    again = puppet.accept()
    assert again.opening | {"id": 0} == line.opening | {"id": 0, "resume": "second"}
    repeated = again.hear()
    assert repeated["profile"] == "lost"
    again.say("ok", id=repeated["id"], resume="third")
    again.round_trip(client, 2)
    assert client.status() == {"state": "playing", "resume": "third", "adapted": True}


def test_in_lockstep_none_is_skipped_even_over_a_restart(client, puppet):
    client.open(puppet.address, lockstep=True)
    line = puppet.accept()
    for time in range(1, 20):
        client.see(time, events=[ping(time)])
    line.answer(line.hear(), ANSWER)
    assert line.hear()["time"] == 2
    assert not client.is_answered(time=2)
    line.socket.close()
    line = puppet.accept()
    for time in range(2, 20):
        heard = line.hear()
        assert (heard["time"], heard["events"]) == (time, [ping(time)])
        line.answer(heard)
    assert client.answered(time=19)
    assert client.commands(now=1000) == [ANSWER]


def test_after_a_passing_error_it_comes_back_with_the_state_in_that_error(client, puppet, line):
    client.see(1)
    line.say("error", code="shutting_down", message="bye", fatal=True, retry=True, resume="last")
    again = puppet.accept()
    assert again.opening["resume"] == "last"
    again.answer(again.hear())
    assert client.answered(time=1)


def test_a_full_server_is_asked_again(client, puppet):
    client.open(puppet.address)
    for _ in range(2):
        puppet.accept(opened=False).say("error", code="full", message="", fatal=True, retry=True)
    puppet.accept().round_trip(client, 1, ANSWER)
    assert client.commands(now=1) == [ANSWER]


def test_a_match_that_is_refused_for_good_is_given_up(client, puppet):
    client.open(puppet.address)
    client.see(1)
    puppet.accept(opened=False).say("error", code="limit", message="too many sheets", fatal=True)
    assert client.answered(time=1) is False
    assert client.status()["state"] == "failed"
    assert "too many sheets" in client.first_problem()["message"]
    assert puppet.sockets.empty()


def test_a_refused_observation_is_reported_and_the_match_goes_on(client, line):
    client.see(0)
    line.refuse(line.hear(), "units[0].hp", message="units[0].hp: is required")
    line.round_trip(client, 1, ANSWER)
    assert client.commands(now=1) == [ANSWER]
    [problem] = client.problems()
    assert "units[0].hp: is required" in problem["message"]


def test_a_message_that_is_too_large_is_reported_and_never_sent(client, line):
    client.see(0, events=[ping(0) | {"tags": ["x" * 200] * 64}] * 100)
    assert "1048576" in client.first_problem()["message"].replace(",", "")
    assert times(line.round_trip(client, 1, events=[ping(1)])["events"]) == [1]


def test_what_a_later_server_may_add_does_no_harm(client, line):
    line.say("weather", outlook="fair")
    dance = {"kind": "dance", "hero": 0, "style": "jig"}
    line.round_trip(client, 1, dance, ANSWER | {"mood": [{"calm": None}]})
    # The C# client's kinds are words, so there it is the game that skips the dance.
    assert [one for one in client.commands(now=1) if one["kind"] != "dance"] == [ANSWER]
    assert client.problems() == []


def test_a_reply_is_read_past_values_of_every_format(client, line):
    client.see(0)
    sizes = (1, 2, 3, 16, 20, 40, 300, 70_000)
    later = [None, True, 0.1, *(sign * 2**bits for sign in (1, -1) for bits in range(0, 63, 3))]
    for size in sizes:
        later += ["x" * size, bytes(size), [0] * size, dict.fromkeys(map(str, range(size)))]
        later.append(msgspec.msgpack.Ext(1, bytes(size)))
    move = {"kind": "move", "hero": 2**40, "x": -129, "y": 0.1, "target": -2, "tags": ["é"] * 20}
    move["answers"] = 0
    line.answer(line.hear(), {"later": later, "name": None} | move)
    assert client.answered(time=0)
    assert client.commands(now=0) == [move]


def test_closing_ends_even_if_the_server_never_answers(client, puppet):
    client.open(puppet.address, patience=1)
    line = puppet.accept()
    client.close(winner="red")
    assert line.hear()["winner"] == "red"
    assert client.status()["state"] == "closed"


@pytest.mark.parametrize("address", ["http://127.0.0.1:{}/", "ftp://127.0.0.1:{}/"])
def test_an_address_that_is_no_websockets_is_refused_at_once(client, puppet, address):
    port = puppet.address.strip("/").rpartition(":")[2]
    assert "ws://" in client.refusal_of(address.format(port))


def test_certificates_for_an_address_without_tls_are_refused(client, puppet, certificates):
    assert "wss://" in client.refusal_of(puppet.address, ca_file=str(certificates / "ca.pem"))


@pytest.mark.parametrize(
    ("served", "trusted", "plays"),
    [
        ("server", "ca.pem", True),
        ("server", None, False),
        ("server", "other-ca.pem", False),
        ("misnamed", "ca.pem", False),
    ],
)
def test_only_a_server_with_a_trusted_certificate_for_its_name_hears_anything(
    client, certificates, served, trusted, plays
):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificates / f"{served}.pem", certificates / f"{served}.key")
    with listening(tls) as puppet:
        client.open(puppet.address, ca_file=trusted and str(certificates / trusted))
        client.see(1, units=UNITS)
        if plays:
            line = puppet.accept()
            line.answer(line.hear())
        assert client.answered(time=1) is plays
        said = [problem["message"] for problem in client.problems()]
        assert ["certificate" in one for one in said] == ([] if plays else [True]), said
        assert puppet.sockets.empty()
