"""With no tower a lane's crisis is 20, so these fields give each lane one of either side's."""

import pytest

from gankai.bots import OrderKind, load_profile

PARAMS = load_profile("classic").params
Y = {"top": 6000, "mid": 0, "bottom": -6000}


@pytest.fixture
def lanes(field):
    """Five heroes, who take mid, top, bottom, mid and top."""
    field.spec = "classic,stage=2,group.near=0"
    for y in Y.values():
        field.unit("tower", 5000, y)
        field.unit("tower", 15_000, y, theirs=True)
    for lane in ("mid", "top", "bottom", "mid", "top"):
        field.ours(4000, Y[lane])
    return field


def press(field, lane, heroes=0, minions=0):
    for _ in range(minions):
        field.unit("minion", 9000, Y[lane], theirs=True)
    return [field.theirs(9000, Y[lane]) for _ in range(heroes)]


def sent(orders, kind):
    return {hero: order.lane for hero, order in orders.items() if order.kind is kind}


def minions_for(crisis, our_heroes=1):
    return (crisis + 8 * our_heroes) / 2


@pytest.mark.parametrize(("short", "helpers"), [(0, 2), (1, 0)])
def test_help_goes_to_a_lane_in_crisis(lanes, short, helpers):
    lanes.spec += ",help.crisis=24"
    press(lanes, "bottom", minions=int(minions_for(24)) - short)
    assert list(sent(lanes.orders(), OrderKind.HELP).values()) == ["bottom"] * helpers


@pytest.mark.parametrize(("time", "helpers"), [(359.0, 2), (360.0, 4)])
def test_until_minute_6_every_lane_keeps_a_hero(lanes, time, helpers):
    lanes.spec += ",group.start=7200"
    lanes.time = time
    press(lanes, "bottom", minions=40)
    assert len(sent(lanes.orders(), OrderKind.HELP)) == helpers


@pytest.mark.parametrize(("enemies", "from_top"), [(1, 1), (2, 0)])
def test_a_lane_gives_only_what_keeps_it_above_65_percent(lanes, enemies, from_top):
    press(lanes, "bottom", minions=40)
    press(lanes, "top", heroes=enemies)
    assert len({1, 4} & set(sent(lanes.orders(), OrderKind.HELP))) == from_top


@pytest.mark.parametrize(("gone_for", "from_top"), [(9.8, 0), (10.2, 1)])
def test_an_enemy_counts_where_it_was_last_seen_for_10_seconds(lanes, gone_for, from_top):
    enemies = press(lanes, "top", heroes=2)
    lanes.run(20.1 - gone_for)
    for enemy in enemies:
        lanes.remove(enemy)
    lanes.run(gone_for - 1)
    press(lanes, "bottom", minions=40)
    assert len({1, 4} & set(sent(lanes.orders(1.2), OrderKind.HELP))) == from_top


def test_crisis_is_worked_out_every_10_seconds(lanes):
    lanes.run(1)
    press(lanes, "bottom", minions=40)
    assert not sent(lanes.orders(9.2), OrderKind.HELP)
    assert sent(lanes.orders(0.1), OrderKind.HELP)


def test_from_minute_6_the_team_groups_on_its_best_lane(lanes):
    lanes.time = 358.8
    press(lanes, "mid", minions=1)
    assert not sent(lanes.orders(1.2), OrderKind.GROUP)
    assert sent(lanes.orders(0.1), OrderKind.GROUP) == dict.fromkeys(range(5), "top")


@pytest.mark.parametrize(("short", "lane", "lock"), [(0, "bottom", 180), (1, "mid", 120)])
def test_defending_locks_lanes_for_3_minutes_and_attacking_for_2(lanes, short, lane, lock):
    lanes.time = 360.0
    press(lanes, "bottom", minions=int(minions_for(PARAMS.group.defend)) - short)
    order = lanes.orders()[0]
    assert (order.kind, order.lane) == (OrderKind.GROUP, lane)
    assert order.until == pytest.approx(360.2 + lock)


def test_no_help_is_drawn_during_the_lock_and_the_team_checks_again_after_3_minutes(lanes):
    lanes.time = 360.0
    lanes.run(1)
    press(lanes, "bottom", minions=60)
    assert sent(lanes.orders(119), OrderKind.GROUP) == dict.fromkeys(range(5), "mid")
    assert sent(lanes.orders(1), OrderKind.HELP)
    assert not sent(lanes.orders(59), OrderKind.GROUP)
    assert sent(lanes.orders(1), OrderKind.GROUP) == dict.fromkeys(range(5), "bottom")


def test_stage_1_has_no_director(lanes):
    lanes.spec = "classic,stage=1"
    lanes.time = 360.0
    press(lanes, "bottom", minions=40)
    assert lanes.orders() == {}
