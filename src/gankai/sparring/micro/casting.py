"""Choosing an ability, and aiming it."""

# mypyc: compile

from typing import Final

from gankai.game.command import CommandKind
from gankai.game.observation import Ability
from gankai.game.observed_casts import can_afford, can_target, meets_conditions
from gankai.game.terms import INSTANT, Activity, Targeting
from gankai.sparring.micro.agent import Agent
from gankai.sparring.micro.kit import KitAbility
from gankai.sparring.micro.seen_unit import SeenUnit, count_near, or_default
from gankai.sparring.micro.terrain import WALK, Point, dist_to_segment
from gankai.sparring.micro.world_model import WorldModel

_HURT: Final = 0.65
_TOGGLE_MARGIN: Final = 400.0
"""An enemy so far beyond a toggle's reach may soon be within it."""
_TOGGLE_LINGER: Final = 3.0
"""Seconds for which a toggle stays on with no use."""


def ready_abilities(hero: Agent, world: WorldModel) -> list[KitAbility]:
    """Those that it could cast now. Empty too when it overlooks them, by `cast_chance`."""
    ready: list[KitAbility] = []
    state = hero.state
    doing = state.activity
    if doing is Activity.CASTING or doing is Activity.DASHING or doing is Activity.STUNNED:
        return ready
    if state.abilities is None or not hero.roll(hero.style.cast_chance):
        return ready
    for slot in state.abilities:
        if slot.rank > 0 and slot.castable and not slot.ready_at > world.now + INSTANT:
            known = world.kits.ability(slot.id, slot.rank)
            if known is not None and not slot.active and _is_allowed(hero, world, slot, known):
                ready.append(known)
    return ready


def _is_allowed(hero: Agent, world: WorldModel, slot: Ability, ability: KitAbility) -> bool:
    spec = ability.spec
    if spec.toggle and world.now < hero.toggle_shows_at:
        return False
    return can_afford(world.book, hero.unit, slot, spec) and meets_conditions(
        world.book, world.units, hero.unit, spec, True
    )


def switch_off_toggles(hero: Agent, world: WorldModel) -> None:
    """Ends a toggle that costs something to keep, once it has had no use for a while."""
    me = hero.me
    for slot in hero.state.abilities or ():
        ability = world.kits.ability(slot.id, slot.rank) if slot.active else None
        if ability is None or not (ability.spec.upkeep > 0.0 or ability.spec.channel):
            continue
        reach = max(ability.range + ability.radius, me.range) + _TOGGLE_MARGIN
        foes = count_near(world.enemies, me.x, me.y, reach)
        foes += count_near(world.their_minions, me.x, me.y, reach)
        foes += count_near(world.monsters, me.x, me.y, reach)
        if foes > 0 or (ability.heals and me.health < 0.9):
            hero.toggles_until = world.now + _TOGGLE_LINGER
        elif world.now >= hero.toggles_until and hero.controls.press(CommandKind.CAST, slot.id):
            # A second press, before the first has shown, would switch it on again.
            hero.toggles_until = world.now + _TOGGLE_LINGER


