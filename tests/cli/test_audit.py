from pathlib import Path
from urllib.parse import urlsplit

import pytest

from gankai.viewer.replay_store import ReplayStore

SHORT = ("sparring:idle", "sparring:walker", "--minutes", 0.25, "--games", 2, "--seed", 5)


def test_fresh_matches_and_their_replays_give_the_same_report(gankai):
    fresh = gankai("audit", *SHORT, "--jobs", 1, "--replays", "kept", "--json").json
    idle, walker = fresh["specs"]
    assert (idle["spec"], idle["faults"]["idle"]) == ("sparring:idle", 5)
    assert walker["faults"]["idle"] == 0
    assert gankai("audit", "kept", "--json").json == fresh
    assert gankai("audit", "kept/seed-5.replay", "kept/seed-6.replay", "--json").json == fresh

    link = urlsplit(fresh["worst"][0]["link"])
    assert link.path in [entry.url for entry in ReplayStore(Path("kept")).entries()]
    assert link.fragment == f"t=0:00.0&hero={fresh['worst'][0]['hero']}&fault=idle"


def test_workers_change_nothing(gankai, spawn):
    alone = gankai("audit", *SHORT, "--jobs", 1, "--json").json
    assert spawn("audit", *SHORT, "--jobs", 2, "--json").json == alone


def test_the_tables_give_seed_time_and_hero_beside_the_human_figures(gankai):
    out = gankai("audit", *SHORT, "--jobs", 1).out
    assert "seed 5 at 0:00.0" in out
    assert "stood in the fountain for 15 s" in out
    assert "0.75 to 1.23" in out
    assert "seed 5" not in gankai("audit", *SHORT, "--jobs", 1, "--fault", "Tower suicide").out


def test_a_truncated_replay_is_audited_as_far_as_it_goes(gankai):
    gankai("audit", *SHORT, "--jobs", 1, "--replays", ".")
    Path("cut.replay").write_bytes(Path("seed-5.replay").read_bytes()[:-5])
    outcome = gankai("audit", "cut.replay", "--json")
    assert "truncated" in outcome.err
    assert outcome.json["worst"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.replay"], "missing.replay: cannot be read"),
        (["notes.txt"], "notes.txt"),
        (["notes.txt", "--games", "3"], "--games: is for fresh matches only"),
        (["./empty"], "holds no .replay file"),
        (["a", "b", "c"], "two teams"),
        (["clasic"], "Did you mean 'classic'?"),
        (["--fault", "idel"], "Did you mean 'idle'?"),
        (["--replays", "notes.txt"], "notes.txt: cannot be made a folder"),
    ],
)
def test_bad_input_is_named(gankai, arguments, message):
    Path("notes.txt").write_text("not a replay")
    Path("empty").mkdir()
    outcome = gankai("audit", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_with_no_team_it_audits_master(gankai):
    [spec] = gankai("audit", "--games", 1, "--minutes", 0.05, "--json").json["specs"]
    assert spec["spec"] == "master"
