import pytest

from gankai.game import (
    Actions,
    CommandKind,
    Description,
    HeroSheet,
    Kind,
    Lane,
    Map,
    Movement,
    Observation,
    Stats,
    Status,
    StatusKind,
    Team,
    Unit,
)
from gankai.sparring import Walker

BLUE, RED = Team.BLUE, Team.RED
BENT = Map(lanes=(Lane(name="bent", points=((0, 0), (100, 0), (100, 100))),))
HERO = HeroSheet(stats=Stats(attack_range=4, move_speed=4))
NOTICE = 4 + 1.5 * 4


def command(at, *others, team=BLUE, **actions):
    game = Description(map=BENT, heroes={"hero": HERO}, actions=Actions(**actions))
    units = [Unit(0, Kind.HERO, team, *at, 10), *others]
    (given,) = Walker(game, team).step(Observation(0.0, team, units))
    return given


def enemy(id, x, y=0, **fields):
    return Unit(id, Kind.MINION, RED, x, y, 10, **fields)


@pytest.mark.parametrize(
    ("team", "at", "goal"),
    [
        (BLUE, (10, 3), (100, 0)),
        (BLUE, (97, 0), (100, 100)),
        (RED, (100, 60), (100, 0)),
        (RED, (60, 0), (0, 0)),
    ],
)
def test_it_follows_the_lane_towards_the_enemy(team, at, goal):
    given = command(at, team=team)
    assert (given.kind, given.x, given.y) == (CommandKind.MOVE, *goal)


def test_it_attacks_the_nearest_enemy_that_it_notices():
    assert command((0, 0), enemy(1, NOTICE), enemy(2, NOTICE - 1)).target == 2
    assert command((0, 0), enemy(2, NOTICE), enemy(1, -NOTICE)).target == 1
    assert command((0, 0), enemy(1, NOTICE + 1)).kind is CommandKind.MOVE


def test_it_ignores_monsters_and_the_invulnerable():
    monster = Unit(1, Kind.MONSTER, Team.NEUTRAL, 1, 0, 10)
    shielded = enemy(2, 1, statuses=(Status(StatusKind.INVULNERABLE),))
    assert command((0, 0), monster, shielded).kind is CommandKind.MOVE


def test_at_the_end_of_the_lane_it_hunts_what_is_left():
    assert command((100, 99), enemy(1, 0)).target == 1


def test_it_keeps_to_the_games_action_model():
    model = {"movement": Movement.DIRECTION, "picks_target": False}
    steer = command((40, 0), **model)
    assert (steer.kind, steer.x, steer.y) == (CommandKind.STEER, 60, 0)
    assert command((40, 0), enemy(1, 42), **model).kind is CommandKind.ATTACK_NEAREST


def test_the_dead_get_no_commands():
    dead = Observation(0.0, BLUE, [Unit(0, Kind.HERO, BLUE, 0, 0, 0)])
    assert Walker(Description(map=BENT), BLUE).step(dead) == []
