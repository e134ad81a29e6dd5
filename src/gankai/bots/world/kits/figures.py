"""The units of a playout, the statuses on them, and the tally of what each effect has done."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from gankai.game.kit_terms import Measure
from gankai.game.kits.amounts import STAT_INDEX
from gankai.game.kits.specs import EffectSpec, SkillSpec, StatusSpec
from gankai.game.sheets import Stats
from gankai.game.terms import FOREVER, Kind, Stat
from gankai.game.trait_table import TraitRow

LIKELY: Final = 0.5
"""What is at least this likely is taken to have happened, where something else asks."""

STAT_NAMES: Final = [stat.value for stat in Stat]
ATTACK_DAMAGE: Final = STAT_INDEX[Stat.ATTACK_DAMAGE]
ABILITY_POWER: Final = STAT_INDEX[Stat.ABILITY_POWER]


@final
class EffectTally:
    """All that one effect has done to one unit, weighted by how likely it was."""

    def __init__(self, effect: EffectSpec, on_caster: bool, time: float) -> None:
        self.effect: Final = effect
        self.on_caster: Final = on_caster
        self.first: Final = time
        self.last = time
        self.size = 0.0
        """Its sizes added up or, for what lasts, its size times its seconds."""
        self.times = 0.0
        """The same for a size of 1."""
        self.seconds = 0.0
        """For how long it has been on the unit."""


@final
class FigureStatus:
    """A status, or any other effect that lasts, on a figure."""

    def __init__(self, traits: TraitRow, name: str, until: float) -> None:
        self.traits: Final = traits
        self.name: Final = name
        """The skill that left it."""
        self.until = until
        self.stacks = 1
        self.size = 0.0
        """Of one stack. For damage and healing it is per second."""
        self.per_size = 1.0
        """What an effect's size of 1 comes to in `size`."""
        self.weight = 1.0
        self.is_hostile = False
        self.effect: EffectSpec | None = None
        """None for one that was there before, and that the playout has not renewed."""
        self.paid_until = -FOREVER
        """Until then the unit would have had `paid_stacks` of it anyway."""
        self.paid_stacks = 0
        self.status: StatusSpec | None = None
        self.parent: FigureStatus | None = None
        self.since = 0.0
        self.start = 0.0
        self.damage_before = 0.0
        self.depth = 0
        self.ended = False


@final
class Figure:
    """A unit on the line, of which the caster's place is 0 and its aim is upwards."""

    def __init__(self, kind: Kind, is_ally: bool, x: float, max_hp: float) -> None:
        self.kind: Final = kind
        self.is_ally: Final = is_ally
        self.id = -1
        self.x = x
        self.radius = 0.0
        self.hp = max_hp
        self.max_hp = max_hp
        self.mana = self.max_mana = 0.0
        self.level = 0
        self.damage = self.power = self.attack_speed = self.range = self.speed = 0.0
        self.physical_taken = self.magic_taken = 1.0
        self.tenacity = 0.0
        self.sheets: list[tuple[Stats, float]] = []
        """Its other stats are so many times each of these."""
        self.resources: dict[str, float] = {}
        self.gains: dict[str, float] = {}
        """What each resource gains in a second."""
        self.marks: list[FigureStatus] = []
        self.passives: list[SkillSpec] = []
        self.is_melee = self.is_moving = self.is_own_summon = self.is_illusion = False
        self.faces_caster = True
        self.hurt_at = -FOREVER
        self.damage_taken = 0.0

    def traits(self) -> i64:
        """Those of all its statuses."""
        mask: i64 = 0
        for mark in self.marks:
            if mark.weight >= LIKELY:
                mask |= mark.traits.mask
        return mask

    def stacks_of(self, status: str) -> int:
        """Its stacks of the status with that id."""
        stacks = 0
        for mark in self.marks:
            if mark.traits.status == status and mark.weight >= LIKELY:
                stacks += mark.stacks
        return stacks

    def buffs(self, index: int) -> float:
        """What the playout has added to the stat at that index."""
        total = 0.0
        for mark in self.marks:
            if mark.effect is not None and mark.effect.stat_index == index:
                total += mark.size * mark.stacks * mark.weight
        return total

    def left_of(self, resource: str) -> float:
        """What it has of whatever a skill is paid in."""
        if not resource or resource == "mana":
            return self.mana if self.max_mana > 0.0 else FOREVER
        return self.hp if resource == "health" else self.resources.get(resource, FOREVER)

    def spend(self, resource: str, amount: float) -> None:
        """Pays a cost."""
        if not resource or resource == "mana":
            self.mana = max(0.0, self.mana - amount)
        elif resource == "health":
            self.hp = max(1.0, self.hp - amount)
        elif resource in self.resources:
            self.resources[resource] = max(0.0, self.resources[resource] - amount)

    def base(self, stat: Stat) -> float:
        """A stat as it was before the playout."""
        if stat is Stat.ATTACK_DAMAGE:
            return self.damage
        if stat is Stat.ABILITY_POWER:
            return self.power
        if stat is Stat.HEALTH:
            return self.max_hp
        if stat is Stat.MANA:
            return self.max_mana
        if stat is Stat.ATTACK_RANGE:
            return self.range
        if stat is Stat.MOVE_SPEED or stat is Stat.ATTACK_SPEED:
            return self.speed if stat is Stat.MOVE_SPEED else self.attack_speed
        name = STAT_NAMES[STAT_INDEX[stat]]
        total = 0.0
        for sheet, times in self.sheets:
            total += float(getattr(sheet, name)) * times
        return total


class Backdrop:
    """What is round the figures. This one is an ordinary fight in the open."""

    def count_near(self, figure: Figure, by: Measure, radius: float) -> float:
        """How many units of that sort are within `radius` of it, the other figure aside."""
        return min(2.0, radius / 600.0)

    def is_near_wall(self, figure: Figure, radius: float) -> bool:
        """Whether a wall is within `radius` of it."""
        return False
