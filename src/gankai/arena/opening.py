"""The field before the first tick."""

# mypyc: compile

from collections.abc import Sequence

from gankai.arena.body import Body
from gankai.arena.hero import Hero
from gankai.arena.heroes import revive
from gankai.arena.ids import FIRST_MONSTER, FIRST_STRUCTURE, hero_id
from gankai.arena.levels import outfit
from gankai.arena.monsters import spawn_camps
from gankai.arena.movement import spawn
from gankai.arena.pieces import Den, Monster, Tower
from gankai.arena.stats import grow, restat
from gankai.arena.tick import look_around
from gankai.arena.towers import open_next_structures
from gankai.arena.world import World
from gankai.game.map import Camp
from gankai.game.terms import FOREVER, Kind, Team


def set_up(world: World, blue: Sequence[str], red: Sequence[str], camps: bool = True) -> None:
    _add_heroes(world, Team.BLUE, blue)
    _add_heroes(world, Team.RED, red)
    _add_structures(world)
    for camp in world.description.map.camps:
        _add_camp(world, camp)
    if not camps:
        for den in world.dens:
            den.spawn_at = FOREVER
    spawn_camps(world)
    look_around(world, True)


def _add_heroes(world: World, team: Team, names: Sequence[str]) -> None:
    side = world.blue if team is Team.BLUE else world.red
    for place, name in enumerate(names):
        sheet = world.description.heroes[name]
        body = Body(hero_id(team, place), Kind.HERO, team, place, name, sheet)
        hero = body.hero = Hero(body, float(world.rules.gold.start))
        outfit(world, hero)
        world.enrol(body)
        world.heroes.append(hero)
        side.heroes.append(hero)
    for hero in side.heroes:
        revive(world, hero)


def _add_structures(world: World) -> None:
    counts = dict.fromkeys(Team, 0)
    for place, structure in enumerate(world.description.map.structures):
        team = structure.team
        order = FIRST_STRUCTURE + counts[team]
        counts[team] += 1
        sheet = world.description.units[structure.unit]
        body = Body(FIRST_STRUCTURE + place, structure.kind, team, order, structure.unit, sheet)
        body.protection = world.protection
        grow(world, body, 0.0)
        restat(world, body)
        world.enrol(body)
        spawn(world, body, float(structure.at[0]), float(structure.at[1]))
        depth = 0.0
        for course in world.courses:
            if course.lane == structure.lane and course.team is team:
                _, depth = course.locate(body.x, body.y)
        world.towers.append(Tower(body, structure.lane, depth))
    open_next_structures(world)


def _add_camp(world: World, camp: Camp) -> None:
    """The leader stands in the middle, and the rest in a row that looks alike from both sides."""
    first = FIRST_MONSTER + sum(len(den.monsters) for den in world.dens)
    x, y = float(camp.at[0]), float(camp.at[1])
    monsters: list[Monster] = []
    for place, name in enumerate(camp.monsters):
        sheet = world.description.units[name]
        body = Body(first + place, Kind.MONSTER, Team.NEUTRAL, FIRST_MONSTER + place, name, sheet)
        across = world.rules.monsters.spacing * ((place + 1) // 2) * (0.7 if place % 2 else -0.7)
        home_x, home_y = world.router.nearest_open(x + across, y - across)
        world.enrol(body)
        monsters.append(Monster(body, home_x, home_y))
    if monsters:
        world.dens.append(Den(camp, monsters))
