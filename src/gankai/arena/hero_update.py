"""How heroes carry out their standing commands, come home, recover and come back to life."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.actor import BLUE, ArenaHero
from gankai.arena.attacks import pursue
from gankai.arena.casting import begin_cast, cast_refusal
from gankai.arena.costs import range_for, restore
from gankai.arena.dashes import plan_dash
from gankai.arena.hero import HeroCommand, Pool
from gankai.arena.levels import gain_experience
from gankai.arena.movement import spawn, steer, teleport, walk_to
from gankai.arena.pending import DamageEvent
from gankai.arena.selection import can_aim_at
from gankai.arena.shop import earn
from gankai.arena.statuses import refresh_modifiers
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.match_rules import RespawnPlace
from gankai.game.terms import FOREVER, INSTANT, DamageType, Trigger
from gankai.game.trait_table import UNTARGETABLE

_SPREAD: Final = 0.35
"""Heroes appear in a row across their fountain, up to this fraction of its radius each way."""


def move_heroes(world: World) -> None:
    """Plans each hero's step or attack for this tick, from its standing command."""
    for hero in world.heroes:
        actor = hero.actor
        engaged = False
        if hero.dash is not None:
            plan_dash(world, actor, hero.dash)
        elif actor.alive and not actor.stunned and not hero.is_busy():
            command = hero.command
            if command is HeroCommand.MOVE:
                if walk_to(world, actor, hero.command_x, hero.command_y):
                    hero.command = HeroCommand.IDLE
            elif command is HeroCommand.STEER:
                steer(world, actor, hero.command_x, hero.command_y)
            elif command is HeroCommand.APPROACH:
                _approach(world, hero)
            elif actor.target is not None:
                engaged = pursue(world, actor, actor.target)
        hero.engaged = engaged


def _approach(world: World, hero: ArenaHero) -> None:
    actor = hero.actor
    cast = hero.approach
    target = None if cast is None else cast.live_target()
    is_lost = cast is None or target is None or not can_aim_at(world, cast, target)
    if cast is None or target is None or is_lost or cast.ability not in hero.actives:
        hero.set_command(HeroCommand.IDLE)
    elif not target.within(actor.x, actor.y, range_for(actor, cast.ability.sheet)):
        walk_to(world, actor, target.x, target.y)
    else:
        refusal = cast_refusal(world, hero, cast.ability)
        if refusal is None:
            begin_cast(world, hero, cast.ability, target, target.x, target.y)
        if refusal is not Refusal.DISABLED:
            hero.set_command(HeroCommand.IDLE)


def drop_lost_targets(world: World) -> None:
    """A hero whose target has died or gone out of sight waits to be told what to do."""
    for hero in world.heroes:
        actor = hero.actor
        target = actor.target if hero.approach is None else hero.approach.target
        if target is None:
            continue
        is_out_of_reach = target.traits & UNTARGETABLE != 0 and target.side != actor.side
        if is_out_of_reach or not target.is_visible_to(actor.side):
            hero.set_command(HeroCommand.IDLE)


def fountain_damage(world: World) -> None:
    """Queues this tick's damage to heroes inside the enemy's fountain."""
    for hero in world.heroes:
        actor = hero.actor
        home = world.red.home if actor.side == BLUE else world.blue.home
        if actor.alive and home.radius > 0.0 and home.contains(actor):
            damage = actor.max_hp * world.rules.fountain.burn * world.tick
            world.damages.append(DamageEvent(None, actor, damage, DamageType.TRUE, "fountain"))


def recall_and_respawn(world: World) -> None:
    """Ends the recalls and the deaths that are due."""
    due = world.now + INSTANT
    for hero in world.heroes:
        actor = hero.actor
        if not actor.alive:
            # It stays dead for the tick of its death, so that the death can be seen.
            if hero.respawn_at <= due and actor not in world.just_died:
                if world.rules.respawn.place is RespawnPlace.IN_PLACE:
                    _revive(world, hero, actor.x, actor.y)
                else:
                    revive_at_base(world, hero)
                world.emit(EventKind.RESPAWN, actor)
                world.fire_trigger(actor, Trigger.RESPAWN, None)
        elif hero.command is HeroCommand.RECALL and hero.recall_at <= due:
            hero.command = HeroCommand.IDLE
            x, y = _in_fountain(world, hero)
            teleport(world, actor, x, y)
            for other in world.actors:
                if other.target is actor:
                    other.cancel_windup()
            world.emit(EventKind.RECALL, actor)


def revive_at_base(world: World, hero: ArenaHero) -> None:
    """Spawns the hero at its team's spawn point, or else its fountain, or else the lane's start."""
    x, y = _in_fountain(world, hero)
    for point in world.description.map.spawn_points:
        if point.team is hero.actor.team:
            width = 2.0 * hero.actor.radius
            x, y = _in_row(world, hero, float(point.at[0]), float(point.at[1]), width)
    _revive(world, hero, x, y)


def _revive(world: World, hero: ArenaHero, x: float, y: float) -> None:
    if hero.pools or hero.actor.modifiers:
        hero.pools = [Pool(pool.id, pool.sheet) for pool in hero.pools]
        refresh_modifiers(world, hero.actor)
    spawn(world, hero.actor, x, y)
    hero.mana = hero.max_mana
    hero.hurt_by = {}
    hero.helped_by = {}
    hero.dirty = True


def _in_fountain(world: World, hero: ArenaHero) -> tuple[float, float]:
    home = world.side(hero.actor.side).home
    return _in_row(world, hero, home.x, home.y, home.radius * _SPREAD)


def _in_row(world: World, hero: ArenaHero, x: float, y: float, width: float) -> tuple[float, float]:
    """The hero's place in its team's row, which reaches `width` each way from a point."""
    count = len(world.side(hero.actor.side).heroes)
    index: i64 = hero.actor.tie_break
    across = width * float(2 * index - (count - 1)) / max(1, count - 1)
    return x + across, y - across


def pay_income(world: World) -> None:
    """Pays what comes by the second. Doing so every tick would make every record new every tick."""
    rules = world.rules
    seconds = float(world.income_ticks) * world.tick
    gold = rules.gold.per_second * seconds
    experience = rules.experience.per_second * seconds
    fountain_heal = float(rules.fountain.heal)
    for actor in world.actors:
        hero = actor.hero
        regen = actor.health_regen
        if hero is not None:
            earn(world, hero, gold)
            gain_experience(world, hero, experience)
            if actor.alive:
                share = fountain_heal if world.side(actor.side).home.contains(actor) else 0.0
                if world.resting_heal > 0.0 and _is_resting(world, hero):
                    share += world.resting_heal
                regen += share * actor.max_hp
                mana = (hero.mana_regen + share * hero.max_mana) * seconds
                hero.mana = min(hero.max_mana, hero.mana + mana)
                for pool in hero.pools:
                    restore(world, actor, pool.id, pool.per_second * seconds)
        if regen > 0.0 and actor.alive and actor.hp < actor.max_hp:
            actor.hp = min(actor.max_hp, actor.hp + regen * seconds)
            actor.dirty = True


def count_charges(world: World) -> None:
    """Notes the charges that have come back."""
    for hero in world.heroes:
        if hero.has_charges:
            for ability in hero.actives:
                view = ability.view
                if view is not None and view.charges != ability.charges(world.now):
                    ability.view = None
                    hero.dirty = True


def _is_resting(world: World, hero: ArenaHero) -> bool:
    hurt_at = world.hurt_at.get(hero.actor.id, -FOREVER)
    return hurt_at + world.rules.resting.after <= world.now + INSTANT
