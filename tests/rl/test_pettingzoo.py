"""What PettingZoo's own tests and conventions ask of an environment's module."""

import pickle

import numpy as np
import pytest
from pettingzoo import AECEnv
from pettingzoo import test as checks

from gankai import InputError, Replay
from gankai.match.scenario import Scenario
from gankai.rl import arena_v0


# It warns of any observation with an action mask, but for those of its own environments.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("make", [arena_v0.env, arena_v0.raw_env])
def test_the_aec_environment_passes_its_tests(make):
    checks.api_test(make(max_cycles=12), num_cycles=20)
    checks.seed_test(make, num_cycles=12)


def test_it_passes_the_tests_of_rendering_and_of_max_cycles():
    checks.render_test(arena_v0.env)
    checks.max_cycles_test(arena_v0)


def test_metadata_is_on_the_classes_and_an_instance_has_its_own_frame_rate():
    assert issubclass(arena_v0.raw_env, AECEnv)
    assert arena_v0.raw_env.metadata["name"] == "gankai_arena_v0"
    assert arena_v0.parallel_env().metadata == arena_v0.parallel_env.metadata
    assert arena_v0.env(ticks=10).metadata["render_fps"] == 1
    assert arena_v0.parallel_env.metadata["render_fps"] == 5


def steps_of(env, **options):
    env.reset(seed=0, options=options)
    steps = 0
    while env.agents:
        truncated = env.step({})[3]
        steps += 1
    assert all(truncated.values())
    return steps


def test_max_cycles_or_minutes_truncates_with_a_result_and_a_whole_replay(tmp_path):
    env = arena_v0.parallel_env(max_cycles=7, ticks=3, minutes=0.05)
    assert steps_of(env, replay=tmp_path / "a.replay") == 7
    assert (env.result.ticks, Replay.open(tmp_path / "a.replay").truncated) == (21, False)
    assert steps_of(pickle.loads(pickle.dumps(env))) == 7
    env.max_cycles = 1000
    assert steps_of(env) == 10


def test_numpy_values_play_the_episode_that_pythons_do(tmp_path):
    def episode(whole, real, many):
        env = arena_v0.parallel_env(
            many(["blue_0"]),
            blue_heroes=many(["wrenna", "korrum", "teska", "ilvane", "nyssel"]),
            ticks=whole(3),
            minutes=whole(1),
            max_cycles=whole(5),
            rewards=arena_v0.Rewards(win=whole(3), level=real(0.5)),
        )
        options = {"replay": tmp_path / f"{whole.__name__}.replay", "reasons": whole(1)}
        _, infos = env.reset(seed=whole(7), options=options)
        while env.agents:
            rewards = env.step({"blue_0": whole(env.action_names.index("move ne"))})[1]
        assert (type(infos["blue_0"]["seed"]), type(rewards["blue_0"])) == (int, float)
        return env.result.hash, Replay.open(options["replay"]).info.seed

    plain = episode(int, float, list)
    assert episode(np.int64, np.float32, np.array) == episode(np.uint8, np.float64, tuple) == plain


def test_a_seed_that_is_no_whole_number_is_named():
    with pytest.raises(InputError, match=r"there is no seed 1\.5"):
        arena_v0.parallel_env().reset(seed=1.5)


def test_human_mode_prints_at_each_step_what_ansi_mode_returns(capsys):
    scenario = Scenario(clock=61).ours("wrenna", at=(100, 200), health=0.5)
    text, human = (
        arena_v0.parallel_env(scenario=scenario, render_mode=it) for it in ("ansi", "human")
    )
    text.reset(seed=0)
    first = text.render()
    assert first.startswith("1:01.0\nblue wrenna")
    assert first.endswith("50% at 100, 200")
    text.step({})
    assert capsys.readouterr().out == ""
    human.reset(seed=0)
    human.step({})
    assert capsys.readouterr().out == f"{first}\n{text.render()}\n"
