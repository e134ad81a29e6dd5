"""The game's description: its map, units and rules, read from a match that has just begun."""

from dataclasses import dataclass
from enum import Enum

from gankai import (
    Actions,
    Camp,
    Description,
    Economy,
    HeroSheet,
    Kind,
    Lane,
    Map,
    Movement,
    Protection,
    Regeneration,
    Respawn,
    Role,
    SpawnPoint,
    Stats,
    Structure,
    Team,
    UnitSheet,
    Victory,
)
from gankai.bots.world.vec2 import Vec2
from puffer.engine import CREEP, HERO, NEUTRAL, SIDE, TOWER, Body, Engine, Traits
from puffer.ground import Point, flip, graph, open_cells, walls
from puffer.skills import RADIUS, TICK, kits, number, skill_sheet

TEAMS = (Team.BLUE, Team.RED, Team.NEUTRAL)
"""By the game's numbers. Blue is Radiant."""
BIG_TARGETS = (Kind.HERO, Kind.TOWER, Kind.CORE)
FILTERS = {"any": (*BIG_TARGETS, Kind.MINION, Kind.MONSTER), "heroes_and_towers": BIG_TARGETS}
HERO_SIGHT = 5
"""In cells each way, as shim.c sets it. A hero's attacks and skills reach as far."""

_ROLES = (Role.SUPPORT, Role.ASSASSIN, Role.MAGE, Role.TANK, Role.MARKSMAN)
_LANES = ("top", "mid", "bot")


class Control(Enum):
    """How the bots walk."""

    ROUTED = "routed"
    """They name a place, and walking.c works the stick."""
    STICK = "stick"
    """They work the stick, and know the walls."""
    GRAPH = "graph"
    """They work the stick, and know only a graph of waypoints."""


@dataclass(frozen=True)
class Rules:
    """The description, and the id of each hero's and structure's sheet."""

    description: Description
    names: dict[int, str]


def read_rules(engine: Engine, control: Control, fog: bool) -> Rules:
    """Ends any match that is under way."""
    engine.c.reset(0, 0)
    engine.step()  # Creeps and neutrals appear in the first tick.
    units = [(body, engine.traits(body.id)) for body in engine.bodies()]
    heroes = [traits for body, traits in units if body.type == HERO]
    towers = [(body, traits) for body, traits in units if body.type == TOWER]
    skills = kits(engine)
    names = dict(enumerate([*skills] * 2))
    sheets = {}
    for body, traits in towers:
        names[body.id] = f"tower{traits.tier}" if traits.damage else "ancient"
        kind = Kind.TOWER if traits.damage else Kind.CORE
        sheets[names[body.id]] = _unit_sheet(kind, traits, number("TOWER_VISION #", engine.source))
    for name, type, kind in (("creep", CREEP, Kind.MINION), ("neutral", NEUTRAL, Kind.MONSTER)):
        traits = next(traits for body, traits in units if body.type == type)
        sheets[name] = _unit_sheet(kind, traits, number(f"{name.upper()}_VISION #", engine.source))
    description = Description(
        name="PufferLib MOBA",
        tick=TICK,
        map=_map(engine, control, heroes, [body for body, _ in towers], names),
        heroes={
            name: _hero_sheet(engine, traits, role, kit)
            for (name, kit), traits, role in zip(skills.items(), heroes, _ROLES, strict=False)
        },
        units=sheets,
        skills={
            id: skill_sheet(engine, id, HERO_SIGHT - RADIUS)
            for kit in skills.values()
            for id in kit
        },
        actions=Actions(
            persist=False,
            movement=Movement.ROUTED if control is Control.ROUTED else Movement.DIRECTION,
            picks_target=False,
            attack_filters=FILTERS,
            attacks_on_the_move=True,
            grid=1.0,
            square_ranges=True,
            units_block=True,
        ),
        victory=Victory.CORE,
        respawns=True,
        respawn=Respawn(base=0.0),
        protection=Protection.NONE,
        regeneration=Regeneration(fountain=0.0, resting=0.0),
        economy=Economy(income=0.0, kill=0.0),
        fog=fog,
    )
    return Rules(description, names)


