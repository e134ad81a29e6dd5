"""Abilities and attacks between their launch and their landing."""

# mypyc: compile

import math

from gankai.arena.attacks import land_attack
from gankai.arena.body import Body
from gankai.arena.effects import can_hit, hit, hit_area, hit_unit, size_of, within_reach
from gankai.arena.hero import Cast
from gankai.arena.pending import Flight
from gankai.arena.world import World
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, NOBODY, Recipient
from gankai.game.trait_table import DAMAGES


def send_at_unit(world: World, cast: Cast, target: Body, speed: float) -> None:
    caster = cast.caster
    seconds = _flight_time(caster, target.x, target.y, speed) + cast.skill.sheet.delay
    if seconds <= 0.0:
        hit_unit(world, cast, target)
    else:
        _launch(world, cast, target, caster.x, caster.y, target.x, target.y, world.now, seconds)


def send_at_point(world: World, cast: Cast, x: float, y: float, speed: float) -> None:
    seconds = _flight_time(cast.caster, x, y, speed) + cast.skill.sheet.delay
    if seconds <= 0.0:
        hit_area(world, cast, x, y)
    else:
        _launch(world, cast, None, x, y, x, y, world.now, seconds)


def send_around_caster(world: World, cast: Cast) -> None:
    caster = cast.caster
    sheet = cast.skill.sheet
    if sheet.radius > 0:
        send_at_point(world, cast, caster.x, caster.y, 0.0)
    elif can_hit(caster, sheet.hits, caster):
        # Units overlap, so an area of no size would also catch whoever stands on the caster.
        send_at_unit(world, cast, caster, 0.0)


def send_along_line(
    world: World, cast: Cast, x: float, y: float, to_x: float, to_y: float, speed: float
) -> None:
    seconds = cast.skill.sheet.range / speed if speed > 0.0 else 0.0
    start = world.now + cast.skill.sheet.delay
    flight = _launch(world, cast, None, x, y, to_x, to_y, start, seconds)
    flight.is_line = True


def fly(world: World) -> None:
    """Sweeps the skillshots on, and lands whatever is due."""
    due = world.now + INSTANT
    flying: list[Flight] = []
    for flight in world.flights:
        cast = flight.cast
        if cast is not None and flight.is_line:
            if flight.shot.started_at > due or _sweep(world, flight, cast):
                flying.append(flight)
        elif flight.shot.lands_at > due:
            flying.append(flight)
        else:
            _land(world, flight)
    world.flights = flying


def _land(world: World, flight: Flight) -> None:
    cast = flight.cast
    target = flight.target
    if target is None:
        if cast is not None:
            hit_area(world, cast, flight.shot.to_x, flight.shot.to_y)
    elif target.alive and target.arrivals == flight.target_arrivals:
        if cast is None:
            land_attack(world, flight.source, target, flight.shot.damage)
        else:
            hit_unit(world, cast, target)


def _sweep(world: World, flight: Flight, cast: Cast) -> bool:
    """Hits whoever is on this tick's stretch of the line, and says whether it flies on."""
    shot = flight.shot
    flown = 1.0
    if shot.lands_at > world.now + INSTANT:
        flown = (world.now - shot.started_at) / (shot.lands_at - shot.started_at)
        if flown <= 0.0:
            return True
    x = shot.x + (shot.to_x - shot.x) * flight.flown
    y = shot.y + (shot.to_y - shot.y) * flight.flown
    dx = (shot.to_x - shot.x) * (flown - flight.flown)
    dy = (shot.to_y - shot.y) * (flown - flight.flown)
    flight.flown = flown
    squared = dx * dx + dy * dy
    pierces = cast.skill.sheet.pierces
    struck = flight.struck or []
    for body in within_reach(world, cast, x, y, math.sqrt(squared) + shot.radius):
        along = ((body.x - x) * dx + (body.y - y) * dy) / squared if squared > 0.0 else 0.0
        along = min(1.0, max(0.0, along))
        if body in struck or not body.within(x + dx * along, y + dy * along, shot.radius):
            continue
        if pierces:
            hit(world, cast, body)
            struck.append(body)
        elif body is not cast.caster:
            hit(world, cast, body)
            return False
    flight.struck = struck
    return flown < 1.0


def _flight_time(caster: Body, x: float, y: float, speed: float) -> float:
    return math.sqrt(caster.squared_distance(x, y)) / speed if speed > 0.0 else 0.0


def _launch(
    world: World,
    cast: Cast,
    target: Body | None,
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    start: float,
    seconds: float,
) -> Flight:
    caster = cast.caster
    damage = 0.0
    for effect in cast.skill.sheet.effects:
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
        ability=cast.skill.id,
        radius=cast.skill.sheet.radius,
        damage=damage,
    )
    flight = Flight(caster, shot, target, cast)
    world.flights.append(flight)
    return flight
