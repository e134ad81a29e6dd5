"""What a client of version 1 sent, and a resume state that it was given. Never edit those files.

Only the meaning of an answer is checked: how the bots play changes between releases.
"""

import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from websockets.sync.client import connect

from gankai import OrderKind, load_content
from gankai.server import resume
from gankai.server.configured_bots import ConfiguredBots
from gankai.server.encoding import decode_open
from gankai.server.library import ProfileLibrary

STORED = Path(__file__).parent / "stored" / "protocol"
TALK = [json.loads(line) for line in (STORED / "conversation.jsonl").read_bytes().splitlines()]
"""Each `send`, and the fields that its answer must hold: with their values in `is`, or in `has`."""
STATE = (STORED / "resume.txt").read_text(encoding="ascii").strip()
PATIENCE = 120


@pytest.fixture(scope="module")
def url():
    command = [sys.executable, "-m", "gankai", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def ask(socket, message, encoding=msgspec.json):
    socket.send(encoding.encode(message))
    return encoding.decode(socket.recv(PATIENCE))


@pytest.mark.parametrize("encoding", [msgspec.json, msgspec.msgpack], ids=["json", "msgpack"])
def test_a_stored_conversation_is_understood_with_no_warning(url, encoding):
    commands = []
    with connect(url, proxy=None) as socket:
        for turn in TALK:
            answer = ask(socket, turn["send"], encoding)
            assert {field: answer.get(field) for field in turn["is"]} == turn["is"], answer
            assert answer.keys() >= set(turn["has"])
            for command in answer.get("commands", ()):
                assert command["answers"] == turn["send"]["time"]
                assert isinstance(command["kind"], str)
                commands.append(command)
    # Hero 1 is a person's until 2 s, and hero 2 an enemy.
    assert {command["hero"] for command in commands if command["answers"] < 2} == {0}
    assert {command["hero"] for command in commands} == {0, 1}


def test_a_stored_resume_state_opens_a_match_with_its_settings(url):
    seen = next(turn["send"] for turn in TALK if turn["send"]["type"] == "observation")
    with connect(url, proxy=None) as socket:
        assert ask(socket, TALK[0]["send"] | {"resume": STATE})["type"] == "opened"
        answers = [ask(socket, seen | {"time": 10 + step, "reasons": True}) for step in range(4)]
    reasons = [reason for answer in answers for reason in answer["reasons"]]
    assert any("a stored order" in reason.get("order", "") for reason in reasons)


def test_a_stored_resume_state_means_what_it_meant():
    opening, _ = decode_open(json.dumps(TALK[0]["send"] | {"resume": STATE}).encode())
    configured = ConfiguredBots(opening, ProfileLibrary(load_content()))
    assert configured.bots.adapted
    assert configured.bots.skill(1) == 0.25
    assert configured.win_chance == 0.75
    profile, level, favour, order = resume.unpack(configured.state(10)).settings
    assert (profile.hero, profile.profile, level.hero, favour.hero) == (0, "hard", 1, 2)
    assert (order.kind, order.until, order.changes) == (OrderKind.GO, 600, {"flee.health": 0.5})
