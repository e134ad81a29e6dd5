"""Accepting or refusing commands. No answer depends on anything that the team cannot see."""

# mypyc: compile

import math
from typing import Final

from mypy_extensions import i64

from gankai.arena.body import BLUE, EVERYONE, RED, Body, is_nearer
from gankai.arena.casting import begin_cast, takes_time, why_not
from gankai.arena.effects import can_hit
from gankai.arena.hero import Cast, Hero, Skill, Standing
from gankai.arena.levels import learn
from gankai.arena.shop import buy, sell
from gankai.arena.world import World
from gankai.game.command import Command, CommandKind, Refusal, Rejection
from gankai.game.event import EventKind
from gankai.game.terms import NOBODY, Targeting
from gankai.game.trait_table import NEEDS_NAME, NEEDS_PLACE, NEEDS_TARGET, STANDING, WORKS_WHEN_DEAD

PINGS: Final = ("attack", "retreat", "gather", "defend", "yes", "no")
_FARTHEST: Final = 1e9


def take_commands(world: World) -> None:
    for hero in world.heroes:
        hero.commands = 0
        hero.ordered = False
    _take(world, BLUE)
    _take(world, RED)
    if world.stray_commands or world.stray_rejections:
        strays = world.stray_commands
        world.stray_rejections = [Rejection(command, Refusal.NOT_YOURS) for command in strays]
        world.stray_commands = []


def _take(world: World, side: i64) -> None:
    team = world.side(side)
    if team.rejections:
        team.rejections = []
    if team.commands:
        for command in team.commands:
            refusal = _obey(world, side, command)
            if refusal is not None:
                team.rejections.append(Rejection(command, refusal))
        team.commands = []


def _obey(world: World, side: i64, command: Command) -> Refusal | None:
    body = world.by_id.get(command.hero)
    hero = None if body is None or body.side != side else body.hero
    if hero is None:
        return Refusal.NOT_YOURS
    if command.answers < hero.seated_at:
        return Refusal.STALE
    hero.commands += 1
    if hero.commands > world.commands_per_tick:
        return Refusal.TOO_MANY
    row = world.traits.command(command.kind, command.name)
    if not hero.body.alive and not row.has(WORKS_WHEN_DEAD):
        return Refusal.DEAD
    if hero.ordered and row.has(STANDING):
        return Refusal.SUPERSEDED
    if hero.body.traits & row.stopped_by:
        return Refusal.DISABLED
    if row.has(NEEDS_PLACE) and not _has_place(command):
        return Refusal.MALFORMED
    if row.has(NEEDS_TARGET) and command.target == NOBODY:
        return Refusal.BAD_TARGET
    if row.has(NEEDS_NAME) and not command.name:
        return Refusal.UNKNOWN_NAME
    refusal = _execute(world, hero, command)
    if row.has(STANDING):
        hero.ordered = refusal is None
    return refusal


def _execute(world: World, hero: Hero, command: Command) -> Refusal | None:
    kind = command.kind
    if kind is CommandKind.MOVE or kind is CommandKind.STEER:
        return _walk(hero, command)
    if kind is CommandKind.ATTACK:
        return _attack(hero, world.by_id.get(command.target))
    if kind is CommandKind.ATTACK_NEAREST:
        return _attack(hero, _nearest_enemy(world, hero.body))
    if kind is CommandKind.CAST:
        return _cast(world, hero, command)
    if kind is CommandKind.STOP:
        hero.stand(Standing.IDLE)
        return None
    if kind is CommandKind.RECALL:
        return _recall(world, hero)
    if kind is CommandKind.BUY:
        return buy(world, hero, command.name)
    if kind is CommandKind.SELL:
        return sell(world, hero, command.name)
    if kind is CommandKind.LEARN:
        return learn(hero, command.name)
    if kind is CommandKind.PING:
        return _ping(world, hero, command)
    return Refusal.UNSUPPORTED


def _has_place(command: Command) -> bool:
    """False for NaN too."""
    return -_FARTHEST <= command.x <= _FARTHEST and -_FARTHEST <= command.y <= _FARTHEST


