import pytest

from gankai import Order, OrderKind
from gankai.game.map import Camp
from gankai.match.scenario import Scenario, camp

PIT = (10_000, 3000)


def by_the_pit(field, ours):
    field.spec = "classic,epic.lead=1,epic.walk=10,epic.time=20"
    field.camps = (Camp(name="pit", at=PIT, monsters=("beast",), respawn=60, epic=True),)
    for _ in range(ours):
        field.ours(9000, 3000)


@pytest.mark.parametrize(("seconds_away", "kind"), [(10.1, "epic"), (9.9, "lane")])
def test_an_epic_is_started_only_with_more_heroes_than_could_contest_it(field, seconds_away, kind):
    by_the_pit(field, 2)
    for _ in range(2):
        field.theirs(PIT[0] + seconds_away * 350 / 1.15, PIT[1])
    assert set(field.kinds().values()) == {kind}


@pytest.mark.parametrize(("health", "kind"), [(2 * 60 * 20, "epic"), (2 * 60 * 20 + 1, "lane")])
def test_it_must_die_quickly_enough(field, health, kind):
    by_the_pit(field, 2)
    field.unit("beast", *PIT, hp=health, max_hp=float(health))
    assert set(field.kinds().values()) == {kind}


@pytest.mark.parametrize(("theirs", "kind"), [(2, "epic"), (3, "lane")])
def test_theirs_is_contested_with_as_many_as_they_have(field, theirs, kind):
    by_the_pit(field, 2)
    field.spec += ",squad.near=500"
    field.unit("beast", *PIT, hp=300)
    for _ in range(theirs):
        field.theirs(*PIT)
    assert set(field.kinds().values()) == {kind}


@pytest.mark.parametrize("map", ["5v5", "10v10"])
def test_a_free_team_kills_the_wyrm(map):
    heroes = ("teska", "wrenna", "calloway", "hodrek", "ilvane")
    scenario = Scenario(map=map, clock=240).monster("wyrm", camp("wyrm"))
    scene = scenario.ours(*heroes, near=camp("wyrm"), level=12).start()
    assert scene.run(40, until=lambda: not scene.units("wyrm"))


@pytest.mark.parametrize(("short_by", "kind"), [(2499, "group"), (2501, "epic")])
def test_a_siege_comes_before_a_monster(field, short_by, kind):
    by_the_pit(field, 2)
    field.time = 360.0
    field.unit("tower", 15_000, theirs=True)
    field.unit("minion", 15_000 - short_by)
    for hero in range(2):
        field.bots.give(hero, Order(OrderKind.LANE, 400.0, lane="mid"))
    assert set(field.kinds().values()) == {kind}
