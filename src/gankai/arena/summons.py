"""Summons, wards and illusions: how they come, what they do unbidden, and their commands."""

# mypyc: compile

from typing import Final

from gankai.arena.actor import BLUE, RED, ActiveCast, Actor, handedness
from gankai.arena.actor_lists import is_nearer
from gankai.arena.applying import add_modifier
from gankai.arena.attacks import in_range, pursue
from gankai.arena.deaths import remove
from gankai.arena.ids import FIRST_SUMMON
from gankai.arena.movement import spawn, walk_to
from gankai.arena.npcs import Summon
from gankai.arena.pending import PendingEffect
from gankai.arena.stats import set_base_stats, unbuffed_stats, update_stats
from gankai.arena.world import World
from gankai.game.command import Command, CommandKind, Refusal
from gankai.game.effects import Effect
from gankai.game.kits.areas import turned
from gankai.game.kits.specs import EffectSpec
from gankai.game.terms import FOREVER, INSTANT, EffectKind, Kind, Trigger
from gankai.game.trait_table import FORCED

MOST_SUMMONS: Final = 20
"""Of one owner. A new one takes the place of the oldest."""

_APART: Final = 90.0
"""Several that come together stand on a ring of this radius."""
_HEEL: Final = 220.0
"""One with nothing to do keeps this near to its owner."""
_LEASH: Final = 1200.0
"""It picks no fight of its own farther than this from its owner."""


def summon(world: World, pending: PendingEffect) -> None:
    """Makes the units of a summon effect. Earlier ones of that skill go, past its `stacks`."""
    effect, owner = pending.effect, pending.source
    count = min(MOST_SUMMONS, effect.count(pending.size))
    if pending.duration <= 0.0 or owner.side not in (BLUE, RED):
        return
    if not effect.unit and (pending.target.is_structure or not pending.target.base):
        return
    for index in range(count):
        own = [one for one in world.summons if one.owner is owner]
        alike = [one for one in own if one.skill == (pending.name, effect.index)]
        if len(alike) >= max(count, effect.stacks):
            _dismiss(world, alike[0].actor, pending.cast)
        elif len(own) >= MOST_SUMMONS:
            _dismiss(world, own[0].actor, pending.cast)
        is_beside = effect.kind is EffectKind.SUMMON and (count > 1 or not effect.unit)
        out = _APART if is_beside else 0.0
        ahead_x, ahead_y = pending.cast.ahead_x * out, pending.cast.ahead_y * out
        dx, dy = turned(ahead_x, ahead_y, (360.0 * index / count - 90.0) * handedness(owner.side))
        _add(world, pending, pending.x + dx, pending.y + dy)


def convert(world: World, pending: PendingEffect) -> None:
    """Puts a copy that is the caster's in the place of a minion, a monster or a summon."""
    victim = pending.target
    is_a_creep = victim.kind in (Kind.MINION, Kind.MONSTER, Kind.SUMMON)
    if victim.alive and is_a_creep and victim.owner is not pending.source:
        before = world.side(pending.source.side).summoned
        pending.x, pending.y = victim.x, victim.y
        summon(world, pending)
        if world.side(pending.source.side).summoned > before:
            remove(world, victim)


