"""Each adapter enforces what it describes, for a whole game."""

import pytest

from gankai import Arena, Command, CommandKind, EventKind, Kind, Refusal, Team
from gankai.match.adapted_game import AdaptedGame
from gankai.match.adapters import (
    Adapter,
    AttackOnNearest,
    Chain,
    Lapsing,
    Late,
    OneCommand,
    Scaled,
    Steered,
    StraightMoves,
)
from gankai.match.scenario import MID, Scenario

ALONE = Scenario().ours("wrenna", at=(0, 0))
WALK = Command(CommandKind.MOVE, 0, x=700, y=700)


def start(make, position=ALONE):
    return AdaptedGame(Arena(position=position), make)


def play(game, *commands, ticks=10):
    """Gives the commands once, and returns blue's view after each tick."""
    game.apply(Team.BLUE, commands)
    views = []
    for _ in range(ticks):
        game.advance()
        views.append(game.observe(Team.BLUE))
    return views


def hero(view):
    return next(unit for unit in view.units if unit.id == 0)


@pytest.mark.parametrize(
    ("make", "steps"),
    [
        (Adapter, 10),
        (StraightMoves, 10),
        (Lapsing, 1),
        (lambda: Chain(StraightMoves(), Lapsing()), 1),
        (lambda: Late(0.3), 7),
        (Steered, 0),
    ],
)
def test_how_many_steps_one_move_gives_in_a_second(make, steps):
    walker = hero(play(start(make), WALK)[-1])
    assert walker.x == pytest.approx(steps * 0.1 * walker.move_speed / 2**0.5, abs=1)


def test_a_move_that_is_repeated_does_not_lapse():
    game = start(lambda: Chain(StraightMoves(), Lapsing()))
    views = [play(game, WALK, ticks=1)[0] for _ in range(10)]
    assert hero(views[-1]).x == pytest.approx(hero(play(start(Adapter), WALK)[-1]).x, abs=1)
    assert not any(view.rejections for view in views)


@pytest.mark.parametrize(("make", "walks"), [(Adapter, True), (OneCommand, False)])
def test_only_the_first_command_of_a_turn_counts(make, walks):
    ping = Command(CommandKind.PING, 0, x=0, y=0, name="gather")
    assert (hero(play(start(make), ping, WALK)[-1]).x > 0) == walks


def test_a_straight_move_stops_on_arrival():
    walker = hero(play(start(StraightMoves), WALK, ticks=50)[-1])
    assert (walker.x, walker.y) == pytest.approx((700, 700))


@pytest.mark.parametrize(("name", "kind"), [("", Kind.MINION), ("heroes", Kind.HERO)])
def test_an_attack_on_the_nearest_keeps_to_its_filter(name, kind):
    field = Scenario().ours("wrenna", at=MID).their_minions("melee", at=MID.shifted(200))
    field = field.theirs("korrum", at=MID.shifted(400))
    game = start(lambda: AttackOnNearest({"heroes": (Kind.HERO,)}), field)
    views = play(game, Command(CommandKind.ATTACK_NEAREST, 0, name=name))
    hit = {e.target for v in views for e in v.events if (e.kind, e.source) == (EventKind.DAMAGE, 0)}
    assert {unit.kind for unit in views[-1].units if unit.id in hit} == {kind}


def test_a_scaled_game_takes_and_gives_its_own_units():
    game = start(lambda: Scaled(1 / 64))
    bad = Command(CommandKind.CAST, 0, x=3, y=4, name="nothing")
    views = play(game, Command(CommandKind.MOVE, 0, x=2, y=2), bad)
    assert (hero(views[-1]).x, hero(game.spectate()).y) == pytest.approx((2, 2))
    assert hero(views[-1]).move_speed == game.describe().heroes["wrenna"].stats.move_speed
    assert [(r.command.x, r.reason) for r in views[0].rejections] == [(3, Refusal.UNKNOWN_NAME)]


def test_a_reset_drops_the_commands_on_their_way():
    game = start(lambda: Late(0.5))
    play(game, WALK, ticks=2)
    game.reset(0)
    assert hero(play(game)[-1]).x == 0
