"""Which sheet a unit has and what its numbers are by now, where the game does not say."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo, UnitType
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.arithmetic import total
from gankai.game.copying import unit_with_stats
from gankai.game.observation import Observation, Player, Unit
from gankai.game.sheets import Stats
from gankai.game.terms import FOREVER, Kind, known

_HALVING_ARMOUR: Final = 100.0
"""The armour that is taken to halve damage, in a game that does not say what a unit resists."""

_SAME_PLACE: Final = 100.0
_MOST_LEVELS: Final = 100
_MOST_KEPT: Final = 4096


def has_gaps(unit: Unit) -> bool:
    """Whether the game left out the unit's name or one of its main stats."""
    numbers = unit.max_hp + unit.attack_damage + unit.attack_speed + unit.physical_resist
    return not known(numbers) or not unit.name


@final
class _GrownStats:
    """A sheet's stats after so many levels or minutes, with those of items."""

    def __init__(self, type: UnitType, steps: int, items: list[Stats]) -> None:
        parts = [(type.sheet.stats, 1), (type.sheet.growth, steps)] + [(one, 1) for one in items]

        def summed(stat: str) -> float:
            return total([getattr(stats, stat) * times for stats, times in parts])

        def resisted(stat: str) -> float:
            points = max(0.0, summed(stat))
            return points / (points + _HALVING_ARMOUR)

        self.health: Final = summed("health")
        self.damage: Final = summed("attack_damage")
        self.power: Final = summed("ability_power")
        self.attack_speed: Final = summed("attack_speed") * (1 + summed("attack_haste"))
        self.speed: Final = summed("move_speed") * (1 + summed("move_haste"))
        self.physical_resist: Final = resisted("armour")
        self.magic_resist: Final = resisted("magic_resist")


@final
class StatEstimator:
    """Fills in what an observation leaves out of a unit, from sheets, levels and items."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self._numbers: Final[dict[tuple[UnitType, int, tuple[str, ...]], _GrownStats]] = {}
        self._heroes: Final[dict[int, Unit]] = {}
        """Each as it was last completed, which outlasts fog and death."""
        self._players: tuple[Player, ...] = ()
        self._allies: list[HeroInfo] = []

    def begin(self, observation: Observation, allies: list[HeroInfo]) -> None:
        """Takes in the scoreboard and our heroes, from which levels are estimated."""
        self._players = observation.players
        self._allies = allies

    def complete(self, unit: Unit, before: Unit | None, time: float) -> Unit:
        """The unit with its gaps filled. `before` is the last result for the same unit."""
        is_hero = unit.kind is Kind.HERO
        if is_hero:
            before = self._heroes.get(unit.id)
        name = unit.name or (self._identify(unit, time) if before is None else before.name)
        type = self._rules.type_of(unit.kind, name)
        most = unit.hp if before is None else max(unit.hp, before.max_hp)
        if is_hero:
            numbers = self._of_hero(unit, type, self._level(unit, type, most))
        else:
            numbers = self._grown(type, int(max(0.0, time) / 60), ())
        # Too high a guess would have a healthy hero think itself hurt for ever.
        if (self._shown_level(unit) > 0) if is_hero else (before is None):
            most = max(most, numbers.health)
        whole = unit_with_stats(
            unit,
            name=name,
            max_hp=_or(unit.max_hp, most),
            move_speed=_or(unit.move_speed, numbers.speed / self._rules.scale),
            attack_damage=_or(unit.attack_damage, numbers.damage),
            attack_speed=_or(unit.attack_speed, numbers.attack_speed),
            physical_resist=_or(unit.physical_resist, numbers.physical_resist),
            magic_resist=_or(unit.magic_resist, numbers.magic_resist),
        )
        if is_hero:
            self._heroes[unit.id] = whole
        return whole

    def complete_state(self, hero: HeroInfo) -> None:
        """Estimates the hero's level and ability power, where the game hides them."""
        state = hero.unit.hero
        if state is None or state.level <= 0 or not known(state.ability_power):
            hero.level = self._level(hero.unit, hero.type, hero.max_hp)
            if state is None or not known(state.ability_power):
                hero.power = self._of_hero(hero.unit, hero.type, hero.level).power

    def _of_hero(self, unit: Unit, type: UnitType, level: int) -> _GrownStats:
        return self._grown(type, level - 1, () if unit.hero is None else unit.hero.items)

    def _grown(self, type: UnitType, steps: int, items: tuple[str, ...]) -> _GrownStats:
        numbers = self._numbers.get((type, steps, items))
        if numbers is None:
            if len(self._numbers) >= _MOST_KEPT:
                self._numbers.clear()
            sheets = self._rules.game.items
            numbers = _GrownStats(type, steps, [sheets[id].stats for id in items if id in sheets])
            self._numbers[type, steps, items] = numbers
        return numbers

    def _shown_level(self, unit: Unit) -> int:
        if unit.hero is not None and unit.hero.level > 0:
            return unit.hero.level
        for player in self._players:
            if player.hero == unit.id:
                return player.level
        return 0

    def _level(self, unit: Unit, type: UnitType, most_health: float) -> int:
        """As shown; or else as its health suggests, and no lower than our own heroes'."""
        shown = self._shown_level(unit)
        if shown > 0:
            return shown
        gained = (most_health - type.health) / type.health_growth if type.health_growth > 0 else 0.0
        ours = [self._shown_level(ally.unit) for ally in self._allies]
        return max(
            1, sum(ours) // max(1, len(ours)), 1 + int(min(float(_MOST_LEVELS), gained + 0.5))
        )

    def _identify(self, unit: Unit, time: float) -> str:
        """By the scoreboard, the map, or the health with which it is first seen."""
        rules = self._rules
        health = _or(unit.max_hp, unit.hp)
        if unit.kind is Kind.HERO:
            for player in self._players:
                if player.hero == unit.id and player.name:
                    return player.name
            # A wrong guess would have it cast abilities that it lacks, so only a sure one counts.
            alike = [one.name for one in rules.types_of(Kind.HERO) if one.health == health]
            return alike[0] if len(alike) == 1 else ""
        place = Vec2(unit.x * rules.scale, unit.y * rules.scale)
        for structure in rules.game.map.structures:
            at = Vec2(structure.at[0], structure.at[1])
            if structure.kind is unit.kind and structure.unit and at.within(_SAME_PLACE, place):
                return structure.unit
        name = ""
        least = FOREVER
        for type in rules.types_of(unit.kind):
            off = abs(type.health + type.health_growth * time / 60 - health)
            if off < least:
                name = type.name
                least = off
        return name


def _or(value: float, otherwise: float) -> float:
    return value if known(value) else otherwise
