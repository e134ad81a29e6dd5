import pickle
import re
import runpy
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from gankai import Arena, InputError, Match, Replay, Team
from gankai.match.scenario import MID, Scenario, core
from gankai.rl.arena_v0 import Rewards, parallel_env

DUEL = Scenario().ours("wrenna", at=MID).theirs("korrum", at=MID.shifted(400), hp=10)


def play(env, policy, **options):
    """Returns the last step, and each agent's total reward."""
    seen, _ = env.reset(seed=1, options=options)
    totals = dict.fromkeys(env.agents, 0.0)
    while env.agents:
        last = env.step({agent: env.action_names.index(policy) for agent in env.agents})
        seen, rewards = last[:2]
        assert all(env.observation_space(agent).contains(seen[agent]) for agent in seen)
        totals = {agent: total + rewards[agent] for agent, total in totals.items()}
    return last, totals


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"agents": ["blue", "red"], "ticks": 1},
        {"agents": ["red_7"], "map": "10v10", "bots": {"blue": "sparring:walker"}},
    ],
)
def test_pettingzoo_accepts_it(settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        parallel_api_test(parallel_env(minutes=0.15, **settings), num_cycles=120)
        parallel_seed_test(lambda: parallel_env(minutes=0.15, **settings), num_cycles=120)


def test_a_seed_decides_the_episode_and_those_that_follow_it():
    def hashes(seed):
        env, found = parallel_env("blue_0", minutes=0.1, ticks=60), []
        for given in (seed, None, None):
            env.reset(seed=given)
            env.step({})
            found.append(env.result.hash)
        return found

    assert hashes(1) == hashes(1)
    assert len({*hashes(1), *hashes(2)}) == 6


def test_line_ups_are_those_of_a_match_with_that_seed():
    env = parallel_env(minutes=0.01, ticks=10)
    play(env, "wait")
    match = Match(Arena(), seed=1, minutes=0.01).run()
    assert [hero.hero for hero in env.result.heroes] == [hero.hero for hero in match.heroes]


def test_each_hero_is_played_by_whom_it_was_given_to():
    bots = {"red": "sparring:idle", "Red 2": "classic", "blue_1": "sparring:idle"}
    env = parallel_env("blue_0", bots, minutes=0.5, ticks=100)
    play(env, "wait")
    shopped = [bool(hero.items) for hero in env.result.heroes]
    assert shopped == [False, False, True, True, True, False, False, True, False, False]


def test_a_fallen_core_terminates_and_pays_both_sides_opposite_amounts():
    siege = (
        Scenario(towers=False)
        .ours("wrenna", near=core(theirs=True))
        .theirs("korrum")
        .structure(core(theirs=True), hp=1)
    )
    env = parallel_env(["blue", "red"], scenario=siege, rewards=Rewards.sparse(), minutes=1)
    (_, _, terminated, truncated, _), totals = play(env, "attack structure_0")
    assert terminated == {"blue_0": True, "red_0": True}
    assert not any(truncated.values())
    assert totals == {"blue_0": 1, "red_0": -1}
    assert env.result.winner is Team.BLUE
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})


def test_time_running_out_truncates_and_a_death_does_not_end_an_agent():
    env = parallel_env(["blue", "red"], scenario=DUEL, minutes=0.1, rewards=Rewards(level=0))
    (_, _, terminated, truncated, _), totals = play(env, "attack enemy_0")
    assert not any(terminated.values())
    assert truncated == {"blue_0": True, "red_0": True}
    assert totals == pytest.approx({"blue_0": 1, "red_0": -1})


def test_team_spirit_shares_a_kill():
    rewards = Rewards(level=0, team_spirit=0.5)
    env = parallel_env(
        scenario=DUEL.ours("ilvane"), bots="sparring:idle", minutes=0.05, rewards=rewards
    )
    totals = play(env, "attack enemy_0")[1]
    assert totals == pytest.approx({"blue_0": 0.5 + 0.25, "blue_1": 0.25})


