"""A skill's arrival on an area or a unit."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.actor import ActiveCast, Actor, handedness
from gankai.arena.effects import affect_caster, hit
from gankai.arena.selection import can_hit, can_name, picked, within_area
from gankai.arena.statuses import take_stacks
from gankai.arena.world import World
from gankai.game.kits.areas import Area, area_at
from gankai.game.kits.specs import END, LANDING
from gankai.game.terms import Targeting, Trigger
from gankai.game.trait_table import BLOCKS_TARGETED


def hit_all(world: World, cast: ActiveCast, actors: list[Actor], phase: i64) -> None:
    """Hits as many of the units as the skill can take."""
    spec = cast.spec
    taken = picked(world, spec.pick, actors, spec.most_targets)
    cast.targets = len(taken)
    for actor in taken:
        hit(world, cast, actor, phase)


def area_of(cast: ActiveCast, x: float, y: float, seconds: float) -> Area:
    """The ground that a cast covers from a point, so long after it landed."""
    # A line across runs the other way for red, so that its rounding mirrors blue's.
    way = handedness(cast.caster.side) if cast.spec.across > 0.0 else 1.0
    return area_at(cast.spec, x, y, cast.ahead_x * way, cast.ahead_y * way, seconds)


def hit_area(world: World, cast: ActiveCast, x: float, y: float) -> None:
    """Lands a skill on the area round a point."""
    cast.x = cast.centre_x = x
    cast.y = cast.centre_y = y
    area = area_of(cast, x, y, 0.0)
    hit_all(world, cast, within_area(world, cast, area), LANDING)
    has_landed(world, cast)


def hit_unit(world: World, cast: ActiveCast, target: Actor) -> bool:
    """Lands a skill on a unit, and splashes round it. False if the unit blocked it."""
    spec = cast.spec
    if not gets_through(world, cast, target):
        return False
    cast.x = cast.centre_x = target.x
    cast.y = cast.centre_y = target.y
    world.look_round(cast, target.x, target.y)
    area = Area(spec, target.x, target.y, target.x, target.y, spec.radius)
    hit_all(world, cast, on_and_round(world, cast, target, area), LANDING)
    if cast.bounces == 0:
        has_landed(world, cast)
    return True


def on_and_round(world: World, cast: ActiveCast, target: Actor, area: Area) -> list[Actor]:
    """A unit that a skill is on, and then those that it splashes."""
    actors = [target] if can_hit(world, cast, target) else []
    if area.radius > 0.0:
        actors += [other for other in within_area(world, cast, area) if other is not target]
    return actors


def gets_through(world: World, cast: ActiveCast, target: Actor) -> bool:
    """Whether a skill that was aimed at the unit reaches it. An enemy's may be spent on a block."""
    if target.side == cast.caster.side or cast.spec.targeting is not Targeting.UNIT:
        return True
    if not can_name(world, cast, target):
        return False
    if cast.depth == 0:
        world.fire_trigger(target, Trigger.TARGETED, cast.caster, cast)
        if target.traits & BLOCKS_TARGETED:
            block = next(one for one in target.modifiers if one.traits.has(BLOCKS_TARGETED))
            take_stacks(world, target, block, 1)
            return False
    return True


def has_landed(world: World, cast: ActiveCast) -> None:
    """Queues what a skill that does not last does for its caster once it has landed."""
    world.look_round(cast, cast.x, cast.y)
    affect_caster(world, cast, LANDING | END)
