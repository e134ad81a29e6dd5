import pytest

from gankai.bots import load_profile

RESCUE = load_profile("classic").params.rescue


def attacked(field, hurt=True):
    """An outer tower at 8,000, which has just lost a point of health."""
    field.spec = "classic,stage=2"
    field.unit("tower", 3000)
    tower = field.unit("tower", 8000)
    field.run(0.3)
    field.change(tower, hp=4000 - hurt)
    return tower


@pytest.mark.parametrize("hurt", [True, False])
def test_an_attack_on_a_tower_raises_a_rescue(field, hurt):
    field.ours(6000)
    field.theirs(8500)
    attacked(field, hurt)
    orders = field.orders(1)
    assert [(o.kind.value, o.x) for o in orders.values()] == ([("rescue", 8000)] if hurt else [])


def test_the_nearest_go_and_three_more_than_they_have(field):
    for x in (6000, 6500, 5800, 6100, 6200):
        field.ours(x)
    field.theirs(8500)
    attacked(field)
    assert field.kinds(1) == dict.fromkeys([0, 1, 3, 4], "rescue")


@pytest.mark.parametrize(("spare", "goes"), [(1, True), (-1, False)])
def test_nobody_comes_from_too_far(field, spare, goes):
    field.ours(8000, RESCUE.walk * 350 / 1.15 - spare)
    field.theirs(8500)
    attacked(field)
    assert bool(field.kinds(1)) is goes


@pytest.mark.parametrize(("spare", "goes"), [(1.01, True), (0.99, False)])
def test_minions_call_for_a_rescue_only_if_they_would_soon_fell_the_tower(field, spare, goes):
    field.ours(6000)
    tower = attacked(field)
    damage = 4000 / RESCUE.worth * spare
    field.unit("minion", 8100, theirs=True, target=tower, attack_damage=damage)
    assert bool(field.kinds(1)) is goes


def test_two_drop_a_gank_to_clear_minions_off_the_core(field):
    for _ in range(3):
        field.ours(2000)
    field.theirs(2400)
    core = field.unit("core", 500)
    assert set(field.kinds().values()) == {"gank"}
    field.change(core, hp=3000)
    field.unit("minion", 600, theirs=True, target=core, attack_damage=100.0)
    assert field.kinds(1) == {0: "rescue", 1: "rescue", 2: "gank"}


@pytest.mark.parametrize(("dire", "sent"), [(30, 3), (0, 1)])
def test_all_go_when_minions_are_about_to_fell_an_inner_tower(field, dire, sent):
    for x in (6000, 6100, 6200):
        field.ours(x)
    tower = attacked(field)
    field.bots.set_profile(f"classic,stage=2,rescue.extra=1,rescue.dire={dire}")
    field.unit("minion", 8100, theirs=True, target=tower, attack_damage=200.0)
    assert len(field.kinds(1)) == sent
