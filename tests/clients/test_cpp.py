"""What only the C++ client has, and its guide and example."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
from probes import DUEL, UNITS, eventually
from puppet import listening, ping

from gankai import Replay, __version__
from gankai.conform import examine
from gankai.server import tls

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=["cpp_address", "cpp_thread"])
def language(request):
    return request.param


def test_many_threads_share_one_client_while_others_come_and_go(client, server):
    client.open(server)
    opening = {"description": DUEL, "team": "blue"}
    assert client.crowd(server=server, open=opening, observation={"units": UNITS}) > 0
    assert client.problems() == []


def test_dropping_a_client_does_not_wait_for_its_thread(client, line):
    line.round_trip(client, 0)
    client.jam()
    client.see(1)
    eventually(client.is_held)
    client.dispose()
    assert client.is_held()
    client.unjam()


def test_a_goodbye_outlives_its_client(client, puppet):
    client.open(puppet.address)
    line = puppet.accept(opened=False)
    client.close(winner="red", wait=False)
    client.dispose()
    line.greet()
    assert line.hear()["winner"] == "red"
    line.say("closed")


def test_stopping_all_clients_ends_one_that_still_plays(client, line):
    line.round_trip(client, 0)
    client.stop_all()
    assert client.status()["state"] == "closed"


def test_messages_arrive_whole_through_a_socket_that_fills_up(client):
    events = [ping(0, "x" * 1000)] * 1000
    with listening(max_queue=0) as puppet:
        client.open(puppet.address, lockstep=True)
        line = puppet.accept()
        line.socket.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
        for time in range(8):
            client.see(time, events=events)
        eventually(client.sends_cut_short)
        assert all(line.hear()["events"] == events for _ in range(8))


@pytest.mark.parametrize(
    "name",
    [
        "Zoë 騎士 🐉".encode(),
        "Zoë".encode("cp1252"),
        "騎士".encode("shift_jis"),
        "騎士".encode()[:-1],
        "\ud83d".encode(errors="surrogatepass"),
        b"\xc0\x80",
    ],
)
def test_text_is_sent_only_if_it_is_utf8(client, line, name):
    client.observe(observation={"time": 0, "units": UNITS[1:]}, name=list(name))
    try:
        text = name.decode()
    except UnicodeDecodeError:
        assert "units.name has text that is not UTF-8" in client.first_problem()["message"]
    else:
        assert line.hear()["units"][0]["name"] == text


@pytest.mark.parametrize(
    "reply",
    [b"", b"\x81", b"\x81\xa4type\x07", b"\x81\xa4type\xa2ok\x00", b"\x91" * 999 + b"\x00"],
)
def test_a_damaged_reply_costs_only_the_connection(client, puppet, line, reply):
    line.socket.send(reply)
    puppet.accept().round_trip(client, 1)
    assert "no message of gankai's" in client.first_problem()["message"]


def test_an_inspection_shows_an_order_and_the_recording_has_a_name(client, server, new_recordings):
    client.open(server, profile="skill=0.25", lockstep=True)
    changes = {"flee.health": 0.5, "shop.spends": False}
    order = {"hero": 0, "kind": "retreat", "until": 99, "priority": 999, "changes": changes}
    client.set(type="Order", setting=order)
    client.duel()
    found = client.inspect(question={})
    assert (found["skill"], found["resume"]) == (0.25, client.status()["resume"])
    assert found["orders"][0].items() >= order.items()
    client.close()
    assert client.recording() in [path.name for path in new_recordings()]


def test_a_file_of_certificates_that_is_missing_is_named(client, puppet, tmp_path):
    client.open(puppet.address.replace("ws:", "wss:"), ca_file=str(tmp_path / "absent.pem"))
    assert "absent.pem" in client.first_problem()["message"]
    assert client.status()["state"] == "failed"


def test_a_file_of_certificates_may_be_as_windows_saves_it(client, certificates, tmp_path):
    text = "".join((certificates / name).read_text() for name in ("ca.pem", "other-ca.pem"))
    (tmp_path / "roots é.pem").write_text(text, encoding="utf-8-sig", newline="\r\n")
    context = tls.server_context(certificates / "server.pem", certificates / "server.key")
    with listening(context) as puppet:
        client.open(puppet.address, ca_file=str(tmp_path / "roots é.pem"))
        assert puppet.accept().round_trip(client, 0)["type"] == "observation"


def test_plain_text_to_a_server_with_tls_gets_a_hint(client, certificates):
    context = tls.server_context(certificates / "server.pem", certificates / "server.key")
    with listening(context) as puppet:
        client.open(puppet.address.replace("wss:", "ws:"))
        assert "use wss://" in client.first_problem()["message"]


def squeezed(text):
    return "".join(text.split())


def test_the_guide_shows_the_code_that_is_tested_and_its_first_program_plays(cpp_address, server):
    page = (ROOT / "docs" / "cpp.md").read_text(encoding="utf-8")
    tested = squeezed("".join(path.read_text() for path in (ROOT / "tests/clients/cpp").iterdir()))
    [program] = re.findall(r"```cpp\n(.*?)```", page, re.S)
    cmake = "".join(re.findall(r"```cmake\n(.*?)```", page, re.S)).splitlines()
    assert cmake
    assert [part for part in [program, *cmake] if squeezed(part) not in tested] == []
    assert cpp_address.guide(server=server)[0]["hero"] == 0


def test_the_package_has_gankais_version():
    assert f"gankai VERSION {__version__} " in (ROOT / "clients/cpp/CMakeLists.txt").read_text()


@pytest.fixture
def causeway(fetched_build):
    def run(*arguments):
        command = [fetched_build / "_deps/gankai-build/example/causeway", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)

    return run


def test_the_example_plays_a_whole_match_in_which_conform_finds_no_mistake(
    causeway, server, new_recordings
):
    done = causeway(server, "hard", "script")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.match(r"Seed 0: (blue wins|red wins|a draw) after", done.stdout), done.stdout
    tallies = [[*map(int, re.findall(r"\d+", line))] for line in done.stdout.splitlines()[1:3]]
    for _, last_hits, refused, inputs in tallies:
        assert last_hits > 0
        assert refused < inputs / 20
    [path] = new_recordings()
    assert list(examine(Replay.open(path)).findings) == []


@pytest.mark.parametrize(
    ("arguments", "complaint"), [(["hard", "script", "0"], "usage"), (["nonesuch"], "profile: ")]
)
def test_the_example_says_what_is_wrong_with_its_arguments(causeway, server, arguments, complaint):
    done = causeway(server, *arguments)
    assert done.returncode > 0
    assert complaint in done.stderr
