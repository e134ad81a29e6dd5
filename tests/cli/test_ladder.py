import sys
from xml.etree import ElementTree

import pytest

from gankai.game import Team

SPECS = ("sparring:idle", "classic", "sparring:walker")
SHORT = ("--games", 4, "--minutes", 0.05, "--jobs", 1)


@pytest.fixture
def longer_name_wins(monkeypatch):
    """Real matches, too short to be decided, scored by the teams' names."""

    def points(match, team):
        return float((len(match.blue) > len(match.red)) is (team is Team.BLUE))

    monkeypatch.setattr("gankai.lab.ladder.points", points)


def test_every_two_teams_meet_on_seeds_of_their_own(gankai):
    outcome = gankai("ladder", *SPECS, *SHORT, "--seed", 10, "--json")
    assert [(p["a"], p["b"], p["seed"], p["score"]) for p in outcome.json["pairings"]] == [
        (SPECS[0], SPECS[1], 10, 0.5),
        (SPECS[0], SPECS[2], 12, 0.5),
        (SPECS[1], SPECS[2], 14, 0.5),
    ]
    assert all(s["low"] < s["elo"] == 0 < s["high"] for s in outcome.json["standings"])
    assert "12/12" in outcome.err


def test_the_table_is_in_order_of_strength(gankai, longer_name_wins):
    rows = [line.split() for line in gankai("ladder", *SPECS, *SHORT).out.splitlines()[-3:]]
    assert [[row[1], *row[-3:]] for row in rows] == [
        ["sparring:walker", "1.000", "1.00", "1.00"],
        ["sparring:idle", "0.500", "0.00", "1.00"],
        ["classic", "0.000", "0.00", "0.00"],
    ]


def test_with_steps_each_team_meets_only_its_neighbours(gankai, longer_name_wins):
    outcome = gankai("ladder", *SPECS, *SHORT, "--steps", "--json")
    met = [(p["a"], p["b"], p["score"]) for p in outcome.json["pairings"]]
    assert met == [(SPECS[0], SPECS[1], 1), (SPECS[1], SPECS[2], 0)]
    assert "8/8" in outcome.err
    last = gankai("ladder", *SPECS, *SHORT, "--steps").out.splitlines()[-1].split()
    assert [last[1], *last[-2:]] == ["classic", "0.000", "0.00"]


def test_the_plot_shows_names_as_they_are_written(gankai, tmp_path):
    name = "$x^$ & <b>.toml"
    (tmp_path / name).write_text("version = 1\n")
    assert gankai("ladder", name, SPECS[0], *SHORT, "--plot", "ladder.SVG").status == 0
    picture = (tmp_path / "ladder.SVG").read_text(encoding="utf-8")
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert "$x^$ &amp; &lt;b&gt;.toml" in picture


def test_without_matplotlib_it_names_the_extra_before_playing(gankai, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    outcome = gankai("ladder", *SPECS, *SHORT, "--plot", "ladder.png")
    assert (outcome.status, outcome.out) == (2, "")
    assert "gankai[plot]" in outcome.err
    assert not list(tmp_path.iterdir())
