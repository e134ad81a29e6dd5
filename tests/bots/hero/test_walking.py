"""Heroes get where they are sent, on small maps drawn as text. A hero walks five cells a second.

`#` is a wall, `u` an ally's minion that stands still, a digit a hero, and a letter its goal: `a`
for hero 0, and `b` for hero 1.
"""

import math
import random

import pytest

from gankai import (
    Actions,
    Bots,
    CommandKind,
    Description,
    HeroSheet,
    Kind,
    Lane,
    Link,
    Map,
    Movement,
    Observation,
    Order,
    OrderKind,
    Shape,
    Stats,
    Team,
    Unit,
    UnitSheet,
)

SPEED = 5
HERO = HeroSheet(radius=0.4, stats=Stats(health=600, move_speed=SPEED))
MOVEMENTS = pytest.mark.parametrize("movement", list(Movement), ids=lambda one: one.value)
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Maze:
    """A game on a grid, in which a step that would end in a wall or a unit is not taken.

    `shows` is how its map gives the walls: as `walls`, as a `graph`, or as `nothing`. Where it
    routes moves, it goes round the walls that it shows, and round no units. The map's walls are
    `thickness` cells in radius, and also cover the free cells in `drawn`.
    """

    def __init__(
        self,
        text,
        movement,
        shows="walls",
        tick=0.2,
        spec="master",
        drawn=(),
        thickness=0.5,
        **actions,
    ):
        rows = text.split()[::-1]
        self.cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
        self.walls = {cell for cell, c in self.cells.items() if c == "#"}
        self.minions = [cell for cell, c in self.cells.items() if c == "u"]
        self.heroes = {int(c): middle(cell) for cell, c in self.cells.items() if c.isdigit()}
        self.goals = {"ab".index(c): middle(cell) for cell, c in self.cells.items() if c in "ab"}
        self.drawn, self.thickness = self.walls | set(drawn), thickness
        self.shows, self.tick, self.time = shows, tick, 0.0
        self.actions = Actions(movement=movement, **{"persist": False} | actions)
        self.bumps, self.standing, self.hidden = 0, {}, set()
        lane = Lane(name="mid", points=((0, 0), (len(rows[0]), 0)))
        game = Description(
            map=Map(lanes=(lane,), bounds=(0, 0, len(rows[0]), len(rows)), **self.ground()),
            tick=tick,
            heroes={"walker": HERO},
            units={"minion": UnitSheet(kind=Kind.MINION, radius=0.4)},
            actions=self.actions,
        )
        self.bots = Bots(game, Team.BLUE, spec)

    def ground(self):
        if self.shows == "walls":
            ends = [
                (middle((x, y)), middle((x + i, y + j)))
                for x, y in sorted(self.drawn)
                for i, j in SIDES[:2]
                if (x + i, y + j) in self.drawn
            ]
            return {"walls": tuple(Shape(points=pair, radius=self.thickness) for pair in ends)}
        if self.shows == "nothing":
            return {}
        free = {cell: at for at, cell in enumerate(sorted(set(self.cells) - self.walls))}
        links = [
            Link(a=free[x, y], b=free[x + i, y + j])
            for x, y in free
            for i, j in SIDES[:2]
            if (x + i, y + j) in free
        ]
        return {"waypoints": tuple(map(middle, free)), "links": tuple(links)}

    def arrives(self, seconds):
        """Plays until each hero has been within two cells of its goal, and says if they have."""
        waiting = dict(self.goals)
        for _ in range(round(seconds / self.tick)):
            self.step()
            waiting = {id: at for id, at in waiting.items() if math.dist(self.heroes[id], at) > 2}
            if not waiting:
                return True
        return False

    def step(self):
        units = [Unit(id, Kind.HERO, Team.BLUE, *at, 600) for id, at in self.heroes.items()]
        units += [
            Unit(100 + id, Kind.MINION, Team.BLUE, *middle(cell), 100)
            for id, cell in enumerate(self.minions)
        ]
        if self.time == 0:
            for id, (x, y) in self.goals.items():
                self.bots.give(id, Order(OrderKind.GO, 999, x=x, y=y, radius=1))
        commands = self.bots.step(Observation(self.time, Team.BLUE, units))
        self.standing = self.standing if self.actions.persist else {}
        self.standing |= {command.hero: command for command in commands}
        for command in self.standing.values():
            self.walk(command)
        self.time += self.tick

    def walk(self, command):
        (x, y), step = self.heroes[command.hero], SPEED * self.tick
        dx, dy = command.x, command.y
        if command.kind is CommandKind.MOVE:
            to_x, to_y = self.corner((x, y), (command.x, command.y))
            dx, dy = to_x - x, to_y - y
            step = min(step, math.hypot(dx, dy))
        elif command.kind is not CommandKind.STEER:
            return
        share = step / (math.hypot(dx, dy) or 1)
        to = x + dx * share, y + dy * share
        others = {cell_of(at) for id, at in self.heroes.items() if id != command.hero}
        taken = self.walls | self.hidden | others | set(self.minions)
        if cell_of(to) in taken or cell_of(to) not in self.cells:
            self.bumps += 1
        else:
            self.heroes[command.hero] = to

    def corner(self, at, goal):
        """Where the game walks next on a move to `goal`."""
        if self.actions.movement is not Movement.ROUTED or self.shows == "nothing":
            return goal
        queue, towards = [cell_of(goal)], {cell_of(goal): goal}
        for x, y in queue:
            for cell in [(x + i, y + j) for i, j in SIDES]:
                if cell in self.cells and cell not in self.walls and cell not in towards:
                    towards[cell] = middle((x, y))
                    queue.append(cell)
        return towards.get(cell_of(at), goal)