def _walk(hero: Hero, command: Command) -> Refusal | None:
    x = float(command.x)
    y = float(command.y)
    if command.kind is CommandKind.MOVE:
        hero.stand(Standing.MOVE)
    else:
        # Scaled first, because the square of a tiny number loses its digits.
        longer = max(abs(x), abs(y))
        if longer == 0.0:
            return Refusal.MALFORMED
        x, y = x / longer, y / longer
        length = math.sqrt(x * x + y * y)
        x, y = x / length, y / length
        hero.stand(Standing.STEER)
    hero.order_x = x
    hero.order_y = y
    return None


def _attack(hero: Hero, target: Body | None) -> Refusal | None:
    if target is None or not hero.body.can_attack(target):
        return Refusal.BAD_TARGET
    hero.standing = Standing.ATTACK
    hero.approach = None
    hero.body.aim(target)
    return None


def _nearest_enemy(world: World, body: Body) -> Body | None:
    if body.winding:
        return body.target
    nearest: Body | None = None
    reach = max(body.sight, body.attack_range)
    for other in world.grid.near(EVERYONE ^ body.side, body.x, body.y, reach):
        if body.can_attack(other) and is_nearer(other, nearest, body.x, body.y):
            nearest = other
    return nearest


def _recall(world: World, hero: Hero) -> Refusal | None:
    if hero.is_busy():
        return Refusal.DISABLED
    if hero.standing is not Standing.RECALL:
        hero.stand(Standing.RECALL)
        hero.recall_at = world.now + world.rules.recall
    return None


def _cast(world: World, hero: Hero, command: Command) -> Refusal | None:
    body = hero.body
    skill = hero.active(command.name)
    if skill is None:
        return Refusal.UNKNOWN_NAME
    if hero.cast is not None and hero.cast.skill is skill:
        return None
    refusal = why_not(world, hero, skill)
    if refusal is not None:
        return refusal
    if hero.ordered and hero.standing is Standing.RECALL and (takes_time(skill) or skill.hostile):
        return Refusal.SUPERSEDED

    targeting = skill.sheet.targeting
    if targeting is Targeting.UNIT:
        return _cast_at_unit(world, hero, skill, world.visible(command.target, body.side))
    if targeting is Targeting.SELF:
        begin_cast(world, hero, skill, None, body.x, body.y)
    elif _has_place(command):
        begin_cast(world, hero, skill, None, float(command.x), float(command.y))
    elif command.target == NOBODY:
        return Refusal.MALFORMED
    else:
        mark = world.visible(command.target, body.side)
        if mark is None:
            return Refusal.BAD_TARGET
        begin_cast(world, hero, skill, None, mark.x, mark.y)
    return None


def _cast_at_unit(world: World, hero: Hero, skill: Skill, target: Body | None) -> Refusal | None:
    body = hero.body
    if target is None or not can_hit(body, skill.sheet.hits, target):
        return Refusal.BAD_TARGET
    if target.within(body.x, body.y, skill.sheet.range):
        if hero.approach is not None and hero.approach.skill is skill:
            hero.stand(Standing.IDLE)
        begin_cast(world, hero, skill, target, target.x, target.y)
    elif hero.ordered:
        return Refusal.SUPERSEDED
    else:
        hero.stand(Standing.APPROACH)
        hero.approach = Cast(body, skill, target, target.x, target.y, world.now)
        hero.ordered = True
    return None


def _ping(world: World, hero: Hero, command: Command) -> Refusal | None:
    if command.name not in PINGS:
        return Refusal.UNKNOWN_NAME
    target: Body | None = None
    if command.target != NOBODY:
        target = world.visible(command.target, hero.body.side)
        if target is None:
            return Refusal.BAD_TARGET
        x, y = target.x, target.y
    elif _has_place(command):
        x, y = float(command.x), float(command.y)
    else:
        return Refusal.MALFORMED
    world.report(EventKind.PING, hero.body, target, name=command.name, x=x, y=y)
    return None
