"""Two plain heroes have a threat of 600, and expect to deal 600 to a target in range."""

import pytest

from gankai.bots import OrderKind


def two_against_two(field, ours=100.0, theirs=100.0, **first_enemy):
    field.ours(8000, attack_damage=ours)
    field.ours(8000, attack_damage=ours)
    field.theirs(8400, **{"attack_damage": theirs, **first_enemy})
    field.theirs(8400, attack_damage=theirs)


@pytest.mark.parametrize(("damage", "kind"), [(160.0, "gank"), (159.0, "hold")])
def test_a_squad_ganks_when_60_percent_stronger(field, damage, kind):
    two_against_two(field, ours=damage)
    assert field.kinds()[0] == kind


@pytest.mark.parametrize(("damage", "kind"), [(160.0, "retreat"), (159.0, "hold")])
def test_a_squad_retreats_when_they_are_60_percent_stronger(field, damage, kind):
    two_against_two(field, theirs=damage)
    assert field.kinds()[0] == kind


@pytest.mark.parametrize(("health", "kind"), [(600 / 1.6, "gank"), (600 / 1.6 + 1, "hold")])
def test_an_even_squad_ganks_for_an_expected_kill(field, health, kind):
    two_against_two(field, hp=health)
    assert field.kinds()[0] == kind


def test_a_retreat_comes_before_an_expected_kill(field):
    two_against_two(field, theirs=160.0, hp=10)
    assert field.kinds() == {0: "retreat", 1: "retreat"}


@pytest.mark.parametrize(("ours", "theirs"), [(200.0, 100.0), (100.0, 200.0)])
def test_one_against_one_gets_no_order(field, ours, theirs):
    field.ours(8000, attack_damage=ours)
    field.theirs(8400, attack_damage=theirs)
    assert field.kinds() == {}


@pytest.mark.parametrize(("health", "kinds"), [(300 / 1.6, {0: "gank"}), (300 / 1.6 + 1, {})])
def test_one_against_one_ganks_for_an_expected_kill(field, health, kinds):
    field.ours(8000)
    field.theirs(8400, hp=health)
    assert field.kinds() == kinds


@pytest.mark.parametrize(("distance", "kind"), [(700, "gank"), (701, "hold")])
def test_our_tower_adds_its_threat_while_an_enemy_is_in_range(field, distance, kind):
    two_against_two(field)
    # Its range is 700. Five shots of 100 make 1,100 against 600.
    field.unit("tower", 8400 - distance)
    assert field.kinds()[0] == kind


@pytest.mark.parametrize(("distance", "kind"), [(700, "retreat"), (701, "hold")])
def test_their_tower_adds_its_threat(field, distance, kind):
    two_against_two(field)
    field.unit("tower", 8000 + distance, theirs=True)
    assert field.kinds()[0] == kind


@pytest.mark.parametrize(("distance", "kinds"), [(701, {0: "gank"}), (700, {})])
def test_nobody_is_ganked_under_their_tower(field, distance, kinds):
    field.ours(8000, attack_damage=400.0)
    field.theirs(8400, hp=100)
    field.unit("tower", 8400 + distance, theirs=True)
    assert field.kinds() == kinds


@pytest.mark.parametrize(("health", "target"), [(499, 101), (501, 100)])
def test_the_target_has_the_highest_damage_times_kills(field, health, target):
    for _ in range(5):
        field.ours(8000)
    field.theirs(8400, attack_damage=200.0)  # 200 x 1,500 / 1,000 = 300
    field.theirs(8400, hp=health)  # 100 x 1,500 / 500 = 300
    orders = field.orders().values()
    assert {(order.kind, order.target) for order in orders} == {(OrderKind.GANK, target)}


def test_expected_damage_is_after_armour_and_the_walk(field):
    field.ours(8000)
    field.ours(8400 - 500 - 350)  # A second of the five goes on walking into range.
    field.theirs(8400, physical_resist=0.25)
    assert field.orders()[0].expected == pytest.approx((300 + 300 * 4 / 5) * 0.75)


@pytest.mark.parametrize(("fleeing", "kinds"), [(0.0, {0: "gank", 1: "gank"}), (350.0, {})])
def test_a_target_that_cannot_be_caught_is_not_ganked(field, fleeing, kinds):
    field.ours(8000)
    field.ours(8000)
    field.theirs(9000, vx=fleeing)
    assert field.kinds() == kinds
