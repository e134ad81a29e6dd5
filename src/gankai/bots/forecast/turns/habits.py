"""The quick rules by which a forecast in turns has a hero of either side follow its plan."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.bots.forecast.turns.board import TurnBoard
from gankai.bots.forecast.turns.skills import TurnSkill
from gankai.bots.forecast.turns.units import NONE, TurnUnit

_RUNS_BELOW: Final = 0.25
"""Under this share of its health, a hero keeps away from enemy heroes."""

_DIVES_FOR: Final = 4.0
"""A hero stays under a tower for a victim that so many attacks would kill."""

_MARGIN: Final = 50.0
"""A hero waits this far outside the range of an enemy tower."""


def follow_plan(board: TurnBoard, hero: TurnUnit) -> None:
    """Sets the hero's `action` for the coming turn."""
    plan = hero.plan
    if plan.runs:
        _walk_to(board, hero, board.base(hero.side))
    elif plan.victim != NONE and board.units[plan.victim].hp > 0:
        _hunt(board, hero, board.units[plan.victim])
    else:
        _play_lane(board, hero)


def post(board: TurnBoard, hero: TurnUnit) -> float:
    """The `advance` at which a hero waits: behind its foremost minion or its tower, and safe."""
    side = hero.side
    front = board.base(side)
    for friend in board.friends_of(hero):
        if not friend.is_hero and friend.hp > 0:
            front = max(front, board.advance(friend, side))
    place = front - 0.4 * hero.range
    for foe in board.foes_of(hero):
        if foe.is_structure and foe.hp > 0 and foe.blow > 0:
            place = min(place, board.advance(foe, side) - foe.range - hero.radius - _MARGIN)
    return place


def skill_reaches(hero: TurnUnit, skill: TurnSkill, target: TurnUnit) -> bool:
    """Whether a cast at `target` from here would touch it."""
    return hero.reaches(target, skill.radius if skill.on_caster else skill.range)


def may_deny(board: TurnBoard, minion: TurnUnit) -> bool:
    """Whether the game lets its own side's heroes attack it."""
    return minion.is_minion and 0 < minion.hp < board.denies * minion.max_hp


def _walk_to(board: TurnBoard, hero: TurnUnit, advance: float) -> None:
    along = (advance - board.advance(hero, hero.side)) * hero.side
    hero.action.set(NONE, NONE, hero.x + board.axis.x * along, hero.y + board.axis.y * along)


def _attack(hero: TurnUnit, victim: TurnUnit) -> None:
    hero.action.set(NONE, victim.index, victim.x, victim.y)


def _hunt(board: TurnBoard, hero: TurnUnit, victim: TurnUnit) -> None:
    """It gives up under a tower's fire or when it is about to die, unless the kill is near."""
    gives_up = hero.hp < _RUNS_BELOW * hero.max_hp and hero.hp < victim.hp
    for unit in board.others:
        if unit.is_structure and unit.target == hero.index and unit.hp > 0:
            gives_up = gives_up or victim.hp > _DIVES_FOR * hero.blow
    if gives_up:
        _walk_to(board, hero, board.base(hero.side))
    else:
        _fight(board, hero, victim)


def _fight(board: TurnBoard, hero: TurnUnit, victim: TurnUnit) -> None:
    at: i64 = 0
    for skill in hero.skills:
        if skill.harms and hero.can_cast(skill, board.turn) and skill_reaches(hero, skill, victim):
            hero.action.set(at, victim.index, victim.x, victim.y)
            return
        at += 1
    _attack(hero, victim)


def _play_lane(board: TurnBoard, hero: TurnUnit) -> None:
    rival: TurnUnit | None = None
    prey: TurnUnit | None = None
    tower: TurnUnit | None = None
    fire, hunted = 0.0, False
    for foe in board.foes_of(hero):
        if foe.hp <= 0:
            continue
        in_range = foe.taken > 0 and hero.reaches(foe, hero.range)
        if foe.is_hero:
            hunted = hunted or foe.reaches(hero, foe.range + foe.stride)
            if in_range and (rival is None or foe.hp < rival.hp):
                rival = foe
        elif foe.target == hero.index:
            fire += foe.blow
        elif in_range and foe.is_structure:
            tower = foe
        if in_range and foe.is_minion and foe.hp <= hero.blow * foe.taken:
            prey = foe
    if rival is not None and rival.hp + rival.shield <= hero.blow * rival.taken:
        _attack(hero, rival)
    elif fire > hero.blow / 2 or (hunted and hero.hp < _RUNS_BELOW * hero.max_hp):
        _walk_to(board, hero, board.base(hero.side))
    elif prey is not None:
        _attack(hero, prey)
    elif not _heals(board, hero):
        victim = _denied(board, hero) or tower
        if rival is not None:
            _fight(board, hero, rival)
        elif victim is not None:
            _attack(hero, victim)
        else:
            _walk_to(board, hero, post(board, hero))


def _denied(board: TurnBoard, hero: TurnUnit) -> TurnUnit | None:
    for friend in board.friends_of(hero):
        dies = may_deny(board, friend) and friend.hp <= hero.blow * friend.taken
        if dies and hero.reaches(friend, hero.range):
            return friend
    return None


def _heals(board: TurnBoard, hero: TurnUnit) -> bool:
    at: i64 = 0
    for skill in hero.skills:
        if skill.heal > 0 and not skill.harms and hero.can_cast(skill, board.turn):
            for ally in board.heroes:
                needs = ally.ours == hero.ours and 0 < ally.hp <= ally.max_hp - skill.heal
                within = ally is hero or (skill.helps_others and skill_reaches(hero, skill, ally))
                if needs and within:
                    hero.action.set(at, ally.index, ally.x, ally.y)
                    return True
        at += 1
    return False
