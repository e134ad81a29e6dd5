from gankai import NOBODY, Kind, Observation, Team, Unit, load_profile
from gankai.bots.perception.perception import Perception


def minion(x):
    return Unit(9, Kind.MINION, Team.BLUE, x, 0.0, 9.0, name="minion", max_hp=9.0, **EXPLICIT)


EXPLICIT = dict.fromkeys(("vx", "vy", "strikes_at", "attack_damage", "attack_speed"), 0.0)
EXPLICIT |= {"physical_resist": 0.0, "target": NOBODY}


def test_a_far_minion_is_seen_to_move_at_the_same_time_whether_its_record_was_reused_or_not(field):
    params, kept = load_profile("master").params, minion(5000.0)

    def places(standing):
        perception = Perception(field.rules())
        units = [standing() for _ in range(7)] + [minion(5300.0) for _ in range(5)]
        views = [Observation(at / 5, Team.BLUE, [unit]) for at, unit in enumerate(units)]
        return [perception.build_world(view, params, 0.0).our_minions[0].x for view in views]

    # It moves at 1.4 s, and far minions are looked at once a second.
    assert places(lambda: kept) == places(lambda: minion(5000.0)) == [5000] * 10 + [5300] * 2
