"""What follows a change to a unit's modifiers, and the ways in which they end."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.actives import list_actives
from gankai.arena.actor import Actor, CarriedStatus, Modifier
from gankai.arena.actor_lists import insert_by_id
from gankai.arena.hero import HeroAbility, HeroCommand
from gankai.arena.pending import TriggerEvent
from gankai.arena.stats import update_stats
from gankai.arena.world import World
from gankai.game.kits.specs import StatusSpec
from gankai.game.observation import Status
from gankai.game.terms import UNKNOWN, StatusKind, Trigger
from gankai.game.trait_table import (
    FORCED,
    HAS_AMOUNT,
    SHIELDS,
    STOPS_ATTACKING,
    STOPS_RECALL,
)

_INVULNERABLE: Final = Status(StatusKind.INVULNERABLE)


def carry(world: World, actor: Actor, modifier: Modifier, spec: StatusSpec) -> None:
    """Gives a unit the skills of a status that has just been put on it."""
    status = modifier.status = CarriedStatus(spec, actor, world.now)
    for skill in spec.skills:
        if skill.passive:
            status.passives.append(HeroAbility(skill.id, world.book, False))
            status.passives[-1].set_rank(spec.rank)
    _skills_changed(world, actor)


def _skills_changed(world: World, actor: Actor) -> None:
    world.list_triggers(actor)
    if actor.hero is not None:
        list_actives(world, actor.hero)


def end_modifiers(
    world: World, actor: Actor, ended: list[Modifier], trigger: Trigger | None
) -> None:
    """Takes them off, with what they hold. Their statuses' passives hear of it as `trigger`."""
    if not ended:
        return
    mask: i64 = 0
    had_skills = False
    for modifier in ended:
        modifier.ended = True
        mask |= modifier.traits.mask
        if modifier.status is not None:
            had_skills = True
            if trigger is not None:
                fire_for_status(world, actor, modifier, trigger)
    actor.modifiers = [
        kept for kept in actor.modifiers if not (kept.parent or kept).ended and not kept.ended
    ]
    if had_skills:
        _skills_changed(world, actor)
    if mask & FORCED:
        actor.set_target(None)
    refresh_modifiers(world, actor)


def end_statuses(world: World, actor: Actor, traits: i64) -> None:
    """Ends the unit's statuses that have any of these traits."""
    if actor.traits & traits:
        ended = [modifier for modifier in actor.modifiers if modifier.traits.has(traits)]
        end_modifiers(world, actor, ended, Trigger.REMOVAL)


def take_stacks(world: World, actor: Actor, modifier: Modifier, count: int) -> None:
    """Takes stacks off a status, which ends with its last."""
    if count >= modifier.stacks:
        end_modifiers(world, actor, [modifier], Trigger.REMOVAL)
        return
    stacks = modifier.stacks - count
    for one in actor.modifiers:
        if one is modifier or one.parent is modifier:
            one.stacks, one.view = stacks, None
    refresh_modifiers(world, actor)


def fire_for_status(world: World, actor: Actor, modifier: Modifier, trigger: Trigger) -> None:
    """Queues a trigger that only this status's own passives hear."""
    status = modifier.status
    if status is not None and status.passives:
        event = TriggerEvent(actor, trigger, None)
        event.modifiers = [modifier]
        world.trigger_events.append(event)


def interrupt(actor: Actor, traits: i64) -> None:
    """Breaks off whatever these traits forbid."""
    if traits & STOPS_ATTACKING:
        actor.cancel_windup()
    hero = actor.hero
    if hero is not None:
        if traits & STOPS_RECALL:
            hero.stop_recall()
        if traits & FORCED:
            hero.set_command(HeroCommand.IDLE)
            hero.break_channel()
        if hero.cast is not None and traits & hero.cast.ability.stopped_by:
            hero.interrupt_cast()
        if hero.channel is not None and traits & hero.channel.ability.stopped_by:
            hero.break_channel()


def refresh_modifiers(world: World, actor: Actor) -> None:
    """Brings a unit's numbers and statuses into line with its modifiers."""
    update_stats(world, actor)
    count_shields(actor)
    if actor.modifiers:
        insert_by_id(world.modified, actor)
    statuses = [_INVULNERABLE] if actor.invulnerable else []
    for modifier in actor.modifiers:
        if not modifier.traits.has(SHIELDS):
            view = modifier.view
            if view is None:
                view = modifier.view = _status_record(world, modifier)
            statuses.append(view)
    actor.statuses = tuple(statuses)


def _status_record(world: World, modifier: Modifier) -> Status:
    row = modifier.traits
    name = modifier.name
    if row.kind is StatusKind.OTHER and row.status != "other":
        name = row.status
    elif row.kind is StatusKind.OTHER and name in world.traits.statuses:
        # This ability's id would be read as that status.
        name = ""
    amount = modifier.size * modifier.stacks if row.has(HAS_AMOUNT) else UNKNOWN
    return Status(row.kind, modifier.until, amount, name, stacks=modifier.stacks)


def count_shields(actor: Actor) -> None:
    """Adds up what is left of its shields."""
    actor.shield = 0.0
    for modifier in actor.modifiers:
        if modifier.traits.has(SHIELDS):
            actor.shield += modifier.size
