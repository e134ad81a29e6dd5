"""A hero that is sent 6,000 units up the field goes round what would hurt it on the way."""

import math
from itertools import pairwise

import pytest
from msgspec.structs import replace

from gankai import CommandKind, Order, OrderKind, Scenario, Shot, Stats, Team
from gankai.bots.world.trips import TowerTrips
from gankai.bots.world.vec2 import Vec2
from gankai.game import EventKind

START, MIDDLE, GOAL = (2000, 3000), (5000, 3000), (8000, 3000)
STEP = 35


def walk(field, goal=GOAL, seconds=24, each_tick=lambda at: at):
    """Carries out the hero's moves until it is at `goal`, and returns its trail."""
    field.spec = "master,stage=1,fight.enabled=false"
    hero, trail, to = field.ours(*START), [START], START
    field.bots.give(hero, Order(OrderKind.GO, 99, x=goal[0], y=goal[1], radius=50))
    while math.dist(trail[-1], goal) > 100:
        assert len(trail) < 10 * seconds, f"it got only as far as {trail[-1]}"
        for command in field.run(0.1):
            to = (command.x, command.y) if command.kind is CommandKind.MOVE else trail[-1]
        (x, y), share = trail[-1], STEP / max(STEP, math.dist(trail[-1], to))
        trail.append(each_tick((x + (to[0] - x) * share, y + (to[1] - y) * share)))
        field.change(hero, x=trail[-1][0], y=trail[-1][1])
    return trail


def nearest(trail, place=MIDDLE):
    return min(math.dist(at, place) for at in trail)


def moves(field):
    return {(one.x, one.y) for one in field.commands if one.kind is CommandKind.MOVE}


def test_a_tower_is_passed_on_one_side_and_the_turn_begins_at_once(field):
    field.unit("tower", *MIDDLE, theirs=True)
    trail = walk(field)
    assert nearest(trail) > 700
    assert len({y > 3000 for _, y in trail[10:]}) == 1
    assert sum(math.dist(a, b) for a, b in pairwise(trail)) < 1.05 * 6000


def test_the_game_is_left_to_find_a_way_that_is_safe(field):
    field.unit("tower", 5000, 3900, theirs=True)
    field.unit("tower", *MIDDLE)
    walk(field)
    assert moves(field) == {GOAL}


def test_a_tower_that_has_a_wave_to_shoot_is_no_reason_to_go_round(field):
    field.unit("tower", *MIDDLE, theirs=True)
    for n in range(6):
        field.unit("minion", 5000 + 50 * n, 3300)
    walk(field)
    assert moves(field) == {GOAL}


def test_a_goal_under_a_tower_is_reached_from_its_own_side(field):
    """The straight way is under it for 1,100 units, and the nearest edge is 300 away."""
    field.unit("tower", *MIDDLE, theirs=True)
    trail = walk(field, goal=(5400, 3000))
    assert sum(math.dist(at, MIDDLE) < 700 for at in trail) * STEP < 400


def test_a_corner_in_a_wall_that_the_map_does_not_show_is_given_up(field):
    field.unit("tower", 5000, 2990, theirs=True)
    trail = walk(field, seconds=30, each_tick=lambda at: (at[0], min(at[1], 3600)))
    assert max(y for _, y in trail) == 3600


def test_an_enemy_hero_is_given_room_even_once_it_is_out_of_sight(field):
    enemy = field.theirs(*MIDDLE)
    field.rivals[enemy] = {}

    def hide(at):
        if at[0] > 3500 and enemy in field.units:
            field.remove(enemy)
        return at

    assert nearest(walk(field, each_tick=hide)) > 500


@pytest.mark.parametrize("roams", [True, False])
def test_only_a_monster_that_roams_is_given_room(field, roams):
    game = field.describe()
    stats = Stats(health=600, attack_damage=60, attack_speed=1, attack_range=300)
    beast = replace(game.units["beast"], roams=roams, stats=stats)
    field.describe = lambda: replace(game, units={"beast": beast})
    field.unit("beast", *MIDDLE)
    assert (nearest(walk(field)) > 300) == roams


@pytest.mark.parametrize(
    ("team", "lands_at", "avoided"),
    [(Team.RED, 20, True), (Team.RED, 5, False), (Team.BLUE, 20, False)],
)
def test_an_enemys_marked_area_is_avoided_unless_it_is_gone_by_then(field, team, lands_at, avoided):
    field.shots.append(Shot(team, *MIDDLE, *MIDDLE, 0, lands_at, radius=400, damage=300))
    walk(field)
    assert (moves(field) != {GOAL}) == avoided


@pytest.mark.parametrize("side", [Team.BLUE, Team.RED])
def test_in_the_arena_a_hero_leaves_the_enemys_jungle_unhurt_by_towers(side):
    at = (0, 2800) if side is Team.BLUE else (-2800, 0)
    scene = Scenario(side=side, clock=200).ours("wrenna", at=at, level=4)
    scene = scene.ours("korrum", "ilvane", "solenne", "nyssel", level=4).start("master")
    me, towers = scene.ours("marksman").id, {tower.id for tower in scene.units("tower")}
    scene.run(14)
    assert scene.distance(scene.unit(me), at) > 2500
    hits = [e for e in scene.events if e.kind is EventKind.DAMAGE and e.target == me]
    assert not [hit for hit in hits if hit.source in towers]


def test_trips_are_kept_until_a_tower_falls(field):
    field.ours(0)
    field.unit("tower", *MIDDLE, theirs=True)
    towers, trips = field.nearby().world.their_structures, TowerTrips(field.rules())
    trip = trips.trip(Vec2(*START), Vec2(4650, 3000), towers)
    # It walks for a second under a tower that deals 100 a second.
    assert (trip.length, trip.damage) == pytest.approx((2650, 100))
    assert trips.trip(Vec2(2010, 3000), Vec2(4650, 3000), towers) is trip
    assert trips.trip(Vec2(*START), Vec2(4650, 3000), []).damage == 0
