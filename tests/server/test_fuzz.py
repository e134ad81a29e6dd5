"""Real messages with random damage: each is played or refused, and nothing else happens.

`GANKAI_FUZZ=1000 pytest tests/server/test_fuzz.py` tries that many matches.
"""

import base64
import copy
import json
import math
import os
from contextlib import suppress
from random import Random

import msgspec
import pytest

from gankai import Arena, Match, Replay, Team, load_content
from gankai.conform import examine
from gankai.server import messages, to_wire
from gankai.server.diffing import changes_between
from gankai.server.encoding import decode_open, decode_reply, decode_request, encode, ignored_in
from gankai.server.match import HostedMatch
from gankai.server.recordings import Recordings
from gankai.server.refusals import RefusedError

MATCHES = int(os.environ.get("GANKAI_FUZZ", "20"))

NUMBERS = [0, 1, -1, -2, 0.5, 1000, 86_400, 10**6, 1e9, -1e9, 1e-9, 1e-300, 5e-324]
WILD = [
    *(1e12, 1e308, math.inf, -math.inf, math.nan, 2**63 - 1, 2**64 - 1, 10**30, None, True),
    *("", "\0", "é" * 200, "x" * 300, "../x", "hero", "neutral", [], {}, [[]], [None], {"": {}}),
    *(b"\xff", {1: 2}, msgspec.msgpack.Ext(5, b"?"), msgspec.msgpack.Ext(-1, b"\xff" * 12)),
]
SETTINGS = [
    {"type": "profile", "profile": "hard,flee.health=0.4", "hero": 1},
    {"type": "level", "hero": 2, "skill": 0.25},
    {"type": "favour", "hero": 7},
    {"type": "order", "hero": 0, "kind": "go", "until": 900, "x": 1, "y": 2, "radius": 50},
    {"type": "order", "hero": 3, "kind": "gank", "until": 900, "target": 6, "priority": 500},
    {"type": "order", "hero": 4, "kind": "help", "until": 900, "changes": {"flee.health": 0.5}},
]
REFUSED = {"command": {"kind": "move", "hero": 0, "x": 1.0, "y": 2.0, "answers": 1}}


def plain(message):
    return json.loads(encode(message, packed=False))


@pytest.fixture(scope="module")
def traffic():
    """The arena's description with no walls, which are slow to prepare, and a lane's fighting."""
    match = Match(arena := Arena(), seed=1)
    match.step(700)
    seen = []
    more = {"id": 0, "rejections": [REFUSED], "win_chance": 0.5, "reasons": True}
    for _ in range(4):
        match.step(4)
        first = arena.observe(Team.BLUE)
        match.step(4)
        changes = changes_between(first, arena.observe(Team.BLUE), since=0)
        seen += [plain(sent) | more for sent in (to_wire.observation(first), changes)]
    game = plain(arena.describe())
    game["map"]["walls"] = game["map"]["walls"][:2]
    return game, seen


def damage(value, dice):
    """Changes one part, in place. The walk down reaches a rare field as often as a common one."""
    while True:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        part = value[key]
        if not (part and isinstance(part, dict | list)) or dice.random() < 0.1:
            break
        value = part
    luck = dice.random()
    if luck < 0.15 and len(value) > 1:
        del value[key]
    elif luck < 0.25 and isinstance(value, list):
        value.extend(copy.deepcopy([part] * dice.choice([1, 5])))
    elif luck < 0.85 and isinstance(part, int | float):
        value[key] = dice.choice(NUMBERS)
    else:
        value[key] = copy.copy(dice.choice(WILD))


def stretch(message, dice):
    """Gives some fields an extreme number wherever they occur, within what the schema allows."""
    for _ in range(dice.choice([0, 1, 2, 6])):
        field, number = dice.choice(list(numbers_in(message)))[1], dice.choice(NUMBERS)
        share = dice.choice([0.3, 1])
        found = [(one, key, one[key]) for one, key in numbers_in(message) if key == field]
        for one, key, _ in found:
            one[key] = number if dice.random() < share else one[key]
        try:
            msgspec.convert(message, messages.Request)
        except msgspec.ValidationError:
            for one, key, was in found:
                one[key] = was


def numbers_in(value):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, dict | list):
            yield from numbers_in(part)
        elif type(part) in (int, float):
            yield value, key


def written(message, dice):
    """As bytes of either encoding."""
    message = json.loads(json.dumps(message))
    if message.get("type") in ("open", "observation", "changes") and dice.random() < 0.7:
        stretch(message, dice)
    else:
        for _ in range(dice.choice([0, 1, 1, 3])):
            damage(message, dice)
    try:
        data = msgspec.msgpack.encode(message) if dice.random() < 0.5 else None
    except OverflowError:
        data = None
    data = bytearray(data or json.dumps(message, default=str).encode())
    if dice.random() < 0.05:
        at = dice.randrange(len(data))
        data[at : at + dice.choice([0, 1, 1, len(data)])] = dice.randbytes(1)
    return bytes(data)


def opening(game, dice):
    sent = {"type": "open", "version": 1, "team": "blue", "seed": 1, "label": "", "seat": "bot"}
    sent["profile"] = dice.choice(["classic", "master", "warm", "skill=0.2,stage=3"])
    sent["description"] = game | {"scale": 1} if dice.random() < 0.3 else game
    if dice.random() < 0.2:
        state = {"settings": SETTINGS, "bots": '1:[true,7,[0.1,0.2,3],{"2":0.5},{"1":[0.5,9]}]'}
        sent["resume"] = f"1.{base64.urlsafe_b64encode(written(state, dice)).decode()}"
    return written(sent, dice)


def play(seed, traffic, library, folder):
    """The number of observations that were answered."""
    dice, (game, observations) = Random(seed), traffic
    try:
        opened, _ = decode_open(opening(game, dice))
        match = HostedMatch(opened, library)
    except RefusedError as refusal:
        encode(refusal.message(), packed=False)
        return 0
    if seed % 4 == 0:
        match.recording = Recordings(folder).start(opened, "0", lambda: None)
    answered = 0
    for observation in observations:
        for data in written(dice.choice(SETTINGS), dice), written(observation, dice):
            if match.backlog.defer(data):
                match.backlog.pop_deferred()
            with suppress(RefusedError):
                request = decode_request(data)
                ignored_in(data, request)
                if isinstance(request, messages.Setting):
                    match.apply_setting(request)
                elif isinstance(request, messages.Observed):
                    match.receive(request)
                    reply = match.answer()
                    # JSON would turn a place that is not finite into null.
                    assert decode_reply(encode(reply, packed=False)) == reply
                    answered += 1
    opened.resume = match.state()
    HostedMatch(opened, library)
    if match.recording:
        assert match.recording.is_running
        match.recording.finish(None)
        if answered:
            report = examine(Replay.open(folder / match.recording.name), load_content())
            assert report.rerun.same, report.rerun.why_not
    return answered


def test_a_damaged_message_is_played_or_refused(traffic, library, tmp_path):
    answered = []
    for seed in range(MATCHES):
        try:
            answered.append(play(seed, traffic, library, tmp_path))
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise
    assert 0 in answered
    assert sum(answered) > MATCHES
