"""What is taken for a unit's sheet and numbers when a game sends only the required fields."""

import pytest

from gankai import (
    Description,
    HeroSheet,
    HeroState,
    ItemSheet,
    Kind,
    Lane,
    Map,
    Observation,
    Player,
    Stats,
    Structure,
    Team,
    Unit,
    UnitSheet,
    load_profile,
)
from gankai.bots.perception.perception import Perception
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.scale import scale_of

BLUE, RED = Team.BLUE, Team.RED
ROAD = (Lane(name="mid", points=((0, 0), (9000, 0))),)
GROWTH = Stats(health=100, attack_damage=5)
GAME = Description(
    scale=1,
    map=Map(
        lanes=ROAD, structures=(Structure(kind=Kind.TOWER, team=RED, at=(8000, 0), unit="inner"),)
    ),
    heroes={
        "archer": HeroSheet(stats=Stats(health=500, attack_damage=60), growth=GROWTH),
        "knight": HeroSheet(stats=Stats(health=800, attack_damage=50, armour=25), growth=GROWTH),
    },
    units={
        "grunt": UnitSheet(kind=Kind.MINION, stats=Stats(health=400, attack_damage=10)),
        "ram": UnitSheet(kind=Kind.MINION, stats=Stats(health=900), growth=GROWTH),
        "outer": UnitSheet(kind=Kind.TOWER, stats=Stats(health=2000, attack_damage=100)),
        "inner": UnitSheet(kind=Kind.TOWER, stats=Stats(health=3000, attack_damage=200)),
    },
    items={"sword": ItemSheet(price=100, stats=Stats(attack_damage=30))},
)
PARAMS = load_profile("classic").params


def last_world(*looks, start=0.0, players=()):
    """After a look at each of these lists of units, two seconds apart."""
    perception = Perception(GameInfo(GAME, BLUE))
    for at, units in enumerate(looks):
        view = Observation(start + 2 * at, BLUE, units, players=players)
        world = perception.build_world(view, PARAMS, 0.0)
    return world


def enemy(hp, **fields):
    return Unit(1, Kind.HERO, RED, 5000, 0, hp, **fields)


def minion(x, hp):
    return Unit(9, Kind.MINION, RED, x, 0, hp)


@pytest.mark.parametrize(("hp", "name"), [(500, "archer"), (800, "knight"), (790, "")])
def test_a_hero_is_known_by_its_health_only_if_that_fits_exactly(hp, name):
    assert last_world([enemy(hp)], [], [enemy(100)]).enemies[0].type.name == name


def test_the_scoreboard_gives_a_name_and_a_level_and_the_sheet_the_rest():
    players = (Player(1, RED, "knight", level=3),)
    hero = last_world([enemy(10, hero=HeroState(items=("sword",)))], players=players).enemies[0]
    assert (hero.level, hero.max_hp, hero.damage) == (3, 800 + 2 * 100, 50 + 2 * 5 + 30)
    assert hero.physical_taken == pytest.approx(100 / 125)


def test_what_the_game_sends_is_never_replaced():
    sent = enemy(10, name="knight", max_hp=20, attack_damage=1, physical_resist=0)
    hero = last_world([sent]).enemies[0]
    assert (hero.max_hp, hero.damage, hero.physical_taken) == (20, 1, 1)


def test_a_hidden_level_follows_the_most_health_seen_and_our_own_levels():
    assert last_world([enemy(500)], [enemy(900)], [enemy(50)]).enemies[0].level == 5
    ours = Unit(0, Kind.HERO, BLUE, 0, 0, 800, hero=HeroState(level=7))
    assert last_world([ours, enemy(500)], [ours, enemy(500)]).enemies[0].level == 7


@pytest.mark.parametrize(("x", "damage"), [(8000, 200), (6000, 100)])
def test_a_tower_is_known_by_its_place_before_its_health(x, damage):
    world = last_world([Unit(5, Kind.TOWER, RED, x, 0, 2000)])
    assert world.their_structures[0].damage == damage


def test_a_minion_grows_by_the_minute():
    ram = last_world([minion(5000, 1200)], start=180).their_minions[0]
    assert (ram.type.name, ram.damage) == ("ram", 3 * 5)


@pytest.mark.parametrize(("x", "name", "most"), [(5100, "ram", 900), (8500, "grunt", 400)])
def test_an_id_that_turns_up_far_away_belongs_to_a_new_minion(x, name, most):
    seen = last_world([minion(5000, 900)], [minion(x, 400)]).their_minions[0]
    assert (seen.type.name, seen.max_hp) == (name, most)


def test_with_no_heroes_speed_the_scale_comes_from_a_units_or_else_from_the_lane():
    walker = {"grunt": UnitSheet(stats=Stats(move_speed=3))}
    assert scale_of(Description(map=Map(lanes=ROAD), units=walker)) == 300 / 3
    assert scale_of(Description(map=Map(lanes=ROAD))) == 10_000 / 9000
