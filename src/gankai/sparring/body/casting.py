"""Choosing a skill, and aiming it."""

# mypyc: compile

from typing import Final

from gankai.game.command import CommandKind
from gankai.game.terms import INSTANT, Activity, Targeting
from gankai.sparring.body.ground import WALK, Place, beside
from gankai.sparring.body.hero import Hero
from gankai.sparring.body.kit import Skill
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece, count_near, given

_HURT: Final = 0.65


def ready_skills(hero: Hero, picture: Picture) -> list[Skill]:
    ready: list[Skill] = []
    state = hero.state
    doing = state.activity
    if doing is Activity.CASTING or doing is Activity.DASHING or doing is Activity.STUNNED:
        return ready
    if state.abilities is None or not hero.happens(hero.habits.casts):
        return ready
    for ability in state.abilities:
        if ability.rank > 0 and ability.castable and not ability.ready_at > picture.now + INSTANT:
            skill = picture.kits.skills.get(ability.id)
            if skill is not None and not state.mana < given(ability.cost, skill.cost(ability.rank)):
                ready.append(skill)
    return ready


def mend(hero: Hero, picture: Picture, ready: list[Skill]) -> bool:
    """Heals or shields whoever needs it most."""
    me = hero.me
    for skill in ready:
        if skill.harms or not (skill.heals or skill.shields):
            continue
        patient, least = None, 0.5 if skill.ultimate else _HURT
        for friend in picture.friends:
            reach = max(skill.range, skill.radius) if skill.for_allies else 0.0
            if friend.health < least and (friend is me or me.to(friend) < reach):
                pressed = count_near(picture.foes, friend.x, friend.y, 700.0) > 0
                if pressed or (skill.heals and not skill.ultimate and not hero.homing):
                    patient, least = friend, friend.health
        if patient is not None:
            return _cast(hero, skill, patient, patient.x, patient.y)
    return False


def strike(hero: Hero, picture: Picture, ready: list[Skill], foe: Piece, all_in: bool) -> bool:
    """Casts at an enemy hero. Dashes, buffs and ultimates wait for a real fight or a kill."""
    me = hero.me
    for skill in ready:
        if not skill.harms:
            boosts = not (skill.heals or skill.shields or skill.for_allies)
            if boosts and all_in and me.short_of(foe) < (250 if skill.dashes else 50):
                closes = skill.dashes and me.short_of(foe) > 0
                x, y = (foe.x, foe.y) if closes else (2 * me.x - foe.x, 2 * me.y - foe.y)
                if closes or not skill.dashes or me.to(foe) < 250:
                    return _cast(hero, skill, me, x, y)
            continue
        kills = skill.damage(1, me.damage, given(hero.state.ability_power, 0.0)) > foe.bulk
        if skill.dashes and not all_in:
            continue
        if skill.ultimate and not kills and not (all_in and _is_worth_it(picture, foe)):
            continue
        if skill.hold > 0 and foe.held_until > picture.now + skill.wait + 0.4:
            continue
        if skill.repels and not kills and foe.range > 300:
            continue
        if _aim(hero, picture, skill, foe):
            return True
    return False


def escape(hero: Hero, ready: list[Skill], x: float, y: float) -> bool:
    for skill in ready:
        if skill.dashes and skill.aim is not Targeting.UNIT:
            return _cast(hero, skill, hero.me, x, y)
    return False


def clear(hero: Hero, picture: Picture, ready: list[Skill], prey: Piece, crowd: int) -> bool:
    """Spends spare mana on a monster, or on minions when it would hit `crowd` of them."""
    if hero.mana() < hero.habits.spare_mana:
        return False
    for skill in ready:
        if skill.harms and skill.hits_minions and not skill.ultimate:
            if skill.dashes and (crowd > 1 or hero.is_ranged()):
                continue
            centre = hero.me if skill.aim is Targeting.SELF else prey
            wide = skill.aim is not Targeting.DIRECTION or skill.pierces
            hit = count_near(picture.their_minions, centre.x, centre.y, skill.radius + 100)
            if (crowd <= 1 or (wide and hit >= crowd)) and _aim(hero, picture, skill, prey):
                return True
    return False


def _is_worth_it(picture: Picture, foe: Piece) -> bool:
    return foe.lasts < 6 or count_near(picture.foes, foe.x, foe.y, 900.0) > 1


def _aim(hero: Hero, picture: Picture, skill: Skill, foe: Piece) -> bool:
    me = hero.me
    if skill.aim is Targeting.UNIT:
        # With a step to spare, or the hero would be sent walking after it.
        return me.to(foe) < skill.range and _cast(hero, skill, foe, foe.x, foe.y)
    x, y = _lead(hero, picture, skill, foe)
    far = me.to_place(x, y)
    if skill.aim is Targeting.SELF:
        reaches = far < (skill.radius or me.range + foe.radius)
    elif skill.aim is Targeting.POINT:
        reaches = far < skill.range + skill.radius / 2
    else:
        reaches = far < skill.range - 30 and not _is_blocked(picture, skill, me, foe, x, y)
    if not reaches:
        return False
    scatter = hero.habits.scatter
    return _cast(hero, skill, foe, x + hero.stray(scatter), y + hero.stray(scatter))


def _lead(hero: Hero, picture: Picture, skill: Skill, foe: Piece) -> Place:
    seconds = skill.wait + (hero.me.to(foe) / skill.speed if skill.speed > 0 else 0.0)
    if foe.held_until > picture.now or abs(foe.vx) + abs(foe.vy) > 3 * WALK:
        return foe.x, foe.y
    age = picture.now - foe.seen_at
    seconds = (seconds + age) * hero.habits.leads - age
    return foe.x + foe.vx * seconds, foe.y + foe.vy * seconds


def _is_blocked(picture: Picture, skill: Skill, me: Piece, foe: Piece, x: float, y: float) -> bool:
    if skill.pierces or not skill.hits_minions:
        return False
    for minion in picture.their_minions:
        off = beside(minion.x, minion.y, me.x, me.y, x, y)
        if minion is not foe and off < skill.radius + minion.radius and me.to(minion) < me.to(foe):
            return True
    return False


def _cast(hero: Hero, skill: Skill, target: Piece, x: float, y: float) -> bool:
    if skill.aim is Targeting.UNIT:
        return hero.hands.press(CommandKind.CAST, skill.id, target=target.id)
    if skill.aim is Targeting.SELF:
        return hero.hands.press(CommandKind.CAST, skill.id)
    return hero.hands.press(CommandKind.CAST, skill.id, x, y)
