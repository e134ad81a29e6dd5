"""The page has a decoder of its own, which must read what Python's reads."""

import math
from enum import Enum

from gankai.game import Team


def assert_same(got, expected, where):
    """`got` is from the page, and may leave fields out."""
    if isinstance(got, dict):
        for name, value in got.items():
            assert_same(value, getattr(expected, name), f"{where}.{name}")
    elif isinstance(got, list):
        for index, (one, other) in enumerate(zip(got, expected, strict=True)):
            assert_same(one, other, f"{where}[{index}]")
    elif isinstance(expected, Enum):
        assert got in (expected.value, expected.name.lower().replace("idle", "halted")), where
    elif isinstance(expected, float) and math.isnan(expected):
        assert math.isnan(got), where
    else:
        assert got == expected, where


def moments(recorded):
    """Forwards, backwards within a chunk, and on both sides of a chunk's edge."""
    kill = recorded.kill.time
    return [0, kill, kill - 0.3, kill - 2, 59.9, 60, recorded.squad.time, recorded.replay.end]


def test_observations(show, recorded):
    page = show(recorded.replay, "#t=0")
    read = """async ([time, team]) => {
        await gankai.replay.load(time);
        return gankai.replay.ticks(time, team).findLast((tick) => tick.time <= time + 1e-6);
    }"""
    for time in moments(recorded):
        for team in Team:
            got = page.evaluate(read, [time, team.value])
            assert got["units"]
            assert_same(got, recorded.replay.observation(time, team), f"{team} at {time}")


def test_reasons(show, recorded):
    page = show(recorded.replay, "#t=0")
    read = """async ([time, hero, team]) => {
        await gankai.replay.load(time);
        const { outline, ...reason } = gankai.replay.reason(time, hero, team);
        return reason;
    }"""
    speakers = [(-1, Team.BLUE), (-1, Team.RED), (recorded.kill.id, recorded.kill.team)]
    for time in moments(recorded)[1:]:
        for hero, team in speakers:
            got = page.evaluate(read, [time, hero, team.value])
            assert_same(got, recorded.replay.reason(time, hero, team), f"{hero} at {time}")
