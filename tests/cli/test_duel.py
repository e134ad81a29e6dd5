import os
import signal
import sys

import pytest

SHORT = ("duel", "sparring:walker", "sparring:idle", "--minutes", 0.2, "--games", 4, "--seed", 5)
ENDLESS = """
import os, time
class Endless:
    def __init__(self, description, team, seed):
        pass
    def step(self, observation):
        os.write(1, b"playing\\n")
        time.sleep(600)
"""
FAULTY = """
class Faulty:
    def __init__(self, description, team, seed):
        self.step = lambda observation: None
"""


@pytest.mark.parametrize(("option", "seeds"), [([], [5, 5, 6, 6]), (["--unpaired"], [5, 6, 7, 8])])
def test_json_has_the_documented_keys(gankai, option, seeds):
    outcome = gankai(*SHORT, "--json", "--jobs", 1, *option)
    duel = outcome.json
    assert (duel["games"], duel["score"]) == (4, 0.5)
    assert 0 < duel["low"] < 0.5 < duel["high"] < 1
    assert [match["a_team"] for match in duel["matches"]] == ["blue", "red"] * 2
    assert [match["seed"] for match in duel["matches"]] == seeds
    assert "4/4" in outcome.err


def test_a_game_of_a_duel_can_be_played_again(gankai):
    game = gankai(*SHORT, "--json", "--jobs", 1).json["matches"][3]
    again = ("--blue", game["blue"], "--red", game["red"], "--seed", game["seed"])
    assert gankai("play", *again, "--minutes", 0.2, "--json").json["hash"] == game["hash"]


def test_the_summary_gives_every_figure(gankai):
    out = gankai(*SHORT, "--jobs", 1).out
    for words in (
        "0.500",
        "4 drawn",
        "Blue's share",
        "within 40 minutes",
        "0:12",
        "Kills a minute",
        "K / D / A",
    ):
        assert words in out


def test_a_sequential_test_says_how_it_ended(gankai):
    test = (*SHORT, "--jobs", 1, "--sprt")
    assert "Undecided between 0.5 and 0.55 after 4 games" in gankai(*test).out
    assert "Failed after 4 games" in gankai(*test, "--h1", 0.9).out
    assert "Passed after 4 games" in gankai(*test, "--h0", 0.1, "--h1", 0.5).out


def test_a_workers_error_names_the_match(spawn, tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY)
    outcome = spawn("duel", "py:faulty:Faulty", "sparring:idle", "--games", 2, "--jobs", 2)
    assert outcome.status == 2
    assert "step() returned NoneType" in outcome.err
    assert "seed 0" in outcome.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("send", "number", "status"),
    [("killpg", "SIGINT", 130), ("kill", "SIGINT", 130), ("kill", "SIGTERM", -15)],
)
def test_an_interrupted_duel_leaves_no_workers_and_no_traceback(
    start, tmp_path, send, number, status
):
    (tmp_path / "endless.py").write_text(ENDLESS)
    process = start("duel", "py:endless:Endless", "sparring:idle", "--jobs", 2, "--json")
    assert "playing\n" in process.stderr
    getattr(os, send)(process.pid, getattr(signal, number))
    # The workers hold the pipes too, so these close only once they have all gone.
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (status, "")
    assert "Traceback" not in err
