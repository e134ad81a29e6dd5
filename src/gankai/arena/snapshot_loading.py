"""Sets a snapshot up in the world."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from gankai.arena.actives import list_actives
from gankai.arena.actor import Actor, ArenaHero, side_of
from gankai.arena.deaths import remove
from gankai.arena.landmarks import Place, locate, structure_at
from gankai.arena.levels import highest_rank, learn, rebuild_abilities
from gankai.arena.lineups import hero_ids_for
from gankai.arena.match_start import start_match
from gankai.arena.minion_path import MinionPath
from gankai.arena.monsters import spawn_camp
from gankai.arena.movement import teleport
from gankai.arena.sites import spawn_pickups
from gankai.arena.snapshot import HeroSetup, MinionSetup, MonsterSetup, Snapshot, UnitSetup
from gankai.arena.snapshot_kits import known_name, load_cooldowns, load_effects, load_resources
from gankai.arena.stats import HEALTH, set_base_stats
from gankai.arena.tick import update_targets
from gankai.arena.towers import grow_towers, open_next_structures
from gankai.arena.waves import add_minion
from gankai.arena.world import World
from gankai.errors import InputError, Problem
from gankai.game import FOREVER, HeroSheet, Kind, Team, opponent
from gankai.game.arithmetic import total
from gankai.game.terms import INSTANT


def load_snapshot(world: World, snapshot: Snapshot) -> None:
    """Fills a new world. Raises InputError for whatever its map or its content does not allow."""
    if snapshot.side is Team.NEUTRAL:
        raise InputError(Problem("our side cannot be neutral", "Use blue or red.", place="side"))
    _set_clock(world, snapshot)
    names = _pick_heroes(snapshot, world.description.heroes)
    teams = [_team(snapshot, setup.theirs) for setup in snapshot.heroes]
    blue, red = (
        hero_ids_for(
            [name for name, its in zip(names, teams, strict=True) if its is team],
            world.description.heroes,
            "heroes",
        )
        for team in (Team.BLUE, Team.RED)
    )
    start_match(world, blue, red, camps=snapshot.camps)
    grow_towers(world)
    waiting = {Team.BLUE: iter(world.blue.heroes), Team.RED: iter(world.red.heroes)}
    heroes = [next(waiting[team]) for team in teams]
    # A status has the rank and the stats of the hero who gives it, so all have theirs first.
    for load in (_load_hero, _load_condition):
        for index, setup in enumerate(snapshot.heroes):
            with _errors_at(f"heroes[{index}]"):
                load(world, snapshot, heroes[index], setup)
    for index, minion in enumerate(snapshot.minions):
        with _errors_at(f"minions[{index}]"):
            _load_minion(world, snapshot, minion)
    _load_structures(world, snapshot)
    loaded: list[Actor] = []
    for index, monster in enumerate(snapshot.monsters):
        with _errors_at(f"monsters[{index}]"):
            loaded.append(_load_monster(world, snapshot, monster, loaded))
    _load_sites(world, snapshot)
    for actor in world.actors:
        actor.set_target(None)
    update_targets(world, True)


@contextmanager
def _errors_at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(problem, place=place) for problem in error.problems)) from None


def _team(snapshot: Snapshot, theirs: bool) -> Team:
    return opponent(snapshot.side) if theirs else snapshot.side


def _set_clock(world: World, snapshot: Snapshot) -> None:
    world.set_clock(round(snapshot.clock / world.tick))
    waves = world.rules.waves
    if world.ticks > 0 and world.now + INSTANT >= waves.first:
        world.waves_sent = int((world.now + INSTANT - waves.first) // waves.every) + 1
    coming = snapshot.waves and waves.enabled
    world.next_wave_at = waves.first + waves.every * world.waves_sent if coming else FOREVER


def _pick_heroes(snapshot: Snapshot, heroes: Mapping[str, HeroSheet]) -> list[str]:
    """A role goes to the first of its heroes by id that is not in the snapshot already."""
    roles = {sheet.role.value for sheet in heroes.values()}
    names: list[str] = []
    for index, setup in enumerate(snapshot.heroes):
        with _errors_at(f"heroes[{index}]"):
            names.append(known_name(setup.name, [*heroes, *sorted(roles)], "hero or role"))
    for index, name in enumerate(names):
        if name not in heroes:
            fitting = sorted(id for id, sheet in heroes.items() if sheet.role.value == name)
            names[index] = min(fitting, key=names.count)
    return names


def _point(
    world: World, snapshot: Snapshot, at: Place, setup: HeroSetup | MinionSetup
) -> tuple[float, float]:
    ahead = setup.back if setup.theirs else -setup.back
    return locate(world.description.map, snapshot.side, at, ahead, setup.aside)


def _load_hero(world: World, snapshot: Snapshot, hero: ArenaHero, setup: HeroSetup) -> None:
    costs = world.level_costs
    if setup.level > len(costs) + 1:
        raise InputError(Problem(f"there is no level {setup.level}", f"Use 1 to {len(costs) + 1}."))
    slots = world.rules.shop.slots
    if len(setup.items) > slots:
        raise InputError(Problem(f"it cannot hold {len(setup.items)} items", f"Give {slots}."))
    hero.level = hero.skill_points = setup.level
    if setup.level <= len(costs):
        hero.progress = setup.experience
        hero.experience = setup.experience * costs[setup.level - 1]
    hero.items = tuple(known_name(item, world.description.items, "item") for item in setup.items)
    rebuild_abilities(world, hero)
    if setup.ranks is None:
        _spend_points(world, hero)
    else:
        _set_ranks(hero, setup.ranks)
        list_actives(world, hero)
    # A shared wallet holds what all of its heroes were given.
    side = world.side(hero.actor.side)
    wallet = total([other.gold for other in snapshot.heroes if other.theirs == setup.theirs])
    for owner in side.heroes if world.shared_wallet else [hero]:
        owner.gold = float(wallet if world.shared_wallet else setup.gold)
    hero.seat = setup.seat
    hero.kills, hero.deaths, hero.assists = setup.kills, setup.deaths, setup.assists
    hero.last_hits, hero.gold_earned = setup.last_hits, float(setup.gold_earned)


def _load_condition(world: World, snapshot: Snapshot, hero: ArenaHero, setup: HeroSetup) -> None:
    if setup.at is not None:
        teleport(world, hero.actor, *_point(world, snapshot, setup.at, setup))
    load_effects(world, hero.actor, setup.effects)
    load_resources(world, hero, setup.resources)
    load_cooldowns(world, hero, setup.cooldowns, setup.charges)
    _set_health(world, hero.actor, setup)
    mana = setup.mana * hero.max_mana if setup.mana_points is None else setup.mana_points
    hero.mana = min(hero.max_mana, float(mana))
    if setup.dead > 0 or not hero.actor.alive:
        remove(world, hero.actor)
        wait = (setup.dead or world.rules.respawn.base) if world.rules.respawns else FOREVER
        hero.respawn_at = world.now + wait


def _spend_points(world: World, hero: ArenaHero) -> None:
    while hero.skill_points > 0:
        due = [
            ability
            for ability in hero.actives
            if ability.takes_points and ability.rank < highest_rank(ability, hero.level)
        ]
        if not due:
            return
        learn(
            world, hero, min(due, key=lambda ability: (not ability.sheet.ultimate, ability.rank)).id
        )


def _set_ranks(hero: ArenaHero, ranks: Mapping[str, int]) -> None:
    """Any rank that the ability has, whatever the level."""
    abilities = {ability.id: ability for ability in hero.actives if ability.takes_points}
    for name, rank in ranks.items():
        ability = abilities[known_name(name, abilities, "skill with ranks")]
        most = len(ability.sheet.levels)
        if rank > most:
            raise InputError(Problem(f"{ability.id} has no rank {rank}", f"Use 0 to {most}."))
        ability.set_rank(rank)
    hero.skill_points = max(0, hero.level - sum(ranks.values()))


def _load_minion(world: World, snapshot: Snapshot, setup: MinionSetup) -> None:
    units = world.description.units
    name = known_name(setup.name, [id for id in units if units[id].kind is Kind.MINION], "minion")
    x, y = _point(world, snapshot, setup.at, setup)
    team = _team(snapshot, setup.theirs)
    paths = [path for path in world.paths if path.team is team]
    path = min(paths, key=lambda path: _gap(path, x, y))
    strength = 1.0
    if setup.max_hp is not None:
        plain = Actor(0, Kind.MINION, team, 0, name, units[name])
        set_base_stats(world, plain, world.now / 60.0)
        strength = setup.max_hp / max(1.0, plain.base[HEALTH])
    offset = max(-world.rules.waves.spacing, min(world.rules.waves.spacing, setup.aside))
    _apply_setup(world, add_minion(world, path, name, x, y, offset, strength), setup)


def _gap(path: MinionPath, x: float, y: float) -> float:
    index, along = path.locate(x, y)
    along_x, along_y = path.heading(index)
    to_x, to_y = path.points[index]
    short = path.locate(to_x, to_y)[1] - along
    return math.dist((x, y), (to_x - along_x * short, to_y - along_y * short))


def _load_structures(world: World, snapshot: Snapshot) -> None:
    field = world.description.map
    actors = [tower.actor for tower in world.towers]
    for index, setup in enumerate(snapshot.structures):
        with _errors_at(f"structures[{index}]"):
            actor = actors[field.structures.index(structure_at(field, snapshot.side, setup.at))]
            if actor.alive:
                _apply_setup(world, actor, setup)
    for actor in actors:
        if actor.alive and actor.kind is Kind.TOWER and not snapshot.towers:
            remove(world, actor)
    open_next_structures(world)


def _load_monster(
    world: World, snapshot: Snapshot, setup: MonsterSetup, loaded: list[Actor]
) -> Actor:
    if not world.spawners:
        raise InputError(Problem("the map has no camp", "Choose another map."))
    at = locate(world.description.map, snapshot.side, setup.at)
    spawner = min(world.spawners, key=lambda spawner: math.dist((spawner.x, spawner.y), at))
    actors = [monster.actor for monster in spawner.monsters]
    if not any(actor.alive or actor in loaded for actor in actors):
        spawn_camp(world, spawner)
    free = [actor for actor in actors if actor not in loaded]
    name = known_name(
        setup.name, [actor.name for actor in free], f"monster left in {spawner.camp.name}:"
    )
    actor = next(actor for actor in free if actor.name == name)
    if setup.stands is not None:
        teleport(world, actor, float(setup.stands[0]), float(setup.stands[1]))
    _apply_setup(world, actor, setup)
    spawner.awake = True
    return actor


def _load_sites(world: World, snapshot: Snapshot) -> None:
    ours, theirs = snapshot.side, opponent(snapshot.side)
    world.side(side_of(ours)).score = float(snapshot.our_score)
    world.side(side_of(theirs)).score = float(snapshot.their_score)
    for index, setup in enumerate(snapshot.points):
        with _errors_at(f"points[{index}]"):
            point = world.points[_nearest(world, snapshot, setup.at, world.points, "capture point")]
        point.team = {"ours": ours, "theirs": theirs, "nobody": Team.NEUTRAL}[setup.holder]
        point.hp = point.max_hp * setup.health
    actors = [spawner.actor for spawner in world.pickups]
    for index, pickup in enumerate(snapshot.pickups):
        with _errors_at(f"pickups[{index}]"):
            spawner = world.pickups[_nearest(world, snapshot, pickup.at, actors, "pickup")]
        spawner.actor.alive = False
        spawner.spawn_at = world.now + pickup.up_in
    spawn_pickups(world)


def _nearest(world: World, snapshot: Snapshot, place: Place, sites: list[Actor], what: str) -> int:
    """The index of the site nearest to a place."""
    if not sites:
        raise InputError(Problem(f"the map has no {what}", "Choose another map."))
    x, y = locate(world.description.map, snapshot.side, place)
    return min(range(len(sites)), key=lambda index: sites[index].squared_distance(x, y))


def _apply_setup(world: World, actor: Actor, setup: UnitSetup) -> None:
    """Gives a unit its effects and its health."""
    load_effects(world, actor, setup.effects)
    _set_health(world, actor, setup)


def _set_health(world: World, actor: Actor, setup: UnitSetup) -> None:
    actor.hp = min(
        actor.max_hp, float(setup.health * actor.max_hp if setup.hp is None else setup.hp)
    )
    if actor.hp <= 0.0:
        remove(world, actor)
