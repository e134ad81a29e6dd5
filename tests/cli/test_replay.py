import json
from pathlib import Path

import pytest


@pytest.fixture
def recorded(gankai):
    gankai(
        "play",
        "--minutes",
        0.5,
        "--blue",
        "sparring:walker",
        "--red",
        "sparring:idle",
        "--replay",
        "match.replay",
    )
    return Path("match.replay")


def test_export_gives_a_header_and_frames(gankai, recorded):
    lines = gankai("replay", "export", recorded, "--every", 10).out.splitlines()
    header, *frames = map(json.loads, lines)
    assert header["blue"] == "sparring:walker"
    assert [frame["t"] for frame in frames] == [0, 10, 20, 30]
    assert {"hero", "tower", "core"} <= {unit["kind"] for unit in frames[0]["units"]}


def test_export_ends_quietly_when_its_reader_has_seen_enough(start, recorded):
    process = start("replay", "export", recorded, "--every", 0)
    assert json.loads(process.stdout.readline())["seed"] == 0
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_truncated_replay_is_exported_with_a_warning(gankai, recorded):
    recorded.write_bytes(recorded.read_bytes()[:-5])
    outcome = gankai("replay", "export", recorded)
    assert outcome.status == 0
    assert "truncated" in outcome.err
    assert len(outcome.out.splitlines()) > 1


def test_something_else_is_refused_before_any_output(gankai):
    Path("notes.replay").write_text("not a replay")
    outcome = gankai("replay", "export", "notes.replay")
    assert (outcome.status, outcome.out) == (2, "")
    assert "notes.replay" in outcome.err