def test_damage_to_a_structure_pays_its_share_of_the_bar():
    siege = Scenario(towers=False).ours("wrenna", near=core(theirs=True)).theirs("korrum")
    env = parallel_env(["blue", "red"], scenario=siege, minutes=0.03)
    (seen, *_), totals = play(env, "attack structure_0")
    left = seen["blue_0"]["observation"][env.feature_names.index("structure_0.health")]
    assert left < 1
    assert totals["blue_0"] == pytest.approx(2 * (1 - left), abs=1e-5) == -totals["red_0"]


def test_an_episode_is_recorded_when_asked(tmp_path):
    env = parallel_env("blue_0", minutes=0.1)
    play(env, "move ne", replay=tmp_path / "one.replay", reasons=True)
    replay = Replay.open(tmp_path / "one.replay")
    first, last = (next(u for u in replay.observation(t).units if u.id == 0) for t in (0, 6))
    assert last.x - first.x > 500


def test_the_picture_shows_a_hero_where_it_is():
    env = parallel_env(scenario=Scenario().ours("wrenna", at=(0, 0)), render_mode="rgb_array")
    env.reset()
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((256, 256, 3), np.uint8)
    assert picture[128, 128].argmax() == 2
    assert picture[138, 138].argmax() != 2


def test_a_pickled_copy_plays_alike():
    env = parallel_env("red", "classic,stage=1", minutes=0.1, rewards=Rewards.sparse())
    copy = pickle.loads(pickle.dumps(env))
    play(env, "move ne")
    play(copy, "move ne")
    assert env.result.hash == copy.result.hash


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"agents": "bleu"}, "Did you mean 'blue'"),
        ({"agents": ["blue_5"]}, "no side or hero 'blue_5'"),
        ({"agents": []}, "no hero is played by an agent"),
        ({"bots": {"blue_0": "classic"}}, "blue_0 is an agent"),
        ({"bots": "clasic"}, "classic"),
        ({"ticks": 0}, "cannot last 0 ticks"),
        ({"minutes": -1}, "cannot last -1 minutes"),
        ({"render_mode": "video"}, "rgb_array"),
        ({"max_cycles": 0}, "cannot last 0 steps"),
        ({"max_cycles": 2.5}, "cannot last 2.5 steps"),
        ({"scenario": DUEL, "map": "10v10"}, "its own map"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(InputError, match=message):
        parallel_env(**settings)


@pytest.mark.parametrize("actions", [{"blue_0": -1}, {"blue_0": 1.5}, {"blue_0": 9999}, {"x": 0}])
def test_a_bad_action_is_named_and_plays_nothing(actions):
    env = parallel_env()
    env.reset(seed=0)
    before = env.state()
    with pytest.raises(InputError, match="there is no a"):
        env.step({"blue_1": env.action_names.index("move ne"), **actions})
    assert np.array_equal(env.state(), before)


def test_without_pettingzoo_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import gankai.rl.arena_v0"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "pip install 'gankai[rl]'" in run.stderr


def test_the_benchmark_plays_a_whole_episode():
    env = parallel_env(minutes=0.1)
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "bench_rl.py"))
    assert tool["agent_steps_a_second"](env) > 0
    assert env.result.seconds == 6


def test_the_manuals_program_runs_and_its_sizes_are_true(capsys):
    page = (Path(__file__).parents[2] / "docs" / "pettingzoo.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert capsys.readouterr().out == "None 60.0\n"
    assert f"{len(names['env'].feature_names)} of them on `5v5`" in page
    assert f"{len(names['env'].action_names)} on `5v5`" in page


def test_heroes_that_are_given_to_nobody_are_played_by_master():
    for settings in ({}, {"bots": {"blue_1": "sparring:idle"}}):
        env = parallel_env("blue_0", max_cycles=1, **settings)
        play(env, "wait")
        assert env.result.red == "master"
