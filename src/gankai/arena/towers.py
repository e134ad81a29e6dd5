"""Towers and cores: the order in which they fall, their protection, and whom they shoot."""

# mypyc: compile

from typing import Final

from gankai.arena.attacks import attack, in_range
from gankai.arena.body import BLUE, RED, Body, is_nearer
from gankai.arena.conditions import recount
from gankai.arena.pieces import Tower
from gankai.arena.stats import grow, restat
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Kind, Team

_MINUTE: Final = 60.0


def open_next_structures(world: World) -> None:
    """Only a lane's front tower can be hurt, and the core once any lane has lost all of its own."""
    for tower in world.towers:
        body = tower.body
        if body.kind is Kind.CORE:
            shut = not _is_exposed(world, body.team)
        else:
            shut = _is_covered(world, tower)
        if shut != body.gated:
            body.gated = shut
            recount(world, body)


def is_breached(world: World, team: Team, lane: str) -> bool:
    """Whether the team had towers in the lane and has lost them all."""
    for tower in world.towers:
        if tower.body.team is team and tower.body.kind is Kind.TOWER and tower.lane == lane:
            return False
    return lane in _guarded_lanes(world, team)


def _guarded_lanes(world: World, team: Team) -> list[str]:
    return [
        structure.lane
        for structure in world.description.map.structures
        if structure.team is team and structure.kind is Kind.TOWER and structure.lane
    ]


def _is_exposed(world: World, team: Team) -> bool:
    lanes = _guarded_lanes(world, team)
    return not lanes or any(is_breached(world, team, lane) for lane in lanes)


def _is_covered(world: World, tower: Tower) -> bool:
    if not tower.lane:
        return not _is_exposed(world, tower.body.team)
    return any(
        other.body.kind is Kind.TOWER
        and other.body.team is tower.body.team
        and other.lane == tower.lane
        and other.depth > tower.depth
        for other in world.towers
    )


def grow_towers(world: World) -> None:
    if world.now + INSTANT >= world.next_growth_at:
        minutes = (world.now + INSTANT) // _MINUTE
        world.next_growth_at = (minutes + 1.0) * _MINUTE
        for tower in world.towers:
            grow(world, tower.body, minutes)
            restat(world, tower.body)


def fire_towers(world: World) -> None:
    for tower in world.towers:
        if tower.body.target is not None:
            attack(world, tower.body)


def aim_towers(world: World, everyone: bool) -> None:
    for tower in world.towers:
        body = tower.body
        target = body.target
        if target is not None and not (body.can_attack(target) and in_range(body, target)):
            body.aim(None)
            body.angry_until = 0.0
            _look_around(world, body)
        elif everyone or body.beat == world.beat:
            _look_around(world, body)


def _look_around(world: World, body: Body) -> None:
    """A tower keeps its target while it can, and takes the nearest minion before any hero."""
    minion: Body | None = None
    hero: Body | None = None
    protection = world.protection
    reach = max(body.attack_range, world.protection_radius)
    for other in world.grid.near((BLUE | RED) & ~body.side, body.x, body.y, reach):
        if other.kind is Kind.MINION and other.within(body.x, body.y, world.protection_radius):
            protection = 0.0
        if other.is_structure or not (body.can_attack(other) and in_range(body, other)):
            continue
        if other.hero is None:
            if is_nearer(other, minion, body.x, body.y):
                minion = other
        elif is_nearer(other, hero, body.x, body.y):
            hero = other
    if body.target is None and body.attack_speed > 0.0:
        body.aim(hero if minion is None else minion)
    if protection != body.protection:
        body.protection = protection
        restat(world, body)
