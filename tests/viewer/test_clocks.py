"""One match, recorded on several clocks, reads the same in Python, the page and `explain`."""

import json
import runpy
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gankai import Bots, MatchInfo, Observation, Player, Recorder, Replay, Team
from gankai.cli.app import run
from gankai.replay.export import json_lines
from gankai.text import clock
from gankai.viewer.explain import explain

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "footbridge.py"))
UNIX, TURNS = 1_800_000_000.0, 40

# What the clock reads at each turn, and the time at which people find turn 25.
CLOCKS = {
    "unix": (lambda turn: UNIX + turn, 25),
    "negative": (lambda turn: turn - 90.0, -65),
    "step back": (lambda turn: 11 - 1e-4 if turn == 12 else turn, 25),
    "wild": (lambda turn: 1e8 if turn == 12 else turn, 25),
    "wild below": (lambda turn: -1e15 if turn == 12 else turn, 25),
    "wild first": (lambda turn: 1e8 if turn == 0 else turn, 25),
    "wild last": (lambda turn: 1e8 if turn == TURNS - 1 else turn, 25),
    "rewound": (lambda turn: turn if turn < 18 else turn - 15, 25),
}


@pytest.fixture(params=CLOCKS)
def match(request, tmp_path):
    """The replay, the time of turn 25, and the id and place of a hero then."""
    clock, shown = CLOCKS[request.param]
    game = EXAMPLE["Footbridge"]()
    game.reset(1)
    bots = Bots(game.describe(), Team.BLUE)
    bots.listen(True)
    with Recorder(tmp_path / "a.replay", game.describe(), MatchInfo()) as recorder:
        for turn in range(TURNS):
            units = game.observe(Team.BLUE).units
            heroes = [unit for unit in units if unit.kind.value == "hero"]
            players = [Player(hero.id, hero.team) for hero in heroes]
            seen = Observation(float(clock(turn)), Team.BLUE, units, players=players)
            commands = bots.step(seen)
            recorder.add({Team.BLUE: seen}, {Team.BLUE: commands}, bots.take_reasons())
            if turn == 25:
                hero, healths = heroes[0], [round(unit.hp) for unit in units]
            game.apply(Team.BLUE, commands)
            game.advance()
        recorder.finish(None, "")
    return Replay.open(tmp_path / "a.replay"), clock, shown, hero, healths


def test_a_replay_keeps_the_times_sent_and_can_be_sought(match):
    replay, clock, shown, _, _ = match
    assert [frame.time for frame in replay.frames()] == [clock(turn) for turn in range(TURNS)]
    assert replay.duration == pytest.approx(TURNS - 1)
    assert replay.observation(replay.origin + shown).time == clock(25)
    header, *frames = map(json.loads, json_lines(replay, 10))
    assert header["seconds"] == pytest.approx(TURNS - 1)
    assert 5 <= len(frames) <= 8


def test_explain_finds_the_moment(match):
    replay, _, shown, hero, _ = match
    heading = explain(replay, shown, str(hero.id)).splitlines()[0]
    assert heading.endswith(" at -1:05.0" if shown < 0 else " at 0:25.0")


def test_the_page_shows_the_moment(match, show):
    replay, _, shown, hero, healths = match
    page = show(replay, f"#t={shown}&hero={hero.id}")
    expect(page.locator("#now")).to_have_text("-1:05.0" if shown < 0 else "0:25.0")
    assert page.evaluate("gankai.scene.now.units.map((it) => it.hp)") == pytest.approx(
        healths, abs=0.6
    )
    expect(page.locator(".tree .node").first).to_be_visible()
    expect(page.locator("#banner .chip.dead")).to_have_count(0)
    assert page.evaluate("gankai.replay.end - gankai.replay.start") == pytest.approx(TURNS - 1)


@pytest.mark.parametrize("match", ["unix"], indirect=True)
def test_a_time_on_the_games_own_clock_is_understood_too(match, show):
    replay, _, _, hero, _ = match
    assert explain(replay, UNIX + 25, str(hero.id)) == explain(replay, 25, str(hero.id))
    expect(show(replay, f"#t={UNIX + 25:.0f}").locator("#now")).to_have_text("0:25.0")


@pytest.mark.parametrize("start", [UNIX, -90.0])
def test_an_audits_link_opens_at_its_case(start, tmp_path, show, capfd):
    game = EXAMPLE["Footbridge"]()
    game.reset(1)
    heroes = [unit for unit in game.observe(Team.BLUE).units if unit.kind.value == "hero"]
    with Recorder(tmp_path / "a.replay", game.describe(), MatchInfo()) as recorder:
        for turn in range(120):
            recorder.add({Team.BLUE: Observation(start + turn, Team.BLUE, heroes)}, {})
        recorder.finish(None, "")
    assert run(["audit", str(tmp_path / "a.replay"), "--json"]) == 0
    case = json.loads(capfd.readouterr().out)["worst"][-1]
    assert case["time"] > start
    page = show(Replay.open(tmp_path / "a.replay"), "#" + urlsplit(case["link"]).fragment)
    expect(page.locator("#now")).to_have_text(
        clock(case["time"] - (UNIX if start == UNIX else 0), tenths=True)
    )
