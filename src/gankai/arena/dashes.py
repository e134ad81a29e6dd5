"""Abilities that carry the caster. A dash crosses walls and ends in the open."""

# mypyc: compile

import math

from gankai.arena.actor import ActiveCast, Actor, ArenaHero, Dash
from gankai.arena.actor_lists import is_among
from gankai.arena.delivery import deliver
from gankai.arena.effects import hit
from gankai.arena.impacts import has_landed
from gankai.arena.movement import set_down, step
from gankai.arena.projectiles import along_stretch, send_along_line
from gankai.arena.world import World
from gankai.game.kits.specs import LANDING
from gankai.game.terms import INSTANT, Targeting


def start_dash(world: World, hero: ArenaHero, cast: ActiveCast) -> None:
    """Starts the caster towards the cast's unit, point or direction."""
    actor = hero.actor
    sheet = cast.spec
    x, y = cast.x, cast.y
    if sheet.targeting is Targeting.DIRECTION:
        x, y = actor.x + cast.ahead_x * cast.length, actor.y + cast.ahead_y * cast.length
    elif sheet.targeting is Targeting.UNIT:
        target = cast.live_target()
        if target is None:
            return
        if target.is_visible_to(actor.side):
            x, y = _touching(actor, target)
    x, y = world.router.nearest_open(x, y)
    seconds = math.sqrt(actor.squared_distance(x, y)) / sheet.dash_speed
    cast.centre_x, cast.centre_y = actor.x, actor.y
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
        if dash is None:
            continue
        is_stopped = dash.cast.spec.sweeps and _sweep(world, hero.actor, dash)
        world.look_round(dash.cast, hero.actor.x, hero.actor.y)
        if is_stopped or dash.lands_at <= world.now + INSTANT:
            hero.dash = None
            _land(world, hero.actor, dash)


def _sweep(world: World, actor: Actor, dash: Dash) -> bool:
    """Hits those whom it has passed in this tick, and says whether one of them stops it."""
    cast, x, y = dash.cast, dash.from_x, dash.from_y
    dash.from_x, dash.from_y = actor.x, actor.y
    for other in along_stretch(world, cast, x, y, actor.x - x, actor.y - y):
        is_spent = 0 < cast.spec.most_targets <= len(dash.struck)
        if other is not actor and not is_among(other, dash.struck) and not is_spent:
            dash.struck.append(other)
            hit(world, cast, other, LANDING)
            if not cast.spec.pierces:
                set_down(world, actor, actor.x, actor.y)
                return True
    return False


def _land(world: World, actor: Actor, dash: Dash) -> None:
    cast = dash.cast
    spec = cast.spec
    if spec.targeting is not Targeting.UNIT:
        cast.x, cast.y = actor.x, actor.y
    if spec.sweeps:
        has_landed(world, cast)
    elif spec.targeting is Targeting.DIRECTION and not spec.lasts:
        start = world.now + spec.delay
        send_along_line(world, cast, dash.from_x, dash.from_y, actor.x, actor.y, start, 0.0)
    else:
        deliver(world, cast, spec.targeting, 0.0)


def _touching(actor: Actor, target: Actor) -> tuple[float, float]:
    """Where the actor stands when it has just reached the target."""
    distance = math.sqrt(actor.squared_distance(target.x, target.y))
    gap = actor.radius + target.radius
    if distance <= gap:
        return actor.x, actor.y
    fraction = gap / distance
    return target.x + (actor.x - target.x) * fraction, target.y + (actor.y - target.y) * fraction
