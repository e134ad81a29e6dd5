"""Casting an ability: whether a hero may, what it pays, and the moment it goes off."""

# mypyc: compile

import math

from gankai.arena.abilities import at_rank
from gankai.arena.body import BLUE, Body
from gankai.arena.dashes import start_dash
from gankai.arena.effects import affect_caster
from gankai.arena.hero import DIAGONAL, Cast, Hero, Skill
from gankai.arena.shop import use_up
from gankai.arena.shots import send_along_line, send_around_caster, send_at_point, send_at_unit
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.terms import INSTANT, Targeting, Trigger


def takes_time(skill: Skill) -> bool:
    """Whether the hero can do nothing else meanwhile. Any other cast interrupts nothing."""
    return skill.sheet.cast_time > 0 or skill.sheet.dash_speed > 0


def why_not(world: World, hero: Hero, skill: Skill) -> Refusal | None:
    if skill.rank == 0:
        return Refusal.NOT_LEARNED
    if skill.ready_at > world.now + INSTANT:
        return Refusal.ON_COOLDOWN
    if at_rank(skill.sheet.cost, skill.rank) > hero.mana:
        return Refusal.NO_MANA
    if hero.body.traits & skill.stopped_by or (hero.is_busy() and takes_time(skill)):
        return Refusal.DISABLED
    return None


def begin_cast(
    world: World, hero: Hero, skill: Skill, target: Body | None, x: float, y: float
) -> None:
    """Pays for a cast at a unit or a point. What is paid stays paid if it is interrupted."""
    body = hero.body
    sheet = skill.sheet
    dx = x - body.x
    dy = y - body.y
    distance = math.sqrt(dx * dx + dy * dy)
    aim_x, aim_y = x, y
    if sheet.targeting is Targeting.DIRECTION:
        if distance > INSTANT:
            aim_x, aim_y = dx / distance, dy / distance
        else:
            # Units overlap, so a hero can be asked to aim at its own feet.
            aim_x = aim_y = DIAGONAL if body.side == BLUE else -DIAGONAL
        x, y = body.x + aim_x * sheet.range, body.y + aim_y * sheet.range
    elif sheet.targeting is Targeting.POINT and distance > sheet.range:
        part = sheet.range / distance
        aim_x = x = body.x + dx * part
        aim_y = y = body.y + dy * part

    cast = Cast(body, skill, target, aim_x, aim_y, world.now + sheet.cast_time)
    world.casts.append(cast)
    if takes_time(skill):
        hero.cast = cast
        body.cancel_windup()
    if takes_time(skill) or skill.hostile:
        hero.stop_recall()
    if skill.hostile:
        body.revealed_until = cast.at + world.reveal_time

    cooldown = at_rank(sheet.cooldown, skill.rank)
    if skill.innate:
        cooldown *= 1.0 - hero.cooldown_reduction
    # At least a tick, or an ability without a cooldown could be cast many times in one.
    skill.ready_at = world.now + max(cooldown, world.tick)
    skill.view = None
    hero.mana -= at_rank(sheet.cost, skill.rank)
    hero.stale = True
    if not skill.innate:
        use_up(world, hero, skill.id)
    world.report(EventKind.CAST, body, target, name=skill.id, x=x, y=y)


def release_casts(world: World) -> None:
    if not world.casts:
        return
    waiting: list[Cast] = []
    for cast in world.casts:
        hero = cast.caster.hero
        if cast.interrupted or hero is None:
            continue
        if cast.at > world.now + INSTANT:
            waiting.append(cast)
            continue
        if hero.cast is cast:
            hero.cast = None
        _go_off(world, hero, cast)
    world.casts = waiting


def _go_off(world: World, hero: Hero, cast: Cast) -> None:
    body = hero.body
    sheet = cast.skill.sheet
    affect_caster(world, cast)
    if cast.skill.innate:
        world.cue(body, Trigger.CAST, None)
    targeting = sheet.targeting
    if targeting is Targeting.SELF:
        send_around_caster(world, cast)
    elif sheet.dash_speed > 0:
        start_dash(world, hero, cast)
    elif targeting is Targeting.POINT:
        send_at_point(world, cast, cast.x, cast.y, sheet.projectile_speed)
    elif targeting is Targeting.DIRECTION:
        to_x = body.x + cast.x * sheet.range
        to_y = body.y + cast.y * sheet.range
        send_along_line(world, cast, body.x, body.y, to_x, to_y, sheet.projectile_speed)
    else:
        target = cast.live_target()
        if target is not None:
            send_at_unit(world, cast, target, sheet.projectile_speed)
