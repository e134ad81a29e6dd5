"""The duel against another commit, with this environment standing in for that commit's."""

import subprocess
import sys
from pathlib import Path

import pytest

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
