"""A game's own status goes into a replay, and from there to the audit and the page."""

import pytest
from playwright.sync_api import expect

from gankai import Command, CommandKind, EffectKind, Match, Replay, Scenario
from gankai.audit import Fault, audit_replay
from gankai.content import load_content
from gankai.match.scenario import MID, Lasting

SLEEP = """version = 1
[statuses.sleep]
traits = ["stops_walking", "stops_attacking", "stops_casting"]
name = "<b>Asleep"
"""
UNSEEN = 'version = 1\n[statuses.sleep]\nlook = "none"'


class Charger:
    """Stuns their hero at 1 s."""

    def __init__(self, description, team, seed):
        pass

    def step(self, seen):
        cast = Command(CommandKind.CAST, 0, name="battering_run", target=100)
        return [cast] if seen.time == 1 else []


@pytest.fixture(params=[SLEEP, UNSEEN])
def match(request, tmp_path):
    """The replay of a stun on a hero who has the status, and whether that is a real sleep."""
    (tmp_path / "statuses.toml").write_text(request.param)
    asleep = Lasting(kind=EffectKind.STATUS, status="sleep", seconds=9)
    scenario = Scenario(towers=False).ours("korrum", at=MID, ranks={"battering_run": 1})
    scenario = scenario.theirs("teska", at=MID.shifted(300), effects=[asleep])
    arena = scenario.arena(load_content(tmp_path / "statuses.toml"))
    Match(arena, Charger, "sparring:idle", minutes=0.05, replay=tmp_path / "a.replay").run()
    return Replay.open(tmp_path / "a.replay"), request.param is SLEEP


def test_the_audit_calls_a_stun_on_a_sleeper_wasted(match):
    replay, sleeps = match
    assert (Fault.WASTED_SKILL in [case.fault for case in audit_replay(replay).cases]) == sleeps


def test_a_scenario_from_the_replay_keeps_the_status(match):
    replay, _ = match
    scenario = Scenario.from_observation(replay.description, replay.observation(0.5))
    effects = [(it.kind, it.status, it.seconds) for it in scenario.heroes[1].effects]
    assert effects == [(EffectKind.STATUS, "sleep", 8.5)]


def test_the_page_names_a_status_that_has_a_look(match, show):
    replay, sleeps = match
    heading = show(replay, "#t=0.5&hero=100").locator("section.hero h2")
    expect(heading).to_contain_text("level 1")
    assert ("<b>Asleep" in heading.inner_text()) == sleeps
