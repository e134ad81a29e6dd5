"""Casting an ability: whether a hero may, what it pays, and the moment it goes off."""

# mypyc: compile

import math

from gankai.arena.actor import BLUE, ActiveCast, Actor, ArenaHero, Modifier
from gankai.arena.costs import can_pay, pay, range_for
from gankai.arena.dashes import start_dash
from gankai.arena.delivery import deliver
from gankai.arena.effects import affect_caster
from gankai.arena.hero import DIAGONAL, HeroAbility
from gankai.arena.selection import may_be_cast
from gankai.arena.shop import use_up
from gankai.arena.statuses import end_statuses, take_stacks
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.kits.specs import RELEASE, SkillSpec
from gankai.game.terms import INSTANT, EffectKind, Targeting, Trigger
from gankai.game.trait_table import ENDS_ON_CAST, ENDS_ON_USE


def takes_time(ability: HeroAbility) -> bool:
    """Whether the hero can do nothing else meanwhile. Any other cast interrupts nothing."""
    spec = ability.sheet
    return (spec.cast_time > 0 or spec.dash_speed > 0 or spec.channel) and not ability.active


def cast_refusal(world: World, hero: ArenaHero, ability: HeroAbility) -> Refusal | None:
    """Why the hero cannot cast the ability now, or None if it can."""
    actor, spec = hero.actor, ability.sheet
    if ability.rank == 0:
        return Refusal.NOT_LEARNED
    if ability.active:
        return Refusal.DISABLED if actor.traits & ability.stopped_by else None
    if ability.ready_at > world.now + INSTANT:
        return Refusal.ON_COOLDOWN
    if not can_pay(actor, spec.resource, spec.cost):
        return Refusal.NO_MANA
    if actor.traits & ability.stopped_by or (hero.is_busy() and takes_time(ability)):
        return Refusal.DISABLED
    if spec.gates and not may_be_cast(world, aimed_at(world, actor, ability, None)):
        return Refusal.DISABLED
    return None


def aimed_at(world: World, actor: Actor, ability: HeroAbility, target: Actor | None) -> ActiveCast:
    """A cast at a unit that has not begun, to ask what it could do."""
    aim = target or actor
    cast = ActiveCast(actor, ability, target, aim.x, aim.y, world.now)
    _count_from_status(actor, cast)
    return cast


def switch_off(world: World, ability: HeroAbility) -> None:
    """Ends a toggle that is on. That costs nothing, and starts no cooldown."""
    for zone in world.zones:
        if zone.switch is ability:
            zone.cast.interrupted = zone.cast.is_called_off = True


def begin_cast(
    world: World, hero: ArenaHero, ability: HeroAbility, target: Actor | None, x: float, y: float
) -> None:
    """Pays for a cast at a unit or a point. What is paid stays paid if it is interrupted."""
    actor = hero.actor
    spec = ability.sheet
    cast = ActiveCast(actor, ability, target, x, y, world.now + spec.cast_time)
    cast.since = max(cast.at, world.now + world.tick)
    _take_aim(cast)
    world.casts.append(cast)
    if takes_time(ability):
        hero.cast = cast
        actor.cancel_windup()
    if takes_time(ability) or ability.hostile:
        hero.stop_recall()
    if ability.hostile:
        actor.revealed_until = cast.at + world.reveal_time

    cooldown = spec.cooldown
    if ability.innate:
        cooldown *= 1.0 - hero.cooldown_reduction
    ability.start_cooldown(world.now, cooldown, world.tick)
    pay(world, actor, spec.resource, spec.cost)
    hero.dirty = True
    if not ability.innate:
        use_up(world, hero, ability.id)
    world.emit(EventKind.CAST, actor, target, name=ability.id, x=cast.x, y=cast.y)
    world.raw_events[-1].is_aim_secret = _sets_a_trap(world, spec)
    giver = _count_from_status(actor, cast)
    if giver is not None and giver.traits.has(ENDS_ON_USE):
        take_stacks(world, actor, giver, 1)
    end_statuses(world, actor, ENDS_ON_CAST)


def _sets_a_trap(world: World, spec: SkillSpec) -> bool:
    """By itself, or by way of the skills that it casts."""
    specs = [spec]
    for one in specs:
        if one.trap:
            return True
        for effect in one.effects:
            if effect.kind is EffectKind.CAST:
                other = world.book.skill(effect.skill, spec.rank)
                if other not in specs:
                    specs.append(other)
    return False


def _take_aim(cast: ActiveCast) -> None:
    """Sets its direction, and brings its point within range."""
    actor, spec = cast.caster, cast.spec
    dx = cast.x - actor.x
    dy = cast.y - actor.y
    distance = math.sqrt(dx * dx + dy * dy)
    reach = range_for(actor, spec)
    cast.aim_from(actor.x, actor.y)
    if spec.targeting is Targeting.DIRECTION:
        if distance <= INSTANT:
            # Units overlap, so a hero can be asked to aim at its own feet.
            cast.ahead_x = cast.ahead_y = DIAGONAL if actor.side == BLUE else -DIAGONAL
        cast.length = spec.length_to(distance)
        reach = cast.length + spec.offset
        cast.x, cast.y = actor.x + cast.ahead_x * reach, actor.y + cast.ahead_y * reach
    elif distance < spec.min_range:
        out = spec.min_range
        cast.x, cast.y = actor.x + cast.ahead_x * out, actor.y + cast.ahead_y * out
    elif spec.targeting is Targeting.POINT and distance > reach:
        fraction = reach / distance
        cast.x, cast.y = actor.x + dx * fraction, actor.y + dy * fraction


def _count_from_status(actor: Actor, cast: ActiveCast) -> Modifier | None:
    """A skill that a status gives counts its time and its start from that, which is returned."""
    if cast.ability.given_by:
        for modifier in actor.modifiers:
            status = modifier.status
            if status is not None and status.spec.id == cast.ability.given_by:
                cast.continue_from(status)
                return modifier
    return None


def release_casts(world: World) -> None:
    """Activates every cast whose cast time has ended."""
    if not world.casts:
        return
    waiting: list[ActiveCast] = []
    for cast in world.casts:
        hero = cast.caster.hero
        if cast.interrupted or hero is None:
            continue
        if cast.at > world.now + INSTANT:
            waiting.append(cast)
            continue
        if hero.cast is cast:
            hero.cast = None
        _activate(world, hero, cast)
    world.casts = waiting


def _activate(world: World, hero: ArenaHero, cast: ActiveCast) -> None:
    affect_caster(world, cast, RELEASE)
    if cast.ability.innate:
        world.fire_trigger(hero.actor, Trigger.CAST, None, cast)
        world.fire_nearby(Trigger.NEARBY_CAST, hero.actor, cast)
    send_off(world, cast)


def send_off(world: World, cast: ActiveCast) -> None:
    """Starts a skill that has gone off on its way."""
    spec, hero = cast.spec, cast.carrier.hero
    aim = Targeting.SELF if spec.passive else spec.targeting
    if spec.dash_speed <= 0 or aim is Targeting.SELF or hero is None:
        deliver(world, cast, aim, spec.projectile_speed)
    elif hero.actor.alive:
        start_dash(world, hero, cast)
