"""Passives that something sets off. Those that always hold are part of a hero's stats."""

# mypyc: compile

from gankai.arena.abilities import at_rank
from gankai.arena.actor import ActiveCast, Actor, ArenaHero
from gankai.arena.effects import affect_caster, can_hit
from gankai.arena.hero import HeroAbility
from gankai.arena.projectiles import send_around_caster, send_at_unit
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Hits, Trigger


def trigger_passives(world: World) -> None:
    """Activates the passives that the queued trigger events set off."""
    if not world.trigger_events:
        return
    events = world.trigger_events
    world.trigger_events = []
    for event in events:
        hero = event.hero
        for ability in hero.passives:
            if ability.trigger is event.trigger and _counts(world, hero, ability, event.other):
                ability.count += 1
                if ability.count >= ability.sheet.every:
                    _activate(world, hero, ability, event.other)


def _counts(world: World, hero: ArenaHero, ability: HeroAbility, other: Actor | None) -> bool:
    actor = hero.actor
    if not actor.alive or ability.rank == 0 or ability.ready_at > world.now + INSTANT:
        return False
    sheet = ability.sheet
    if at_rank(sheet.cost, ability.rank) > hero.mana:
        return False
    if ability.trigger is Trigger.LOW_HEALTH:
        return actor.hp < sheet.threshold * actor.max_hp
    if other is None or sheet.hits is Hits.ALLIES:
        return True
    # It is not spent on a unit that it cannot hit, but a gain for the owner works on towers too.
    return can_hit(actor, sheet, other) or (sheet.hits is Hits.ENEMIES and not ability.hits_others)


def _activate(world: World, hero: ArenaHero, ability: HeroAbility, other: Actor | None) -> None:
    actor = hero.actor
    sheet = ability.sheet
    rest = at_rank(sheet.cooldown, ability.rank)
    if ability.trigger is Trigger.LOW_HEALTH:
        # Two such passives that hurt each other's owners would otherwise never end the tick.
        rest = max(rest, world.tick)
    ability.count = 0
    ability.ready_at = world.now + rest
    if sheet.cost:
        hero.mana -= at_rank(sheet.cost, ability.rank)
        hero.dirty = True
    cast = ActiveCast(actor, ability, other, actor.x, actor.y, world.now)
    affect_caster(world, cast)
    if not ability.hits_others:
        return
    if other is None or sheet.hits is Hits.ALLIES:
        send_around_caster(world, cast)
    else:
        send_at_unit(world, cast, other, sheet.projectile_speed)
