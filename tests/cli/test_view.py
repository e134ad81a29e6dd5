import json
import signal
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from gankai.replay import Replay
from gankai.viewer.replay_page import replay_page
from gankai.viewer.replay_store import ReplayStore


@pytest.fixture
def replay(gankai, tmp_path):
    gankai("play", "--minutes", "0.5", "--replay", "match.replay")
    return tmp_path / "match.replay"


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_view_serves_a_replay_and_a_match_survives_its_end(start, replay, tmp_path, name):
    process = start("view", replay, "--port", "0", "--no-browser")
    url = urlsplit(process.stdout.readline().strip())
    origin = f"http://{url.netloc}"
    connection = HTTPConnection(url.netloc)
    connection.request("GET", url.path)
    assert b"<title>match.replay" in connection.getresponse().read()
    connection.request("POST", "/matches", '{"hero": "teska"}', {"Origin": origin})
    assert connection.getresponse().status == 200
    connection.close()
    with connect(f"ws://{url.netloc}/play/socket", origin=origin, proxy=None) as socket:
        while json.loads(socket.recv()).get("seen", {}).get("time", 0) < 0.3:
            pass
        process.send_signal(getattr(signal, name))
        _, err = process.communicate()
    assert "Traceback" not in err
    assert (process.returncode == 130) is (name == "SIGINT")
    [saved] = (tmp_path / "replays").iterdir()
    killed = name == "SIGKILL"
    assert ("partial" in saved.name, Replay.open(saved).end < 0.2) == (killed, killed)
    shelf = ReplayStore(saved.parent)
    [entry] = shelf.entries()
    assert b"is truncated at 0:00" in replay_page(Replay.open(shelf.find(entry.name)))


def test_html_writes_a_page_and_says_where(gankai, replay, tmp_path):
    status, _, err = gankai("replay", "html", replay, "--out", "match.html")
    assert status == 0
    assert str(tmp_path / "match.html") in err
    assert (tmp_path / "match.html").read_text(encoding="utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["view", "absent.replay"], "absent.replay: cannot be read"),
        (["view", "--replays", "match.replay"], "--replays: is not a folder"),
        (["view", "--port", "70000"], "--port"),
        (["replay", "html", "match.replay", "--out", "./match.replay"], "is an input"),
        (["replay", "html", "match.replay", "--out", "absent/page.html"], "cannot be written"),
    ],
)
def test_bad_input_is_named(gankai, replay, arguments, message):
    status, _, err = gankai(*arguments)
    assert status == 2
    assert message in err
    assert not Replay.open(replay).truncated
