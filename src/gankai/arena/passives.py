"""Passives that something sets off. Those that always hold are part of a hero's stats."""

# mypyc: compile

from gankai.arena.actor import ActiveCast, Actor, Modifier
from gankai.arena.costs import can_pay, pay
from gankai.arena.delivery import deliver
from gankai.arena.effects import affect_caster
from gankai.arena.hero import HeroAbility
from gankai.arena.impacts import has_landed
from gankai.arena.pending import DamageEvent, TriggerEvent, rounded
from gankai.arena.readings import HitReading
from gankai.arena.selection import can_hit, may_go_off
from gankai.arena.statuses import take_stacks
from gankai.arena.world import World
from gankai.arena.zones import passive_cast
from gankai.game.kits.specs import MOST_LINKS, RELEASE
from gankai.game.terms import INSTANT, Hits, Targeting, Trigger
from gankai.game.trait_table import ENDS_ON_USE, STOPS_PASSIVES


def trigger_passives(world: World) -> None:
    """Activates the passives that the queued trigger events set off."""
    if not world.trigger_events:
        return
    events = world.trigger_events
    world.trigger_events = []
    for event in events:
        _hear(world, event)


def cheats_death(world: World, actor: Actor) -> bool:
    """Sets off a passive that answers fatal damage, and says whether there was one."""
    return bool(actor.triggers) and _hear(world, TriggerEvent(actor, Trigger.FATAL, None))


def adjust_damage(
    world: World, actor: Actor, trigger: Trigger, other: Actor, damage: DamageEvent
) -> None:
    """Sets off the passives that wait for damage before it lands, and lets them change it."""
    for awaited in actor.triggers:
        if awaited is trigger and damage.amount > 0.0:
            event = TriggerEvent(actor, trigger, other)
            event.cause, event.amount, event.damage_type = damage.cast, damage.amount, damage.type
            event.by_attack = not damage.name
            world.adjustment = 0.0
            _hear(world, event)
            damage.amount = max(0.0, rounded(damage.amount + world.adjustment))
            return


def _hear(world: World, event: TriggerEvent) -> bool:
    """Whether any passive went off."""
    actor, trigger = event.actor, event.trigger
    is_last = trigger is Trigger.DEATH or trigger is Trigger.EXPIRY or trigger is Trigger.REMOVAL
    if not actor.alive and not is_last:
        return False
    went_off = False
    for ability in actor.passives:
        is_stopped = ability.innate and actor.traits & STOPS_PASSIVES != 0
        if ability.trigger is trigger and not is_stopped:
            went_off = _try(world, event, ability, None) or went_off
    heard: list[str] = []
    for modifier in event.modifiers:
        status = modifier.status
        is_used_up = modifier.ended and modifier.traits.has(ENDS_ON_USE) and not is_last
        # Stacks with timers of their own are still one status.
        if status is not None and not is_used_up and status.spec.id not in heard:
            heard.append(status.spec.id)
            used = False
            for ability in status.passives:
                used = (
                    ability.trigger is trigger and _try(world, event, ability, modifier)
                ) or used
            if used and modifier.traits.has(ENDS_ON_USE) and not modifier.ended:
                take_stacks(world, actor, modifier, 1)
            went_off = went_off or used
    return went_off


def _try(world: World, event: TriggerEvent, ability: HeroAbility, source: Modifier | None) -> bool:
    actor, spec, cause = event.actor, ability.sheet, event.cause
    if ability.rank == 0 or ability.ready_at > world.now + INSTANT or world.links_left <= 0:
        return False
    if spec.after and (cause is None or not _is_of(cause, spec.after)):
        return False
    if cause is not None and cause.ability.id == ability.id:
        return False
    if ability.trigger is Trigger.LOW_HEALTH and actor.hp >= spec.threshold * actor.max_hp:
        return False
    cast = passive_cast(world, actor, ability, source, event.other)
    cast.depth = max(cast.depth, 1 if cause is None else cause.depth + 1)
    cast.trigger_amount, cast.by_attack = event.amount, event.by_attack
    cast.trigger_type = event.damage_type
    if cast.depth > MOST_LINKS or not _counts(world, cast):
        return False
    ability.count += 1
    if ability.count < spec.every:
        return False
    ability.count = 0
    ability.meter += spec.chance
    if ability.meter < 1.0 - INSTANT:
        return False
    ability.meter -= 1.0
    _activate(world, cast)
    return True


def _is_of(cast: ActiveCast, skills: tuple[str, ...]) -> bool:
    return cast.ability.id in skills or cast.spec.id in skills


def _counts(world: World, cast: ActiveCast) -> bool:
    spec, other = cast.spec, cast.target
    if not can_pay(cast.caster, spec.resource, spec.cost) or not may_go_off(world, cast):
        return False
    if other is None:
        return spec.hits_others or HitReading(world, cast, cast.carrier).meets(spec.picks)
    is_nearby = spec.trigger is Trigger.NEARBY_DEATH or spec.trigger is Trigger.NEARBY_CAST
    if is_nearby and not other.within(cast.carrier.x, cast.carrier.y, spec.range):
        return False
    if spec.hits_others:
        # It is not spent on a unit that it cannot hit.
        return spec.around_self or can_hit(world, cast, other)
    # A gain for the owner works on towers too.
    is_ally = other.side == cast.caster.side
    is_open = spec.hits is Hits.ENEMIES or spec.hits is Hits.ALLIES
    fits = is_open or spec.can_hit(other.kind, is_ally)
    return fits and (not spec.picks or HitReading(world, cast, other).meets(spec.picks))


def _activate(world: World, cast: ActiveCast) -> None:
    ability, spec = cast.ability, cast.spec
    rest = spec.cooldown
    if spec.trigger is Trigger.LOW_HEALTH:
        # Two such passives that hurt each other's owners would otherwise never end the tick.
        rest = max(rest, world.tick)
    ability.ready_at = world.now + rest
    world.links_left -= 1
    pay(world, cast.caster, spec.resource, spec.cost)
    is_round = spec.around_self or cast.target is None
    if is_round:
        cast.x, cast.y = cast.carrier.x, cast.carrier.y
    affect_caster(world, cast, RELEASE)
    if spec.hits_others or spec.lasts:
        deliver(world, cast, Targeting.SELF if is_round else Targeting.UNIT, spec.projectile_speed)
    else:
        has_landed(world, cast)
