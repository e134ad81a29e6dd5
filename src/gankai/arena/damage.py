"""Dealing a round of hits. They all land at once, so two units can kill each other."""

# mypyc: compile

from gankai.arena.actor import Actor
from gankai.arena.aggro import call_for_help
from gankai.arena.modifiers import absorb, heal, refresh_modifiers
from gankai.arena.monsters import provoke
from gankai.arena.pending import DamageEvent
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.terms import Kind, Trigger
from gankai.game.trait_table import ENDS_ON_DAMAGE


def deal_damage(world: World, damages: list[DamageEvent]) -> list[Actor]:
    """Takes the hits off shields and health, and returns those whom they kill."""
    hurt: list[Actor] = []
    for damage in damages:
        target = damage.target
        if damage.amount > 0.0 and target.alive and not target.invulnerable:
            if target.incoming == 0.0:
                hurt.append(target)
            target.incoming += damage.amount
        else:
            damage.amount = 0.0

    killed: list[Actor] = []
    for actor in hurt:
        _take(actor)
        if actor.hp <= 0.0:
            killed.append(actor)
            continue
        if actor.traits & ENDS_ON_DAMAGE:
            actor.modifiers = [it for it in actor.modifiers if not it.traits.has(ENDS_ON_DAMAGE)]
            refresh_modifiers(world, actor)
        if actor.hero is not None:
            actor.hero.stop_recall()
            if world.resting_heal > 0.0:
                world.hurt_at[actor.id] = world.now
            world.fire_trigger(actor, Trigger.LOW_HEALTH, None)

    for damage in damages:
        if damage.amount > 0.0:
            _account(world, damage)
    return killed


def _take(actor: Actor) -> None:
    incoming = actor.incoming
    actor.incoming = 0.0
    actor.fraction_taken = min(1.0, (actor.hp + actor.shield) / incoming)
    if actor.shield > 0.0:
        incoming = absorb(actor, incoming)
    actor.hp = max(0.0, actor.hp - incoming)
    actor.dirty = True


def _account(world: World, damage: DamageEvent) -> None:
    source = damage.source
    target = damage.target
    # Overkill comes off every hit in proportion, so none counts as the first.
    taken = damage.amount * target.fraction_taken
    world.emit(EventKind.DAMAGE, source, target, taken, damage.name)
    if source is None or source.hero is None or source.side == target.side:
        return
    basic_attack = not damage.name
    if basic_attack and source.life_steal > 0.0 and not target.is_structure:
        heal(world, source, source, taken * source.life_steal, "")
    if target.hero is not None:
        target.hero.hurt_by[source.id] = world.now
        if not damage.over_time:
            call_for_help(world, source, target, basic_attack)
    elif target.kind is Kind.MONSTER:
        provoke(world, target, source)
