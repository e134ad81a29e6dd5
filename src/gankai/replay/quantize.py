"""How finely a replay stores numbers, and the whole number that stands for each."""

# mypyc: compile

import math
from statistics import median
from typing import Final

from gankai.game import Description

MOMENT: Final = 1000.0
"""Steps in a second."""
FINE: Final = 10_000.0
"""Steps in 1, for fractions and for numbers that may be fractions."""

_WALK: Final = 350.0
_LANE: Final = 10_000.0
_HEALTH_STEPS: Final = 2000.0
_MAX_STEPS: Final = 2.0**48
"""So that a second difference still fits the whole numbers of JavaScript."""


def length_steps(description: Description) -> float:
    """Steps in one of the game's lengths: a hero takes 350 or more to walk for a second."""
    if description.scale is not None:
        return _power_of_ten(description.scale)
    speeds = [hero.stats.move_speed for hero in description.heroes.values()]
    speeds = [speed for speed in speeds if speed > 0]
    if speeds:
        return _power_of_ten(_WALK / median(speeds))
    span = max(math.dist(lane.points[0], lane.points[-1]) for lane in description.map.lanes)
    return _power_of_ten(_LANE / span) if span > 0 else FINE


def amount_steps(description: Description) -> float:
    """Steps in one point of health, mana, damage or gold."""
    healths = [hero.stats.health for hero in description.heroes.values() if hero.stats.health > 0]
    return max(10.0, _power_of_ten(_HEALTH_STEPS / median(healths))) if healths else 1000.0


def _power_of_ten(least: float) -> float:
    """Decimal steps give back a number that a person typed as it was typed."""
    return float(f"1e{math.ceil(math.log10(min(max(least, 1e-9), 1e9)))}")


def quantize(value: float, steps: float) -> int:
    """The value's code: 0 is unknown, 1 infinite, 2 and up the steps from zero, with its sign."""
    size = abs(value) * steps
    if size < _MAX_STEPS:
        code = int(size + 2.5)
    elif size != size:
        return 0
    else:
        code = 1 if math.isinf(value) else int(_MAX_STEPS)
    return -code if value < 0.0 and code != 2 else code


def dequantize(code: int, steps: float) -> float:
    """The value for a code from `quantize`. `steps` is how many make 1."""
    if code >= 2:
        return float(code - 2) / steps
    if code <= -2:
        return float(code + 2) / steps
    return math.nan if code == 0 else math.inf if code > 0 else -math.inf