def middle(cell):
    return cell[0] + 0.5, cell[1] + 0.5


def cell_of(point):
    return math.floor(point[0]), math.floor(point[1])


WINDING = """
    #########
    #0#...#a#
    #.#.#.#.#
    #.#.#.#.#
    #.#.#.#.#
    #...#...#
    #########
"""


@pytest.mark.parametrize("persist", [False, True])
@pytest.mark.parametrize(("tick", "spec"), [(0.2, "master"), (0.13, "master"), (0.1, "easy")])
@pytest.mark.parametrize("movement", [Movement.STRAIGHT, Movement.DIRECTION])
def test_a_graph_is_followed_round_every_corner_without_touching_a_wall(
    movement, tick, spec, persist
):
    maze = Maze(WINDING, movement, "graph", tick, f"{spec},errors.wayward=0", persist=persist)
    x, y = maze.heroes[0]
    maze.heroes[0] = x + 0.4, y - 0.3
    maze.goals[0] = 7.5, 5.5
    assert maze.arrives(6)
    assert maze.bumps == 0


PASSAGE = """
    ....############....
    ....############....
    ......0...........a.
    ....############....
    ....############....
"""


@MOVEMENTS
@pytest.mark.parametrize("shows", ["walls", "graph", "nothing"])
def test_a_hero_walks_on_once_an_unseen_unit_has_left_a_narrow_passage(movement, shows):
    maze = Maze(PASSAGE, movement, shows)
    maze.hidden = {(9, 2)}
    assert not maze.arrives(3)
    maze.hidden = set()
    assert maze.arrives(9)


@pytest.mark.parametrize("movement", [Movement.STRAIGHT, Movement.DIRECTION])
def test_a_hero_leaves_a_nook_that_the_map_draws_as_wall(movement):
    """By the map, the nearest open ground is on the far side of the wall."""
    text = """
        ...........
        ...........
        ...........
        ###########
        ....#0#....
        ....###....
        ...........
        ...........
        ...........
        .a.........
    """
    game = Maze(text, movement, grid=1, drawn={(5, 5)})
    game.walls.remove((5, 4))
    game.heroes[0] = 5.5, 5.9
    assert game.arrives(12)


@pytest.mark.parametrize("movement", [Movement.STRAIGHT, Movement.DIRECTION])
def test_a_hero_leaves_a_nook_whose_mouth_the_map_draws_too_narrow(movement):
    text = """
        ###########
        ...#...#...
        ...#.0.#...
        ...##.##...
        ...........
        ...........
        ...........
        .a.........
    """
    assert Maze(text, movement, grid=1, thickness=0.7).arrives(8)


FENCE = """
    ................
    .......#........
    .......#........
    .......#........
    .......#........
    ..0....#......a.
    .......#........
    .......#........
    .......#........
    .......#........
    ................
"""
POCKET = """
    ................
    ................
    ...######.......
    ........#.......
    ........#.......
    .0......#.....a.
    ........#.......
    ........#.......
    ...######.......
    ................
    ................
"""


@MOVEMENTS
@pytest.mark.parametrize("grid", [None, 1])
@pytest.mark.parametrize(("text", "seconds"), [(FENCE, 10), (POCKET, 40)], ids=["fence", "pocket"])
def test_a_hero_feels_its_way_round_walls_that_the_map_does_not_show(movement, grid, text, seconds):
    assert Maze(text, movement, "nothing", grid=grid).arrives(seconds)


@MOVEMENTS
@pytest.mark.parametrize("grid", [None, 1])
def test_units_that_block_are_walked_round_without_a_bump(movement, grid):
    maze = Maze(POCKET.replace("#", "u"), movement, "nothing", grid=grid, units_block=True)
    assert maze.arrives(8)
    assert maze.bumps == 0


def test_units_that_do_not_block_are_not_walked_round():
    maze = Maze(FENCE.replace("#", "u"), Movement.DIRECTION, "nothing")
    maze.arrives(1.4)
    assert maze.heroes[0] == pytest.approx((6.5, 5.5))


@MOVEMENTS
@pytest.mark.parametrize("seed", range(4))
def test_a_hero_finds_its_way_through_a_crowd(movement, seed):
    dice = random.Random(seed)
    rows = ["..." + "".join(dice.choices(".u", [3, 2], k=10)) + "..." for _ in range(9)]
    rows[4] = f"0{rows[4][1:-1]}a"
    text = "\n".join(["." * 16, *rows])
    assert Maze(text, movement, "nothing", grid=1, units_block=True).arrives(9)


@MOVEMENTS
@pytest.mark.parametrize("shows", ["walls", "graph"])
def test_of_two_heroes_who_meet_in_a_narrow_passage_one_gives_way(movement, shows):
    text = """
        .......########.......
        .......########.......
        b...0............1...a
        .......########.......
        .......########.......
    """
    assert Maze(text, movement, shows, grid=1, units_block=True).arrives(15)


@MOVEMENTS
def test_a_passage_that_stays_blocked_is_left_for_a_long_way_round(movement):
    text = "\n".join([".......", *["..###.."] * 12, "0..u..a"])
    assert Maze(text, movement, grid=1, units_block=True).arrives(14)


@MOVEMENTS
def test_a_hero_stops_beside_a_unit_that_stands_on_its_goal(movement):
    maze = Maze("......... 0.....a.. .........", movement, grid=1, units_block=True)
    maze.minions = [(6, 1)]
    for _ in range(15):
        maze.step()
    assert cell_of(maze.heroes[0]) == (5, 1)
    assert maze.bumps == 0
