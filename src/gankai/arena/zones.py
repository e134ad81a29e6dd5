"""Skills that last: zones on the ground, channels, toggles, tethers and auras."""

# mypyc: compile

import math
from typing import Final

from mypy_extensions import i64

from gankai.arena.actor import ActiveCast, Actor, Modifier, handedness
from gankai.arena.costs import can_pay, pay
from gankai.arena.effects import affect_caster, hit
from gankai.arena.hero import HeroAbility, HeroCommand
from gankai.arena.impacts import area_of, gets_through, hit_all, on_and_round
from gankai.arena.pending import Zone
from gankai.arena.projectiles import send_lines
from gankai.arena.readings import HitReading
from gankai.arena.selection import may_go_off, within_area
from gankai.arena.world import World
from gankai.game.kits.areas import Area, heading_after, turned
from gankai.game.kits.specs import (
    CALLED_OFF,
    EACH,
    END,
    FIRST_TOUCH,
    HELD,
    INTERRUPTED,
    LANDING,
    RELEASE,
    START,
)
from gankai.game.terms import INSTANT, Targeting, Trigger
from gankai.game.trait_table import STOPS_PASSIVES

MOST_ZONES: Final = 1000
"""With so many in play, no more open."""

_BY_ITS_STATUS: Final = (Trigger.AURA, Trigger.FULL_STACKS, Trigger.EXPIRY, Trigger.REMOVAL)


def open_zone(world: World, cast: ActiveCast, follows: Actor | None, wait: float) -> Zone:
    """Starts a lasting skill at its aim, or on a unit, after so many seconds."""
    spec = cast.spec
    zone = Zone(cast, follows, world.now + wait)
    if follows is not None:
        zone.x, zone.y = follows.x, follows.y
        if spec.stays and not follows.alive:
            zone.follows = None
    cast.until, cast.length = zone.starts_at + spec.duration, spec.range
    if len(world.zones) >= MOST_ZONES:
        return zone
    world.zones.append(zone)
    hero = cast.carrier.hero
    if spec.id == cast.ability.id and (spec.toggle or spec.trigger is Trigger.AURA):
        zone.switch = cast.ability
        _set_active(zone, True)
    if spec.channel and (not cast.carrier.alive or cast.carrier.traits & cast.ability.stopped_by):
        cast.interrupted = True
    elif spec.channel and hero is not None:
        hero.break_channel()
        hero.set_command(HeroCommand.IDLE)
        hero.channel, hero.dirty = cast, True
    return zone


def run_zones(world: World) -> None:
    """Moves each zone on, makes the pulses that are due, and ends those that are over."""
    if world.aura_carriers:
        for actor in world.aura_carriers:
            _open_auras(world, actor)
        world.aura_carriers = []
    if world.zones:
        world.zones = [zone for zone in world.zones if _run(world, zone)]
        world.walls = [zone for zone in world.zones if zone.cast.spec.wall and zone.has_begun]


def _open_auras(world: World, actor: Actor) -> None:
    if actor.alive:
        for ability in actor.passives:
            _open_aura(world, actor, ability, None)
        opened: list[str] = []
        for modifier in actor.modifiers:
            status = modifier.status
            # Stacks with timers of their own are still one status.
            if status is not None and status.spec.id not in opened:
                opened.append(status.spec.id)
                for ability in status.passives:
                    _open_aura(world, actor, ability, modifier)


def _open_aura(world: World, actor: Actor, ability: HeroAbility, source: Modifier | None) -> None:
    if ability.trigger is Trigger.AURA and ability.rank > 0 and not ability.active:
        cast = passive_cast(world, actor, ability, source, None)
        zone = open_zone(world, cast, actor, 0.0)
        zone.source = source
        if source is not None:
            # A status is applied after its tick's pulses. An older one owes none from before.
            zone.starts_at = max(cast.since, world.now - world.tick)
        affect_caster(world, cast, RELEASE)


def passive_cast(
    world: World, actor: Actor, ability: HeroAbility, source: Modifier | None, other: Actor | None
) -> ActiveCast:
    """A use of a unit's passive. Its caster is who gave the status, or who summoned the unit."""
    caster = (actor.owner or actor) if source is None else source.source
    aim = other or actor
    cast = ActiveCast(caster, ability, other, aim.x, aim.y, world.now)
    cast.start_from(actor)
    cast.aim_from(actor.x, actor.y)
    cast.depth = 1
    if source is not None and source.status is not None:
        giver = source.cast
        # A later blow starts a new chain, or a status that blows renew would stop at the eighth.
        if giver is not None and (ability.trigger in _BY_ITS_STATUS or giver.at >= world.now):
            cast.depth += giver.depth
        cast.continue_from(source.status)
    return cast


def _run(world: World, zone: Zone) -> bool:
    """One tick of a zone. False once it has ended."""
    cast = zone.cast
    if zone.switch is not None:
        cast.spec = zone.switch.sheet
    spec = cast.spec
    age = world.now - zone.starts_at
    _move(zone, max(0.0, age))
    if age > -INSTANT:
        world.look_round(cast, cast.centre_x, cast.centre_y)
    if _is_broken(world, zone):
        phase: i64 = CALLED_OFF if cast.is_called_off else INTERRUPTED
        return _close(world, zone, phase if zone.has_begun else 0)
    if age < -INSTANT:
        return True
    if not zone.has_begun:
        zone.has_begun = True
        if zone.follows is not None and not gets_through(world, cast, zone.follows):
            return _close(world, zone, 0)
        zone.follows = None if spec.stays else zone.follows
    if spec.trap:
        if not _inside(world, zone):
            return _lasts_on(world, zone)
        _pulse(world, zone, LANDING)
        return _close(world, zone, 0)
    is_on = spec.trigger is not Trigger.AURA or _aura_works(world, cast)
    while spec.pulse_at(zone.pulses) <= age + INSTANT:
        if is_on:
            # Where it was at that moment, so that the length of a tick changes nothing.
            _move(zone, spec.pulse_at(zone.pulses))
            _pulse(world, zone, LANDING if zone.pulses == 0 else LANDING & ~START)
        zone.pulses += 1
    if not _lasts_on(world, zone):
        return False
    if is_on and spec.phases & (HELD | FIRST_TOUCH):
        affect_caster(world, cast, HELD)
        for actor in _inside(world, zone) if spec.hits_others else []:
            hit(world, cast, actor, HELD if _sends_lines(cast) else HELD | FIRST_TOUCH)
    return True


