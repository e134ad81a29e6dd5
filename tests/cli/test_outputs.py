"""The one rule for outputs, through every command that writes."""

import errno
import json
import os
import shutil
import stat
import sys
from pathlib import Path

import pytest

from gankai.replay import Replay

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links, modes and limits")

SHORT = ("--minutes", 0.1, "--jobs", 1)
TEAMS = ("mine.toml", "sparring:idle")
DUEL = ("duel", *TEAMS, "--games", 2, *SHORT)
LADDER = ("ladder", *TEAMS, "--games", 2, *SHORT)
PLAY = ("play", "--blue", "mine.toml", "--minutes", 0.1)

WRITERS = {
    "out.replay": (*PLAY, "--replay"),
    "out.csv": (*DUEL, "--csv"),
    "out.html": (*DUEL, "--report"),
    "audit.html": ("audit", "mine.toml", "--games", 1, *SHORT, "--report"),
    "out.png": (*LADDER, "--plot"),
    "out.svg": (*LADDER, "--plot"),
    "out.pdf": (*LADDER, "--plot"),
    "page.html": ("replay", "html", "m.replay", "--out"),
    "moment.toml": ("replay", "situation", "m.replay", "--at", 3, "--out"),
}


@pytest.fixture(autouse=True)
def _files(gankai, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    Path("base.toml").write_text("version = 2\nflee.health = 0.4\n")
    Path("mine.toml").write_text('version = 2\nextends = "base.toml"\n')


def refused(gankai, path, words, *command):
    """Before any work: nothing is printed, and the file is as it was."""
    before = Path(path).read_bytes()
    status, out, err = gankai(*command)
    assert (status, out, Path(path).read_bytes()) == (2, "", before)
    assert words in err


@pytest.mark.parametrize("name", WRITERS)
def test_only_its_own_unedited_file_is_replaced_unless_forced(gankai, name):
    if name.endswith((".png", ".svg", ".pdf")):
        pytest.importorskip("matplotlib")
    command, path = (*WRITERS[name], name), Path(name)
    if "m.replay" in command:
        gankai(*PLAY, "--replay", "m.replay")
    path.write_text("My notes")
    refused(gankai, path, "add --force", *command)
    assert gankai(*command, "--force").status == 0
    assert gankai(*command).status == 0
    if name != "out.replay":
        path.write_bytes(path.read_bytes() + b" ")
        refused(gankai, path, "has been edited", *command)


def test_line_ends_that_version_control_changed_are_no_edit(gankai):
    gankai(*DUEL, "--report", "r.html")
    Path("r.html").write_bytes(Path("r.html").read_bytes().replace(b"\n", b"\r\n"))
    assert gankai(*DUEL, "--report", "r.html").status == 0


def test_one_kind_of_output_does_not_replace_another(gankai):
    gankai(*DUEL, "--results", "r.jsonl", "--report", "r.html")
    gankai(*PLAY, "--replay", "a.replay")
    shutil.copy("a.replay", "b.replay")
    page = ("replay", "html", "a.replay", "--out")
    refused(gankai, "r.jsonl", "is not a table", *DUEL, "--csv", "r.jsonl")
    refused(gankai, "b.replay", "is not a replay page", *page, "b.replay")
    refused(gankai, "r.html", "is not a replay page", *page, "r.html")
    refused(gankai, "a.replay", "is an input", *page, "a.replay", "--force")


@posix
@pytest.mark.parametrize(
    "name", ["mine.toml", "base.toml", "pack/../mine.toml", "soft", "hard", "pack/rules.toml"]
)
@pytest.mark.parametrize(
    "command", [(*PLAY, "--replay"), (*DUEL, "--csv"), (*DUEL, "--report"), (*DUEL, "--results")]
)
def test_not_even_force_writes_over_an_input_by_any_name(gankai, command, name):
    Path("pack").mkdir()
    Path("pack/rules.toml").write_text("version = 1\nrules.recall = 3")
    Path("soft").symlink_to("base.toml")
    Path("hard").hardlink_to("base.toml")
    refused(gankai, name, "is an input", *command, name, "--content", "pack", "--force")


def test_the_module_of_a_game_is_an_input(gankai, footbridge):
    command = ("play", *footbridge, "--replay", "footbridge.py", "--force")
    refused(gankai, "footbridge.py", "is an input", *command)


@posix
@pytest.mark.parametrize("other", ["./new", "NEW", "link"])
def test_two_outputs_cannot_name_one_file(gankai, other):
    Path("link").symlink_to("new")
    status, _, err = gankai(*DUEL, "--csv", "new", "--report", other, "--force")
    assert (status, "for both --csv and --report" in err, Path("new").exists()) == (2, True, False)


@posix
@pytest.mark.parametrize("name", ["out.replay", "out.csv"])
def test_it_writes_through_a_link_and_keeps_the_mode(gankai, name):
    real = Path("real")
    real.touch()
    real.chmod(0o640)
    Path(name).symlink_to(real)
    assert gankai(*WRITERS[name], name).status == 0
    assert Path(name).is_symlink()
    assert (real.stat().st_size > 0, stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    real.chmod(0o440)
    refused(gankai, name, "is read-only", *WRITERS[name], name)


def test_tune_keeps_edits_and_runs_again_into_its_own_pack(gankai, footbridge):
    pytest.importorskip("optuna")
    Path("pack/profiles").mkdir(parents=True)
    Path("pack/profiles/calm.toml").write_text("version = 2\nflee.health = 0.4")
    out = Path("pack/profiles/tuned.toml")
    options = ("--param", "flee.health", "--games", 60, *footbridge[:2], *SHORT, "--out", out)
    options += ("--content", "pack")
    assert [gankai("tune", "flee.health=0.3", *options).status for _ in range(2)] == [3, 3]
    assert 'version = 2\nextends = "master"' in out.read_text(encoding="utf-8")
    refused(gankai, out, "is an input", "tune", "tuned", *options, "--force")
    out.write_bytes(out.read_bytes() + b"# Mine.\n")
    refused(gankai, out, "has been edited", "tune", "calm", *options)


def test_fit_keeps_a_studios_model(gankai):
    fit = ("fit", "level", "--games", 10_000, "--out", "pack")
    model = Path("pack/models/level.toml")
    model.parent.mkdir(parents=True)
    model.write_text("# Ours, fitted on 5,000 rated players.\n")
    refused(gankai, model, "is not a model with gankai's checksum", *fit)


def test_a_fit_on_bots_replaces_its_own_model_but_not_one_of_replays(gankai, sprint):
    fit = ("fit", "chance", "--out", "pack")
    bots = (*fit, "--games", 6, "--jobs", 1, *sprint)
    assert gankai(*bots).status == 0
    assert gankai(*bots, "--content", "pack").status == 0
    gankai("audit", "hard", "sparring:idle", "--games", 6, "--jobs", 1, *sprint, "--replays", "r")
    assert gankai(*fit, "r").status == 0
    refused(gankai, "pack/models/chance.toml", "was fitted on replays", *bots)


@pytest.mark.parametrize("name", ["trees.btproj", "schemas/map.json", "schemas/built_in_trees.xml"])
def test_init_keeps_an_edited_file(gankai, name):
    gankai("init", "pack")
    path = Path("pack", name)
    own = path.read_bytes()
    path.chmod(0o644)
    path.write_bytes(own + b"\n")
    refused(gankai, path, "has been edited", "init", "pack")
    assert (gankai("init", "pack", "--force").status, path.read_bytes()) == (0, own)

    # As the first release wrote it.
    path.chmod(0o644)
    path.write_bytes(
        b"".join(it for it in own.splitlines(keepends=True) if b" checksum " not in it)
    )
    assert (gankai("init", "pack").status, path.read_bytes()) == (0, own)


def test_a_failed_situation_is_not_recorded_over_another_kind_of_file(gankai):
    gankai("init", "pack")
    command = ("test", "pack", "--ours", "sparring:idle", "--replays", "failed", "--json")
    [verdict] = json.loads(gankai(*command).out)["situations"]
    assert gankai(*command).status == 1
    Path(verdict["replay"]).write_text("My notes")
    refused(gankai, verdict["replay"], "is not a replay", *command)
    assert gankai(*command, "--force").status == 1


def test_an_audit_links_to_its_own_replays_in_a_shared_folder(gankai):
    def audit(team, *options):
        options += ("--games", 1, *SHORT, "--replays", "r", "--json")
        return gankai("audit", team, *options).json["matches"][0]["replay"]

    hard = audit("hard", "--results", "r/h.jsonl")
    easy = audit("easy")
    assert (audit("hard", "--results", "r/h.jsonl"), audit("easy")) == (hard, easy)
    shutil.copy(easy, hard)
    again = audit("hard", "--results", "r/h.jsonl")
    assert [Replay.open(it).info.blue for it in (again, hard)] == ["hard", "easy"]


@posix
def test_a_full_disk_loses_neither_the_result_nor_the_matches(gankai):
    command = (*DUEL, "--report", "r.html", "--csv", "t.csv", "--json")
    gankai(*command)
    report = Path("r.html").read_bytes()
    Path("t.csv").unlink()
    with pytest.MonkeyPatch.context() as patch:
        fsync = os.fsync

        def full(descriptor):
            if os.fstat(descriptor).st_size > len(report) // 2:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            fsync(descriptor)

        patch.setattr(os, "fsync", full)
        status, out, err = gankai(*command)
    assert (status, json.loads(out)["games"]) == (2, 2)
    assert "r.html: cannot be written: No space" in err
    assert "matches are saved: run this again to go on" in err
    assert (Path("r.html").read_bytes(), Path("t.csv").exists()) == (report, True)
    assert "Resuming: 2 matches" in gankai(*command).err
    assert list(Path("cache").rglob("*.jsonl")) == list(Path().glob(".*.part")) == []


def test_a_locked_file_loses_no_match_of_a_users_own_game(gankai, footbridge, monkeypatch):
    def locked(draft, path):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    command = ("duel", *TEAMS, "--games", 2, *footbridge[:2], *SHORT, "--csv", "t.csv")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        status, out, err = gankai(*command)
    assert (status, "Score" in out, "close the file elsewhere" in err) == (2, True, True)
    [saved] = Path("cache").rglob("*.jsonl")
    assert saved.name in err.splitlines()[-1]
    assert "Resuming: 2 matches" in gankai(*command, "--results", saved).err
    assert Path("t.csv").exists()
