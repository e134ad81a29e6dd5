"""Abilities that carry the caster. A dash crosses walls, ends in the open, and nothing stops it."""

# mypyc: compile

import math

from gankai.arena.actor import ActiveCast, Actor, ArenaHero, Dash
from gankai.arena.movement import step
from gankai.arena.projectiles import send_along_line, send_at_point, send_at_unit
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Targeting


def start_dash(world: World, hero: ArenaHero, cast: ActiveCast) -> None:
    """Starts the caster towards the cast's unit, point or direction."""
    actor = hero.actor
    sheet = cast.ability.sheet
    x, y = cast.x, cast.y
    if sheet.targeting is Targeting.DIRECTION:
        x, y = actor.x + x * sheet.range, actor.y + y * sheet.range
    elif sheet.targeting is Targeting.UNIT:
        target = cast.live_target()
        if target is None:
            return
        if target.is_visible_to(actor.side):
            x, y = _touching(actor, target)
    x, y = world.router.nearest_open(x, y)
    seconds = math.sqrt(actor.squared_distance(x, y)) / sheet.dash_speed
    hero.dash = Dash(cast, x, y, world.now + seconds)
    actor.forget_route()


def plan_dash(world: World, actor: Actor, dash: Dash) -> None:
    """Plans this tick's stretch. A dash at a unit follows it for as long as it is seen."""
    target = dash.cast.live_target()
    if target is not None and target.is_visible_to(actor.side):
        x, y = _touching(actor, target)
        dash.to_x, dash.to_y = world.router.nearest_open(x, y)
    left = dash.lands_at - world.now
    if left <= world.tick + INSTANT:
        step(actor, dash.to_x, dash.to_y)
    else:
        fraction = world.tick / left
        step(
            actor,
            actor.x + (dash.to_x - actor.x) * fraction,
            actor.y + (dash.to_y - actor.y) * fraction,
        )


def land_dashes(world: World) -> None:
    """Ends the dashes that are due, and applies their abilities."""
    for hero in world.heroes:
        dash = hero.dash
        if dash is None or dash.lands_at > world.now + INSTANT:
            continue
        hero.dash = None
        actor = hero.actor
        cast = dash.cast
        targeting = cast.ability.sheet.targeting
        if targeting is Targeting.DIRECTION:
            send_along_line(world, cast, dash.from_x, dash.from_y, actor.x, actor.y, 0.0)
        elif targeting is Targeting.UNIT:
            target = cast.live_target()
            if target is not None:
                send_at_unit(world, cast, target, 0.0)
        else:
            send_at_point(world, cast, actor.x, actor.y, 0.0)


def _touching(actor: Actor, target: Actor) -> tuple[float, float]:
    """Where the actor stands when it has just reached the target."""
    distance = math.sqrt(actor.squared_distance(target.x, target.y))
    gap = actor.radius + target.radius
    if distance <= gap:
        return actor.x, actor.y
    fraction = gap / distance
    return target.x + (actor.x - target.x) * fraction, target.y + (actor.y - target.y) * fraction
