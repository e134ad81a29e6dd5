"""Dealing a round of blows. They all land at once, so two units can kill each other."""

# mypyc: compile

from gankai.arena.aggro import call_for_help
from gankai.arena.body import Body
from gankai.arena.conditions import absorb, heal, recount
from gankai.arena.monsters import provoke
from gankai.arena.pending import Blow
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.terms import Kind, Trigger
from gankai.game.trait_table import ENDS_ON_DAMAGE


def deal(world: World, blows: list[Blow]) -> list[Body]:
    """Takes the blows off shields and health, and returns those whom they kill."""
    hurt: list[Body] = []
    for blow in blows:
        target = blow.target
        if blow.amount > 0.0 and target.alive and not target.invulnerable:
            if target.harm == 0.0:
                hurt.append(target)
            target.harm += blow.amount
        else:
            blow.amount = 0.0

    killed: list[Body] = []
    for body in hurt:
        _take(body)
        if body.hp <= 0.0:
            killed.append(body)
            continue
        if body.traits & ENDS_ON_DAMAGE:
            body.conditions = [it for it in body.conditions if not it.traits.has(ENDS_ON_DAMAGE)]
            recount(world, body)
        if body.hero is not None:
            body.hero.stop_recall()
            world.cue(body, Trigger.LOW_HEALTH, None)

    for blow in blows:
        if blow.amount > 0.0:
            _account(world, blow)
    return killed


def _take(body: Body) -> None:
    harm = body.harm
    body.harm = 0.0
    body.share = min(1.0, (body.hp + body.shield) / harm)
    if body.shield > 0.0:
        harm = absorb(body, harm)
    body.hp = max(0.0, body.hp - harm)
    body.stale = True


def _account(world: World, blow: Blow) -> None:
    source = blow.source
    target = blow.target
    # Overkill comes off every blow in proportion, so none counts as the first.
    taken = blow.amount * target.share
    world.report(EventKind.DAMAGE, source, target, taken, blow.name)
    if source is None or source.hero is None or source.side == target.side:
        return
    basic_attack = not blow.name
    if basic_attack and source.life_steal > 0.0 and not target.is_structure:
        heal(world, source, source, taken * source.life_steal, "")
    if target.hero is not None:
        target.hero.hurt_by[source.id] = world.now
        if not blow.lingering:
            call_for_help(world, source, target, basic_attack)
    elif target.kind is Kind.MONSTER:
        provoke(world, target, source)
