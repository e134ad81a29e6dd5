"""Getting an attack to its victim in a game that gives it to the nearest enemy."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY, Kind, Targeting

_OTHER_MEASURES: Final = 1.42
"""A game may measure nearness along x plus y, which is up to this many times the straight line."""

_EIGHTH_TURN: Final = math.sqrt(0.5)
"""The sine and cosine of 45 degrees."""


@final
class NearestAttack:
    """One hero's choice of a filter, and of a place to stand, that make its victim the nearest."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        filters = rules.game.actions.attack_filters
        self._kinds: Final = {name: list(kinds) for name, kinds in filters.items()}
        self._narrowest_first: Final = sorted(filters, key=lambda name: len(set(filters[name])))
        self._stepping_for = NOBODY
        self._step_until = -FOREVER

    def filter_for(self, nearby: Surroundings, victim: UnitInfo) -> str:
        """The narrowest filter that gets `victim`, or else that allows it, or else none."""
        fallback = ""
        for name in self._narrowest_first:
            if victim.kind in self._kinds[name]:
                if _nearer(nearby.me, victim, self._rivals(nearby, victim, name), 1.0) is None:
                    return name
                fallback = fallback or name
        return fallback

    def struck(self, nearby: Surroundings, victim: UnitInfo) -> UnitInfo:
        """Who would take a hit that is meant for `victim`."""
        rivals = self._rivals(nearby, victim, self.filter_for(nearby, victim))
        return _nearer(nearby.me, victim, rivals, 1.0) or victim

    def is_sure_of(self, nearby: Surroundings, victim: UnitInfo) -> bool:
        """Whether `victim` is the nearest, however the game measures that."""
        rivals = self._rivals(nearby, victim, self.filter_for(nearby, victim))
        return _nearer(nearby.me, victim, rivals, _OTHER_MEASURES) is None

    def step(self, nearby: Surroundings, victim: UnitInfo) -> Vec2 | None:
        """Where to go for `victim` to be the nearest. None if it is, or if that does not pay."""
        me = nearby.me
        struck = self.struck(nearby, victim)
        if struck is victim or me.attack_speed <= 0 or not is_worth_a_step(nearby, victim, struck):
            return None
        # A step may cost one attack. If the victim is still hidden then, the next one is made.
        period = 1 / me.attack_speed
        if victim.id != self._stepping_for or nearby.now > self._step_until + period:
            self._stepping_for = victim.id
            self._step_until = max(nearby.now, me.strikes_at) + period
        farthest = me.speed * (self._step_until - nearby.now)
        rivals = self._rivals(nearby, victim, self.filter_for(nearby, victim))
        sheltered = nearby.tower_covering(me, 0.0) is None
        best: Vec2 | None = None
        for spot in _spots_round(me, victim):
            if me.distance(spot) > farthest or _nearer(spot, victim, rivals, 1.0) is not None:
                continue
            exposed = sheltered and nearby.tower_covering(spot, 0.0) is not None
            if not exposed and self._rules.router.is_clear(me.x, me.y, spot.x, spot.y):
                best, farthest = spot, me.distance(spot)
        return best

    def _rivals(self, nearby: Surroundings, victim: UnitInfo, name: str) -> list[UnitInfo]:
        """The other units that the game could choose under that filter."""
        kinds = self._kinds.get(name)
        units: list[UnitInfo] = [*nearby.enemies, *nearby.minions, *nearby.structures]
        if kinds is None or Kind.MONSTER in kinds:
            units += [unit for unit in nearby.world.monsters if unit.kind is Kind.MONSTER]
        me = nearby.me
        gap = max(0.0, me.gap(victim))
        return [
            unit
            for unit in units
            if unit.id != victim.id
            and me.gap(unit) <= gap
            and not unit.invulnerable
            and (kinds is None or unit.kind in kinds)
        ]


def is_worth_a_step(nearby: Surroundings, victim: UnitInfo, struck: UnitInfo) -> bool:
    """Whether a hit is so much better on `victim`: it kills, or would go to a mere minion."""
    if _is_minor(struck) and not _is_minor(victim):
        return True
    me, model = nearby.me, nearby.damage_model
    most = model.attack(me, victim)
    if victim.kind is Kind.HERO:
        for slot in me.slots:
            if slot.ability.targeting is Targeting.UNIT and me.can_cast(slot, nearby.now):
                most = max(most, model.cast(me, slot, victim))
    return most >= victim.total_hp()


def _is_minor(unit: UnitInfo) -> bool:
    return unit.kind is Kind.MINION or unit.kind is Kind.SUMMON or unit.kind is Kind.MONSTER


def _nearer(at: Vec2, victim: UnitInfo, rivals: list[UnitInfo], margin: float) -> UnitInfo | None:
    """The nearest rival, if it is nearer than `margin` times the way to `victim`."""
    nearest: UnitInfo | None = None
    least = at.distance(victim) * margin
    for rival in rivals:
        distance = at.distance(rival)
        if distance < least:
            nearest, least = rival, distance
    return nearest


def _spots_round(me: UnitInfo, victim: UnitInfo) -> list[Vec2]:
    """Places on two rings round `victim`, each starting on the hero's side."""
    spots = []
    contact = me.radius + victim.radius
    for radius in (max(contact, me.range / 2), max(contact, me.range / 5)):
        first = victim.towards(me, radius)
        dx, dy = first.x - victim.x, first.y - victim.y
        for _ in range(8):
            spots.append(Vec2(victim.x + dx, victim.y + dy))
            dx, dy = (dx - dy) * _EIGHTH_TURN, (dx + dy) * _EIGHTH_TURN
    return spots
