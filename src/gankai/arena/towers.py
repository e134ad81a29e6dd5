"""Towers and cores: the order in which they fall, their protection, and whom they shoot."""

# mypyc: compile

from typing import Final

from gankai.arena.actor import BLUE, RED, Actor
from gankai.arena.actor_lists import is_nearer
from gankai.arena.attacks import attack, in_range
from gankai.arena.npcs import Tower
from gankai.arena.stats import set_base_stats, update_stats
from gankai.arena.statuses import refresh_modifiers
from gankai.arena.world import World
from gankai.game.match_rules import Protection
from gankai.game.terms import INSTANT, Kind, Team

_MINUTE: Final = 60.0


def open_next_structures(world: World) -> None:
    """Makes each structure invulnerable or not, by those that still stand."""
    for tower in world.towers:
        actor = tower.actor
        gated = _is_protected(world, tower)
        if gated != actor.gated:
            actor.gated = gated
            refresh_modifiers(world, actor)


def _is_protected(world: World, tower: Tower) -> bool:
    guards = tower.structure.protected_by
    if guards is not None:
        fallen = set(guards) - {other.structure.name for other in world.towers}
        return len(fallen) < (tower.structure.opens_after or len(set(guards)))
    if world.rules.protection is Protection.NONE:
        return False
    # Only a lane's front tower can be hurt, and the core once any lane has lost all of its own.
    if tower.actor.kind is Kind.CORE:
        return not _is_exposed(world, tower.actor.team)
    return _is_covered(world, tower)


def is_breached(world: World, team: Team, lane: str) -> bool:
    """Whether the team had towers in the lane and has lost them all."""
    for tower in world.towers:
        if tower.actor.team is team and tower.actor.kind is Kind.TOWER and tower.lane == lane:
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
        return not _is_exposed(world, tower.actor.team)
    return any(
        other.actor.kind is Kind.TOWER
        and other.actor.team is tower.actor.team
        and other.lane == tower.lane
        and other.depth > tower.depth
        for other in world.towers
    )


def grow_towers(world: World) -> None:
    """Raises the structures' stats at each full minute."""
    if world.now + INSTANT >= world.next_growth_at:
        minutes = (world.now + INSTANT) // _MINUTE
        world.next_growth_at = (minutes + 1.0) * _MINUTE
        for tower in world.towers:
            set_base_stats(world, tower.actor, minutes)
            update_stats(world, tower.actor)


def fire_towers(world: World) -> None:
    """Has every structure with a target attack it."""
    for tower in world.towers:
        if tower.actor.target is not None:
            attack(world, tower.actor)


def retarget_towers(world: World, everyone: bool) -> None:
    """Updates structures' targets. Only some look each tick, unless `everyone`."""
    for tower in world.towers:
        actor = tower.actor
        target = actor.target
        if target is not None and not (actor.can_attack(target) and in_range(actor, target)):
            actor.set_target(None)
            actor.aggro_until = 0.0
            _pick_target(world, actor)
        elif everyone or actor.think_phase == world.think_phase:
            _pick_target(world, actor)


def _pick_target(world: World, actor: Actor) -> None:
    """A tower keeps its target while it can, and takes the nearest minion before any hero."""
    minion: Actor | None = None
    hero: Actor | None = None
    protection = world.protection
    reach = max(actor.attack_range, world.protection_radius)
    for other in world.grid.near((BLUE | RED) & ~actor.side, actor.x, actor.y, reach):
        if other.kind is Kind.MINION and other.within(actor.x, actor.y, world.protection_radius):
            protection = 0.0
        if other.is_structure or not (actor.can_attack(other) and in_range(actor, other)):
            continue
        if other.hero is None:
            if is_nearer(other, minion, actor.x, actor.y):
                minion = other
        elif is_nearer(other, hero, actor.x, actor.y):
            hero = other
    if actor.target is None and actor.attack_speed > 0.0:
        actor.set_target(hero if minion is None else minion)
    if protection != actor.protection:
        actor.protection = protection
        update_stats(world, actor)
