"""The named levels, and the `skill` that runs through them."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from gankai.bots.params.declare import Value
from gankai.bots.params.settings import parameters

LEVELS = {"beginner": 0.0, "easy": 0.25, "medium": 0.5, "hard": 0.75, "master": 1.0}
"""The skill of each named level."""


class LevelScale:
    """Interpolates parameters between the named levels.

    It reads the levels when first needed, so that a fault in one harms no other profile.
    """

    def __init__(self, read: Callable[[str], Mapping[str, Value]]) -> None:
        self._read = read

    @cached_property
    def _levels(self) -> dict[str, Mapping[str, Value]]:
        return {name: self._read(name) for name in LEVELS}

    def at(self, skill: float) -> dict[str, Value]:
        """Numbers lie between those of the levels on either side. The rest are the nearer's."""
        levels = list(self._levels.values())
        below = min(int(skill * (len(levels) - 1)), len(levels) - 2)
        share = skill * (len(levels) - 1) - below
        low, high = levels[below], levels[below + 1]
        if share in (0, 1):
            return dict(high if share else low)
        values = dict(low if share < 0.5 else high)
        for key, declared in parameters().items():
            if key in low or key in high:
                start, end = low.get(key, declared.default), high.get(key, declared.default)
                values[key] = declared.clamp(start + (end - start) * share)
        return values

    def __reduce__(self) -> tuple[Any, ...]:
        return LevelScale, (self._levels.__getitem__,)
