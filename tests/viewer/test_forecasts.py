"""Options, and what a forecast expected beside what happened, in the page and in `explain`."""

import pytest
from playwright.sync_api import expect

from gankai import (
    Description,
    HeroSheet,
    Kind,
    Lane,
    Map,
    MatchInfo,
    Observation,
    Recorder,
    Replay,
    Stats,
    Team,
    Unit,
)
from gankai.reasons import Expectation, PricedOption, Reason
from gankai.viewer.explain import explain

HERO = HeroSheet(stats=Stats(health=200, attack_damage=5, attack_range=5, move_speed=4))
GAME = Description(
    map=Map(lanes=(Lane(name="mid", points=((0, 0), (80, 0))),), team_size=1),
    heroes={"bram": HERO, "teska": HERO},
    tick=1,
)
UNIX_TIME = 1.7e9
HORIZONS = {2: 4, 8: 25, 38: 6}
"""Seconds, by the time of the reason. Chunks start at 0, 10, 20 and 30, and the last tick is 40."""


@pytest.fixture
def replay(tmp_path):
    """Bram loses 1% a second. Teska has half her health, dies at 20, and is whole from 22 on."""
    options = [PricedOption("cast <b>nova", 2, 12.5, False), PricedOption("flee", -1, -3, True)]
    with Recorder(tmp_path / "a.replay", GAME, MatchInfo()) as recorder:
        for second in range(41):
            time, hers = UNIX_TIME + second, 100 if second < 20 else 200 * (second >= 22)
            units = [
                Unit(1, Kind.HERO, Team.BLUE, 30, 0, 200 - 2 * second, name="bram"),
                Unit(2, Kind.HERO, Team.RED, 34, 0, hers, name="teska", max_hp=200),
            ]
            reasons = []
            if second in HORIZONS:
                said = [Expectation("fight", HORIZONS[second], [(1, 0.6), (2, 0)], 0.72)]
                reasons = [
                    Reason(time, 1, None, None, "blue", options=options, expectations=said),
                    Reason(time, -1, None, None, "red", expectations=said),
                ]
            recorder.add({Team.NEUTRAL: Observation(time, Team.NEUTRAL, units)}, {}, reasons)
        recorder.finish(None, "")
    return Replay.open(tmp_path / "a.replay")


CAME = {2: ["94%", "50%"], 8: ["67%", "dead"], 38: ["60%", "100%"]}


def test_the_page_shows_options_and_what_came_of_each_forecast(show, replay):
    page = show(replay, "#t=2&hero=1")
    expect(page.locator(".options li")).to_have_text(["cast <b>novaTeska+12.5", "flee-3"])
    expect(page.locator(".options .chosen .action")).to_have_text("flee")
    expect(page.locator(".forecast .caption")).to_have_text("In 4 s, if we fight72% to win a fight")
    for time, came in CAME.items():
        page.evaluate("(time) => gankai.seek(time + 1)", time)
        expect(page.locator(".share.happened b")).to_have_text(came)
        expect(page.locator(".share.expected b")).to_have_text(["60%", "dead"])
        expect(page.get_by_text("The recording ends after 2 s")).to_have_count(int(time == 38))
    page.evaluate("location.hash = 't=8&tab=director&side=red'")
    expect(page.locator(".share.happened b")).to_have_text(["dead", "67%"])


def test_explain_says_the_same(replay):
    for time, came in CAME.items():
        lines = explain(replay, time + 1, "bram").splitlines()
        assert lines[2:4] == ["    12.5  cast <b>nova [Teska]", ">     -3  flee"]
        assert [line.split()[1:] for line in lines[6:8]] == [
            ["60%", came[0], "Bram"],
            ["dead", came[1], "Teska"],
        ]
        assert lines[6].split()[0] == f"{100 - time}%"
        assert (lines[8] == "  The recording ends after 2 s.") == (time == 38)
