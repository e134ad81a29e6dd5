"""Dealing a round of hits. They all land at once, so two units can kill each other."""

# mypyc: compile

from gankai.arena.actor import Actor
from gankai.arena.actor_lists import is_among
from gankai.arena.aggro import call_for_help
from gankai.arena.modifiers import absorb, heal
from gankai.arena.monsters import provoke
from gankai.arena.passives import adjust_damage, cheats_death
from gankai.arena.pending import DamageEvent
from gankai.arena.statuses import end_statuses
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.kits.specs import ANSWER_DAMAGE
from gankai.game.terms import Kind, Trigger
from gankai.game.trait_table import CANNOT_DIE, ENDS_ON_DAMAGE


def deal_damage(world: World, damages: list[DamageEvent]) -> list[Actor]:
    """Takes the hits off shields and health, and returns those whom they kill."""
    hurt: list[Actor] = []
    for damage in damages:
        target = damage.target
        if not target.alive or target.invulnerable:
            damage.amount = 0.0
            continue
        if target.triggers or (damage.dealer is not None and damage.dealer.triggers):
            _adjust(world, damage)
        if target.shield > 0.0:
            rest = absorb(world, target, damage.amount, damage.type)
            damage.amount, damage.absorbed = rest, damage.amount - rest
            target.damage_taken += damage.absorbed
        if not damage.lethal:
            damage.amount = min(damage.amount, _can_take(target) - target.incoming - 1.0)
        damage.amount = max(0.0, damage.amount)
        if damage.amount + damage.absorbed > 0.0:
            if target.incoming == 0.0 and not is_among(target, hurt):
                hurt.append(target)
            target.incoming += damage.amount

    killed: list[Actor] = []
    for actor in hurt:
        _take(world, actor)
        if actor.hp <= 0.0:
            killed.append(actor)
            continue
        end_statuses(world, actor, ENDS_ON_DAMAGE)
        world.fire_trigger(actor, Trigger.LOW_HEALTH, None)
        if actor.hero is not None:
            actor.hero.stop_recall()
            if world.resting_heal > 0.0:
                world.hurt_at[actor.id] = world.now

    for damage in damages:
        if damage.amount + damage.absorbed > 0.0:
            _account(world, damage)
    return killed


def _adjust(world: World, damage: DamageEvent) -> None:
    """Lets its dealer's passives change damage, and then its victim's."""
    dealer, target = damage.dealer, damage.target
    if dealer is None or dealer.side == target.side or _is_an_answer(damage):
        return
    adjust_damage(world, dealer, Trigger.OUTGOING, target, damage)
    adjust_damage(world, target, Trigger.INCOMING, dealer, damage)


def _can_take(actor: Actor) -> float:
    """Its health, and its shields against any type of damage."""
    shield = actor.shield
    if shield > 0.0:
        for modifier in actor.modifiers:
            if modifier.absorbs is not None:
                shield -= modifier.size
    return actor.hp + max(0.0, shield)


def _take(world: World, actor: Actor) -> None:
    incoming = actor.incoming
    actor.incoming = 0.0
    before = _can_take(actor)
    rest = absorb(world, actor, incoming, None) if actor.shield > 0.0 else incoming
    if rest >= actor.hp and (actor.traits & CANNOT_DIE or cheats_death(world, actor)):
        actor.hp = min(actor.hp, 1.0)
        before -= actor.hp
    else:
        actor.hp = max(0.0, actor.hp - rest)
    actor.fraction_taken = min(1.0, before / incoming) if incoming > 0.0 else 1.0
    actor.damage_taken += min(before, incoming)
    actor.hurt_at = world.now
    actor.dirty = True


def _account(world: World, damage: DamageEvent) -> None:
    source, dealer, target = damage.source, damage.dealer, damage.target
    # Overkill comes off every hit in proportion, so none counts as the first.
    taken = damage.amount * target.fraction_taken + damage.absorbed
    world.emit(EventKind.DAMAGE, dealer, target, taken, damage.name)
    if source is None or dealer is None or source.side == target.side:
        return
    if (dealer.triggers or target.triggers) and not _is_an_answer(damage):
        world.fire_on_damage(dealer, Trigger.DEALS_DAMAGE, target, damage, taken)
        world.fire_on_damage(target, Trigger.DAMAGED, dealer, damage, taken)
    basic_attack = not damage.name
    share = dealer.life_steal if basic_attack else damage.drain
    if not basic_attack and dealer.rare is not None:
        share += dealer.rare.skill_steal
    if share > 0.0 and not target.is_structure:
        heal(world, dealer, dealer, taken * share, damage.name)
    if source.hero is None:
        return
    if target.hero is not None:
        target.hero.hurt_by[source.id] = world.now
        if not damage.over_time:
            call_for_help(world, dealer, target, basic_attack)
    elif target.kind is Kind.MONSTER:
        provoke(world, target, dealer)


def _is_an_answer(damage: DamageEvent) -> bool:
    """Whether other damage set it off. That sets off no more, or two such passives would duel."""
    cast = damage.cast
    return cast is not None and cast.ability.passive and cast.ability.trigger in ANSWER_DAMAGE
