import json
import sys
from pathlib import Path

import pytest

from gankai.content import load_content
from gankai.replay import Replay

SHORT = ("play", "--minutes", 0.2)
HEROES = sorted(load_content().heroes)
CHATTY = """
class Chatty:
    def __init__(self, description, team, seed):
        pass
    def step(self, observation):
        print("thinking")
        return []
"""


@pytest.mark.parametrize(("name", "size"), [("5v5", 5), ("10v10", 10)])
def test_json_has_the_documented_keys(gankai, name, size):
    result = gankai(*SHORT, "--json", "--map", name).json
    assert (result["winner"], result["seconds"]) == (None, 12)
    assert result["towers_destroyed"] == {"blue": 0, "red": 0}
    assert {"cpu_seconds", "compiled", "hash"} < result.keys()
    assert [hero["team"] for hero in result["heroes"]] == ["blue"] * size + ["red"] * size
    keys = {"hero", "level", "kills", "deaths", "assists", "last_hits", "gold_earned"}
    assert keys < result["heroes"][0].keys()


def test_a_whole_match_names_the_winner_and_its_towers(gankai):
    result = gankai("play", "--blue", "sparring:idle", "--json").json
    assert result["winner"] == "red"
    assert result["towers_destroyed"]["red"] >= 3


def test_line_ups_can_be_named(gankai):
    blue, red = HEROES[:5], HEROES[5:10]
    line_ups = ("--blue-heroes", ",".join(blue), "--red-heroes", " , ".join(red).upper())
    heroes = gankai(*SHORT, "--json", *line_ups).json["heroes"]
    assert [hero["hero"] for hero in heroes] == blue + red


def test_the_scoreboard_shows_a_packs_names_as_text(gankai):
    Path("pack").mkdir()
    name = r"[/b]英雄:fire:\u001b[2J"
    sheet = f'version = 1\n[heroes.{HEROES[0]}]\nname = "{name}"\n'
    Path("pack/heroes.toml").write_text(sheet, encoding="utf-8")
    out = gankai(*SHORT, "--content", "pack", "--blue-heroes", ",".join(HEROES[:5])).out
    assert out.startswith("No winner: time ran out at 0:12")
    assert r"[/b]英雄:fire:\x1b[2J" in out


def test_what_a_controller_prints_stays_out_of_the_json(gankai):
    Path("chatty_player.py").write_text(CHATTY)
    outcome = gankai(*SHORT, "--json", "--red", "py:chatty_player:Chatty")
    assert outcome.json["red"] == "py:chatty_player:Chatty"
    assert "thinking" in outcome.err


def test_an_unwritable_replay_fails_before_the_match_is_played(gankai):
    Path("chatty_player.py").write_text(CHATTY)
    outcome = gankai(*SHORT, "--red", "py:chatty_player:Chatty", "--replay", "absent/match.replay")
    assert outcome.status == 2
    assert "absent/match.replay: cannot be written" in outcome.err
    assert "thinking" not in outcome.err


@pytest.mark.parametrize("asked", [True, False])
def test_reasons_are_recorded_only_when_asked_for(gankai, asked):
    gankai(*SHORT, "--replay", "match.replay", *["--reasons"] * asked)
    assert bool(Replay.open("match.replay").outlines) is asked


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of a file")
def test_a_full_disk_costs_the_replay_but_not_the_result(gankai, footbridge):
    import resource

    command = ("play", *footbridge, "--minutes", 1, "--replay", "m.replay", "--json")
    whole = gankai(*command).json
    replay = Path("m.replay").read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(replay) // 2, limits[1]))
    try:
        status, out, err = gankai(*command)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (status, json.loads(out)["hash"]) == (2, whole["hash"])
    assert "m.replay: cannot be written" in err
    assert "The same command records the match again" in err
    assert Path("m.replay").read_bytes() == replay