def _add(world: World, pending: PendingEffect, x: float, y: float) -> None:
    effect, owner, model = pending.effect, pending.source, pending.target
    rank = pending.cast.spec.rank
    team = world.side(owner.side)
    tie_break = FIRST_SUMMON + 2 * team.summoned
    team.summoned += 1
    id = tie_break if owner.side == BLUE else tie_break + 1
    sheet = world.description.units[effect.unit] if effect.unit else model.sheet
    kind = sheet.kind if effect.unit else Kind.SUMMON
    actor = Actor(id, kind, owner.team, tie_break, effect.unit or model.name, sheet)
    actor.owner = owner
    actor.takes_commands = sheet.commanded or not effect.unit
    actor.is_illusion = model.is_illusion if effect.kind is EffectKind.CONVERT else not effect.unit
    if effect.unit:
        set_base_stats(world, actor, float(rank - 1))
    else:
        actor.base = list(unbuffed_stats(world, model))
    update_stats(world, actor)
    world.add_actor(actor)
    for ability in actor.passives:
        ability.set_rank(rank)
    spawn(world, actor, x, y)
    if not effect.unit and model.alive:
        actor.hp *= model.hp / model.max_hp
    if effect.status:
        given = Effect(kind=EffectKind.STATUS, status=effect.status, permanent=True)
        lasting = EffectSpec(effect.index, given, rank, world.traits, False)
        add_modifier(world, PendingEffect(pending.cast, lasting, actor, 0.0, FOREVER))
    made_by = (pending.name, effect.index)
    world.summons.append(Summon(actor, owner, made_by, world.now + pending.duration))
    can_hunt = actor.attack_speed > 0.0 and actor.move_speed > 0.0
    if effect.kind is EffectKind.SUMMON and can_hunt and actor.can_attack(model):
        actor.set_target(model)
        world.summons[-1].is_told = True


def _dismiss(world: World, actor: Actor, cause: ActiveCast | None) -> None:
    world.fire_trigger(actor, Trigger.DEATH, None, cause)
    remove(world, actor)


def expire_summons(world: World) -> None:
    """Removes those whose time is up."""
    for one in world.summons:
        if one.until <= world.now + INSTANT:
            _dismiss(world, one.actor, None)


def command_summon(world: World, actor: Actor, command: Command) -> Refusal | None:
    """Takes its owner's command. After a stop, it acts by itself again."""
    one = next(one for one in world.summons if one.actor is actor)
    if actor.traits & FORCED:
        return Refusal.DISABLED
    target = None
    if command.kind is CommandKind.ATTACK:
        target = world.by_id.get(command.target)
        if target is None or not actor.can_attack(target):
            return Refusal.BAD_TARGET
    elif command.kind is not CommandKind.MOVE and command.kind is not CommandKind.STOP:
        return Refusal.UNSUPPORTED
    actor.set_target(target)
    one.is_told = target is not None
    one.goal = (float(command.x), float(command.y)) if command.kind is CommandKind.MOVE else None
    return None


def move_summons(world: World) -> None:
    """Plans each summon's step or attack for this tick."""
    for one in world.summons:
        actor, owner, goal = one.actor, one.owner, one.goal
        if actor.stunned:
            continue
        if actor.target is not None:
            pursue(world, actor, actor.target)
        elif goal is not None:
            walk_to(world, actor, goal[0], goal[1])
        elif actor.move_speed > 0.0 and owner.alive and not owner.within(actor.x, actor.y, _HEEL):
            walk_to(world, actor, owner.x, owner.y)


def retarget_summons(world: World) -> None:
    """One with no command joins its owner's attack, or else takes the nearest enemy."""
    for one in world.summons:
        actor = one.actor
        target = actor.target
        if target is not None and not actor.can_attack(target):
            actor.set_target(None)
            one.is_told = False
        is_free = not one.is_told and one.goal is None and not actor.stunned
        looks = actor.think_phase == world.think_phase and not actor.in_windup
        if is_free and looks and actor.attack_speed > 0.0:
            actor.set_target(_choose(world, one))


def _choose(world: World, one: Summon) -> Actor | None:
    actor, wanted = one.actor, one.owner.target
    if wanted is not None and _can_go_for(one, wanted):
        return wanted
    if actor.target is not None and _can_go_for(one, actor.target):
        return actor.target
    best: Actor | None = None
    reach = max(world.aggro_range, actor.attack_range)
    for other in world.grid.near((BLUE | RED) ^ actor.side, actor.x, actor.y, reach):
        if _can_go_for(one, other) and is_nearer(other, best, actor.x, actor.y):
            best = other
    return best


def _can_go_for(one: Summon, other: Actor) -> bool:
    actor, owner = one.actor, one.owner
    if actor.move_speed <= 0.0:
        return actor.can_attack(other) and in_range(actor, other)
    return actor.can_attack(other) and (not owner.alive or other.within(owner.x, owner.y, _LEASH))
