"""Routes that weigh the damage of threats against the length of a way round."""

import math
import random
from itertools import pairwise

import pytest

from gankai.game import Lane, Link, Map, Shape
from gankai.game.routes import Router
from gankai.game.routing.threats import Threat

LANES = (Lane(name="mid", points=((-1000, 0), (1000, 0))),)
OPEN = Router(Map(lanes=LANES), 0)
TOWER = Threat(0, 0, 300, 1)


def sampled_damage(start, corners, threats):
    damage = 0
    for (ax, ay), (bx, by) in pairwise([start, *corners]):
        step = math.dist((ax, ay), (bx, by)) / 200
        for n in range(200):
            at = ax + (bx - ax) * (n + 0.5) / 200, ay + (by - ay) * (n + 0.5) / 200
            damage += step * sum(t.damage for t in threats if math.dist(at, (t.x, t.y)) < t.radius)
    return damage


def test_a_threat_is_crossed_where_that_costs_less_than_the_way_round():
    """The shortest way round is 91 longer than the line, on which the threat takes 600."""
    through = OPEN.trip(-1000, 0, 1000, 0, [TOWER], 80 / 600)
    assert (through.corners, through.length, through.is_detour) == ([(1000, 0)], 2000, False)
    assert through.damage == pytest.approx(600)
    around = OPEN.trip(-1000, 0, 1000, 0, [TOWER], 150 / 600)
    assert (around.damage, around.is_detour) == (0, True)
    assert 2091 < around.length < 2150


@pytest.mark.parametrize("way", [1, -1], ids=["in", "out"])
def test_a_place_inside_a_threat_is_reached_or_left_by_its_nearest_edge(way):
    start, goal = [(-1000, 0), (200, 0)][::way]
    trip = OPEN.trip(*start, *goal, [TOWER], 50)
    assert trip.corners[-1] == goal
    assert trip.damage == pytest.approx(100)


def test_the_weaker_of_two_threats_is_crossed_where_there_is_no_way_round():
    router = Router(Map(lanes=LANES, bounds=(-1000, -300, 1000, 300)), 0)
    for side in (1, -1):
        threats = [Threat(0, 200 * side, 250, 9), Threat(0, -200 * side, 250, 1)]
        assert router.trip(-900, 0, 900, 0, threats, 5).damage <= 500


@pytest.mark.parametrize(("price", "corners"), [(1.3, []), (1.4, [(-1000, 400), (1000, 400)])])
def test_on_a_graph_a_way_round_keeps_to_the_links(price, corners):
    """It is 800 longer."""
    points = ((-1000, 0), (1000, 0), (1000, 400), (-1000, 400))
    links = tuple(Link(a=a, b=(a + 1) % 4) for a in range(4))
    router = Router(Map(lanes=LANES, waypoints=points, links=links), 0)
    trip = router.trip(-1000, 0, 1000, 0, [TOWER], price)
    assert trip.corners == [*corners, (1000, 0)]
    assert (trip.length, trip.damage) == pytest.approx((2800, 0) if corners else (2000, 600))


@pytest.mark.parametrize("seed", range(6))
def test_among_walls_a_trip_is_walkable_truly_priced_and_no_worse_than_the_shortest(seed):
    dice = random.Random(seed)

    def place():
        return dice.uniform(-900, 900), dice.uniform(-900, 900)

    walls = tuple(Shape(points=(place(),), radius=dice.uniform(50, 200)) for _ in range(6))
    router = Router(Map(lanes=LANES, walls=walls, bounds=(-1000, -1000, 1000, 1000)), 20)
    threats = [Threat(*place(), dice.uniform(150, 400), 1) for _ in range(5)]
    ends = [(router.nearest_open(*place()), router.nearest_open(*place())) for _ in range(6)]
    trips = [router.trip(*a, *b, threats, 4) for a, b in ends]
    assert any(trip.is_detour for trip in trips)
    for (a, b), trip in reversed([*zip(ends, trips, strict=True)]):
        legs = [*pairwise([a, *trip.corners])]
        assert trip.corners[-1] == b
        assert all(router.is_clear(*p, *q) for p, q in legs)
        assert trip.length == pytest.approx(sum(math.dist(p, q) for p, q in legs))
        assert trip.damage == pytest.approx(sampled_damage(a, trip.corners, threats), abs=25)
        shortest = router.trip(*a, *b, threats, 0)
        assert shortest.corners == router.route(*a, *b)
        assert trip.length + 4 * trip.damage <= shortest.length + 4 * shortest.damage
        assert router.trip(*a, *b, threats, 4).corners == trip.corners
