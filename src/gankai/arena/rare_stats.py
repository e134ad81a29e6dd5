"""The stats that few units have, kept apart so that the others pay nothing for them."""

# mypyc: compile

from typing import final


@final
class RareStats:
    """A unit's stats that few have, ready to use. A factor of 1 changes nothing."""

    def __init__(self) -> None:
        self.armour_penetration = self.magic_penetration = 0.0
        self.tenacity = self.evasion = self.accuracy = 0.0
        self.attack_factor = self.skill_factor = self.true_factor = 1.0
        self.healing_factor = self.cost_factor = 1.0
        self.buff_factor = self.debuff_factor = 1.0
        self.attack_block = self.skill_steal = self.crit_damage = self.cast_range = 0.0
