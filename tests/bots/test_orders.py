import pytest

from gankai.bots import Order, OrderKind
from gankai.errors import InputError
from gankai.game import CommandKind


def test_a_hero_travels_to_its_order_and_yields_on_arrival(field):
    hero = field.ours(5000)
    field.bots.give(hero, Order(OrderKind.GO, 60, x=9000, y=3000))
    walk = field.run(0.5)[-1]
    assert (walk.kind, walk.x, walk.y) == (CommandKind.MOVE, 9000, 3000)
    field.change(hero, x=8900, y=3000)
    minion = field.unit("minion", 9200, 3000, theirs=True, hp=10)
    assert field.run(1)[-1].target == minion


def test_the_highest_priority_is_in_force_until_it_expires(field):
    hero = field.ours(5000)
    field.bots.give(hero, Order(OrderKind.RETREAT, 2, priority=2))
    field.bots.give(hero, Order(OrderKind.GO, 4, priority=1))
    assert [field.kinds(2), field.kinds(0.1), field.kinds(2)] == [{0: "retreat"}, {0: "go"}, {}]


def test_parameter_changes_last_as_long_as_the_order(field):
    hero = field.ours(5000, attack_damage=400.0)
    field.theirs(5400)
    field.spec = "classic,stage=1"
    field.bots.give(hero, Order(OrderKind.GO, 2, changes=(("fight.enabled", False),)))
    assert CommandKind.ATTACK not in {command.kind for command in field.run(2)}
    assert field.run(1)[-1].kind is CommandKind.ATTACK


def test_an_order_that_names_no_parameter_is_refused(field):
    with pytest.raises(InputError, match=r"flee\.health"):
        field.bots.give(0, Order(OrderKind.GO, 2, changes=(("flee.helth", 0.1),)))


@pytest.mark.parametrize(("lane", "kind"), [("mid", CommandKind.ATTACK), ("top", CommandKind.MOVE)])
def test_a_hero_leaves_its_minions_for_the_lane_that_it_is_sent_to(field, lane, kind):
    hero = field.ours(5000)
    field.unit("minion", 5300, theirs=True)
    field.bots.give(hero, Order(OrderKind.GROUP, 60, lane=lane))
    assert field.run(0.5)[-1].kind is kind
