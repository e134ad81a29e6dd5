import numpy as np
import pytest

from gankai import Team
from gankai.match.scenario import MID, Scenario, lane
from gankai.rl.arena_v0 import parallel_env

WAITING = Scenario().ours("wrenna", at=MID)


def opening(scenario):
    env = parallel_env(scenario.side.value, scenario=scenario)
    seen = env.reset(seed=0)[0][env.agents[0]]
    return env, seen


def features(scenario):
    env, seen = opening(scenario)
    return dict(zip(env.feature_names, seen["observation"], strict=True))


def test_nothing_of_a_hidden_enemy_shows_but_the_state_has_it():
    (one, seen), (other, seen_too) = (
        opening(WAITING.theirs("korrum", at=lane(name, 0.7), health=health, gold=gold))
        for name, health, gold in (("top", 1, 0), ("bottom", 0.2, 900))
    )
    assert all(np.array_equal(seen[key], seen_too[key]) for key in seen)
    assert not np.array_equal(one.state(), other.state())
    assert one.state_space.contains(one.state())


def test_an_enemy_in_sight_shows():
    found = features(WAITING.theirs("korrum", at=MID.shifted(300), health=0.25))
    assert (found["enemy_0.present"], found["enemy_0.is_korrum"]) == (1, 1)
    assert found["enemy_0.health"] == pytest.approx(0.25)
    assert found["enemy_0.distance"] == pytest.approx(300 / 1500)
    assert found["enemy_1.present"] == 0


def test_slots_are_filled_nearest_first_and_only_from_near():
    field = WAITING.but(fog=False)
    for ahead, health in ((600, 0.6), (300, 0.3), (1600, 0.9)):
        field = field.their_minions("melee", at=MID.shifted(ahead), health=health)
    found = features(field)
    assert [found[f"minion_{at}.health"] for at in range(3)] == pytest.approx([0.3, 0.6, 0])


def test_red_sees_a_mirrored_position_as_blue_does_and_moves_alike():
    position = (
        Scenario()
        .ours("wrenna", at=lane("top", 0.45), level=6, items=("tonic",))
        .theirs("korrum", at=lane("top", 0.48))
        .their_minions("melee", at=lane("top", 0.47))
    )
    after = []
    for side in (Team.BLUE, Team.RED):
        env, _ = opening(position.but(side=side))
        agent = env.agents[0]
        after.append(env.step({agent: env.action_names.index("move s")})[0][agent])
    assert after[0]["observation"] == pytest.approx(after[1]["observation"], abs=1e-5)
    assert np.array_equal(after[0]["action_mask"], after[1]["action_mask"])
    assert after[0]["observation"][env.feature_names.index("self.vy")] < 0


@pytest.mark.parametrize("side", ["blue", "red"])
def test_a_map_with_points_shows_them_alike_to_both_sides_and_5v5_has_no_such_entries(side):
    env = parallel_env(side, map="capture", bots="sparring:idle")
    found = dict(
        zip(env.feature_names, env.reset(seed=0)[0][env.agents[0]]["observation"], strict=True)
    )
    assert (found["match.score"], found["match.time_left"]) == (0, 1)
    assert [found[f"point_{at}.health"] for at in range(5)] == [1] * 5
    # From west to east: the northern point, our gate, the middle, and their gate.
    assert found["point_1.distance"] < found["point_2.distance"] < found["point_3.distance"]
    assert found["structure_0.present"] == 0
    assert not [name for name in features(WAITING) if name.startswith(("match", "point", "pickup"))]


def test_recall_is_masked_where_there_is_none():
    env = parallel_env("blue", map="brawl", bots="sparring:idle")
    mask = env.reset(seed=0)[0][env.agents[0]]["action_mask"]
    assert (mask[env.action_names.index("recall")], mask[env.action_names.index("stop")]) == (0, 1)
