"""What the panels say agrees with the moment that is shown."""

import runpy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gankai import Kind, Match, MatchInfo, Observation, Player, Recorder, Replay, Team, Unit
from gankai.reasons import Reason

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "footbridge.py"))


def record(path, moments, reasons=()):
    """One of Footbridge's turns for each pair of units and players."""
    with Recorder(path, EXAMPLE["DESCRIPTION"], MatchInfo()) as recorder:
        for time, (units, players) in enumerate(moments):
            seen = Observation(float(time), Team.NEUTRAL, units, players=players)
            recorder.add({Team.NEUTRAL: seen}, {}, () if time else reasons)
        recorder.finish(None, "")
    return Replay.open(path)


@pytest.mark.parametrize(("time", "lead"), [(9, "Blue +50"), (10, "Level"), (17, "Red +350")])
def test_the_gold_lead_is_that_of_the_tables(show, tmp_path, time, lead):
    def players(time):
        return [Player(1, Team.BLUE, gold_earned=500), Player(2, Team.RED, gold_earned=50 * time)]

    replay = record(tmp_path / "a.replay", [([], players(time)) for time in range(25)])
    page = show(replay, f"#t={time}&tab=scores")
    expect(page.locator(".scores td.gold")).to_have_text(["500", str(50 * time)])
    expect(page.locator(".graph .heading b")).to_have_text(lead)


@pytest.mark.parametrize("view", ["neutral", "blue", "red"])
def test_a_hero_that_dies_in_footbridge_is_dead_and_named(show, tmp_path, view):
    path = tmp_path / "a.replay"
    Match(EXAMPLE["Footbridge"](), "master", "sparring:walker", replay=path, reasons=True).run()
    replay = Replay.open(path)
    death = next(it for chunk in replay.summaries for it in chunk.deaths if it.kind is Kind.HERO)
    page = show(replay, f"#t={death.time}&hero={death.id}&view={view}")
    expect(page.locator("section.hero p")).to_have_text("Dead")
    expect(page.locator("#banner .chip.dead")).to_have_count(1)
    name = page.locator("#banner .chip.dead").get_attribute("title")
    words = page.locator(".mark.kill").first.get_attribute("title")
    assert words.endswith(f" {death.team.value.title()} {name} dies")
    page.keyboard.press(",")
    expect(page.locator("#banner .chip.dead")).to_have_count(0)
    expect(page.locator("section.hero")).not_to_contain_text("Dead")


def test_an_illusion_is_no_hero_and_a_repeated_record_counts_once(show, tmp_path):
    hero = Unit(1, Kind.HERO, Team.BLUE, 5, 0, 900)
    illusion = Unit(7, Kind.HERO, Team.BLUE, 6, 0, 900, owner=1)
    tower = Unit(3, Kind.TOWER, Team.RED, 57, 0, 900)
    blue, red = Player(1, Team.BLUE, gold_earned=70, kills=1), Player(2, Team.RED, gold_earned=0)
    moments = [([hero, illusion, tower, tower], [blue, blue, red]), ([hero], [blue, red])]
    replay = record(tmp_path / "a.replay", moments)
    assert [death.id for death in replay.summaries[0].deaths] == [tower.id]
    page = show(replay, "#t=0&tab=scores")
    expect(page.locator(".scores tbody tr")).to_have_count(2)
    expect(page.locator(".graph .heading b")).to_have_text("Blue +70")
    expect(page.locator(".kills.blue")).to_have_text("1")


def test_bids_are_grouped_with_the_won_first_and_their_text_stays_text(show, tmp_path):
    others = ["Teska (threat 5) against Korrum (threat 9): the odds are 0.55.", "Won: the toss."]
    price = "worth 120 s: a kill 80 s, the outer tower (mid) 65 s, the walk there -25 s"
    notes = [
        others[0],
        f"Lost: jungle for Teska ({price}).",
        "Won: push <i>mid for <img src=x>, 弓手 (2) (priority 44, worth 1080 gold): for <b>gold.",
        others[1],
    ]
    reason = Reason(0.0, -1, None, None, "blue", notes=notes)
    page = show(record(tmp_path / "a.replay", [([], [])], [reason]), "#t=0&tab=director")
    expect(page.locator("#panel .scroll h3")).to_have_text(["Won", "Lost", "Verdicts"])
    expect(page.locator(".bids.won li :is(b, small, .who, p)")).to_have_text(
        ["push <i>mid", "priority 44, worth 1080 gold", "<img src=x>", "弓手 (2)", "for <b>gold."]
    )
    expect(page.locator(".bids.lost li > *")).to_have_text(["jungle", price, "Teska"])
    expect(page.locator(".verdict")).to_have_text(others)
