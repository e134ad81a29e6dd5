"""How fast health comes back: as the description says, or else as seen on our own heroes."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo
from gankai.game.trait_table import HEALS

_USUAL_FOUNTAIN: Final = 0.1
"""The share of full health a second that a fountain is taken to restore, until one is seen."""

_CALM: Final = 8.0
"""Seconds unhurt after which a hero is taken to be resting."""

_MEMORY: Final = 20.0
"""About so many seconds of watching make up an estimate."""


@final
class _Rate:
    """A running mean of shares of full health a second, which starts from a guess."""

    def __init__(self, stated: float | None, guess: float) -> None:
        self.value = guess if stated is None else stated
        self._is_stated: Final = stated is not None
        self._watched = 0.0

    def add(self, gained: float, seconds: float) -> None:
        if not self._is_stated:
            self._watched = min(_MEMORY, self._watched + seconds)
            self.value += (gained - self.value * seconds) / max(self._watched, seconds)


@final
class HealingModel:
    """The rates at which a fountain and rest restore health, beyond a hero's own regeneration."""

    def __init__(self, rules: GameInfo) -> None:
        stated = rules.game.regeneration
        self._rules: Final = rules
        self._fountain: Final = _Rate(stated.fountain, _USUAL_FOUNTAIN)
        self._resting: Final = _Rate(stated.resting, 0.0)
        self._resting_after: Final[float] = stated.resting_after
        self._last: dict[int, HeroInfo] = {}

    def watch(self, world: WorldState) -> None:
        """Measures what our wounded heroes have regained since the last look."""
        radius, home = self._rules.fountain_radius, self._rules.home
        for hero in world.allies:
            before = self._last.get(hero.id)
            if before is None or hero.time <= before.time or hero.hurt_at > before.time:
                continue
            if hero.hp >= hero.max_hp or hero.max_hp != before.max_hp:
                continue
            if before.has_trait(HEALS, before.time) or hero.has_trait(HEALS, hero.time):
                continue
            seconds = hero.time - before.time
            gained = hero.health_share() - before.health_share() - _own_rate(hero) * seconds
            was_in, is_in = before.within(radius, home), hero.within(radius, home)
            if radius > 0 and was_in and is_in:
                self._fountain.add(gained, seconds)
            elif not (was_in or is_in) and before.time - hero.hurt_at >= _CALM:
                self._resting.add(gained, seconds)
        self._last = {hero.id: hero for hero in world.allies}

    def rest_time(self, hero: HeroInfo, share: float) -> float:
        """Seconds that the hero takes to regain that share of its health, away from harm."""
        rate = _own_rate(hero) + max(0.0, self._resting.value)
        return self._resting_after + share / max(rate, 1e-9)

    def fountain_time(self, hero: HeroInfo, share: float) -> float:
        """The same in the fountain, once it is there."""
        rate = _own_rate(hero) + max(0.0, self._fountain.value)
        return min(share / max(rate, 1e-9), self.rest_time(hero, share))

    def fountain_heals(self) -> bool:
        """Whether there is a fountain, and it heals much faster than rest does."""
        least = max(_USUAL_FOUNTAIN / 20, 1.5 * self._resting.value)
        return self._rules.fountain_radius > 0 and self._fountain.value > least


def _own_rate(hero: HeroInfo) -> float:
    return (hero.type.regen + hero.type.regen_growth * (hero.level - 1)) / max(hero.max_hp, 1e-6)
