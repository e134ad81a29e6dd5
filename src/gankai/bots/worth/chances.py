"""From the odds of a fight to the chance of winning it, and the odds that its stakes ask for."""

# mypyc: compile

import math


def win_chance(odds: float) -> float:
    """From 0 to 1. Odds of 1.2 win two fights in three, and two heroes against one nine in ten."""
    square = odds * odds
    return square * square / (1 + square * square)


def stakes_factor(loss: float, gain: float) -> float:
    """The factor on the odds that a fight needs, if losing and winning differ in price."""
    # The break-even odds are the fourth root. A beaten side mostly gets away, so half of that
    # exponent is used. Square roots, since they are the same on every machine.
    return math.sqrt(math.sqrt(math.sqrt(max(loss, 1.0) / max(gain, 1.0))))


def death_chance(damage: float) -> float:
    """From 0 to 1, for a hero who is expected to lose that many times the health that it has."""
    if damage >= 1:
        return min(0.97, 0.55 + 0.8 * (damage - 1))
    square = damage * damage
    return 0.55 * square * square
