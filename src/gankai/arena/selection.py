"""Whom a skill can hit, and which of those it takes."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.actor import EVERYONE, ActiveCast, Actor
from gankai.arena.actor_lists import is_nearer
from gankai.arena.readings import HitReading
from gankai.arena.world import World
from gankai.game.kit_terms import Pick, Who
from gankai.game.kits.areas import Area
from gankai.game.terms import Targeting
from gankai.game.trait_table import BLOCKS_SKILLS, UNTARGETABLE


def can_hit(world: World, cast: ActiveCast, other: Actor) -> bool:
    """Whether `other` is a valid target of the cast."""
    spec = cast.spec
    is_ally = other.side == cast.caster.side
    if not other.alive or not spec.can_hit(other.kind, is_ally) or is_immune(cast, other):
        return False
    return not spec.picks or HitReading(world, cast, other).meets(spec.picks)


def is_immune(cast: ActiveCast, other: Actor) -> bool:
    """Whether a status keeps the cast off `other`."""
    is_enemy = other.side != cast.caster.side
    return other.traits & BLOCKS_SKILLS != 0 and is_enemy and not cast.spec.pierces_immunity


def can_name(world: World, cast: ActiveCast, other: Actor) -> bool:
    """Whether it can be aimed at `other`, or bounce to it."""
    is_hidden = other.traits & UNTARGETABLE != 0 and other.side != cast.caster.side
    return not is_hidden and can_hit(world, cast, other)


def may_go_off(world: World, cast: ActiveCast) -> bool:
    """Whether the requirements hold that are not about whom it hits."""
    gates = cast.spec.gates
    return not gates or HitReading(world, cast, cast.target or cast.carrier).meets(gates)


def may_be_cast(world: World, cast: ActiveCast) -> bool:
    """As `may_go_off`, before a `unit` skill has a target: what asks about that waits."""
    gates = cast.spec.gates
    if cast.spec.targeting is Targeting.UNIT:
        gates = [one for one in gates if one.of is not Who.PRIMARY]
    return HitReading(world, cast, cast.carrier).meets(gates)


def can_aim_at(world: World, cast: ActiveCast, target: Actor) -> bool:
    """Whether a `unit` skill can be cast at its target, range and the caster's state aside."""
    asked = [one for one in cast.spec.gates if one.of is Who.PRIMARY]
    return can_name(world, cast, target) and HitReading(world, cast, target).meets(asked)


def within_reach(world: World, cast: ActiveCast, x: float, y: float, radius: float) -> list[Actor]:
    """Whom the cast can hit within `radius` of a point, nearest first. Fog shields nobody."""
    spec, side = cast.spec, cast.caster.side
    sides: i64 = (side if spec.hits_allies else 0) | (EVERYONE ^ side if spec.hits_enemies else 0)
    found: list[Actor] = []
    for actor in world.grid.near(sides, x, y, radius):
        if can_hit(world, cast, actor):
            index = len(found)
            while index > 0 and is_nearer(actor, found[index - 1], x, y):
                index -= 1
            found.insert(index, actor)
    return found


def within_area(world: World, cast: ActiveCast, area: Area) -> list[Actor]:
    """Whom it can hit in the area, nearest to its centre or a line's start first."""
    x, y = area.x, area.y
    if cast.spec.across > 0.0:
        x, y = (x + area.to_x) / 2.0, (y + area.to_y) / 2.0
    found = within_reach(world, cast, x, y, area.reach())
    if area.length <= 0.0 and area.inner_radius <= 0.0:
        return found
    return [actor for actor in found if area.covers(actor.x, actor.y, actor.radius)]


def picked(world: World, pick: Pick, nearest_first: list[Actor], most: int) -> list[Actor]:
    """So many of the units, in the order that the skill prefers. 0 is all."""
    if most == 0 or len(nearest_first) <= most:
        return nearest_first
    ranks: list[tuple[float, int]] = []
    for index, actor in enumerate(nearest_first):
        rank = 0.0
        if pick is Pick.FARTHEST:
            rank = -float(index)
        elif pick is Pick.WEAKEST:
            rank = actor.hp
        elif pick is Pick.HEROES_FIRST:
            rank = 1.0 if actor.hero is None else 0.0
        elif pick is Pick.RANDOM:
            rank = world.random.random()
        ranks.append((rank, index))
    return [nearest_first[index] for _, index in sorted(ranks)[:most]]
