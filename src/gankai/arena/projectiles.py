"""Abilities and attacks between their launch and their landing."""

# mypyc: compile

import math
from typing import Final

from mypy_extensions import i64

from gankai.arena.actor import ActiveCast, Actor, handedness
from gankai.arena.actor_lists import is_among
from gankai.arena.attacks import land_attack
from gankai.arena.effects import hit, size_of
from gankai.arena.impacts import has_landed, hit_area, hit_unit
from gankai.arena.pending import Projectile
from gankai.arena.selection import can_hit, can_name, picked, within_area, within_reach
from gankai.arena.world import World
from gankai.game.kits.areas import Area, fan_angle, turned
from gankai.game.kits.specs import LANDING
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, NOBODY, Recipient
from gankai.game.trait_table import DAMAGES

MOST_PROJECTILES: Final = 2000
"""With so many in flight, skills launch no more."""


def send_at_unit(world: World, cast: ActiveCast, target: Actor, speed: float) -> None:
    """Launches a homing projectile, or hits at once if it needs no time."""
    origin = cast.carrier
    seconds = flight_time(origin, target.x, target.y, speed) + cast.spec.delay
    if seconds <= 0.0:
        _arrive(world, cast, target)
    else:
        _launch(world, cast, target, origin.x, origin.y, target.x, target.y, world.now, seconds)


def send_at_point(world: World, cast: ActiveCast, x: float, y: float, speed: float) -> None:
    """Marks an area that hits after its flight and delay, or at once if it has neither."""
    seconds = flight_time(cast.carrier, x, y, speed) + cast.spec.delay
    if seconds <= 0.0:
        hit_area(world, cast, x, y)
    else:
        dx, dy = -cast.ahead_y * cast.spec.across / 2.0, cast.ahead_x * cast.spec.across / 2.0
        _launch(world, cast, None, x - dx, y - dy, x + dx, y + dy, world.now, seconds)


def send_around_caster(world: World, cast: ActiveCast) -> None:
    """Hits the area round the carrier, or only the carrier if the ability has no radius."""
    carrier = cast.carrier
    if cast.spec.radius > 0:
        out = cast.spec.offset
        send_at_point(
            world, cast, carrier.x + cast.ahead_x * out, carrier.y + cast.ahead_y * out, 0.0
        )
    elif can_hit(world, cast, carrier):
        # Units overlap, so an area of no size would also catch whoever stands on the caster.
        send_at_unit(world, cast, carrier, 0.0)
    else:
        has_landed(world, cast)


def send_lines(
    world: World, cast: ActiveCast, x: float, y: float, start: float, phase: i64
) -> None:
    """Launches a skillshot's lines from a point. At a speed of 0 each is swept at once."""
    spec = cast.spec
    speed = spec.projectile_speed
    for index in range(spec.shots):
        ahead_x, ahead_y = cast.ahead_x, cast.ahead_y
        if spec.shots > 1:
            angle = fan_angle(spec, index) * handedness(cast.caster.side)
            ahead_x, ahead_y = turned(ahead_x, ahead_y, angle)
        to_x, to_y = x + ahead_x * cast.length, y + ahead_y * cast.length
        seconds = cast.length / speed if speed > 0.0 else 0.0
        send_along_line(world, cast, x, y, to_x, to_y, start, seconds).phase = phase


def send_along_line(
    world: World,
    cast: ActiveCast,
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    start: float,
    seconds: float,
) -> Projectile:
    """Launches one line, which takes that long."""
    spec = cast.spec
    projectile = _launch(world, cast, None, x, y, to_x, to_y, start, seconds)
    projectile.is_line = True
    if spec.angle > 0.0 or spec.end_radius != spec.radius or spec.inner_radius > 0.0:
        projectile.area = Area(spec, x, y, to_x, to_y, spec.radius)
    return projectile


def move_projectiles(world: World) -> None:
    """Sweeps the skillshots on, and lands whatever is due."""
    due = world.now + INSTANT
    flying: list[Projectile] = []
    # A bounce or a return joins the list while it is read.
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
    for projectile in flying:
        cast = projectile.cast
        if cast is not None and cast.spec.sight > 0.0 and projectile.shot.started_at <= due:
            x, y = projectile.place_at(world.now)
            world.look_round(cast, x, y)


def _land(world: World, projectile: Projectile) -> None:
    cast, target, shot = projectile.cast, projectile.target, projectile.shot
    if target is None:
        if cast is not None:
            hit_area(world, cast, (shot.x + shot.to_x) / 2.0, (shot.y + shot.to_y) / 2.0)
    elif target.alive and target.teleports == projectile.target_teleports:
        if cast is None:
            land_attack(world, projectile.source, target, shot.damage, None)
        else:
            _arrive(world, cast, target)


