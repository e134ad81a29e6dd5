import math

import pytest

from gankai.bots import OrderKind


def even(field, *enemies_at):
    for x in enemies_at:
        field.theirs(x)


def test_the_toughest_holds_its_place(field):
    field.ours(8000)
    tough = field.ours(7900, physical_resist=0.5)
    even(field, 9000, 9000)
    order = field.orders()[tough]
    assert (order.kind, order.x) == (OrderKind.HOLD, 7900)


@pytest.mark.parametrize(("health", "x"), [(699, 9000 - 1000 - 200), (700, math.nan)])
def test_a_fragile_hero_stands_farther_from_their_centre_than_the_toughest(field, health, x):
    field.ours(8000)
    other = field.ours(8200, hp=health)
    even(field, 8900, 9100)
    order = field.orders()[other]
    assert order.kind is OrderKind.FORMATION
    assert order.x == pytest.approx(x, nan_ok=True)


def test_a_fragile_hero_stays_within_1000_of_the_toughest(field):
    field.ours(8000)
    other = field.ours(6200, hp=600)
    even(field, 9000, 9000)
    order = field.orders()[other]
    assert 8000 - order.x + order.radius == pytest.approx(1000)


def test_heroes_in_formation_choose_targets_by_threat(field):
    field.ours(8000)
    field.ours(8000)
    even(field, 9000, 9000)
    assert all(("target.by_threat", True) in o.changes for o in field.orders().values())
