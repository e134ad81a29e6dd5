import pytest

from gankai.game import HUMAN, CommandKind


def test_a_gank_is_locked_for_5_seconds(field):
    field.ours(8000)
    field.ours(8000)
    field.theirs(8400)
    assert field.orders()[0].until == pytest.approx(5.2)
    for _ in range(4):
        field.theirs(8400)
    assert field.kinds(4.9) == {0: "gank", 1: "gank"}
    assert field.kinds(0.1) == {0: "retreat", 1: "retreat"}


def test_a_gank_moves_on_when_its_target_dies_and_ends_with_the_last(field):
    for _ in range(4):
        field.ours(8000)
    first, second = field.theirs(8400, hp=500), field.theirs(8400)
    assert field.orders()[0].target == first
    field.remove(first)
    assert field.orders(1)[0].target == second
    field.remove(second)
    assert field.orders(1) == {}


@pytest.mark.parametrize(("stage", "victim"), [(3, 101), (2, 100)])
def test_a_gank_fixes_the_target_that_is_fought(field, stage, victim):
    field.spec = f"classic,stage={stage}"
    for _ in range(4):
        field.ours(8000, attack_damage=200.0)
    field.theirs(8300, attack_damage=20.0)
    field.theirs(8900, attack_damage=90.0)  # More appealing, and too far to be picked alone.
    attacks = [command for command in field.run(1) if command.kind is CommandKind.ATTACK]
    assert {command.target for command in attacks} == {victim}


@pytest.mark.parametrize(
    ("role", "health", "stays"),
    [
        ("tank", 10, True),
        ("fighter", 150, True),
        ("fighter", 149, False),
        ("mage", 250, True),
        ("mage", 249, False),
    ],
)
def test_a_role_sets_the_health_at_which_a_hero_leaves_a_gank(field, role, health, stays):
    hero = field.ours(8000, name=role)
    field.ours(8000)
    field.theirs(8400)
    field.run(0.5)
    field.change(hero, hp=health)
    field.run(1)
    last = [command for command in field.commands if command.hero == hero][-1]
    assert last.kind is (CommandKind.ATTACK if stays else CommandKind.MOVE)


def test_a_retreat_turns_fighting_off(field):
    field.ours(8000)
    field.theirs(8400, hp=10)
    field.theirs(8400)
    assert {command.kind for command in field.run(1)} == {CommandKind.MOVE}


def test_a_player_counts_in_a_squad_but_gets_no_order(field):
    field.ours(8000)
    field.seats[field.ours(8000)] = HUMAN
    field.theirs(8400)
    assert field.kinds() == {0: "gank"}


def test_no_squads_before_stage_3(field):
    field.spec = "classic,stage=2"
    field.ours(8000)
    field.ours(8000)
    field.theirs(8400)
    assert field.kinds() == {}


@pytest.mark.parametrize(("gap", "victim"), [(301, 100), (300, 101)])
def test_a_ranged_hero_does_not_walk_past_an_enemy_to_a_far_target(field, gap, victim):
    field.shot_speed = 2000.0
    for _ in range(4):
        field.ours(8000)
    field.theirs(8300, attack_damage=20.0)
    field.theirs(8500 + gap)
    assert {c.target for c in field.run(1) if c.kind is CommandKind.ATTACK} == {victim}
