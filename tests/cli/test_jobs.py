"""`gankai play --job` and `gankai fit`."""

from pathlib import Path

import pytest

from gankai import Playbook, Replay, load_content
from gankai.bots.jobs.job_content import job_content

SHORT = ("--minutes", 0.1)


@pytest.mark.parametrize(
    ("options", "blue", "red"),
    [
        ("--job beginner", "easy,player=sparring:newcomer", "beginner"),
        ("--job Practice --level 0.3 --style cautious", "skill=0.3,", "skill=0.3,style=cautious"),
        ("--job warm --player hard", "easy,player=hard", "warm"),
        ("--job takeover --level hard", "hard,player=sparring:casual,leaves=5:00", "hard"),
        ("--player easy --leaves 1 --returns 2 --leaves 3", "leaves=1+3,returns=2", "master"),
    ],
)
def test_a_job_chooses_the_teams_and_only_a_warm_one_is_disclosed(gankai, options, blue, red):
    result = gankai("play", *options.split(), *SHORT, "--json").json
    assert blue in result["blue"]
    assert (result["red"], result["adapted"]) == (red, red == "warm")
    assert sum(hero["player"] for hero in result["heroes"]) == 1
    assert ("warm match" in gankai("play", *options.split(), *SHORT).out) == (red == "warm")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--job wram", "Did you mean 'warm'?"),
        ("--job practice --red hard --style cautious", "--style: would have no effect"),
        ("--job practice --red hard --blue easy --level 1", "--level: would have no effect"),
        ("--level hard", "belongs to a job"),
        ("--job practice --level 7", "out of range"),
        ("--leaves 5:00", "names no player"),
    ],
)
def test_a_job_that_cannot_be_played_is_refused(gankai, options, message):
    status, _, err = gankai("play", *options.split())
    assert (status, message in err) == (2, True)


def test_a_game_that_cannot_hand_over_is_refused_a_player(gankai, footbridge):
    status, _, err = gankai("play", *footbridge, "--player", "easy")
    assert (status, "hand_over(hero, seat)" in err) == (2, True)


def test_both_models_are_refitted_on_another_games_replays_and_then_used(gankai, footbridge):
    gankai(
        "audit", "hard", "sparring:idle", *footbridge, "--games", 6, "--jobs", 1, "--replays", "own"
    )
    report = gankai("fit", "chance", "own", "--out", "pack", "--plot", "chance.png", "--json").json
    assert report["matches"] >= 5
    assert report["weights"]["worth"] > 0
    assert Path("chance.png").read_bytes().startswith(b"\x89PNG")

    rows = ["replay,hero,skill"]
    for path in sorted(Path("own").iterdir()):
        replay = Replay.open(path)
        hero = next(
            unit for unit in next(replay.frames()).observation().units if unit.kind.value == "hero"
        )
        rows.append(f"{path},{hero.id},{0.75 * (getattr(replay.info, hero.team.value) == 'hard')}")
    Path("levels.csv").write_text("\n".join(rows))
    assert gankai("fit", "level", "levels.csv", "--out", "pack", "--json").json["matches"] == 6

    models = job_content(Playbook(load_content(Path("pack"))))
    assert {one.name: one.weight for one in models.chance.fit.features} == report["weights"]
    assert models.level.fit.fitted_on == "6 replays"
    assert gankai("play", *footbridge, "--red", "warm", "--content", "pack", "--json").json[
        "adapted"
    ]


def test_a_fit_plays_its_own_matches_when_it_is_given_none(gankai, sprint):
    options = (*sprint, "--games", 6, "--jobs", 1, "--out", "pack")
    assert "Brier score" in gankai("fit", "chance", *options).out
    assert "of the true skill" in gankai("fit", "level", *options, "--plot", "level.svg").out


def test_too_few_replays_leave_the_old_model_as_it_was(gankai, footbridge):
    gankai("play", *footbridge, "--replay", "one.replay")
    Path("pack/models").mkdir(parents=True)
    Path("pack/models/chance.toml").write_text("old")
    status, _, err = gankai("fit", "chance", "one.replay", "--out", "pack", "--force")
    assert (status, "a fit needs 5 matches" in err) == (2, True)
    assert [path.read_text() for path in Path("pack/models").iterdir()] == ["old"]
