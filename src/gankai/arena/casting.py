"""Casting an ability: whether a hero may, what it pays, and the moment it goes off."""

# mypyc: compile

import math

from gankai.arena.abilities import at_rank
from gankai.arena.actor import BLUE, ActiveCast, Actor, ArenaHero
from gankai.arena.dashes import start_dash
from gankai.arena.effects import affect_caster
from gankai.arena.hero import DIAGONAL, HeroAbility
from gankai.arena.projectiles import (
    send_along_line,
    send_around_caster,
    send_at_point,
    send_at_unit,
)
from gankai.arena.shop import use_up
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.terms import INSTANT, Targeting, Trigger


def takes_time(ability: HeroAbility) -> bool:
    """Whether the hero can do nothing else meanwhile. Any other cast interrupts nothing."""
    return ability.sheet.cast_time > 0 or ability.sheet.dash_speed > 0


def cast_refusal(world: World, hero: ArenaHero, ability: HeroAbility) -> Refusal | None:
    """Why the hero cannot cast the ability now, or None if it can."""
    if ability.rank == 0:
        return Refusal.NOT_LEARNED
    if ability.ready_at > world.now + INSTANT:
        return Refusal.ON_COOLDOWN
    if at_rank(ability.sheet.cost, ability.rank) > hero.mana:
        return Refusal.NO_MANA
    if hero.actor.traits & ability.stopped_by or (hero.is_busy() and takes_time(ability)):
        return Refusal.DISABLED
    return None


def begin_cast(
    world: World, hero: ArenaHero, ability: HeroAbility, target: Actor | None, x: float, y: float
) -> None:
    """Pays for a cast at a unit or a point. What is paid stays paid if it is interrupted."""
    actor = hero.actor
    sheet = ability.sheet
    dx = x - actor.x
    dy = y - actor.y
    distance = math.sqrt(dx * dx + dy * dy)
    aim_x, aim_y = x, y
    if sheet.targeting is Targeting.DIRECTION:
        if distance > INSTANT:
            aim_x, aim_y = dx / distance, dy / distance
        else:
            # Units overlap, so a hero can be asked to aim at its own feet.
            aim_x = aim_y = DIAGONAL if actor.side == BLUE else -DIAGONAL
        x, y = actor.x + aim_x * sheet.range, actor.y + aim_y * sheet.range
    elif sheet.targeting is Targeting.POINT and distance > sheet.range:
        fraction = sheet.range / distance
        aim_x = x = actor.x + dx * fraction
        aim_y = y = actor.y + dy * fraction

    cast = ActiveCast(actor, ability, target, aim_x, aim_y, world.now + sheet.cast_time)
    world.casts.append(cast)
    if takes_time(ability):
        hero.cast = cast
        actor.cancel_windup()
    if takes_time(ability) or ability.hostile:
        hero.stop_recall()
    if ability.hostile:
        actor.revealed_until = cast.at + world.reveal_time

    cooldown = at_rank(sheet.cooldown, ability.rank)
    if ability.innate:
        cooldown *= 1.0 - hero.cooldown_reduction
    # At least a tick, or an ability without a cooldown could be cast many times in one.
    ability.ready_at = world.now + max(cooldown, world.tick)
    ability.view = None
    hero.mana -= at_rank(sheet.cost, ability.rank)
    hero.dirty = True
    if not ability.innate:
        use_up(world, hero, ability.id)
    world.emit(EventKind.CAST, actor, target, name=ability.id, x=x, y=y)


def release_casts(world: World) -> None:
    """Activates every cast whose cast time has ended."""
    if not world.casts:
        return
    waiting: list[ActiveCast] = []
    for cast in world.casts:
        hero = cast.caster.hero
        if cast.interrupted or hero is None:
            continue
        if cast.at > world.now + INSTANT:
            waiting.append(cast)
            continue
        if hero.cast is cast:
            hero.cast = None
        _activate(world, hero, cast)
    world.casts = waiting


def _activate(world: World, hero: ArenaHero, cast: ActiveCast) -> None:
    actor = hero.actor
    sheet = cast.ability.sheet
    affect_caster(world, cast)
    if cast.ability.innate:
        world.fire_trigger(actor, Trigger.CAST, None)
    targeting = sheet.targeting
    if targeting is Targeting.SELF:
        send_around_caster(world, cast)
    elif sheet.dash_speed > 0:
        start_dash(world, hero, cast)
    elif targeting is Targeting.POINT:
        send_at_point(world, cast, cast.x, cast.y, sheet.projectile_speed)
    elif targeting is Targeting.DIRECTION:
        to_x = actor.x + cast.x * sheet.range
        to_y = actor.y + cast.y * sheet.range
        send_along_line(world, cast, actor.x, actor.y, to_x, to_y, sheet.projectile_speed)
    else:
        target = cast.live_target()
        if target is not None:
            send_at_unit(world, cast, target, sheet.projectile_speed)
