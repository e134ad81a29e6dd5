"""Abilities and attacks between their launch and their landing."""

# mypyc: compile

import math

from gankai.arena.actor import ActiveCast, Actor
from gankai.arena.attacks import land_attack
from gankai.arena.effects import can_hit, hit, hit_area, hit_unit, size_of, within_reach
from gankai.arena.pending import Projectile
from gankai.arena.world import World
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, NOBODY, Recipient
from gankai.game.trait_table import DAMAGES


def send_at_unit(world: World, cast: ActiveCast, target: Actor, speed: float) -> None:
    """Launches a homing projectile, or hits at once if it needs no time."""
    caster = cast.caster
    seconds = _flight_time(caster, target.x, target.y, speed) + cast.ability.sheet.delay
    if seconds <= 0.0:
        hit_unit(world, cast, target)
    else:
        _launch(world, cast, target, caster.x, caster.y, target.x, target.y, world.now, seconds)


def send_at_point(world: World, cast: ActiveCast, x: float, y: float, speed: float) -> None:
    """Marks an area that hits after its flight and delay, or at once if it has neither."""
    seconds = _flight_time(cast.caster, x, y, speed) + cast.ability.sheet.delay
    if seconds <= 0.0:
        hit_area(world, cast, x, y)
    else:
        _launch(world, cast, None, x, y, x, y, world.now, seconds)


def send_around_caster(world: World, cast: ActiveCast) -> None:
    """Hits the area round the caster, or only the caster if the ability has no radius."""
    caster = cast.caster
    sheet = cast.ability.sheet
    if sheet.radius > 0:
        send_at_point(world, cast, caster.x, caster.y, 0.0)
    elif can_hit(caster, sheet, caster):
        # Units overlap, so an area of no size would also catch whoever stands on the caster.
        send_at_unit(world, cast, caster, 0.0)


def send_along_line(
    world: World, cast: ActiveCast, x: float, y: float, to_x: float, to_y: float, speed: float
) -> None:
    """Launches a skillshot. At a speed of 0 it sweeps its whole line at once."""
    seconds = cast.ability.sheet.range / speed if speed > 0.0 else 0.0
    start = world.now + cast.ability.sheet.delay
    projectile = _launch(world, cast, None, x, y, to_x, to_y, start, seconds)
    projectile.is_line = True


def move_projectiles(world: World) -> None:
    """Sweeps the skillshots on, and lands whatever is due."""
    due = world.now + INSTANT
    flying: list[Projectile] = []
    for projectile in world.projectiles:
        cast = projectile.cast
        if cast is not None and projectile.is_line:
            if projectile.shot.started_at > due or _sweep(world, projectile, cast):
                flying.append(projectile)
        elif projectile.shot.lands_at > due:
            flying.append(projectile)
        else:
            _land(world, projectile)
    world.projectiles = flying


def _land(world: World, projectile: Projectile) -> None:
    cast = projectile.cast
    target = projectile.target
    if target is None:
        if cast is not None:
            hit_area(world, cast, projectile.shot.to_x, projectile.shot.to_y)
    elif target.alive and target.teleports == projectile.target_teleports:
        if cast is None:
            land_attack(world, projectile.source, target, projectile.shot.damage)
        else:
            hit_unit(world, cast, target)


def _sweep(world: World, projectile: Projectile, cast: ActiveCast) -> bool:
    """Hits whoever is on this tick's stretch of the line, and says whether it flies on."""
    shot = projectile.shot
    flown = 1.0
    if shot.lands_at > world.now + INSTANT:
        flown = (world.now - shot.started_at) / (shot.lands_at - shot.started_at)
        if flown <= 0.0:
            return True
    x = shot.x + (shot.to_x - shot.x) * projectile.flown
    y = shot.y + (shot.to_y - shot.y) * projectile.flown
    dx = (shot.to_x - shot.x) * (flown - projectile.flown)
    dy = (shot.to_y - shot.y) * (flown - projectile.flown)
    projectile.flown = flown
    squared = dx * dx + dy * dy
    pierces = cast.ability.sheet.pierces
    struck = projectile.struck or []
    for actor in within_reach(world, cast, x, y, math.sqrt(squared) + shot.radius):
        along = ((actor.x - x) * dx + (actor.y - y) * dy) / squared if squared > 0.0 else 0.0
        along = min(1.0, max(0.0, along))
        if actor in struck or not actor.within(x + dx * along, y + dy * along, shot.radius):
            continue
        if pierces:
            hit(world, cast, actor)
            struck.append(actor)
        elif actor is not cast.caster:
            hit(world, cast, actor)
            return False
    projectile.struck = struck
    return flown < 1.0


def _flight_time(caster: Actor, x: float, y: float, speed: float) -> float:
    return math.sqrt(caster.squared_distance(x, y)) / speed if speed > 0.0 else 0.0


def _launch(
    world: World,
    cast: ActiveCast,
    target: Actor | None,
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    start: float,
    seconds: float,
) -> Projectile:
    caster = cast.caster
    damage = 0.0
    for effect in cast.ability.sheet.effects:
        if effect.traits.has(DAMAGES) and effect.on is Recipient.HIT:
            damage += size_of(effect, cast.rank, caster, target)
    shot = Shot(
        caster.team,
        x,
        y,
        to_x,
        to_y,
        start,
        start + seconds,
        source=caster.id,
        target=NOBODY if target is None else target.id,
        ability=cast.ability.id,
        radius=cast.ability.sheet.radius,
        damage=damage,
    )
    projectile = Projectile(caster, shot, target, cast)
    world.projectiles.append(projectile)
    return projectile
