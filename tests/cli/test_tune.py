"""`gankai tune`, on the example's game."""

import json
from pathlib import Path

import pytest

from gankai.bots import load_profile

STILL = '<root BTCPP_format="4"><BehaviorTree ID="Hero"><AlwaysFailure/></BehaviorTree></root>'


@pytest.fixture
def tune(gankai, footbridge):
    def call(profile, *options):
        Path("out").mkdir(exist_ok=True)
        shared = ("--games", 60, "--jobs", 1, "--out", "out/tuned.toml", *footbridge[:2])
        return gankai("tune", profile, *shared, *options)

    return call


def test_it_mends_a_spoiled_profile_and_confirms_that_on_fresh_seeds(gankai, footbridge, tune):
    Path("slow.toml").write_text("version = 1\nhuman.reaction = 3")
    options = ("--param", "human.reaction", "--against", "sparring:walker", "--results", "r.jsonl")
    options += ("--minutes", 5, "--games", 120, "--csv", "all.csv", "--json")
    outcome = tune("slow.toml", *options)
    tuning = json.loads(outcome.out)
    assert outcome.status == (0 if tuning["confirmed"] else 3)
    [change] = tuning["changes"]
    assert change["before"] == 3 > change["after"]
    assert tuning["after"]["score"] > tuning["before"]["score"]
    assert tuning["games"] <= 120

    seeds = [int(row.split(",")[0]) for row in Path("all.csv").read_text().splitlines()[1:]]
    fresh = tuning["after"]["games"] + tuning["before"]["games"]
    assert max(seeds[:-fresh]) < tuning["fresh_seed"] == min(seeds[-fresh:])
    again = ("--seed", tuning["fresh_seed"], "--games", tuning["after"]["games"], "--jobs", 1)
    duel = gankai(
        "duel",
        "out/tuned.toml",
        "sparring:walker",
        *footbridge[:2],
        "--minutes",
        5,
        *again,
        "--json",
    )
    assert duel.json["score"] == tuning["after"]["score"]

    saved = Path("r.jsonl").read_bytes()
    assert json.loads(tune("slow.toml", *options).out) == tuning
    assert Path("r.jsonl").read_bytes() == saved


def test_the_file_keeps_level_and_style_and_a_broken_limit_is_not_confirmed(tune):
    spec = "medium, Style=aggressive, shop.spends=false"
    options = ("--param", "skill", "--target", 0.5, "--minutes", 0.1, "--report", "r.html")
    tuning = tune(spec, *options, "--max-faults", "stuck=3", "--json").json
    assert (tuning["confirmed"], tuning["after"]["faults"]) == (True, {"stuck": 0})
    written, confirmed = map(load_profile, ("out/tuned.toml", tuning["after"]["spec"]))
    assert (written.values, written.skill) == (confirmed.values, confirmed.skill)
    assert "10 matches" in Path("r.html").read_text(encoding="utf-8")

    Path("still.xml").write_text(STILL)
    options = ("--param", "shop.spends", "--minutes", 1, "--max-faults", "idle=0")
    options += ("--content", "still.xml")
    before = Path("out/tuned.toml").read_text(encoding="utf-8")
    status, out, err = tune("classic", *options)
    assert (status, "more faults than are allowed" in out) == (3, True)
    assert "holds a confirmed profile, and is left as it was" in err
    assert Path("out/tuned.toml").read_text(encoding="utf-8") == before

    status, out, _ = tune("classic", *options, "--force", "--json")
    assert (status, json.loads(out)["confirmed"]) == (3, False)
    assert Path("out/tuned.toml").read_text(encoding="utf-8").startswith("# NOT CONFIRMED")


@pytest.mark.parametrize(
    ("profile", "options", "message"),
    [
        ("sparring:idle", (), "has no parameters to tune"),
        ("classic", ("--games", 10), "cannot have 10 games"),
        ("classic", ("--target", 40), "a score cannot be 40"),
        ("classic", ("--out", "mine.toml"), "would be lost"),
        ("mine.toml", ("--out", "./mine.toml"), "is an input of this command"),
    ],
)
def test_bad_input_is_refused_before_any_game(tune, profile, options, message):
    Path("mine.toml").write_text("version = 1\nflee.health = 0.2")
    status, _, err = tune(profile, "--param", "flee.health", *options)
    assert (status, message in err) == (2, True), err
    assert list(Path("out").iterdir()) == []
