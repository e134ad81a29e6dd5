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
from gankai.game.terms import FOREVER, INSTANT, UNKNOWN, Kind, StatusKind
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    DAMAGES,
    DISPLACES,
    HAS_AMOUNT,
    HEALS,
    PER_SECOND,
    REFRESHES,
    RESTORES_MANA,
    SHIELDS,
    STOPS_ATTACKING,
    STOPS_RECALL,
    TraitRow,
)

_PROTECTS: Final = HEALS | SHIELDS | BLOCKS_DAMAGE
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
        traits = impact.effect.traits
        if traits.has(HEALS) and impact.duration <= 0.0:
            heal(world, impact.source, impact.target, impact.size, impact.name)
        elif traits.has(HEALS | SHIELDS):
            if impact.size > 0.0 or traits.has(~(HEALS | SHIELDS)):
                _lay(world, impact)
        elif traits.has(BLOCKS_DAMAGE) and impact.duration > 0.0:
            _lay(world, impact)


def apply_the_rest(world: World, impacts: list[Impact]) -> None:
    """Everything else comes after it, so that nothing depends on which hit was first."""
    for impact in impacts:
        target = impact.target
        traits = impact.effect.traits
        if target.hp <= 0.0 or traits.has(_PROTECTS):
            continue
        if traits.has(DISPLACES):
            _add_push(impact)
        elif traits.has(REFRESHES):
            _refresh(world, target, impact.size)
        elif traits.has(RESTORES_MANA) and impact.duration <= 0.0:
            _restore_mana(target, impact.size)
        elif impact.duration > 0.0 or traits.has(CHANGES_STAT):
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
            traits = condition.traits
            if traits.has(DAMAGES):
                amount = condition.size * condition.stacks * seconds
                blow = Blow(condition.source, body, amount, condition.damage_type, condition.name)
                blow.lingering = True
                world.blows.append(blow)
            elif traits.has(HEALS):
                amount = condition.size * condition.stacks * seconds
                heal(world, condition.source, body, amount, condition.name)
            elif traits.has(RESTORES_MANA):
                _restore_mana(body, condition.size * condition.stacks * seconds)
        if ended:
            body.conditions = [kept for kept in body.conditions if kept.until > now + INSTANT]
            recount(world, body)


def absorb(body: Body, damage: float) -> float:
    """Takes damage off the shields, the one that ends soonest first, and returns the rest."""
    while damage > 0.0:
        first: Condition | None = None
        for condition in body.conditions:
            if condition.traits.has(SHIELDS) and (first is None or condition.until < first.until):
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
        if not condition.traits.has(SHIELDS):
            view = condition.view
            if view is None:
                view = condition.view = _status_record(world, condition)
            statuses.append(view)
    body.statuses = tuple(statuses)


def _status_record(world: World, condition: Condition) -> Status:
    row = condition.traits
    name = condition.name
    if row.kind is StatusKind.OTHER and row.status != "other":
        name = row.status
    elif row.kind is StatusKind.OTHER and name in world.traits.statuses:
        # This ability's id would be read as that status.
        name = ""
    amount = condition.size * condition.stacks if row.has(HAS_AMOUNT) else UNKNOWN
    return Status(row.kind, condition.until, amount, name)


def _count_shields(body: Body) -> None:
    body.shield = 0.0
    for condition in body.conditions:
        if condition.traits.has(SHIELDS):
            body.shield += condition.size


def _lay(world: World, impact: Impact) -> None:
    """Puts a condition on the target, or renews the one that the same effect left there."""
    effect = impact.effect
    traits = effect.traits
    body = impact.target
    size = impact.size
    spread = traits.has(PER_SECOND)
    if spread:
        size /= impact.duration
    if traits.has(CHANGES_STAT) and effect.stat < 0:
        return
    until = world.now + impact.duration if impact.duration > 0.0 else FOREVER

    for old in body.conditions:
        same_hand = old.source is impact.source if spread else old.source.side == impact.source.side
        same_effect = old.part == effect.index and old.name == impact.name
        if same_hand and same_effect and old.traits.status == traits.status:
            old.size = max(size, old.size) if traits.has(SHIELDS) else size
            old.until = max(until, old.until)
            old.stacks = min(old.stacks + 1, effect.stacks)
            old.view = None
            break
    else:
        condition = Condition(traits, impact.source, impact.name, effect.index, size, until)
        condition.damage_type = effect.damage_type
        condition.stat = effect.stat
        body.conditions.append(condition)
    recount(world, body)
    _interrupt(body, traits)


def _interrupt(body: Body, traits: TraitRow) -> None:
    """Breaks off whatever these traits forbid."""
    if traits.has(STOPS_ATTACKING):
        body.cancel_windup()
    hero = body.hero
    if hero is not None:
        if traits.has(STOPS_RECALL):
            hero.stop_recall()
        if hero.cast is not None and traits.has(hero.cast.skill.stopped_by):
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
    _interrupt(target, impact.effect.traits)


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
