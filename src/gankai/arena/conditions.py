"""What effects do to a unit, apart from instant damage: healing, shields, control and buffs."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.body import Body, Condition, enlist
from gankai.arena.monsters import provoke
from gankai.arena.movement import shove
from gankai.arena.pending import Blow, Impact
from gankai.arena.stats import restat
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.observation import Status
from gankai.game.terms import FOREVER, INSTANT, UNKNOWN, EffectKind, Kind, StatusKind

_SHOWN_AS: Final = {
    EffectKind.DAMAGE: StatusKind.DAMAGE_OVER_TIME,
    EffectKind.HEAL: StatusKind.HEAL_OVER_TIME,
    EffectKind.MANA: StatusKind.OTHER,
    EffectKind.STUN: StatusKind.STUN,
    EffectKind.SLOW: StatusKind.SLOW,
    EffectKind.ROOT: StatusKind.ROOT,
    EffectKind.SILENCE: StatusKind.SILENCE,
    EffectKind.BUFF: StatusKind.BUFF,
}
_INVULNERABLE: Final = Status(StatusKind.INVULNERABLE)


def heal(world: World, source: Body, target: Body, amount: float, name: str) -> None:
    healed = min(amount, target.max_hp - target.hp)
    if healed > 0.0 and target.hp > 0.0:
        target.hp = min(target.max_hp, target.hp + amount)
        target.stale = True
        world.report(EventKind.HEAL, source, target, healed, name)


def apply_protections(world: World, impacts: list[Impact]) -> None:
    """Heals and shields come before the damage of their tick, so that they can save a life."""
    for impact in impacts:
        if not impact.target.alive:
            continue
        _note_involvement(world, impact)
        kind = impact.effect.kind
        if kind is EffectKind.HEAL and impact.duration <= 0.0:
            heal(world, impact.source, impact.target, impact.size, impact.name)
        elif (kind is EffectKind.SHIELD or kind is EffectKind.HEAL) and impact.size > 0.0:
            _lay(world, impact)


def apply_the_rest(world: World, impacts: list[Impact]) -> None:
    """Everything else comes after it, so that nothing depends on which hit was first."""
    for impact in impacts:
        target = impact.target
        kind = impact.effect.kind
        if target.hp <= 0.0 or kind is EffectKind.SHIELD or kind is EffectKind.HEAL:
            continue
        if kind is EffectKind.PUSH:
            _add_push(impact)
        elif kind is EffectKind.REFRESH:
            _refresh(world, target, impact.size)
        elif kind is EffectKind.MANA and impact.duration <= 0.0:
            _restore_mana(target, impact.size)
        elif impact.duration > 0.0 or kind is EffectKind.BUFF:
            _lay(world, impact)
    for impact in impacts:
        target = impact.target
        if target.push_x != 0.0 or target.push_y != 0.0:
            shove(world, target, target.push_x, target.push_y)
            target.push_x = target.push_y = 0.0


def run_conditions(world: World) -> None:
    """Deals this tick's part of everything spread over time, and ends what has run out."""
    now = world.now
    for body in world.afflicted:
        if not body.alive or not body.conditions:
            world.afflicted = [it for it in world.afflicted if it.alive and it.conditions]
            break
    for body in world.afflicted:
        ended = False
        for condition in body.conditions:
            seconds = world.tick
            if condition.until <= now + INSTANT:
                ended = True
                seconds = max(0.0, seconds - (now - condition.until))
            kind = condition.kind
            if kind is EffectKind.DAMAGE:
                amount = condition.size * condition.stacks * seconds
                blow = Blow(condition.source, body, amount, condition.damage_type, condition.name)
                blow.lingering = True
                world.blows.append(blow)
            elif kind is EffectKind.HEAL:
                amount = condition.size * condition.stacks * seconds
                heal(world, condition.source, body, amount, condition.name)
            elif kind is EffectKind.MANA:
                _restore_mana(body, condition.size * condition.stacks * seconds)
        if ended:
            body.conditions = [kept for kept in body.conditions if kept.until > now + INSTANT]
            recount(world, body)


def absorb(body: Body, damage: float) -> float:
    """Takes damage off the shields, the one that ends soonest first, and returns the rest."""
    while damage > 0.0:
        first: Condition | None = None
        for condition in body.conditions:
            if condition.kind is EffectKind.SHIELD and (
                first is None or condition.until < first.until
            ):
                first = condition
        if first is None:
            break
        taken = min(damage, first.size)
        damage -= taken
        first.size -= taken
        if first.size <= 0.0:
            body.conditions.remove(first)
    _count_shields(body)
    return damage


