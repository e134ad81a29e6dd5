"""A unit as a player sees it, with a guess for whatever the game does not say."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.game.observation import Unit
from gankai.game.terms import Kind
from gankai.game.trait_table import BLOCKS_DAMAGE, STOPS_WALKING, UNTARGETABLE, TraitTable


def or_default(value: float, guess: float) -> float:
    """The value, or `guess` if the game did not send it."""
    return value if value == value else guess


@final
@mypyc_attr(acyclic=True)
class SeenUnit:
    """`unit` as it was seen at `seen_at`, and where it should be `age` seconds later."""

    def __init__(
        self, unit: Unit, traits: TraitTable, scale: float, seen_at: float, age: float
    ) -> None:
        vx, vy = or_default(unit.vx, 0.0) * scale, or_default(unit.vy, 0.0) * scale
        structure = unit.kind is Kind.TOWER or unit.kind is Kind.CORE
        invulnerable, held_until = False, 0.0
        if unit.statuses:
            invulnerable = traits.active(unit) & (BLOCKS_DAMAGE | UNTARGETABLE) != 0
            held_until = max(0.0, traits.until(unit, STOPS_WALKING))
        full = max(or_default(unit.max_hp, unit.hp), 1e-9)
        self.unit: Final = unit
        self.id: Final[i64] = unit.id
        self.seen_at: Final = seen_at
        self.x = unit.x * scale + vx * age
        self.y = unit.y * scale + vy * age
        self.vx: Final = vx
        self.vy: Final = vy
        self.hp: Final = unit.hp
        self.health: Final = unit.hp / full
        self.radius: Final = or_default(unit.radius * scale, 0.0)
        self.range: Final = or_default(unit.attack_range * scale, 750.0 if structure else 150.0)
        self.damage: Final = or_default(unit.attack_damage, full / 20)
        self.vulnerability: Final = max(1.0 - or_default(unit.physical_resist, 0.0), 0.01)
        """The share of an attack's damage that gets through."""
        self.target: Final[i64] = unit.target
        self.invulnerable: Final = invulnerable
        self.held_until: Final = held_until
        self.attack_dps: Final = self.damage * or_default(unit.attack_speed, 1.0)
        self.dps = self.attack_dps
        """With a hero's abilities counted."""
        self.effective_hp = unit.hp / self.vulnerability
        """The raw damage that kills it."""
        self.odds = 1.0
        """For an enemy hero: our strength over theirs, if we went for it."""
        self.time_to_kill = math.inf
        """For an enemy hero: the seconds that it would then live."""
        self.in_combat = False

    def distance(self, other: "SeenUnit") -> float:
        """From its centre to the other's."""
        return self.distance_to(other.x, other.y)

    def distance_to(self, x: float, y: float) -> float:
        """From its centre to the point."""
        dx, dy = x - self.x, y - self.y
        return math.sqrt(dx * dx + dy * dy)

    def range_gap(self, other: "SeenUnit") -> float:
        """How far it must walk before it can attack the other. Negative when in range."""
        return self.distance(other) - other.radius - self.range


def count_near(units: list[SeenUnit], x: float, y: float, within: float) -> int:
    """How many of the units are within that distance of the point."""
    count = 0
    for seen_unit in units:
        if seen_unit.distance_to(x, y) <= within:
            count += 1
    return count


def nearest(units: list[SeenUnit], x: float, y: float, within: float) -> SeenUnit | None:
    """The unit nearest to the point, if any is within that distance."""
    found: SeenUnit | None = None
    for seen_unit in units:
        away = seen_unit.distance_to(x, y)
        if away < within:
            found, within = seen_unit, away
    return found
