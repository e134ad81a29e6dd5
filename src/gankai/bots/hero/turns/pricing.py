"""What a position in a forecast in turns is worth, in hero-seconds."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.forecast.turns.board import TurnBoard
from gankai.bots.forecast.turns.habits import post
from gankai.bots.forecast.turns.units import NONE, TurnUnit
from gankai.bots.hero.laning.prices import last_hit_price, read_lane
from gankai.bots.hero.mind import Mind
from gankai.bots.world.scale import WALKING_SPEED
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.effects import MANA_SHARE

_HEALTH: Final = 1.5
"""Health is priced by its square root, so that the last of it is the dearest, times this."""

_MANA: Final = 0.25
"""Most of what mana would buy is on the board already, so only this share of its price counts."""

_LAST_HIT: Final = 1.7
_PUSH: Final = 0.5
_STRUCTURE: Final = 0.6
"""Factors on the usual prices, fitted in play. A board shows only the start of a push."""

_ASTRAY: Final = 1.5 / WALKING_SPEED
"""For each unit of distance between a hero and its place behind its wave."""

_BY_OUTLOOK: Final = 0.6
"""A team that would win the tie-break minds its health up to this share more, and one that would
lose it as much less."""


@final
class BoardPrices:
    """The prices of one board's units, as one hero sees them."""

    def __init__(self, board: TurnBoard, mind: Mind) -> None:
        read_lane(mind)
        worth = mind.worth
        self._board: Final = board
        self._whole: Final[list[float]] = []
        """For each unit: a hero's life, a minion's last hit, or a structure's fall."""
        self._bars: Final[list[float]] = []
        self._mana: Final[list[float]] = []
        self._push: Final = max(0.0, mind.laning.push) * _PUSH
        caution: float = mind.params.turns.caution / mind.human_errors.damage_bias
        self._caution: Final = caution * (1 + _BY_OUTLOOK * worth.standing.outlook())
        for unit in board.units:
            info = unit.info
            bar = mana = 0.0
            if isinstance(info, HeroInfo):
                whole, bar = worth.life(info), worth.bar(info)
                mana = MANA_SHARE * bar / info.max_mana if info.max_mana > 0 else 0.0
            elif unit.is_minion:
                whole = last_hit_price(mind, info) * _LAST_HIT
            else:
                whole = worth.structure(info) * _STRUCTURE
            self._whole.append(whole)
            self._bars.append(bar * _HEALTH)
            self._mana.append(mana * _MANA)

    def balance(self) -> float:
        """How the board stands now for us. Only the difference between two means anything."""
        board = self._board
        value = 0.0
        for hero in board.heroes:
            value += self._hero(hero) * (self._caution if hero.ours else -1.0)
            if hero.hp > 0:
                astray = abs(board.advance(hero, hero.side) - post(board, hero))
                value -= hero.side * _ASTRAY * astray
        for unit in board.others:
            whole = self._whole[unit.index]
            if unit.is_structure:
                value += unit.side * whole * math.sqrt(unit.hp / unit.max_hp)
            else:
                value += unit.side * self._push * unit.hp
                if unit.killer != NONE and board.units[unit.killer].is_hero:
                    value += board.units[unit.killer].side * whole
        return value

    def _hero(self, hero: TurnUnit) -> float:
        at = hero.index
        if hero.hp <= 0:
            return -self._whole[at]
        poison = hero.poison * max(0.0, hero.poison_ends - self._board.turn)
        share = max(0.0, hero.hp - poison) / hero.max_hp
        return self._bars[at] * math.sqrt(share) - self._mana[at] * hero.mana_spent()