def heal_ally(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> bool:
    """Heals or shields whoever needs it most."""
    me = hero.me
    for ability in ready:
        if ability.harms or not (ability.heals or ability.shields):
            continue
        patient, least = None, 0.5 if ability.ultimate else _HURT
        for ally in world.allies:
            reach = max(ability.range, ability.radius) if ability.for_allies else 0.0
            if ally.health < least and (ally is me or me.distance(ally) < reach):
                pressed = count_near(world.enemies, ally.x, ally.y, 700.0) > 0
                if pressed or (ability.heals and not ability.ultimate and not hero.going_home):
                    patient, least = ally, ally.health
        if patient is not None:
            return _cast(hero, world, ability, patient, patient.x, patient.y)
    return False


def cast_at(
    hero: Agent, world: WorldModel, ready: list[KitAbility], enemy: SeenUnit, all_in: bool
) -> bool:
    """Casts at an enemy hero. Dashes, buffs and ultimates wait for a real fight or a kill."""
    me = hero.me
    for ability in ready:
        if not ability.harms:
            boosts = not (ability.heals or ability.shields or ability.for_allies)
            if boosts and all_in and me.range_gap(enemy) < (250 if ability.dashes else 50):
                closes = ability.dashes and me.range_gap(enemy) > 0
                x, y = (enemy.x, enemy.y) if closes else (2 * me.x - enemy.x, 2 * me.y - enemy.y)
                if closes or not ability.dashes or me.distance(enemy) < 250:
                    return _cast(hero, world, ability, me, x, y)
            continue
        kills = (
            ability.damage(1, me.damage, or_default(hero.state.ability_power, 0.0))
            > enemy.effective_hp
        )
        if ability.dashes and not all_in:
            continue
        if ability.ultimate and not kills and not (all_in and _is_worth_it(world, enemy)):
            continue
        if ability.hold > 0 and enemy.held_until > world.now + ability.wait + 0.4:
            continue
        if ability.repels and not kills and enemy.range > 300:
            continue
        if _aim(hero, world, ability, enemy):
            return True
    return False


def escape(hero: Agent, world: WorldModel, ready: list[KitAbility], x: float, y: float) -> bool:
    """Dashes towards the point, and says whether it did."""
    for ability in ready:
        if ability.dashes and ability.aim is not Targeting.UNIT:
            return _cast(hero, world, ability, hero.me, x, y)
    return False


def cast_to_farm(
    hero: Agent, world: WorldModel, ready: list[KitAbility], target: SeenUnit, crowd: int
) -> bool:
    """Spends spare mana on a monster, or on minions when it would hit `crowd` of them."""
    if hero.mana() < hero.style.spare_mana:
        return False
    for ability in ready:
        if ability.harms and ability.hits_minions and not ability.ultimate:
            if ability.dashes and (crowd > 1 or hero.is_ranged()):
                continue
            centre = hero.me if ability.aim is Targeting.SELF else target
            wide = ability.aim is not Targeting.DIRECTION or ability.pierces
            hit = count_near(world.their_minions, centre.x, centre.y, ability.radius + 100)
            if (crowd <= 1 or (wide and hit >= crowd)) and _aim(hero, world, ability, target):
                return True
    return False


def _is_worth_it(world: WorldModel, enemy: SeenUnit) -> bool:
    return enemy.time_to_kill < 6 or count_near(world.enemies, enemy.x, enemy.y, 900.0) > 1


def _aim(hero: Agent, world: WorldModel, ability: KitAbility, enemy: SeenUnit) -> bool:
    me = hero.me
    if ability.aim is Targeting.UNIT:
        # With a step to spare, or the hero would be sent walking after it.
        return me.distance(enemy) < ability.range and _cast(
            hero, world, ability, enemy, enemy.x, enemy.y
        )
    x, y = _lead(hero, world, ability, enemy)
    far = me.distance_to(x, y)
    if ability.aim is Targeting.SELF:
        reaches = far < (ability.radius or me.range + enemy.radius)
    elif ability.aim is Targeting.POINT:
        reaches = far < ability.range + ability.radius / 2
    else:
        reaches = far < ability.range - 30 and not _is_blocked(world, ability, me, enemy, x, y)
    if not reaches:
        return False
    aim_error = hero.style.aim_error
    return _cast(
        hero, world, ability, enemy, x + hero.jitter(aim_error), y + hero.jitter(aim_error)
    )


def _lead(hero: Agent, world: WorldModel, ability: KitAbility, enemy: SeenUnit) -> Point:
    seconds = ability.wait + (hero.me.distance(enemy) / ability.speed if ability.speed > 0 else 0.0)
    if enemy.held_until > world.now or abs(enemy.vx) + abs(enemy.vy) > 3 * WALK:
        return enemy.x, enemy.y
    age = world.now - enemy.seen_at
    seconds = (seconds + age) * hero.style.aim_lead - age
    return enemy.x + enemy.vx * seconds, enemy.y + enemy.vy * seconds


def _is_blocked(
    world: WorldModel, ability: KitAbility, me: SeenUnit, enemy: SeenUnit, x: float, y: float
) -> bool:
    if ability.pierces or not ability.hits_minions:
        return False
    for minion in world.their_minions:
        off = dist_to_segment(minion.x, minion.y, me.x, me.y, x, y)
        if (
            minion is not enemy
            and off < ability.radius + minion.radius
            and me.distance(minion) < me.distance(enemy)
        ):
            return True
    return False


def _cast(
    hero: Agent, world: WorldModel, ability: KitAbility, target: SeenUnit, x: float, y: float
) -> bool:
    controls, spec = hero.controls, ability.spec
    if ability.aim is Targeting.UNIT:
        is_valid = can_target(world.book, world.units, hero.unit, spec, target.unit, True)
        pressed = is_valid and controls.press(CommandKind.CAST, ability.id, target=target.id)
    elif ability.aim is Targeting.SELF:
        pressed = controls.press(CommandKind.CAST, ability.id)
    else:
        pressed = controls.press(CommandKind.CAST, ability.id, x, y)
    until_shown = world.description.actions.delay + 2.0 * world.description.tick
    if pressed and spec.channel:
        flight = hero.me.distance_to(x, y) / ability.speed if ability.speed > 0.0 else 0.0
        controls.keep_still(spec.cast_time + flight + until_shown)
    if pressed and spec.toggle:
        hero.toggles_until = world.now + spec.cast_time + until_shown + _TOGGLE_LINGER
        hero.toggle_shows_at = world.now + spec.cast_time + until_shown
    return pressed
