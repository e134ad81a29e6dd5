import pytest

from gankai.bots.director.context import TeamContext
from gankai.bots.director.squads import form_squads


def squads(field):
    nearby = field.nearby()
    team = TeamContext(0.0, nearby.world, field.rules(), field.worth(), nearby.damage_model, [], [])
    formed = form_squads(team, [])
    return [([h.id for h in squad.ours], [h.id for h in squad.theirs]) for squad in formed]


@pytest.mark.parametrize(("distance", "formed"), [(2000, True), (2001, False)])
def test_a_squad_needs_an_enemy_within_2000(field, distance, formed):
    field.ours(5000, attack_damage=100.0)
    field.ours(5000)
    field.theirs(5000 + distance)
    assert field.kinds() == ({0: "gank", 1: "gank"} if formed else {})


@pytest.mark.parametrize(("distance", "joins"), [(2000, True), (2001, False)])
def test_heroes_within_2000_of_the_centre_join(field, distance, joins):
    field.ours(8000)
    field.ours(8000)
    third = field.ours(8000 - distance)
    field.theirs(8400)
    assert (third in field.orders()) is joins


def test_the_hero_with_the_most_enemies_near_is_the_first_centre(field):
    field.ours(5000)
    field.ours(8000)
    field.theirs(6500)
    field.theirs(9000)
    # Hero 1 has both near, and claims both. Hero 0 is left with no target, and joins it.
    assert squads(field) == [([1, 0], [100, 101])]


def test_a_second_centre_keeps_the_enemies_that_are_unclaimed(field):
    field.ours(5000)
    field.ours(8000)
    field.theirs(6500)
    field.theirs(9000)
    field.theirs(9100)
    field.theirs(4000)
    assert squads(field) == [([1], [100, 101, 102]), ([0], [103])]


def test_squads_are_formed_every_2_seconds(field):
    field.ours(5000)
    field.ours(5000)
    assert field.kinds() == {}  # Formed at 0.2 s.
    field.theirs(5400)
    assert field.kinds(1.9) == {}
    assert field.kinds(0.1) == {0: "gank", 1: "gank"}