def _lasts_on(world: World, zone: Zone) -> bool:
    """Ends it if its time is up, and else pays for the coming tick."""
    cast = zone.cast
    if world.now + INSTANT >= cast.until:
        return _close(world, zone, END)
    pay(world, cast.caster, cast.spec.resource, cast.spec.upkeep * world.tick)
    return True


def _aura_works(world: World, cast: ActiveCast) -> bool:
    is_stopped = cast.ability.innate and cast.carrier.traits & STOPS_PASSIVES != 0
    if is_stopped or not may_go_off(world, cast):
        return False
    # As for any passive that hits nobody, what asks about the target asks about its owner.
    spec = cast.spec
    return spec.hits_others or HitReading(world, cast, cast.carrier).meets(spec.picks)


def _sends_lines(cast: ActiveCast) -> bool:
    spec = cast.spec
    flies = spec.projectile_speed > 0.0 or spec.shots > 1
    return spec.targeting is Targeting.DIRECTION and flies


def _move(zone: Zone, age: float) -> None:
    cast, follows = zone.cast, zone.follows
    if follows is not None and follows.alive:
        zone.x, zone.y = follows.x, follows.y
    if cast.spec.orbit != 0.0:
        turning = age * handedness(cast.caster.side)
        cast.ahead_x, cast.ahead_y = heading_after(cast.spec, zone.ahead_x, zone.ahead_y, turning)
    travelled = cast.spec.drift * age + cast.spec.offset
    x, y = zone.x + cast.ahead_x * travelled, zone.y + cast.ahead_y * travelled
    area = zone.area = area_of(cast, x, y, age)
    cast.centre_x, cast.centre_y = x, y
    is_line = cast.spec.targeting is Targeting.DIRECTION
    cast.x, cast.y = (area.to_x, area.to_y) if is_line else (x, y)


def _is_broken(world: World, zone: Zone) -> bool:
    cast, follows = zone.cast, zone.follows
    spec, caster = cast.spec, cast.caster
    if cast.interrupted or not can_pay(caster, spec.resource, spec.upkeep * world.tick):
        return True
    if follows is not None and not follows.alive:
        return True
    if spec.trigger is Trigger.AURA and zone.switch is not None:
        if zone.source is not None:
            return zone.source.ended
        return zone.switch not in cast.carrier.passives
    hero, switch = caster.hero, zone.switch
    # A toggle that the hero has lost could never be switched off.
    if hero and switch and switch not in hero.actives and switch not in hero.own_actives:
        return True
    if not caster.alive and (spec.toggle or spec.leash > 0.0 or spec.upkeep > 0.0):
        return True
    apart = caster.squared_distance(cast.centre_x, cast.centre_y)
    return spec.leash > 0.0 and zone.has_begun and apart > spec.leash * spec.leash


def _inside(world: World, zone: Zone) -> list[Actor]:
    area, follows = zone.area, zone.follows
    if area is None:
        return []
    cast = zone.cast
    spec = cast.spec
    if spec.targeting is Targeting.DIRECTION and not spec.pierces and not spec.wall:
        met = [actor for actor in within_area(world, cast, area) if actor is not cast.carrier]
        return met if spec.most_targets > 0 else met[:1]
    if (
        follows is None
        or spec.targeting is Targeting.DIRECTION
        or area.inner_radius > 0
        or spec.offset != 0.0
    ):
        return within_area(world, cast, area)
    return on_and_round(world, cast, follows, area)


def _pulse(world: World, zone: Zone, phase: i64) -> None:
    cast = zone.cast
    spec = cast.spec
    if _sends_lines(cast):
        send_lines(world, cast, cast.centre_x, cast.centre_y, world.now, phase)
    elif spec.scatter > 0.0:
        off = spec.scatter * math.sqrt(world.random.random())
        dx, dy = turned(off, 0.0, 360.0 * world.random.random() - 180.0)
        x, y = cast.x, cast.y = cast.centre_x + dx, cast.centre_y + dy
        hit_all(world, cast, within_area(world, cast, Area(spec, x, y, x, y, spec.radius)), phase)
    elif spec.hits_others:
        hit_all(world, cast, _inside(world, zone), phase)
    affect_caster(world, cast, phase & (START | EACH))
    cast.last_x, cast.last_y = cast.carrier.x, cast.carrier.y


def _close(world: World, zone: Zone, phase: i64) -> bool:
    """Ends it, with the effects of that phase if any. Returns False, for `_run`."""
    cast = zone.cast
    if cast.spec.phases & phase:
        hit_all(world, cast, _inside(world, zone), phase)
        affect_caster(world, cast, phase)
    hero = cast.carrier.hero
    if hero is not None and hero.channel is cast:
        hero.channel, hero.dirty = None, True
    _set_active(zone, False)
    return False


def _set_active(zone: Zone, active: bool) -> None:
    ability, hero = zone.switch, zone.cast.carrier.hero
    if ability is not None:
        ability.active, ability.view = active, None
        if hero is not None:
            hero.dirty = True