def _unit_sheet(kind: Kind, traits: Traits, sight: float) -> UnitSheet:
    walks = kind in (Kind.MINION, Kind.MONSTER)
    cells = 1 if walks else sight
    stats = Stats(
        health=traits.health,
        attack_damage=traits.damage,
        attack_speed=1 / (traits.attack_every * TICK),
        attack_range=cells - RADIUS if traits.damage else 0.0,
        move_speed=1 / TICK if walks else 0.0,
    )
    return UnitSheet(
        kind=kind,
        stats=stats,
        radius=RADIUS,
        sight=sight,
        experience=traits.experience,
        # A neutral attacks any hero that comes near, and follows it for as long as it sees it.
        roams=kind is Kind.MONSTER,
    )


def _hero_sheet(engine: Engine, traits: Traits, role: Role, kit: tuple[str, ...]) -> HeroSheet:
    each_tick = engine.function("step_players")
    stats = Stats(
        health=traits.health,
        mana=traits.mana,
        health_regen=number(r"health \+= #", each_tick) / TICK,
        mana_regen=number(r"mana \+= #", each_tick) / TICK,
        attack_damage=traits.damage,
        attack_speed=1 / (traits.attack_every * TICK),
        attack_range=HERO_SIGHT - RADIUS,
        move_speed=1 / TICK,
    )
    return HeroSheet(
        role=role,
        skills=kit,
        stats=stats,
        growth=Stats(
            health=traits.health_gain, mana=traits.mana_gain, attack_damage=traits.damage_gain
        ),
        radius=RADIUS,
        sight=HERO_SIGHT,
        experience=number("return #", engine.function("xp_for_player_kill")),
    )


def _map(
    engine: Engine,
    control: Control,
    heroes: list[Traits],
    towers: list[Body],
    names: dict[int, str],
) -> Map:
    cores = {body.team: flip(body.x, body.y) for body in towers if names[body.id] == "ancient"}
    routes = [[flip(x, y) for y, x in route] for route in engine.table("WAYPOINTS")]
    # A route's first point is only where its creeps appear, and may lie beyond its second.
    lanes = tuple(
        Lane(name=name, points=(cores[0], *route[1:], cores[1]))
        for name, route in zip(_LANES, routes, strict=False)
    )
    structures = []
    for body in towers:
        at, team, unit = flip(body.x, body.y), TEAMS[body.team], names[body.id]
        kind, lane = (Kind.CORE, "") if unit == "ancient" else (Kind.TOWER, _lane_at(at, lanes))
        structures.append(Structure(kind=kind, team=team, at=at, unit=unit, lane=lane))
    spawning = engine.function("step_neutrals")
    monsters = ("neutral",) * int(number("neut < #", spawning))
    every = number("tick % #", spawning) * TICK
    places = map(flip, engine.table("NEUTRAL_CAMP_X"), engine.table("NEUTRAL_CAMP_Y"))
    cells = open_cells(engine.ground)
    waypoints, links = graph(cells) if control is Control.GRAPH else ((), ())
    return Map(
        name="puffer",
        bounds=(0, 0, SIDE, SIDE),
        team_size=len(heroes) // 2,
        lanes=lanes,
        structures=tuple(structures),
        camps=tuple(
            Camp(name=f"camp{n}", at=at, monsters=monsters, respawn=every)
            for n, at in enumerate(places)
        ),
        spawn_points=tuple(
            SpawnPoint(team=team, at=flip(hero.home_x, hero.home_y))
            for team, hero in ((Team.BLUE, heroes[0]), (Team.RED, heroes[-1]))
        ),
        walls=() if links else walls(cells),
        waypoints=waypoints,
        links=links,
    )


def _lane_at(at: Point, lanes: tuple[Lane, ...]) -> str:
    def distance(lane: Lane) -> float:
        points = [Vec2(*point) for point in lane.points]
        return min(map(Vec2(*at).distance_to_segment, points, points[1:]))

    return min(lanes, key=distance).name
