"""A unit as a player sees it, with a guess for whatever the game does not say."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.game.observation import Unit
from gankai.game.terms import Kind
from gankai.game.trait_table import BLOCKS_DAMAGE, STOPS_WALKING, TraitTable


def given(value: float, guess: float) -> float:
    return value if value == value else guess


@final
@mypyc_attr(acyclic=True)
class Piece:
    """`unit` as it was seen at `seen_at`, and where it should be `age` seconds later."""

    def __init__(
        self, unit: Unit, traits: TraitTable, scale: float, seen_at: float, age: float
    ) -> None:
        vx, vy = given(unit.vx, 0.0) * scale, given(unit.vy, 0.0) * scale
        structure = unit.kind is Kind.TOWER or unit.kind is Kind.CORE
        shut, held_until = False, 0.0
        if unit.statuses:
            shut = traits.active(unit) & BLOCKS_DAMAGE != 0
            held_until = max(0.0, traits.until(unit, STOPS_WALKING))
        full = max(given(unit.max_hp, unit.hp), 1e-9)
        self.unit: Final = unit
        self.id: Final[i64] = unit.id
        self.seen_at: Final = seen_at
        self.x = unit.x * scale + vx * age
        self.y = unit.y * scale + vy * age
        self.vx: Final = vx
        self.vy: Final = vy
        self.hp: Final = unit.hp
        self.health: Final = unit.hp / full
        self.radius: Final = given(unit.radius * scale, 0.0)
        self.range: Final = given(unit.attack_range * scale, 750.0 if structure else 150.0)
        self.damage: Final = given(unit.attack_damage, full / 20)
        self.takes: Final = max(1.0 - given(unit.physical_resist, 0.0), 0.01)
        """The share of an attack's damage that gets through."""
        self.target: Final[i64] = unit.target
        self.shut: Final = shut
        self.held_until: Final = held_until
        self.attack_dps: Final = self.damage * given(unit.attack_speed, 1.0)
        self.dps = self.attack_dps
        """With a hero's skills counted."""
        self.bulk = unit.hp / self.takes
        """The raw damage that kills it."""
        self.odds = 1.0
        """For an enemy hero: our strength over theirs, if we went for it."""
        self.lasts = math.inf
        """For an enemy hero: the seconds that it would then live."""
        self.brawling = False

    def to(self, other: "Piece") -> float:
        return self.to_place(other.x, other.y)

    def to_place(self, x: float, y: float) -> float:
        dx, dy = x - self.x, y - self.y
        return math.sqrt(dx * dx + dy * dy)

    def short_of(self, other: "Piece") -> float:
        """How far it must walk before it can attack the other. Negative when in range."""
        return self.to(other) - other.radius - self.range


def count_near(pieces: list[Piece], x: float, y: float, within: float) -> int:
    count = 0
    for piece in pieces:
        if piece.to_place(x, y) <= within:
            count += 1
    return count


def nearest(pieces: list[Piece], x: float, y: float, within: float) -> Piece | None:
    found: Piece | None = None
    for piece in pieces:
        away = piece.to_place(x, y)
        if away < within:
            found, within = piece, away
    return found
