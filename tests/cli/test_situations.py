"""`gankai test` and `gankai replay situation`"""

import json
import tomllib
from pathlib import Path

import pytest

from gankai.game import Team
from gankai.replay import Replay

SAVE = ("replay", "situation", "m.replay", "--out", "moment.toml")


def test_a_moment_of_a_replay_becomes_a_test(gankai):
    gankai("play", "--minutes", 1, "--replay", "m.replay")
    assert "has no moment at 120 s" in gankai(*SAVE, "--at", "2:00").err
    assert gankai(*SAVE, "--at", "0:50", "--team", "red").status == 0
    with Path("moment.toml").open("a", encoding="utf-8") as file:
        file.write("\n")
    assert "has been edited" in gankai(*SAVE, "--at", "0:40").err
    assert "expects nothing" in gankai("test", "moment.toml").err

    text = Path("moment.toml").read_text(encoding="utf-8")
    ours = [it for it in tomllib.loads(text)["heroes"] if not it.get("theirs")]
    seen = Replay.open("m.replay").observation(50).units
    red = [unit for unit in seen if unit.hero and unit.team is Team.RED]
    assert [it["name"] for it in ours] == [unit.name for unit in red]
    assert ours[0]["at"] == pytest.approx([red[0].x, red[0].y], abs=1)

    head, example = text.split("# [[expect]]")
    text = f"{head}[[expect]]{example.replace('# ', '')}"
    Path("moment.toml").write_text(text, encoding="utf-8")
    assert gankai("test", "moment.toml", "--json").json["passed"] == 1

    Path("moment.toml").write_text(text.replace('"never"', '"once"'), encoding="utf-8")
    status, out, _ = gankai("test", "moment.toml", "--replays", "failed", "--json")
    [verdict] = json.loads(out)["situations"]
    assert (status, verdict["failures"][0]["time"]) == (1, 60)
    assert gankai("explain", verdict["replay"], "--at", 55, "--hero", red[0].name).status == 0


def test_another_team_can_play_a_packs_situations(gankai):
    gankai("init", "pack")
    assert gankai("test", "pack").out.endswith("1 passed, 0 failed\n")
    status, out, _ = gankai("test", "pack", "--ours", "sparring:idle")
    assert status == 1
    unwrapped = " ".join(out.split())
    assert "expect[0]: expected that our marlo casts boat_hook, but not once in 3 s" in unwrapped


def test_a_replay_of_another_game_gives_no_situation(gankai, footbridge):
    gankai("play", *footbridge, "--replay", "m.replay")
    assert "is not of the arena" in gankai(*SAVE, "--at", 5).err
