"""How good a position is, in gold."""

import math

from .playout import post
from .rules import outcome
from .sheets import ITEMS
from .state import TOWER, Piece, State

WIN = 3000.0
LIFE = 600.0
HEALTH = 28.0
"""Times the square root of a hero's health, since its last points matter most."""
CAUTION = 0.2
"""The share by which our own health counts for more than the enemy's."""
TOWER_HEALTH = 16.0
"""Likewise."""
LAST_HIT = 30.0
"""For the tie-break, beyond its gold."""
MANA = 0.5
SPENT_GOLD = 0.3
"""What a coin gains by becoming an item."""
OFF_POST = 2.0
"""For each metre between one of our heroes and its place behind the wave."""


def evaluate(state: State, side: int) -> float:
    """What the side has, less what its enemy has."""
    value = WIN * side * (outcome(state) or 0)
    for hero in state.heroes:
        value += side * hero.side * _hero_value(hero)
        if hero.side == side and hero.hp > 0:
            value += CAUTION * HEALTH * math.sqrt(hero.hp)
            value -= OFF_POST * abs(hero.x - post(state, hero))
    for piece in state.pieces.values():
        if piece.kind is TOWER:
            value += side * piece.side * TOWER_HEALTH * math.sqrt(piece.hp)
    # Rounded, so that the order of the terms, which differs by side, decides no tie.
    return round(value, 6)


def _hero_value(hero: Piece) -> float:
    value = LAST_HIT * hero.last_hits + hero.earned
    if hero.hp > 0:
        value += LIFE + HEALTH * math.sqrt(hero.hp) + MANA * hero.mana
        for item in hero.items:
            value += SPENT_GOLD * ITEMS[item].price
    return value
