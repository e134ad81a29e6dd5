"""The reports of `duel` and `audit` say what the terminal says, and destroy nothing."""

import json
import re
import shlex
from html import unescape
from pathlib import Path

import pytest

from gankai import Replay

SHORT = ("--minutes", 0.15, "--games", 2, "--jobs", 1)
TEAMS = ("sparring:walker", "sparring:idle")


def report():
    return Path("r.html").read_text(encoding="utf-8")


def rows():
    """Each row of the report's tables, as text with single spaces."""
    found = re.findall(r"<tr>(.*?)</tr>", report())
    return [" ".join(unescape(re.sub(r"<.*?>", " ", row)).split()) for row in found]


def test_a_stopped_duel_has_one_verdict_and_one_score_everywhere(gankai):
    command = ("duel", *TEAMS, "--minutes", 0.01, "--games", 40, "--jobs", 1, "--results", "saved")
    gankai(*command, "--report", "r.html")
    # The saved draws are given winners, since matches that are played out take too long.
    header, *matches = map(json.loads, Path("saved").read_text().splitlines())
    for number, match in enumerate(matches):
        match["result"]["winner"] = {2: "red", 3: "blue"}.get(number, match["a_team"])
    Path("saved").write_text("".join(json.dumps(it) + "\n" for it in (header, *matches)))
    command += ("--sprt", "--h1", 0.7)
    out = gankai(*command, "--report", "r.html").out
    duel = gankai(*command, "--json").json
    assert duel["games"] < 40
    assert duel["score"] < duel["wins"] / duel["games"] - 0.005
    verdict = " ".join(out.split("\n\n")[-1].split())
    assert verdict.startswith(f"Passed after {duel['games']} games")
    assert f'<p class="verdict">{verdict}</p>' in report()
    score = f"{duel['score']:.3f} (95%: {duel['low']:.3f} to {duel['high']:.3f})"
    assert score in report()
    assert score in " ".join(out.split())
    interval = f"{duel['low']:.0%} to {duel['high']:.0%}"
    assert f"{TEAMS[0]} {duel['games']} {duel['score']:.1%} {interval}" in rows()


@pytest.mark.parametrize(
    "options", [("--hero", "teska"), ("--map", "10v10", "--content", "my pack")]
)
def test_the_reports_commands_record_the_duels_matches(gankai, options):
    Path("my pack").mkdir()
    Path("my pack/pack.toml").write_text("version = 1")
    teams = ("easy,flee.health=0.4", "sparring:idle")
    duel = gankai(
        "duel", *teams, *SHORT, *options, "--seed", 3, "--report", "r.html", "--json"
    ).json
    assert "These games do not show that either is stronger." in report()
    commands = re.findall(r"<code>gankai (play .*?)</code>", report())
    for command, match in zip(commands, duel["matches"], strict=True):
        assert gankai(*shlex.split(unescape(command))).status == 0
        assert Replay.open("match.replay").result.hash == match["hash"]


@pytest.mark.parametrize(("teams", "idle"), [(TEAMS, "5.00 0"), (TEAMS[1:], "10.00")])
def test_an_audits_report_has_the_terminals_rates_and_cases(gankai, teams, idle):
    out = gankai("audit", *teams, *SHORT, "--replays", "kept", "--report", "r.html").out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    for line in (f"Idle {idle}", f"All {idle.replace(' 0', ' 0.00')}", "Blue wins - 49.9%"):
        assert line in lines
        assert line in rows()
    assert ("both teams" in report()) == ("both teams" in out) == (len(teams) == 1)
    cases = re.findall(r"  (seed .*?), (.*?\)): (.*)\n +(http.*)", out)
    assert len(cases) == 2
    for when, who, what, link in cases:
        assert f"Idle {when} {who} {what}" in rows()
        assert f'href="{link}"' in unescape(report())


def test_without_replays_a_case_leads_to_its_matchs_command(gankai):
    gankai("audit", *TEAMS, *SHORT, "--report", "r.html")
    assert 'href="#match-0"' in report()
    assert re.search(r'id="match-0".*gankai play --seed 0', report())


@pytest.mark.parametrize("command", ["duel", "audit"])
@pytest.mark.parametrize("option", ["--report", "--csv"])
def test_an_output_replaces_only_its_own_unedited_file(gankai, command, option):
    def status(file, *more):
        return gankai(command, "mine.toml", "sparring:idle", *SHORT, option, file, *more).status

    Path("mine.toml").write_text("version = 1")
    assert status("mine.toml") == status("mine.toml", "--force") == 2
    assert Path("mine.toml").read_text() == "version = 1"
    assert status("out") == status("out") == 0
    edited = Path("out").read_bytes().replace(b"sparring", b"my note")
    Path("out").write_bytes(edited)
    assert (status("out"), Path("out").read_bytes()) == (2, edited)
    assert status("out", "--force") == 0
    assert Path("out").read_bytes() != edited


SPOILER = """
import pathlib
from gankai.sparring import OPPONENTS

def make(description, team, seed):
    pathlib.Path("r.html").mkdir(exist_ok=True)
    return OPPONENTS["idle"](description, team, seed)
"""


@pytest.mark.parametrize(("command", "result"), [("duel", "Score"), ("audit", "Faults a match")])
def test_a_report_that_cannot_be_written_loses_nothing(gankai, spawn, command, result):
    Path("spoiler.py").write_text(SPOILER)
    words = (command, "py:spoiler:make", "sparring:idle", *SHORT, "--report")
    status, out, err = spawn(*words, "r.html", "--csv", "t.csv")
    assert (status, result in out, Path("t.csv").exists()) == (2, True, True)
    [saved] = re.findall(r"--results (\S+)", err)
    again = spawn(*words, "other.html", "--results", saved)
    assert (again.out, "Resuming: 2 matches" in again.err) == (out, True)
    assert "<h2>Matches" in Path("other.html").read_text(encoding="utf-8")


def test_a_fault_that_the_game_gives_no_data_for_is_not_called_absent(gankai, footbridge):
    command = ("audit", "sparring:walker", *footbridge, "--minutes", 1, "--games", 1, "--jobs", 1)
    text = gankai(*command, "--report", "r.html").out
    page = Path("r.html").read_text("utf-8")
    assert re.search(r"Tower suicide +-\n", text)
    assert re.search(r"Stuck +[0-9]", text)
    for shown in (text, page):
        assert "Not judged, for lack of damage events: tower suicide, late flight," in shown
    assert "tower suicide" not in re.search("Never seen: [^<]*", page)[0]
    assert "<p>1 match on seed 0." in page
