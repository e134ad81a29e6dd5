import pytest

from gankai.bots.forecast.appeal import solo_appeal
from gankai.game import HeroState


def appeal(field):
    nearby = field.nearby()
    return solo_appeal(nearby, nearby.enemies[0])


def test_appeal_is_damage_and_power_over_effective_health(field):
    field.ours(5000)
    field.theirs(
        5700, hp=600, physical_resist=0.25, magic_resist=0.9, hero=HeroState(ability_power=60.0)
    )
    # The chooser deals physical damage only, so magic resistance does not count.
    assert appeal(field) == pytest.approx((100 + 60) / (600 / 0.75) * 0.7)


@pytest.mark.parametrize(("distance", "weight"), [(600, 0.7 + 0.3), (601, 0.7)])
def test_an_ally_within_600_of_the_target_adds_to_its_appeal(field, distance, weight):
    field.ours(5000)
    field.ours(5700, distance)
    field.theirs(5700)
    assert appeal(field) == pytest.approx(100 / 1000 * weight)


def test_in_formation_threat_replaces_damage_and_power(field):
    field.spec = "classic,target.by_threat=true"
    field.ours(5000)
    field.theirs(5700)
    assert appeal(field) == pytest.approx(300 / 1000 * 0.7)