def _arrive(world: World, cast: ActiveCast, target: Actor) -> None:
    """Hits a unit, and bounces on to the next."""
    spec = cast.spec
    if not hit_unit(world, cast, target) or cast.bounces >= spec.bounces:
        return
    others = [
        other
        for other in within_reach(world, cast, target.x, target.y, spec.bounce_range)
        if other is not target
        and (spec.revisits or not cast.has_struck(other))
        and other.is_visible_to(cast.caster.side)
        and can_name(world, cast, other)
    ]
    for other in picked(world, spec.pick, others, 1):
        cast.bounces += 1
        seconds = flight_time(target, other.x, other.y, spec.projectile_speed) + spec.delay
        _launch(world, cast, other, target.x, target.y, other.x, other.y, world.now, seconds)


def _sweep(world: World, projectile: Projectile, cast: ActiveCast) -> bool:
    """Hits whoever is on this tick's stretch of the line, and says whether it flies on."""
    shot, spec = projectile.shot, cast.spec
    flown = 1.0
    if shot.lands_at > world.now + INSTANT:
        flown = (world.now - shot.started_at) / (shot.lands_at - shot.started_at)
        if flown <= 0.0:
            return True
    met = _on_stretch(world, projectile, cast, flown)
    projectile.flown = flown
    cast.centre_x, cast.centre_y = shot.x, shot.y
    struck = projectile.struck = projectile.struck or []
    most = spec.most_targets if spec.pierces or spec.most_targets > 0 else 1
    if met:
        passed = None if spec.pierces else cast.carrier
        met = [actor for actor in met if actor is not passed and not is_among(actor, struck)]
        met = picked(world, spec.pick, met, most - len(struck) if most > 0 else 0)
        cast.targets = len(met)
    for actor in met:
        hit(world, cast, actor, projectile.phase)
        struck.append(actor)
        if len(struck) == most:
            _end_line(world, projectile, cast, actor.x, actor.y)
            return False
    if flown >= 1.0:
        _end_line(world, projectile, cast, shot.to_x, shot.to_y)
    return flown < 1.0


def _on_stretch(
    world: World, projectile: Projectile, cast: ActiveCast, flown: float
) -> list[Actor]:
    shot, area = projectile.shot, projectile.area
    if area is None:
        x = shot.x + (shot.to_x - shot.x) * projectile.flown
        y = shot.y + (shot.to_y - shot.y) * projectile.flown
        dx = (shot.to_x - shot.x) * (flown - projectile.flown)
        dy = (shot.to_y - shot.y) * (flown - projectile.flown)
        return along_stretch(world, cast, x, y, dx, dy)
    # A shape moves as a front, out from its start.
    behind = area.length * projectile.flown
    ahead = area.reach() if flown >= 1.0 else area.length * flown
    return [
        actor
        for actor in within_area(world, cast, area)
        if actor.within(area.x, area.y, ahead)
        and math.sqrt(actor.squared_distance(area.x, area.y)) + actor.radius >= behind
    ]


def along_stretch(
    world: World, cast: ActiveCast, x: float, y: float, dx: float, dy: float
) -> list[Actor]:
    """Whom the skill can hit within its radius of a move from a point, nearest first."""
    radius = cast.spec.radius
    squared = dx * dx + dy * dy
    met: list[Actor] = []
    for actor in within_reach(world, cast, x, y, math.sqrt(squared) + radius):
        along = ((actor.x - x) * dx + (actor.y - y) * dy) / squared if squared > 0.0 else 0.0
        along = min(1.0, max(0.0, along))
        if actor.within(x + dx * along, y + dy * along, radius):
            met.append(actor)
    return met


def _end_line(world: World, projectile: Projectile, cast: ActiveCast, x: float, y: float) -> None:
    spec, carrier = cast.spec, cast.carrier
    world.look_round(cast, x, y)
    if projectile.is_returning:
        return
    if not spec.lasts:
        if spec.dash_speed <= 0.0:
            cast.x, cast.y = x, y
        has_landed(world, cast)
    if spec.returns and carrier.alive:
        seconds = flight_time(carrier, x, y, spec.projectile_speed)
        back = send_along_line(world, cast, x, y, carrier.x, carrier.y, world.now, seconds)
        back.is_returning, back.phase = True, projectile.phase


def flight_time(origin: Actor, x: float, y: float, speed: float) -> float:
    """Seconds from a unit to a point, or 0 with no speed."""
    return math.sqrt(origin.squared_distance(x, y)) / speed if speed > 0.0 else 0.0


def shown_damage(cast: ActiveCast, target: Actor | None) -> float:
    """The damage of one hit before resistance, as far as it is certain."""
    damage = 0.0
    for effect in cast.spec.effects:
        is_sure = effect.phase & LANDING != 0 and not effect.requires
        if effect.traits.has(DAMAGES) and effect.on is Recipient.HIT and is_sure:
            damage += size_of(effect, cast.caster, target) * cast.factor
    return damage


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
        ability=cast.spec.id,
        radius=cast.spec.radius,
        damage=shown_damage(cast, target),
    )
    projectile = Projectile(caster, shot, target, cast)
    if len(world.projectiles) < MOST_PROJECTILES:
        world.projectiles.append(projectile)
    return projectile
