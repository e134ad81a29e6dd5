"""The router against plain geometry, and against a search that tries every way round."""

import gc
import heapq
import math
import random
from itertools import pairwise

import pytest

from gankai.content import load_content
from gankai.game import Lane, Link, Map, Shape, routes
from gankai.game.routes import Router

HALF = 1000
CLEARANCE = 30
LANES = (Lane(name="mid", points=((-HALF, -HALF), (HALF, HALF))),)
SEEDS = range(12)


def field(**parts):
    return Map(lanes=LANES, **{"bounds": (-HALF, -HALF, HALF, HALF)} | parts)


def somewhere(dice, half=HALF):
    return dice.uniform(-half, half), dice.uniform(-half, half)


def shapes(dice, count):
    """Discs, bars and bent bars, which often overlap each other and the edge."""
    for _ in range(count):
        points = [somewhere(dice)]
        for _ in range(dice.randrange(3)):
            dx, dy = somewhere(dice, 600)
            points.append((points[-1][0] + dx, points[-1][1] + dy))
        yield Shape(points=tuple(points), radius=dice.uniform(5, 150))


def to_segment(point, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return math.dist(point, (a[0] + dx * along, a[1] + dy * along))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def between_segments(a, b, c, d):
    if turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0:
        return 0
    return min(to_segment(a, c, d), to_segment(b, c, d), to_segment(c, a, b), to_segment(d, a, b))


def room(walls, a, b=None):
    """From a point or a line to the edge of the nearest wall; negative inside one."""
    return min(
        between_segments(a, b or a, c, d) - wall.radius
        for wall in walls
        for c, d in pairwise((*wall.points, wall.points[-1]))
    )


def inside(point):
    return max(map(abs, point)) <= HALF


def shortest_walks(walls, start, goals, swell):
    """Dijkstra over 16 points round every bend, with each wall `swell` times as thick."""
    thick = [Shape(points=wall.points, radius=(wall.radius + CLEARANCE) * swell) for wall in walls]
    places = [start, *goals]
    for wall in thick:
        out = wall.radius / math.cos(math.pi / 16) * 1.0001
        ring = [
            (out * math.cos(n * math.pi / 8), out * math.sin(n * math.pi / 8)) for n in range(16)
        ]
        points = [(x + dx, y + dy) for x, y in wall.points for dx, dy in ring]
        places += [point for point in points if inside(point) and room(thick, point) > 0]
    best = {start: 0}
    frontier = [(0, start)]
    while frontier:
        length, place = heapq.heappop(frontier)
        for other in places if length == best[place] else ():
            further = length + math.dist(place, other)
            if further < best.get(other, math.inf) - 1e-6 and room(thick, place, other) > 0:
                best[other] = further
                heapq.heappush(frontier, (further, other))
    return [best.get(goal, math.inf) for goal in goals]


def length(start, route):
    return sum(math.dist(a, b) for a, b in pairwise([start, *route]))


@pytest.mark.parametrize("seed", SEEDS)
def test_ground_sight_and_brush_agree_with_geometry(seed):
    dice = random.Random(seed)
    walls, brush = tuple(shapes(dice, 6)), tuple(shapes(dice, 6))
    router = Router(field(walls=walls, brush=brush), CLEARANCE)
    for _ in range(200):
        a, b = somewhere(dice, 1.2 * HALF), somewhere(dice, dice.choice([HALF, 50 * HALF]))
        if dice.random() < 0.5:
            b = (a[0] + dice.uniform(-200, 200), a[1] + dice.uniform(-200, 200))
        line = room(walls, a, b)
        assert router.is_open(*a) == (inside(a) and room(walls, a) >= CLEARANCE)
        assert router.is_clear(*a, *b) == (inside(a) and inside(b) and line >= CLEARANCE)
        assert router.blocks_sight(*a, *b) == router.blocks_sight(*b, *a) == (line < 0)
        patches = [at for at, patch in enumerate(brush) if room([patch], a) < 0]
        assert router.brush_at(*a) == [*patches, -1][0]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_open_point_is_nearer_than_the_nearest(seed):
    dice = random.Random(seed)
    walls = tuple(shapes(dice, 12))
    router = Router(field(walls=walls), CLEARANCE)
    for _ in range(60):
        point = somewhere(dice, 1.2 * HALF)
        found = router.nearest_open(*point)
        assert inside(found)
        assert room(walls, found) >= CLEARANCE
        gap = math.dist(point, found)
        assert (gap == 0) == router.is_open(*point)
        for _ in range(150 if gap > 0.1 else 0):
            angle, reach = dice.uniform(0, math.tau), (gap - 0.1) * dice.random() ** 0.25
            nearer = point[0] + reach * math.cos(angle), point[1] + reach * math.sin(angle)
            assert not router.is_open(*nearer)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_route_is_walkable_and_nearly_the_shortest(seed):
    dice = random.Random(seed)
    walls = tuple(shapes(dice, 4))
    router = Router(field(walls=walls), CLEARANCE)
    points = (somewhere(dice) for _ in range(30))
    start, *goals = (point for point in points if room(walls, point) > 2 * CLEARANCE)
    # The router may keep a tenth more room than it must, so it lies between these two.
    tight, roomy = (shortest_walks(walls, start, goals, swell) for swell in (0.98, 1.1))
    for goal, least, most in zip(goals, tight, roomy, strict=True):
        route, travel = router.route(*start, *goal), router.travel(*start, *goal)
        for a, b in pairwise([start, *route]):
            assert inside(b)
            assert room(walls, a, b) >= CLEARANCE
        assert least * 0.999 <= travel <= most * 1.001
        assert router.travel(*goal, *start) == pytest.approx(travel)
        assert (route[-1] == goal) == math.isfinite(travel)
        if math.isfinite(travel):
            assert length(start, route) == pytest.approx(travel)


@pytest.mark.parametrize("name", load_content().maps)
def test_both_sides_get_exactly_mirrored_answers(name):
    ground = load_content().maps[name]
    router, dice = Router(ground, 50), random.Random(0)
    for _ in range(300):
        # Round numbers make ties, which is where one side could gain.
        ax, ay, bx, by = (100.0 * dice.randint(-55, 55) for _ in range(4))
        if ax + ay == 0:
            continue
        mirrored = (-ay, -ax, -by, -bx)
        assert router.route(*mirrored) == [(-y, -x) for x, y in router.route(ax, ay, bx, by)]
        assert router.travel(*mirrored) == router.travel(ax, ay, bx, by)
        assert router.blocks_sight(*mirrored) == router.blocks_sight(ax, ay, bx, by)
        assert router.is_clear(*mirrored) == router.is_clear(ax, ay, bx, by)


def test_no_answer_depends_on_what_was_asked_before():
    dice = random.Random(0)
    ground = field(walls=tuple(shapes(dice, 8)))
    questions = [(*somewhere(dice), *somewhere(dice)) for _ in range(100)]
    first, second = Router(ground, CLEARANCE), Router(ground, CLEARANCE)
    backwards = [second.route(*question) for question in reversed(questions)]
    assert [first.route(*question) for question in questions] == backwards[::-1]


@pytest.mark.parametrize(("clearance", "fits"), [(30, True), (51, False)])
def test_a_gap_lets_through_only_those_who_fit(clearance, fits):
    ends = [((0, sign * 100), (0, sign * HALF)) for sign in (1, -1)]
    router = Router(field(walls=tuple(Shape(points=end, radius=50) for end in ends)), clearance)
    assert math.isfinite(router.travel(-500, 500, 500, 500)) == fits
    assert (router.route(-500, 500, 500, 500)[-1][0] > 0) == fits
    assert not router.blocks_sight(-500, 0, 500, 0)


def test_a_walk_from_inside_a_wall_first_steps_out():
    router = Router(field(walls=(Shape(points=((0, 0),), radius=100),)), CLEARANCE)
    out, goal = router.route(50, 0, 500, 0)
    assert out == pytest.approx((100 + CLEARANCE, 0), abs=0.01)
    assert goal == (500, 0)
    assert router.route(500, 0, 50, 0) == [out]


def test_a_map_of_one_lane_is_open_everywhere():
    router = Router(Map(lanes=LANES), CLEARANCE)
    assert router.route(0, 0, 3e6, 4e6) == [(3e6, 4e6)]
    assert router.travel(0, 0, 3e6, 4e6) == 5e6
    assert router.route(1, 2, 1, 2) == [(1, 2)]
    assert router.brush_at(0, 0) == -1


@pytest.mark.parametrize("wild", [math.nan, math.inf, -math.inf, 1e300])
def test_a_wild_goal_still_gives_an_open_route(wild):
    router = Router(field(walls=(Shape(points=((500, 0),), radius=100),)), CLEARANCE)
    route = router.route(0, 0, wild, 0) + router.route(0, 0, wild, wild)
    assert all(router.is_open(*point) for point in route)


@pytest.mark.parametrize(("cost", "corners"), [(None, []), (701, [(300, 0)])])
def test_a_costly_link_is_walked_round(cost, corners):
    links = (Link(a=0, b=1), Link(a=1, b=2), Link(a=0, b=2, cost=cost))
    router = Router(field(waypoints=((0, 0), (300, 0), (300, 400)), links=links), 0)
    assert router.route(0, 0, 300, 400) == [*corners, (300, 400)]
    assert router.travel(0, 0, 300, 400) == (700 if corners else 500)


def test_points_on_one_link_go_straight_at_its_cost():
    ground = field(waypoints=((0, 0), (100, 0)), links=(Link(a=0, b=1, cost=300),))
    assert Router(ground, 0).route(20, 0, 70, 0) == [(70, 0)]
    assert Router(ground, 0).travel(20, 0, 70, 0) == 150


BEND = {"waypoints": ((0, 0), (800, 0), (800, 800)), "links": (Link(a=0, b=1), Link(a=1, b=2))}


def test_a_route_joins_and_leaves_a_long_link_by_the_shortest_way():
    router = Router(field(**BEND), 0)
    assert router.route(200, 100, 700, 600) == [(200, 0), (800, 0), (800, 600), (700, 600)]
    assert router.travel(200, 100, 700, 600) == 100 + 600 + 600 + 100


@pytest.mark.parametrize(("x", "corners"), [(399, []), (401, [(200, 0), (401, 0)])])
def test_beside_a_link_a_route_crosses_as_little_unknown_ground_as_it_can(x, corners):
    """Stepping to the link and back crosses 200."""
    assert Router(field(**BEND), 0).route(200, -100, x, -100) == [*corners, (x, -100)]


@pytest.mark.parametrize("seed", SEEDS)
def test_waypoint_routes_match_floyd_warshall(seed):
    dice = random.Random(seed)
    points = tuple(somewhere(dice) for _ in range(12))
    best = {(a, b): 0 if a == b else math.inf for a in range(12) for b in range(12)}
    links = []
    for _ in range(dice.choice([7, 20])):
        a, b = dice.sample(range(12), 2)
        cost = math.dist(points[a], points[b]) * dice.uniform(1, 3)
        links.append(Link(a=a, b=b, cost=cost))
        best[a, b] = best[b, a] = min(best[a, b], cost)
    for via in range(12):
        for a, b in best:
            best[a, b] = min(best[a, b], best[a, via] + best[via, b])
    router = Router(field(waypoints=points, links=tuple(links)), 0)
    linked = {end for link in links for end in (link.a, link.b)}
    for (a, b), expected in best.items():
        if {a, b} <= linked:
            assert router.travel(*points[a], *points[b]) == pytest.approx(expected)
            route = router.route(*points[a], *points[b])
            assert set(route) <= set(points)
            assert (route[-1] == points[b]) == math.isfinite(expected)


@pytest.mark.skipif(routes.__file__.endswith(".py"), reason="only compiled records are untracked")
@pytest.mark.parametrize("kind", ["links", "walls"])
def test_a_large_map_gives_the_garbage_collector_little_to_visit(kind):
    """A collection stops every match of a server, for as long as it takes to follow these."""

    def references():
        for _ in range(3):  # Each pass stops tracking one more level of nested tuples.
            gc.collect()
        return sum(len(gc.get_referents(tracked)) for tracked in gc.get_objects())

    dice = random.Random(0)
    points = tuple((dice.uniform(0, 9000), dice.uniform(0, 9000)) for _ in range(1000))
    parts = {
        "links": {
            "waypoints": points,
            "links": tuple(Link(a=a, b=dice.randrange(1000)) for a in [*range(1000)] * 5),
        },
        "walls": {"walls": tuple(Shape(points=(point,), radius=50) for point in points[:60])},
    }
    large = Map(lanes=LANES, **parts[kind])
    before = references()
    router = Router(large, CLEARANCE)
    assert references() - before < 100_000
    assert router.travel(*points[0], *points[1]) > 0
