"""Which commands the game accepts."""

import math

from gankai import Command, CommandKind, Hits, Refusal, SkillSheet, Targeting

from .sheets import DENY_BELOW, HEROES, ITEMS, SHOP, SKILLS
from .state import HERO, MINION, TOWER, Piece, State


def refusal(state: State, hero: Piece, command: Command) -> Refusal | None:
    """Why the hero cannot carry out the command in the coming turn, or None if it can."""
    if hero.hp <= 0:
        return Refusal.DEAD
    if hero.stunned() and command.kind not in (CommandKind.BUY, CommandKind.SELL):
        return Refusal.DISABLED
    match command.kind:
        case CommandKind.STOP:
            return None
        case CommandKind.MOVE:
            return _bad_place(command)
        case CommandKind.ATTACK:
            victim = state.pieces.get(command.target)
            return None if victim and can_attack(hero, victim) else Refusal.BAD_TARGET
        case CommandKind.CAST:
            return _bad_cast(state, hero, command)
        case CommandKind.BUY:
            return _bad_purchase(hero, command.name)
        case CommandKind.SELL:
            return None if command.name in hero.items else Refusal.NOT_OWNED
        case _:
            return Refusal.UNSUPPORTED


def can_attack(hero: Piece, victim: Piece) -> bool:
    """Any enemy, or a minion of its own that is weak enough to deny."""
    if victim.side != hero.side:
        return True
    return victim.kind is MINION and victim.hp < DENY_BELOW * victim.stats.health


def can_hit(skill: SkillSheet, caster: Piece, other: Piece) -> bool:
    if skill.hits is Hits.ALLIES:
        return other.kind is HERO and other.side == caster.side
    if other.side == caster.side:
        return False
    return other.kind is HERO if skill.hits is Hits.ENEMY_HEROES else other.kind is not TOWER


def _bad_place(command: Command) -> Refusal | None:
    return (
        None if math.isfinite(command.x * command.x + command.y * command.y) else Refusal.MALFORMED
    )


def _bad_cast(state: State, hero: Piece, command: Command) -> Refusal | None:
    names = HEROES[hero.name].skills
    if command.name not in names:
        return Refusal.UNKNOWN_NAME
    skill = SKILLS[command.name]
    if hero.ready_at[names.index(command.name)] > state.turn:
        return Refusal.ON_COOLDOWN
    if hero.mana < skill.cost[0]:
        return Refusal.NO_MANA
    if skill.targeting is Targeting.UNIT:
        target = state.pieces.get(command.target)
        return None if target and can_hit(skill, hero, target) else Refusal.BAD_TARGET
    return _bad_place(command) if skill.targeting is Targeting.POINT else None


def _bad_purchase(hero: Piece, item: str) -> Refusal | None:
    if item not in ITEMS:
        return Refusal.UNKNOWN_NAME
    if len(hero.items) >= SHOP.slots:
        return Refusal.NO_ROOM
    return Refusal.NO_GOLD if hero.gold < ITEMS[item].price else None
