"""Runs that are interrupted, and the file of results."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest

SHORT = ("--minutes", 0.1, "--jobs", 1)
DUEL = ("duel", "sparring:walker", "sparring:idle", *SHORT, "--results", "r.jsonl", "--json")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def saved():
    lines = Path("r.jsonl").read_text().splitlines()[1:]
    return [(it["result"]["seed"], it["a_team"]) for it in map(json.loads, lines)]


def planned(games):
    return [(game // 2, ("blue", "red")[game % 2]) for game in range(games)]


@posix
def test_ctrl_c_and_a_rerun_lose_and_repeat_no_result(gankai, start, stall):
    duel = ("duel", stall.spec, "sparring:idle", *SHORT, "--games", 6, "--json")
    process = start(*duel, "--results", "r.jsonl")
    stall.pid(process)
    assert "is in use by another run" in gankai(*duel, "--results", "r.jsonl").err
    os.killpg(process.pid, signal.SIGINT)
    assert "run this again to go on" in process.communicate()[1]
    assert (process.returncode, saved()) == (130, planned(3))

    resumed = gankai(*duel, "--results", "r.jsonl")
    assert "Resuming: 3 matches" in resumed.err
    assert saved() == planned(6)
    assert len(stall.started()) == 6 + 1
    hashes = [[it["hash"] for it in run.json["matches"]] for run in (resumed, gankai(*duel))]
    assert hashes[0] == hashes[1]


@posix
def test_a_killed_process_of_this_machine_loses_no_match(gankai, start, stall):
    options = ("--minutes", 0.1, "--jobs", 2, "--games", 8, "--results", "r.jsonl")
    process = start("duel", stall.spec, "sparring:idle", *options)
    os.kill(stall.pid(process), signal.SIGKILL)
    _, err = process.communicate()
    assert process.returncode == 0, err
    assert sorted(saved()) == planned(8)


def test_a_run_that_names_no_file_resumes_too_and_then_leaves_nothing(
    gankai, monkeypatch, tmp_path
):
    from gankai.lab.run import Run

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    keep = Run._save

    def interrupting(run, *match):
        keep(run, *match)
        if len(run.matches) == 2:
            raise KeyboardInterrupt

    duel = ("duel", "sparring:walker", "sparring:idle", *SHORT, "--games", 4)
    with monkeypatch.context() as patch:
        patch.setattr(Run, "_save", interrupting)
        assert gankai(*duel).status == 130
    assert "Resuming" not in gankai(*duel, "--seed", 1).err
    assert "Resuming: 3 matches" in gankai(*duel).err
    assert list(tmp_path.rglob("*.jsonl")) == []


def test_more_games_extend_a_file_and_more_details_play_it_again(gankai):
    first = gankai(*DUEL, "--games", 2).json
    assert gankai(*DUEL, "--games", 4).json["matches"][:2] == first["matches"]
    assert saved() == planned(4)
    for _ in range(2):
        assert gankai(*DUEL, "--games", 2, "--report", "r.html").status == 0
        assert saved() == planned(4) + planned(2)


@pytest.mark.parametrize(
    ("spoil", "resumed"),
    [
        (lambda data: data[:-1], "Resuming: 3"),
        (lambda data: data[:-40], "Resuming: 2"),
        (lambda data: data + b"\0" * 100, "Resuming: 3"),
        (lambda data: data[:20], ""),
        (lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"), "Resuming: 3"),
    ],
)
def test_a_torn_or_resaved_file_goes_on(gankai, spoil, resumed):
    gankai(*DUEL, "--games", 3)
    Path("r.jsonl").write_bytes(spoil(Path("r.jsonl").read_bytes()))
    outcome = gankai(*DUEL, "--games", 4)
    assert (outcome.status, outcome.err[:11] if resumed else "") == (0, resumed)
    assert saved() == planned(4)


@pytest.mark.parametrize(
    ("spoil", "options", "message"),
    [
        (bytes, ("--seed", 5), "its seed was 0, and is now 5"),
        (bytes, ("--map", "10v10"), "its map was 5v5, and is now 10v10"),
        (bytes, ("--hero", "teska"), "its choice of heroes was"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), (), "has version 2"),
        (lambda data: data.replace(b'{"a"', b'{"A"', 1), (), "line 2: is damaged"),
        (lambda data: b"my notes", (), "does not hold gankai's results"),
    ],
)
def test_anything_else_is_refused_and_left_as_it_was(gankai, spoil, options, message):
    gankai(*DUEL, "--games", 2)
    before = spoil(Path("r.jsonl").read_bytes())
    Path("r.jsonl").write_bytes(before)
    status, _, err = gankai(*DUEL, "--games", 4, *options)
    assert (status, message in err, Path("r.jsonl").read_bytes()) == (2, True, before)


def test_an_edit_to_the_content_makes_it_another_run(gankai):
    Path("mine.toml").write_text("version = 1\nflee.health = 0.2")
    duel = ("duel", "mine.toml", "sparring:idle", *SHORT, "--games", 1, "--results", "r.jsonl")
    assert [gankai(*duel).status for _ in range(2)] == [0, 0]
    Path("mine.toml").write_text("version = 1\nflee.health = 0.4")
    assert "its content's digest was" in gankai(*duel).err


LEAF = """
from gankai.tree import Condition
class Frozen(Condition):
    about = "The studio says so."
    def check(self, mind):
        from studio import flags
        return flags.FROZEN
"""


@pytest.fixture
def studio(gankai, monkeypatch, tmp_path):
    """A pack `p`, whose leaf imports a package only when it runs, and that imports a module."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.syspath_prepend(tmp_path)
    Path("p/leaves").mkdir(parents=True)
    Path("p/leaves/frozen.py").write_text(LEAF)
    Path("studio").mkdir()
    Path("studio/flags.py").write_text("from studio_base import FROZEN")
    Path("studio_base.py").write_text("FROZEN = True")
    return ("duel", "pack=p", "sparring:idle", *SHORT, "--games", 2)


@pytest.mark.parametrize("edited", ["studio/flags.py", "studio_base.py"])
def test_an_edit_to_what_a_leaf_imports_makes_it_another_run(gankai, studio, edited):
    assert gankai(*studio, "--results", "r.jsonl").status == 0
    assert "Resuming: 2" in gankai(*studio, "--results", "r.jsonl").err
    Path(edited).write_text("FROZEN = False")
    assert "its imports' digest was" in gankai(*studio, "--results", "r.jsonl").err


def test_matches_that_a_users_code_played_are_reused_only_by_name(gankai, studio, monkeypatch):
    from gankai.lab.run import Run

    with monkeypatch.context() as patch:
        patch.setattr(Run, "clear_cache", lambda run: None)  # As if it was killed at its very end.
        gankai(*studio)
    [kept] = Path("cache").rglob("*.jsonl")
    err = gankai(*studio).err
    assert ("Resuming" in err, kept.name in err) == (False, True)
    assert "Resuming: 2" in gankai(*studio, "--results", kept).err
