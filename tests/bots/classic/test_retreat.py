import pytest


def outnumbered(field):
    field.ours(8000)
    field.theirs(8400)
    field.theirs(8400)


@pytest.mark.parametrize(("distance", "refuge"), [(851, 5000), (850, 2000)])
def test_a_retreat_goes_to_the_foremost_tower_that_is_not_besieged(field, distance, refuge):
    outnumbered(field)
    field.unit("tower", 5000)
    field.unit("tower", 2000)
    field.theirs(5000, distance)
    order = field.orders()[0]
    assert (order.x, order.y) == (refuge, 0)


def test_a_retreat_does_not_lead_through_the_enemy(field):
    outnumbered(field)
    field.unit("tower", 10_000)
    field.unit("tower", 5000)
    assert field.orders()[0].x == 5000


@pytest.mark.parametrize("core", [True, False])
def test_with_no_tower_left_it_goes_to_the_core_or_else_the_fountain(field, core):
    outnumbered(field)
    if core:
        field.unit("core", 900)
    order = field.orders()[0]
    assert (order.kind.value, order.x, order.y) == ("retreat", 900 if core else 0, 0)


@pytest.mark.parametrize(("distance", "fights"), [(750, True), (751, False)])
def test_under_its_tower_a_hero_may_fight_again(field, distance, fights):
    outnumbered(field)
    field.unit("tower", 8000 - distance)
    assert (("fight.enabled", False) not in field.orders()[0].changes) is fights
