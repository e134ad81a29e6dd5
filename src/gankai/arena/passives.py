"""Passives that something sets off. Those that always hold are part of a hero's stats."""

# mypyc: compile

from gankai.arena.abilities import at_rank
from gankai.arena.body import Body
from gankai.arena.effects import affect_caster, can_hit
from gankai.arena.hero import Cast, Hero, Skill
from gankai.arena.shots import send_around_caster, send_at_unit
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Hits, Trigger


def set_off_passives(world: World) -> None:
    if not world.cues:
        return
    cues = world.cues
    world.cues = []
    for cue in cues:
        hero = cue.hero
        for skill in hero.passives:
            if skill.trigger is cue.trigger and _counts(world, hero, skill, cue.other):
                skill.count += 1
                if skill.count >= skill.sheet.every:
                    _go_off(world, hero, skill, cue.other)


def _counts(world: World, hero: Hero, skill: Skill, other: Body | None) -> bool:
    body = hero.body
    if not body.alive or skill.rank == 0 or skill.ready_at > world.now + INSTANT:
        return False
    sheet = skill.sheet
    if at_rank(sheet.cost, skill.rank) > hero.mana:
        return False
    if skill.trigger is Trigger.LOW_HEALTH:
        return body.hp < sheet.threshold * body.max_hp
    if other is None or sheet.hits is Hits.ALLIES:
        return True
    # It is not spent on a unit that it cannot hit, but a gain for the owner works on towers too.
    return can_hit(body, sheet.hits, other) or (
        sheet.hits is Hits.ENEMIES and not skill.hits_others
    )


def _go_off(world: World, hero: Hero, skill: Skill, other: Body | None) -> None:
    body = hero.body
    sheet = skill.sheet
    rest = at_rank(sheet.cooldown, skill.rank)
    if skill.trigger is Trigger.LOW_HEALTH:
        # Two such passives that hurt each other's owners would otherwise never end the tick.
        rest = max(rest, world.tick)
    skill.count = 0
    skill.ready_at = world.now + rest
    if sheet.cost:
        hero.mana -= at_rank(sheet.cost, skill.rank)
        hero.stale = True
    cast = Cast(body, skill, other, body.x, body.y, world.now)
    affect_caster(world, cast)
    if not skill.hits_others:
        return
    if other is None or sheet.hits is Hits.ALLIES:
        send_around_caster(world, cast)
    else:
        send_at_unit(world, cast, other, sheet.projectile_speed)
