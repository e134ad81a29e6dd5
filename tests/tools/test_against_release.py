"""The duel against another commit, with this environment standing in for that commit's."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import to_builtins

from gankai import Arena
from gankai.content import load_content
from gankai.game.check import problems

TOOL = Path(__file__).parents[2] / "tools" / "against_release.py"


def against_itself(*arguments):
    short = ("--venv", sys.prefix, "--games", "2", "--minutes", "0.5")
    command = [sys.executable, TOOL, *short, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("theirs", "jobs", "alike"), [("master", "2", 1), ("easy", "1", 0)])
def test_only_identical_bots_play_both_games_of_a_pair_alike(theirs, jobs, alike):
    done = against_itself("--theirs", theirs, "--jobs", jobs)
    assert done.returncode == 0, done.stderr
    assert "Score: 0.500 (95%: " in done.stdout
    assert f"exactly alike: {alike} of 1" in done.stdout
    assert "Left out" not in done.stdout


def test_a_hero_with_a_sheet_that_is_too_new_is_left_out_with_all_that_is_its_own():
    ours, theirs = (runpy.run_path(str(it)) for it in (TOOL, TOOL.with_name("their_bots.py")))
    content, description = load_content(), Arena().describe()
    later = to_builtins(description)
    later["skills"]["lurcher_bite"]["trigger"] = "full_moon"
    later["units"]["melee"]["wings"] = 2
    unreadable = set(theirs["unreadable"](later))
    assert unreadable == {("skills", "lurcher_bite"), ("units", "melee")}

    absent = ours["left_out"](description, unreadable)
    skills = {("skills", id) for id in (*content.heroes["ysmay"].skills, "lurcher_bite")}
    assert absent == {("heroes", "ysmay"), ("units", "keepers_lurcher"), *skills}
    rest = Arena(content=ours["without"](content, absent)).describe()
    assert (len(rest.heroes), problems(rest)) == (len(content.heroes) - 1, [])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(("--games", "3"), "must be even"), (("--theirs", "mastre", "--jobs", "1"), "mastre")],
)
def test_a_mistake_is_named_without_a_traceback(arguments, words):
    done = against_itself(*arguments)
    assert done.returncode != 0
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_a_commit_that_the_clone_lacks_is_named():
    command = [sys.executable, TOOL, "--commit", "no-such-commit"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert "no commit no-such-commit" in done.stderr
