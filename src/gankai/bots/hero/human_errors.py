"""The mistakes that a hero is making in this engagement."""

# mypyc: compile

from random import Random
from typing import Final, final

from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.params.resolved import Params
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, INSTANT

_LULL: Final = 3.0
"""Seconds with no enemy hero near that end an engagement."""

_WISH_LASTS: Final = 1.5
"""A wish to cast that is not renewed for this many seconds has passed."""


@final
class HumanErrors:
    def __init__(self, random: Random) -> None:
        self._random: Final = random
        self._until = -FOREVER
        self._enemy_near_at = -FOREVER
        self._salt = 0
        self._stray = Vec2(0.0, 0.0)
        self._hesitation = 0.0
        self._wished_from = -FOREVER
        self._wished_at = -FOREVER
        self.confidence = 1.0
        """What it takes its own damage to be, over what that is."""
        self.hits_nearest = False
        self.dodges = False
        self.kites = False

    def renew(self, nearby: Surroundings) -> None:
        """Draws anew when an engagement begins, or the last has gone on for long."""
        now = nearby.now
        begins = bool(nearby.enemies) and now - self._enemy_near_at > _LULL
        if nearby.enemies:
            self._enemy_near_at = now
        if not begins and now < self._until:
            return
        params = nearby.params
        errors = params.errors
        self._until = now + errors.span
        self._salt = self._random.getrandbits(16)
        self.confidence = 1.0 + self._either_way() * errors.judgement
        self._stray = Vec2(self._either_way() * errors.aim, self._either_way() * errors.aim)
        self._hesitation = (0.75 + self._either_way() / 4) * errors.hesitation
        self.hits_nearest = self._happens(errors.target)
        self.dodges = self._happens(params.dodge.chance)
        self.kites = self._happens(params.kite.chance)

    def astray(self, spot: Vec2) -> Vec2:
        """Where a skill that is meant for `spot` goes."""
        return Vec2(spot.x + self._stray.x, spot.y + self._stray.y)

    def hesitates(self, now: float) -> bool:
        """Whether a cast that it wants now must wait."""
        if self._hesitation <= 0:
            return False
        if now - self._wished_at > _WISH_LASTS:
            self._wished_from = now
        self._wished_at = now
        if now + INSTANT < self._wished_from + self._hesitation:
            return True
        self._wished_at = -FOREVER
        return False

    def forgets(self, skill: int, params: Params) -> bool:
        """For the skill at that place in its kit."""
        chance: float = params.errors.forgets
        return chance > 0 and self._luck(skill) < chance

    def mistiming(self, minion: int, params: Params) -> float:
        """Seconds by which it misreads when that minion is due."""
        most: float = params.errors.last_hit
        return most * (2 * self._luck(minion) - 1) if most > 0 else 0.0

    def _luck(self, key: int) -> float:
        """From 0 to 1, and the same for a key throughout the engagement."""
        mixed = (key % 65_521 + 1) * 40_503 + self._salt
        return mixed % 65_521 * (mixed % 251 + 1) % 1009 / 1009

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance

    def _either_way(self) -> float:
        return 2 * self._random.random() - 1
