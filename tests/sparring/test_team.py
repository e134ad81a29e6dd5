"""What holds for every sparring player: human limits, its own seat, and any game."""

import runpy
from pathlib import Path

import pytest

from gankai import Arena, CommandKind, Kind, Match, Team
from gankai.game import (
    BOT,
    HUMAN,
    Actions,
    Description,
    Lane,
    Map,
    Movement,
    Observation,
    Unit,
)
from gankai.sparring import OPPONENTS

BLUE, RED = Team.BLUE, Team.RED
PLAYERS = [name for name in OPPONENTS if name not in ("idle", "walker")]
ROAD = Map(lanes=(Lane(name="road", points=((0, 0), (120, 0))),))
Footbridge = runpy.run_path(str(Path(__file__).parents[2] / "examples/footbridge.py"))["Footbridge"]


def orders_on_the_road(name, enemy_from, **actions):
    """Times and commands in a game that sends only what it must. A dying enemy turns up."""
    side = OPPONENTS[name](Description(map=ROAD, actions=Actions(**actions)), BLUE, 0)
    orders = []
    for tick in range(600, 640):
        units = [Unit(0, Kind.HERO, BLUE, 30, 0, 100)]
        if tick >= enemy_from:
            units.append(Unit(1, Kind.HERO, RED, 31, 0, 1))
        orders += [(tick, order) for order in side.step(Observation(tick / 10, BLUE, units))]
    return orders


@pytest.mark.parametrize("name", PLAYERS)
@pytest.mark.parametrize("appears", [620, 621])
def test_it_takes_a_kill_but_not_within_a_fifth_of_a_second(name, appears):
    def before(orders):
        return [(tick, repr(order)) for tick, order in orders if tick < appears + 2]

    orders = orders_on_the_road(name, appears)
    assert before(orders) == before(orders_on_the_road(name, 10_000))
    assert any(order.kind is CommandKind.ATTACK and order.target == 1 for _, order in orders)


def test_it_keeps_to_the_games_action_model():
    model = {"movement": Movement.DIRECTION, "picks_target": False, "persist": False, "per_turn": 1}
    orders = orders_on_the_road("rush", 620, **model)
    assert [tick for tick, _ in orders] == list(range(602, 640))
    assert {order.kind for _, order in orders} == {CommandKind.STEER, CommandKind.ATTACK_NEAREST}


@pytest.mark.parametrize("name", PLAYERS)
def test_it_wins_another_game_against_an_idle_side(name):
    match = Match(Footbridge(), "sparring:idle", f"sparring:{name}", seed=1, minutes=30)
    assert match.run().winner is RED


@pytest.mark.parametrize(("name", "most"), [("poke", 300), ("casual", 120), ("newcomer", 60)])
def test_no_minute_holds_more_commands_than_a_person_gives(name, most):
    match = Match(Arena(), f"sparring:{name}", "sparring:rush", seed=2, minutes=8)
    ticks = {hero: [] for hero in range(5)}

    def watch(views, commands):
        for command in commands[BLUE]:
            ticks[command.hero].append(match.ticks)

    match.watchers.append(watch)
    match.run()
    assert max(map(len, ticks.values())) > most
    for given in ticks.values():
        assert all(late - early >= 600 for early, late in zip(given, given[most:], strict=False))


@pytest.mark.parametrize(("seat", "heroes"), [(HUMAN, {2}), (BOT, {0, 1, 3, 4})])
def test_it_commands_only_the_heroes_in_its_seat(seat, heroes):
    arena = Arena()
    arena.reset(0)
    arena.hand_over(2, HUMAN)
    side = OPPONENTS["casual"](arena.describe(), BLUE, 0, seat)
    commanded = set()
    for _ in range(30):
        commanded |= {command.hero for command in side.step(arena.observe(BLUE))}
        arena.advance()
    assert commanded == heroes
