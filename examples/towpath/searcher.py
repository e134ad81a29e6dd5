"""The opponent: it tries each plan on a copy of the position, with the game's own `step`."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gankai import (
    NOBODY,
    Command,
    CommandKind,
    Description,
    Hits,
    InputError,
    Observation,
    Targeting,
    Team,
)
from gankai.errors import Problem

from .evaluation import evaluate
from .legality import can_attack, can_hit, refusal
from .playout import attack, cast, default_command, focus, move, ready_skills, retreat, skill_reach
from .rules import outcome, step
from .sheets import DESCRIPTION, TURN_LIMIT
from .state import HERO, MINION, TOWER, Piece, State
from .views import SIDES, state_of

DEPTH = 3
"""Turns that a plan is played for."""
FIRST_TURN_WEIGHT = 0.25
"""The next turn is surer than the last, and a gain that can wait should still be taken now."""
ASSAULT_WEIGHT = 0.6
"""How much it counts that the enemy might go all in, rather than play by default."""
BUILD = ("marlinspike", "tea_can", "gaff", "gaff")
_CHASE_RANGE = 9.0


class Plan(NamedTuple):
    """What a hero does in a playout. In any turn that it does not cover, the default applies."""

    first: Command | None = None
    """For the first turn only."""
    victim: int = NOBODY
    """An enemy hero to go for in every turn."""
    flees: bool = False


_DEFAULT = Plan()


class Searcher:
    """A controller for Towpath. It has no memory and no luck, and knows only its observation."""

    def __init__(self, description: Description, team: Team, seed: int) -> None:
        if description.name != DESCRIPTION.name:
            fix = "Add --game py:examples.towpath:Towpath."
            raise InputError(Problem("the searcher plays only Towpath", fix))
        self.side = SIDES[team]

    def step(self, observation: Observation) -> list[Command]:
        """Tries both heroes on one victim, then improves each hero's plan in turn."""
        state = state_of(observation)
        able = [hero for hero in state.heroes if hero.hp > 0 and not hero.stunned()]
        ours = [hero for hero in able if hero.side == self.side]
        if not ours:
            return []
        defaults = {hero.id: default_command(state, hero) for hero in able}
        assault = _assault(state, self.side)
        best: dict[int, Plan] = {}
        best_value = -math.inf

        def consider(plans: dict[int, Plan]) -> None:
            nonlocal best, best_value
            value = self._play_out(state, defaults, plans)
            # An assault can only lower the value, so a plan that is already beaten skips it.
            if assault and value > best_value:
                loss = value - self._play_out(state, defaults, plans | assault)
                value -= ASSAULT_WEIGHT * max(0.0, loss)
            if value > best_value:
                best, best_value = plans, value

        consider({})
        if len(ours) > 1 and (foes := _foes_near(state, ours)):
            consider({hero.id: Plan(flees=True) for hero in ours})
            for foe in foes:
                consider({hero.id: Plan(victim=foe.id) for hero in ours})
        for hero in ours:
            for plan in _plans(state, hero):
                if plan != best.get(hero.id) and not _is_same(plan.first, defaults[hero.id]):
                    consider(best | {hero.id: plan})
        return [
            _planned(state, hero, best.get(hero.id, _DEFAULT), True) or defaults[hero.id]
            for hero in ours
        ]

    def _play_out(
        self, root: State, defaults: Mapping[int, Command], plans: Mapping[int, Plan]
    ) -> float:
        """The value of the plans. `defaults` are the first turn's, which all playouts share."""
        state, value = root.copy(), 0.0
        for depth in range(min(DEPTH, TURN_LIMIT - root.turn)):
            commands = {}
            for hero in state.heroes:
                if hero.hp > 0 and not hero.stunned():
                    planned = _planned(state, hero, plans.get(hero.id, _DEFAULT), depth == 0)
                    commands[hero.id] = planned or (
                        default_command(state, hero) if depth else defaults[hero.id]
                    )
            step(state, commands)
            if depth == 0:
                value = FIRST_TURN_WEIGHT * evaluate(state, self.side)
            if outcome(state) is not None:
                break
        return value + evaluate(state, self.side)


def _planned(state: State, hero: Piece, plan: Plan, first_turn: bool) -> Command | None:
    if plan.flees:
        return retreat(hero)
    if victim := state.pieces.get(plan.victim):
        return focus(state, hero, victim)
    return plan.first if first_turn else None


def _is_same(a: Command | None, b: Command) -> bool:
    if a is None or a.kind is not b.kind:
        return False
    if a.kind is CommandKind.MOVE:
        return (a.x, a.y) == (b.x, b.y)
    return (a.target, a.name) == (b.target, b.name)


def _foes_near(state: State, heroes: list[Piece]) -> list[Piece]:
    return [
        foe
        for foe in state.heroes
        if foe.hp > 0 and foe.side != heroes[0].side
        if any(hero.reaches(foe, _CHASE_RANGE) for hero in heroes)
    ]


def _assault(state: State, side: int) -> dict[int, Plan]:
    """The enemy's plans if all go for the weakest of our heroes near them. Empty if none is."""
    enemies = [hero for hero in state.heroes if hero.side != side and hero.hp > 0]
    exposed = _foes_near(state, enemies) if enemies else []
    if not exposed:
        return {}
    victim = min(exposed, key=lambda hero: hero.hp)
    return {enemy.id: Plan(victim=victim.id) for enemy in enemies}


def _plans(state: State, hero: Piece) -> Iterator[Plan]:
    if len(hero.items) < len(BUILD):
        buy = Command(CommandKind.BUY, hero.id, name=BUILD[len(hero.items)])
        if refusal(state, hero, buy) is None:
            yield Plan(buy)
    near = [piece for piece in state.pieces.values() if hero.reaches(piece, _CHASE_RANGE)]
    yield from map(Plan, _casts(state, hero, near))
    if all(piece.side == hero.side for piece in near):
        return
    yield from map(Plan, _attacks(hero, near))
    yield Plan(retreat(hero))
    yield Plan(move(hero, hero.x + hero.side * hero.speed(), hero.y))
    if foes := _foes_near(state, [hero]):
        yield Plan(flees=True)
        yield from (Plan(victim=foe.id) for foe in foes)


def _attacks(hero: Piece, near: list[Piece]) -> Iterator[Command]:
    """At the weakest minion of each side, the enemy tower, and each enemy hero in range."""
    victims = [piece for piece in near if can_attack(hero, piece)]
    for side in (-hero.side, hero.side):
        if minions := [piece for piece in victims if piece.kind is MINION and piece.side == side]:
            yield attack(hero, min(minions, key=lambda minion: minion.hp))
    for piece in victims:
        if piece.kind is TOWER or (
            piece.kind is HERO and hero.reaches(piece, hero.stats.attack_range)
        ):
            yield attack(hero, piece)


def _casts(state: State, hero: Piece, near: list[Piece]) -> Iterator[Command]:
    """Each skill at each hero that it reaches, and at the weakest such minion."""
    for name, skill in ready_skills(state, hero):
        reach = skill_reach(skill)
        targets = [p for p in near if can_hit(skill, hero, p) and hero.reaches(p, reach)]
        aims = [piece for piece in targets if piece.kind is HERO]
        if skill.hits is Hits.ENEMIES and (minions := [p for p in targets if p.kind is MINION]):
            aims.append(min(minions, key=lambda minion: minion.hp))
        for aim in aims[:1] if skill.targeting is Targeting.SELF else aims:
            yield cast(hero, name, aim)
