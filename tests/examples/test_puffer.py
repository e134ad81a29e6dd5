"""PufferLib's MOBA. Expected numbers are worked out from its source."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gankai import Command, CommandKind, Kind, Observation, Replay, Status, StatusKind, Team, Unit
from gankai.game.check import problems
from puffer.adapter import POLICY, PufferMoba
from puffer.engine import load_engine
from puffer.fetching import UnavailableError
from puffer.rules import Control
from puffer.series import Outcome, Series
from puffer.stuck import StuckTimer

pytestmark = pytest.mark.xdist_group("puffer")
EXAMPLES = Path(__file__).parents[2] / "examples"
BLUE, RED = Team.BLUE, Team.RED


@pytest.fixture(scope="module")
def engine():
    try:
        return load_engine()
    except UnavailableError as error:
        give_up = pytest.fail if os.environ.get("GANKAI_NEED_PUFFER") else pytest.skip
        give_up(f"PufferLib's MOBA was not played: {error}")


def play(game, ticks, *commands):
    for _ in range(ticks):
        game.apply(BLUE, commands)
        game.advance()
    return {unit.id: unit for unit in game.observe(BLUE).units}


def test_a_short_match_is_fought_recorded_and_the_same_again(engine, tmp_path):
    outcome = Series("master", POLICY, minutes=1, record=tmp_path).play(3)
    assert outcome == Series("master", POLICY, minutes=1).play(3)
    assert (outcome.score, outcome.minutes) == (0.5, 1)
    assert outcome.stuck < 10
    assert sum(hero.last_hits + hero.kills for hero in engine.heroes()[5:]) > 0
    replay = Replay.open(tmp_path / "puffer-3.replay")
    assert (replay.info.blue, replay.info.red) == ("Policy", "master")


@pytest.mark.parametrize("control", Control)
def test_the_description_is_sound(engine, control):
    assert problems(PufferMoba(control).describe()) == []


def test_a_routed_move_crosses_the_map(engine):
    game = PufferMoba()
    camp = game.describe().map.lanes[0].points[3]
    hero = play(game, 140, Command(CommandKind.MOVE, 0, x=camp[0], y=camp[1]))[0]
    assert (hero.x, hero.y) == pytest.approx(camp, abs=2)


def test_a_stick_pushed_up_walks_up_and_moves_no_enemy(engine):
    game = PufferMoba(Control.STICK)
    before = play(game, 1)
    after = play(game, 1, *(Command(CommandKind.STEER, id, x=0, y=7) for id in range(10)))
    assert {round(after[id].y - before[id].y, 3) for id in range(5)} - {0} == {1}
    assert all(after[id].y == before[id].y for id in range(5, 10))


def test_a_skill_costs_and_waits_as_its_sheet_says(engine):
    game, id = PufferMoba(), "assassin_move_buff"
    sheet = game.describe().skills[id]
    hero = play(game, 1, Command(CommandKind.CAST, 1, name=id))[1]
    assert hero.hero.max_mana - hero.hero.mana == sheet.cost[0] > 0
    assert hero.hero.abilities[2].ready_at == pytest.approx(sheet.cooldown[0])
    assert [ability.castable for ability in hero.hero.abilities] == [False, True, True]
    assert hero.move_speed == 2 * game.describe().heroes["assassin"].stats.move_speed


@pytest.mark.parametrize("fog", [True, False])
def test_fog_hides_far_enemies_but_no_structure(engine, fog):
    enemies = {unit.kind for unit in play(PufferMoba(fog=fog), 1).values() if unit.team is RED}
    assert enemies == {Kind.TOWER, Kind.CORE} | (set() if fog else {Kind.HERO, Kind.MINION})


def test_the_policy_is_run_as_pufferlibs_own_layers_run_it(engine):
    engine.c.reset(0, 0)
    for _ in range(40):
        engine.c.play_policy(0)
        assert engine.c.policy_error(2) < 1e-3
        engine.step()


@pytest.mark.parametrize(
    ("step", "goal", "stunned", "seconds"),
    [
        (0, 50, False, 10),
        (0.1, 50, False, 10),
        (0, 50, True, 0),
        (0, 1, False, 0),
        (5, 99, False, 1),
    ],
)
def test_a_hero_is_stuck_while_told_to_walk_able_to_and_getting_nowhere(
    step, goal, stunned, seconds
):
    timer = StuckTimer(BLUE, 1.0)
    statuses = [Status(StatusKind.STUN)] if stunned else []
    for time in range(10):
        view = Observation(
            time, BLUE, [Unit(0, Kind.HERO, BLUE, step * time, 0, 1, statuses=statuses)]
        )
        timer({BLUE: view}, {BLUE: [Command(CommandKind.MOVE, 0, x=goal, y=0)]})
    assert timer.longest == seconds


def test_the_summary_counts_a_draw_as_half():
    outcomes = [Outcome(1.0, 4, 1, ""), Outcome(0.5, 15, 3, ""), Outcome(1.0, 6, 2, "")]
    summary = Series("a", "b").summary(outcomes)
    assert "won 2, drew 1, lost 0. Score 0.83" in summary
    assert "4.0 to 15.0, median 6.0. Longest stuck: 3.0 s" in summary


def test_an_index_without_the_package_is_reported_and_leaves_nothing(tmp_path):
    nowhere = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PIP_CONFIG_FILE": os.devnull}
    environment = os.environ | nowhere | {"XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "puffer"]
    done = subprocess.run(
        command, cwd=EXAMPLES, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 2
    assert "pip could not fetch PufferLib" in done.stderr
    assert {path.name for path in (tmp_path / "gankai" / "puffer").iterdir()} <= {"lock"}
