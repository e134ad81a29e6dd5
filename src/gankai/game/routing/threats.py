"""Discs of ground that hurt whoever walks through them."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.routing.capsule import distance


@final
@mypyc_attr(acyclic=True)
class Threat:
    """A disc that deals `damage` for each unit of distance walked in it."""

    def __init__(self, x: float, y: float, radius: float, damage: float) -> None:
        self.x: Final = x
        self.y: Final = y
        self.radius: Final = radius
        self.damage: Final = damage

    def chord(self, ax: float, ay: float, bx: float, by: float) -> float:
        """How much of the line from a to b lies inside."""
        dx, dy = bx - ax, by - ay
        x, y = self.x - ax, self.y - ay
        squared = dx * dx + dy * dy
        across = x * dy - y * dx
        room = self.radius * self.radius * squared - across * across
        if not room > 0:
            return 0.0
        along, half = x * dx + y * dy, math.sqrt(room)
        inside = min(squared, along + half) - max(0.0, along - half)
        return inside / math.sqrt(squared) if inside > 0 else 0.0


def damage_between(threats: list[Threat], ax: float, ay: float, bx: float, by: float) -> float:
    """What the straight walk from a to b takes."""
    damage = 0.0
    for threat in threats:
        damage += threat.damage * threat.chord(ax, ay, bx, by)
    return damage


def damage_along(
    threats: list[Threat], x: float, y: float, corners: list[tuple[float, float]]
) -> float:
    """What the walk from (`x`, `y`) through the corners takes."""
    damage = 0.0
    for to_x, to_y in corners:
        damage += damage_between(threats, x, y, to_x, to_y)
        x, y = to_x, to_y
    return damage


def least_damage(threats: list[Threat], ax: float, ay: float, bx: float, by: float) -> float:
    """What any walk from a to b must take, because it starts or ends inside a threat."""
    damage = 0.0
    for threat in threats:
        start = min(threat.radius, distance(ax, ay, threat.x, threat.y))
        end = min(threat.radius, distance(bx, by, threat.x, threat.y))
        damage += threat.damage * abs(start - end)
    return damage
