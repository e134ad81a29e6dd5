"""Sets the world up for the first tick."""

# mypyc: compile

from collections.abc import Sequence

from gankai.arena.actor import Actor, ArenaHero
from gankai.arena.hero import Pool
from gankai.arena.hero_update import revive_at_base
from gankai.arena.ids import FIRST_MONSTER, FIRST_STRUCTURE, hero_id
from gankai.arena.levels import rebuild_abilities
from gankai.arena.monsters import spawn_camps
from gankai.arena.movement import spawn
from gankai.arena.npcs import CampSpawner, Monster, Tower
from gankai.arena.sites import add_sites, spawn_pickups
from gankai.arena.stats import set_base_stats, update_stats
from gankai.arena.tick import update_targets
from gankai.arena.towers import open_next_structures
from gankai.arena.world import World
from gankai.game.map import Camp
from gankai.game.terms import FOREVER, Kind, Team


def start_match(world: World, blue: Sequence[str], red: Sequence[str], camps: bool = True) -> None:
    """Fills a new world with these heroes, and all that stands on the map."""
    _add_heroes(world, Team.BLUE, blue)
    _add_heroes(world, Team.RED, red)
    _add_structures(world)
    for camp in world.description.map.camps:
        _add_camp(world, camp)
    add_sites(world)
    if not camps:
        for pickup in world.pickups:
            pickup.spawn_at = FOREVER
        for spawner in world.spawners:
            spawner.spawn_at = FOREVER
    spawn_camps(world)
    spawn_pickups(world)
    update_targets(world, True)


def _add_heroes(world: World, team: Team, names: Sequence[str]) -> None:
    side = world.blue if team is Team.BLUE else world.red
    for index, name in enumerate(names):
        sheet = world.description.heroes[name]
        actor = Actor(hero_id(team, index), Kind.HERO, team, index, name, sheet)
        hero = actor.hero = ArenaHero(actor, float(world.rules.gold.start))
        hero.pools = [Pool(id, resource) for id, resource in sheet.resources.items()]
        rebuild_abilities(world, hero)
        world.add_actor(actor)
        world.heroes.append(hero)
        side.heroes.append(hero)
    for hero in side.heroes:
        revive_at_base(world, hero)


def _add_structures(world: World) -> None:
    counts = dict.fromkeys(Team, 0)
    for index, structure in enumerate(world.description.map.structures):
        team = structure.team
        tie_break = FIRST_STRUCTURE + counts[team]
        counts[team] += 1
        sheet = world.description.units[structure.unit]
        actor = Actor(
            FIRST_STRUCTURE + index, structure.kind, team, tie_break, structure.unit, sheet
        )
        actor.protection = world.protection
        set_base_stats(world, actor, 0.0)
        update_stats(world, actor)
        world.add_actor(actor)
        spawn(world, actor, float(structure.at[0]), float(structure.at[1]))
        depth = 0.0
        for path in world.paths:
            if path.lane == structure.lane and path.team is team:
                _, depth = path.locate(actor.x, actor.y)
        world.towers.append(Tower(actor, structure, depth))
    open_next_structures(world)


def _add_camp(world: World, camp: Camp) -> None:
    """The leader stands in the middle, and the rest in a row that looks alike from both sides."""
    first = FIRST_MONSTER + sum(len(spawner.monsters) for spawner in world.spawners)
    x, y = float(camp.at[0]), float(camp.at[1])
    monsters: list[Monster] = []
    for index, name in enumerate(camp.monsters):
        sheet = world.description.units[name]
        actor = Actor(first + index, Kind.MONSTER, Team.NEUTRAL, FIRST_MONSTER + index, name, sheet)
        across = world.rules.monsters.spacing * ((index + 1) // 2) * (0.7 if index % 2 else -0.7)
        home_x, home_y = world.router.nearest_open(x + across, y - across)
        world.add_actor(actor)
        monsters.append(Monster(actor, home_x, home_y))
    world.roamers += [monster for monster in monsters if monster.roams]
    if monsters:
        world.spawners.append(CampSpawner(camp, monsters))
