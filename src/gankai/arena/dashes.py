"""Abilities that carry the caster. A dash crosses walls, ends in the open, and nothing stops it."""

# mypyc: compile

import math

from gankai.arena.body import Body
from gankai.arena.hero import Cast, Dash, Hero
from gankai.arena.movement import step
from gankai.arena.shots import send_along_line, send_at_point, send_at_unit
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Targeting


def start_dash(world: World, hero: Hero, cast: Cast) -> None:
    body = hero.body
    sheet = cast.skill.sheet
    x, y = cast.x, cast.y
    if sheet.targeting is Targeting.DIRECTION:
        x, y = body.x + x * sheet.range, body.y + y * sheet.range
    elif sheet.targeting is Targeting.UNIT:
        target = cast.live_target()
        if target is None:
            return
        if target.is_visible_to(body.side):
            x, y = _touching(body, target)
    x, y = world.router.nearest_open(x, y)
    seconds = math.sqrt(body.squared_distance(x, y)) / sheet.dash_speed
    hero.dash = Dash(cast, x, y, world.now + seconds)
    body.forget_route()


def plan_dash(world: World, body: Body, dash: Dash) -> None:
    """Plans this tick's stretch. A dash at a unit follows it for as long as it is seen."""
    target = dash.cast.live_target()
    if target is not None and target.is_visible_to(body.side):
        x, y = _touching(body, target)
        dash.to_x, dash.to_y = world.router.nearest_open(x, y)
    left = dash.lands_at - world.now
    if left <= world.tick + INSTANT:
        step(body, dash.to_x, dash.to_y)
    else:
        part = world.tick / left
        step(body, body.x + (dash.to_x - body.x) * part, body.y + (dash.to_y - body.y) * part)


def land_dashes(world: World) -> None:
    for hero in world.heroes:
        dash = hero.dash
        if dash is None or dash.lands_at > world.now + INSTANT:
            continue
        hero.dash = None
        body = hero.body
        cast = dash.cast
        targeting = cast.skill.sheet.targeting
        if targeting is Targeting.DIRECTION:
            send_along_line(world, cast, dash.from_x, dash.from_y, body.x, body.y, 0.0)
        elif targeting is Targeting.UNIT:
            target = cast.live_target()
            if target is not None:
                send_at_unit(world, cast, target, 0.0)
        else:
            send_at_point(world, cast, body.x, body.y, 0.0)


def _touching(body: Body, target: Body) -> tuple[float, float]:
    """Where the body stands when it has just reached the target."""
    distance = math.sqrt(body.squared_distance(target.x, target.y))
    gap = body.radius + target.radius
    if distance <= gap:
        return body.x, body.y
    part = gap / distance
    return target.x + (body.x - target.x) * part, target.y + (body.y - target.y) * part