def recount(world: World, body: Body) -> None:
    """Brings a unit's numbers and statuses into line with its conditions."""
    restat(world, body)
    _count_shields(body)
    if body.conditions:
        enlist(world.afflicted, body)
    statuses = [_INVULNERABLE] if body.invulnerable else []
    for condition in body.conditions:
        kind = condition.kind
        if kind is EffectKind.SHIELD:
            continue
        view = condition.view
        if view is None:
            amount = UNKNOWN if _is_control(kind) else condition.size * condition.stacks
            view = condition.view = Status(_SHOWN_AS[kind], condition.until, amount, condition.name)
        statuses.append(view)
    body.statuses = tuple(statuses)


def _is_control(kind: EffectKind) -> bool:
    return kind is EffectKind.STUN or kind is EffectKind.ROOT or kind is EffectKind.SILENCE


def _count_shields(body: Body) -> None:
    body.shield = 0.0
    for condition in body.conditions:
        if condition.kind is EffectKind.SHIELD:
            body.shield += condition.size


def _lay(world: World, impact: Impact) -> None:
    """Puts a condition on the target, or renews the one that the same effect left there."""
    effect = impact.effect
    kind = effect.kind
    body = impact.target
    size = impact.size
    spread = kind is EffectKind.DAMAGE or kind is EffectKind.HEAL or kind is EffectKind.MANA
    if spread:
        size /= impact.duration
    if kind is EffectKind.BUFF and effect.stat < 0:
        return
    until = world.now + impact.duration if impact.duration > 0.0 else FOREVER

    for old in body.conditions:
        same_hand = old.source is impact.source if spread else old.source.side == impact.source.side
        if old.kind is kind and old.part == effect.index and same_hand and old.name == impact.name:
            old.size = max(size, old.size) if kind is EffectKind.SHIELD else size
            old.until = max(until, old.until)
            old.stacks = min(old.stacks + 1, effect.stacks)
            old.view = None
            break
    else:
        condition = Condition(kind, impact.source, impact.name, effect.index, size, until)
        condition.damage_type = effect.damage_type
        condition.stat = effect.stat
        body.conditions.append(condition)
    recount(world, body)
    if _is_control(kind):
        _interrupt(body, kind)


def _interrupt(body: Body, kind: EffectKind) -> None:
    hero = body.hero
    if kind is EffectKind.STUN:
        body.cancel_windup()
        if hero is not None:
            hero.stop_recall()
            hero.interrupt_cast()
    elif hero is not None and hero.cast is not None:
        skill = hero.cast.skill
        if skill.innate if kind is EffectKind.SILENCE else skill.sheet.dash_speed > 0:
            hero.interrupt_cast()


def _add_push(impact: Impact) -> None:
    source = impact.source
    target = impact.target
    hero = target.hero
    distance = math.sqrt(target.squared_distance(source.x, source.y))
    if distance <= 0.0 or (hero is not None and hero.dash is not None):
        return
    # A pull ends where the two touch.
    length = max(impact.size, min(0.0, source.radius + target.radius - distance))
    target.push_x += (target.x - source.x) * (length / distance)
    target.push_y += (target.y - source.y) * (length / distance)
    if hero is not None:
        hero.stop_recall()


def _refresh(world: World, body: Body, seconds: float) -> None:
    hero = body.hero
    if hero is not None:
        for skill in hero.actives:
            if skill.innate and skill.ready_at > world.now:
                skill.ready_at = max(world.now, skill.ready_at - seconds)
                skill.view = None
                hero.stale = True


def _restore_mana(body: Body, amount: float) -> None:
    hero = body.hero
    if hero is not None:
        hero.mana = min(hero.max_mana, max(0.0, hero.mana + amount))
        hero.stale = True


def _note_involvement(world: World, impact: Impact) -> None:
    """A stun earns an assist as damage does, and so does help for the killer."""
    source = impact.source
    target = impact.target
    hero = target.hero
    if hero is None:
        if target.kind is Kind.MONSTER:
            provoke(world, target, source)
    elif source.side != target.side:
        hero.hurt_by[source.id] = world.now
    elif source is not target:
        hero.helped_by[source.id] = world.now
