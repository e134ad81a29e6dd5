"""`--drawn`, and `gankai draw`."""

from pathlib import Path

import pytest

from gankai import Replay, load_description
from gankai.match.drawn import draw_game, draw_rules

SHORT = ("--drawn", "--minutes", 0.2)
DUEL = ("duel", "classic", "sparring:idle", *SHORT, "--games", 4, "--seed", 5, "--jobs", 1)


def test_a_duel_plays_each_game_from_both_sides_and_scores_each_rule(gankai):
    duel = gankai(*DUEL, "--json").json
    played = [(match["map"], match["a_team"]) for match in duel["matches"]]
    assert played == [(f"drawn {seed}", side) for seed in (5, 6) for side in ("blue", "red")]
    ticks = [draw_rules(seed).labels()["tick"][0] for seed in (5, 6)]
    found = {row["value"]: row["games"] for row in duel["rules"] if row["rule"] == "tick"}
    assert found == {tick: 2 * ticks.count(tick) for tick in ticks}
    assert duel["heroes"] == []
    game = duel["matches"][3]
    again = ("--blue", game["blue"], "--red", game["red"], "--seed", 6)
    alone = gankai("play", *SHORT, *again, "--json")
    assert alone.json["hash"] == game["hash"]
    assert draw_rules(6).line() in alone.err


def test_a_duel_prints_its_rules_and_leaves_its_files(gankai):
    outcome = gankai(*DUEL, "--report", "it.html", "--replays", "kept", "--results", "it.jsonl")
    assert outcome.status == 0, outcome.err
    assert "in drawn games" in outcome.out
    assert "respawn place" in outcome.out
    page = Path("it.html").read_text(encoding="utf-8")
    assert "By rule" in page
    assert "Heat maps" not in page
    assert Replay.open("kept/seed-6-red.replay").description == draw_game(6).describe()
    assert "Resuming: 4 matches" in gankai(*DUEL, "--results", "it.jsonl").err
    usual = gankai(*(word for word in DUEL if word != "--drawn"), "--results", "it.jsonl")
    assert "its game was drawn" in usual.err


def test_kits_are_for_drawn_games_and_are_another_experiment(gankai):
    assert gankai(*DUEL, "--kits", "--replays", "kept", "--results", "it.jsonl").status == 0
    assert Replay.open("kept/seed-6-red.replay").description == draw_game(6, kits=True).describe()
    assert "its game was drawn, with kits" in gankai(*DUEL, "--results", "it.jsonl").err
    assert "Add --drawn" in gankai("play", "--kits").err


def test_an_audit_names_the_command_that_plays_a_drawn_match_again(gankai):
    assert gankai("audit", *SHORT, "--games", 1, "--report", "it.html").status == 0
    assert "--red master --drawn" in Path("it.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("option", [("--map", "5v5"), ("--hero", "wrenna"), ("--game", "sort")])
def test_what_the_seed_chooses_cannot_be_chosen(gankai, option):
    outcome = gankai(*DUEL, *option)
    assert outcome.status == 2
    assert all(word in outcome.err for word in ("--drawn", option[0]))


def test_draw_prints_rules_and_saves_a_description(gankai):
    lines = gankai("draw", "--seed", 3, "--games", 2).out.splitlines()
    assert lines == [f"{seed}: {draw_rules(seed).line()}" for seed in (3, 4)]
    for seed in (3, 4):
        assert (
            gankai("draw", "--seed", seed, "--out", "game.toml", "--json").json[0]["seed"] == seed
        )
        assert load_description("game.toml") == draw_game(seed).describe()
    Path("game.toml").write_text("mine")
    assert gankai("draw", "--out", "game.toml").status == 2
    assert Path("game.toml").read_text() == "mine"
