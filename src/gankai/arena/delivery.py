"""How a skill that has gone off gets to where it hits: at once, as a shot, or as a zone."""

# mypyc: compile

from gankai.arena.actor import ActiveCast
from gankai.arena.projectiles import (
    flight_time,
    send_around_caster,
    send_at_point,
    send_at_unit,
    send_lines,
)
from gankai.arena.world import World
from gankai.arena.zones import open_zone
from gankai.game.kits.specs import LANDING
from gankai.game.terms import Targeting


def deliver(world: World, cast: ActiveCast, aim: Targeting, speed: float) -> None:
    """Sends a cast on its way, as a skill that is aimed so and flies so fast."""
    spec, carrier = cast.spec, cast.carrier
    target = cast.live_target() if aim is Targeting.UNIT else None
    if aim is Targeting.UNIT and target is None:
        return
    if spec.lasts:
        flies = aim is Targeting.UNIT or aim is Targeting.POINT
        wait = spec.delay + (flight_time(carrier, cast.x, cast.y, speed) if flies else 0.0)
        open_zone(world, cast, target if flies else carrier, wait)
    elif target is not None:
        send_at_unit(world, cast, target, speed)
    elif aim is Targeting.POINT:
        send_at_point(world, cast, cast.x, cast.y, speed)
    elif aim is Targeting.DIRECTION:
        x, y = cast.origin or (carrier.x, carrier.y)
        if spec.offset != 0.0:
            x, y = x + cast.ahead_x * spec.offset, y + cast.ahead_y * spec.offset
        send_lines(world, cast, x, y, world.now + spec.delay, LANDING)
    else:
        send_around_caster(world, cast)
