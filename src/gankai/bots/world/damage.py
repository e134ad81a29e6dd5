"""Damage before resistance: as an amount, and as a formula that waits for its victim."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.terms import DamageType


@final
@mypyc_attr(acyclic=True)
class Damage:
    """By type."""

    def __init__(self) -> None:
        self.physical = 0.0
        self.magic = 0.0
        self.true = 0.0

    def add(self, type: DamageType, amount: float) -> None:
        if type is DamageType.PHYSICAL:
            self.physical += amount
        elif type is DamageType.MAGIC:
            self.magic += amount
        else:
            self.true += amount

    def total(self) -> float:
        return self.physical + self.magic + self.true

    def after(self, physical_taken: float, magic_taken: float) -> float:
        return self.physical * physical_taken + self.magic * magic_taken + self.true


@final
@mypyc_attr(acyclic=True)
class Combo:
    """What a hero has ready at `time`. It is worked out once, and serves for any victim."""

    def __init__(self, time: float, reckoning: object) -> None:
        self.time: Final = time
        self.reckoning: Final = reckoning
        """The parameters that it was worked out with."""
        self.flat: Final = Damage()
        self.of_health: Final = Damage()
        """For each point of the victim's full health."""
        self.of_missing: Final = Damage()
        """For each point that the victim has lost."""
        self.bonus = 1.0

    def deals(self, health: float, missing: float, physical: float, magic: float) -> float:
        """To a victim who takes those shares of physical and of magic damage."""
        scaled = health * self.of_health.after(physical, magic)
        scaled += missing * self.of_missing.after(physical, magic)
        return (self.flat.after(physical, magic) + scaled) * self.bonus
