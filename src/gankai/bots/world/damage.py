"""Damage before resistance: as an amount, and as a function of the victim's health."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.terms import DamageType


@final
@mypyc_attr(acyclic=True)
class Damage:
    """An amount of damage in points, split into physical, magic and true."""

    def __init__(self) -> None:
        self.physical = 0.0
        self.magic = 0.0
        self.true = 0.0

    def add(self, type: DamageType, amount: float) -> None:
        """Adds damage of one type."""
        if type is DamageType.PHYSICAL:
            self.physical += amount
        elif type is DamageType.MAGIC:
            self.magic += amount
        else:
            self.true += amount

    def clear(self) -> None:
        """Makes it none."""
        self.physical = self.magic = self.true = 0.0

    def include(self, other: "Damage", times: float) -> None:
        """Adds that many times another amount."""
        self.physical += other.physical * times
        self.magic += other.magic * times
        self.true += other.true * times

    def after(self, physical_taken: float, magic_taken: float) -> float:
        """The total, for a victim who takes those shares of physical and of magic damage."""
        return self.physical * physical_taken + self.magic * magic_taken + self.true


@final
@mypyc_attr(acyclic=True)
class Combo:
    """The damage that a hero has ready at `time`. It is computed once, for any victim."""

    def __init__(self, time: float, params_key: object) -> None:
        self.time: Final = time
        self.params_key: Final = params_key
        """The parameters that it was worked out with."""
        self.flat: Final = Damage()
        self.of_health: Final = Damage()
        """For each point of the victim's full health."""
        self.of_missing: Final = Damage()
        """For each point that the victim has lost."""
        self.bonus = 1.0

    def cleared(self) -> "Combo":
        """Itself with no damage, to be used again."""
        self.flat.clear()
        self.of_health.clear()
        self.of_missing.clear()
        return self

    def add(self, other: "Combo", times: float) -> None:
        """Adds that many times another combo."""
        self.flat.include(other.flat, times)
        self.of_health.include(other.of_health, times)
        self.of_missing.include(other.of_missing, times)

    def deals(self, health: float, missing: float, physical: float, magic: float) -> float:
        """The damage to a victim of that full and missing health, who takes those shares."""
        scaled = health * self.of_health.after(physical, magic)
        scaled += missing * self.of_missing.after(physical, magic)
        return (self.flat.after(physical, magic) + scaled) * self.bonus
