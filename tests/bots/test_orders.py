import pytest

from gankai.bots import Order, OrderKind
from gankai.errors import InputError
from gankai.game import CommandKind
from gankai.game.map import Camp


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


def test_places_are_in_the_games_own_units(field):
    field.settings = {"scale": 0.5}
    hero = field.ours(5000)
    field.bots.give(hero, Order(OrderKind.GO, 60, x=9000, y=3000, radius=100))
    walk = field.run(0.5)[-1]
    order = field.bots.orders()[hero]
    assert (walk.x, walk.y) == (order.x, order.y) == (9000, 3000)
    assert order.radius == 100


def test_an_order_or_a_profile_for_a_hero_that_never_appears_changes_nothing(field):
    field.spec = "classic"
    hero = field.ours(5000)
    field.bots.give(77, Order(OrderKind.GO, 60, x=1, y=1))
    field.bots.set_profile("classic", 78)
    assert {id: order.lane for id, order in field.orders().items()} == {hero: "mid"}


def test_a_lane_and_a_key_may_be_in_any_letter_case(field):
    hero = field.ours(5000)
    field.bots.give(hero, Order(OrderKind.GROUP, 60, lane="TOP", changes=(("FLEE.Health", 0.5),)))
    order = field.orders()[hero]
    assert (order.lane, order.changes) == ("top", (("flee.health", 0.5),))


@pytest.mark.parametrize(
    ("details", "named"),
    [({"x": 5.0}, "both x and y"), ({"lane": "botom"}, "bottom"), ({"radius": -1.0}, "radius")],
)
def test_an_order_that_cannot_be_carried_out_is_refused(field, details, named):
    with pytest.raises(InputError, match=named):
        field.bots.give(0, Order(OrderKind.GO, 60, **details))


@pytest.mark.parametrize("spec", ["classic", "master"])
def test_a_jungler_whom_the_game_gives_a_lane_leaves_the_camps_until_that_ends(field, spec):
    field.spec = spec
    field.camps = (Camp(name="wolves", at=(6000, 2000), monsters=("beast",)),)
    jungler = field.ours(5000, 1000, name="assassin")
    for _ in range(4):
        field.ours(5000)
    field.unit("beast", 6000, 2000)
    field.bots.give(jungler, Order(OrderKind.LANE, 3, lane="top"))
    assert field.kinds(2)[jungler] == "lane"
    assert field.kinds(3)[jungler] == "camp"
