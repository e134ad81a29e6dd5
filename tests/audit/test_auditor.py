"""Where the audit's ticks come from: a match, a replay, one team's view, or a sparse game."""

import re
from pathlib import Path

import pytest

from gankai.audit import Auditor, Fault, audit_replay, thresholds
from gankai.game import Command, CommandKind, Description, Kind, Lane, Map, Observation, Team, Unit
from gankai.match.scenario import MID, Scenario
from gankai.replay import MatchInfo, Recorder, Replay

DUEL = (
    Scenario(clock=100, towers=False)
    .ours("solenne", at=MID, health=0.38)
    .theirs("nyssel", at=MID.shifted(120))
)


def attack(it):
    return it.attack(it.foe)


def test_a_replay_gives_the_findings_of_its_match(play, tmp_path):
    live = play(DUEL, 25, attack, attack, replay=tmp_path / "a.replay")
    assert {Fault.LATE_FLIGHT, Fault.IDLE} <= {case.fault for case in live.cases}
    assert audit_replay(Replay.open(tmp_path / "a.replay")) == live


def test_a_replay_of_one_teams_view_judges_that_team_alone(play, tmp_path):
    live = play(DUEL, 25, attack, attack, replay=tmp_path / "a.replay")
    assert {case.team for case in live.cases} == {Team.BLUE, Team.RED}
    whole = Replay.open(tmp_path / "a.replay")
    with Recorder(tmp_path / "b.replay", whole.description, MatchInfo(), Team.BLUE) as recorder:
        for frame in whole.frames():
            commands = {Team.BLUE: frame.commands(Team.BLUE)}
            recorder.add({Team.BLUE: frame.observation(Team.BLUE)}, commands)
        recorder.finish(None, "")
    found = audit_replay(Replay.open(tmp_path / "b.replay"))
    assert found.judged == [Team.BLUE]
    assert found.cases == [case for case in live.cases if case.team is Team.BLUE]


@pytest.mark.parametrize(("metres_a_second", "stuck"), [(0.0, True), (3.5, False)])
def test_a_game_in_metres_that_sends_only_positions_is_audited(metres_a_second, stuck):
    road = Map(lanes=(Lane(name="road", points=((0, 0), (100, 0))),))
    auditor = Auditor(Description(map=road, tick=0.5, scale=100))
    for turn in range(20):
        hero = Unit(7, Kind.HERO, Team.BLUE, metres_a_second * turn / 2, 0.0, 10.0)
        views = {Team.BLUE: Observation(turn / 2, Team.BLUE, [hero])}
        auditor.watch(views, {Team.BLUE: [Command(CommandKind.MOVE, 7, x=100.0, y=0.0)]})
    assert (Fault.STUCK in [case.fault for case in auditor.finish(None).cases]) == stuck


def test_the_gold_leader_is_taken_at_ten_minutes(play):
    rivals = Scenario().ours("teska", gold_earned=100).theirs("teska", gold_earned=900)
    assert play(rivals.but(clock=thresholds.LANING_TIME - 1), 2).gold_leader is Team.RED
    assert play(rivals.but(clock=thresholds.LANING_TIME - 3), 2).gold_leader is None


def test_last_hits_are_counted_against_all_the_minions_that_die(play):
    scenario = (
        Scenario(towers=False)
        .ours("wrenna", at=MID)
        .their_minions("melee", at=MID.shifted(300), hp=5)
        .our_minions("melee", at=MID.shifted(3000))
        .their_minions("melee", at=MID.shifted(3080), hp=5)
    )
    found = play(scenario, 2, lambda it: it.time == 0 and it.attack(it.nearest(Kind.MINION)))
    assert (found.blue.last_hits, found.blue.minions, found.red.minions) == (1, 2, 0)


def test_the_manual_names_every_fault_and_its_example_holds():
    manual = (Path(__file__).parents[2] / "docs" / "audit.md").read_text("utf-8")
    assert [fault for fault in Fault if f"| `{fault.value}` |" not in manual] == []
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
