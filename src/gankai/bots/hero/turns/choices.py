"""The commands and the plans among which a search in turns chooses."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.turns.board import TurnBoard
from gankai.bots.forecast.turns.habits import may_deny, skill_reaches
from gankai.bots.forecast.turns.units import NONE, RUN, STEADY, TurnAction, TurnPlan, TurnUnit

_DIAGONAL: Final = 0.7071067811865476
_PLAIN_STEPS: Final = [(0.0, 0.0), (-1.0, 0.0), (1.0, 0.0)]
_FINE_STEPS: Final = [
    (-0.5, 0.0),
    (0.5, 0.0),
    (0.0, 1.0),
    (0.0, -1.0),
    (-_DIAGONAL, _DIAGONAL),
    (-_DIAGONAL, -_DIAGONAL),
    (_DIAGONAL, _DIAGONAL),
    (_DIAGONAL, -_DIAGONAL),
]
"""In strides, along the lane and across it."""

_WORTH_A_WALK: Final = 3.0
"""A unit out of range is a target only if it has less health than so many attacks take."""

_MOST_VICTIMS: Final = 2


def team_plans(team: list[TurnUnit], foes: list[TurnUnit]) -> list[list[TurnPlan]]:
    """Each is a plan for every hero: all lane, all run, all hunt one foe, or all but one do."""
    plans = [[STEADY for _ in team], [RUN for _ in team]]
    hunts = [TurnPlan(victim.index, False) for victim in _victims(team, foes)]
    plans += [[hunt for _ in team] for hunt in hunts]
    for hunted in _victims(foes, team) if hunts and len(team) > 1 else []:
        plans.append([RUN if hero is hunted else hunts[0] for hero in team])
    return plans


def _victims(hunters: list[TurnUnit], heroes: list[TurnUnit]) -> list[TurnUnit]:
    """The weakest of the heroes whom a hunter could be hitting within two turns."""
    ranked: list[tuple[float, int]] = []
    for at, hero in enumerate(heroes):
        if any(one.reaches(hero, one.range + 2 * one.stride) for one in hunters):
            ranked.append((hero.hp, at))
    return [heroes[at] for _, at in sorted(ranked)[:_MOST_VICTIMS]]


def attacks(board: TurnBoard, hero: TurnUnit) -> list[TurnAction]:
    """At whatever it may attack in range, and at the weak a step beyond."""
    found: list[TurnAction] = []
    for unit in board.units:
        allowed = may_deny(board, unit) if unit.ours == hero.ours else unit.taken > 0
        step = hero.stride if unit.hp < _WORTH_A_WALK * hero.blow else 0.0
        if allowed and hero.reaches(unit, hero.range + step):
            found.append(TurnAction(NONE, unit.index, unit.x, unit.y))
    return found


def casts(board: TurnBoard, hero: TurnUnit) -> list[TurnAction]:
    """Each ready skill, at each unit that it would touch."""
    found: list[TurnAction] = []
    for at, skill in enumerate(hero.skills):
        if not hero.can_cast(skill, 0.0):
            continue
        for unit in board.foes_of(hero) if skill.harms else board.friends_of(hero):
            fits = unit.is_hero or (unit.is_minion and skill.hits_minions)
            fits = fits and (skill.harms or skill.helps_others or unit is hero)
            by_rim = skill.at_a_point and hero.reaches(unit, skill.range + skill.radius)
            if fits and (by_rim or skill_reaches(hero, skill, unit)):
                found.append(TurnAction(at, unit.index, unit.x, unit.y))
                if skill.on_caster:
                    break
    return found


def steps(board: TurnBoard, hero: TurnUnit, fine: bool) -> list[TurnAction]:
    """Standing, and a stride either way along the lane. With `fine`, also short and across."""
    found: list[TurnAction] = []
    axis, stride = board.axis, hero.stride
    for along, across in _PLAIN_STEPS + _FINE_STEPS if fine else _PLAIN_STEPS:
        x = hero.x + (axis.x * along - axis.y * across) * stride * hero.side
        y = hero.y + (axis.y * along + axis.x * across) * stride * hero.side
        found.append(TurnAction(NONE, NONE, x, y))
    return found
