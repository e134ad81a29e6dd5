"""A hero's standing command, its copy of each ability, and its resources."""

# mypyc: compile

import math
from enum import Enum
from typing import Final, final

from gankai.game.kits.book import SkillBook
from gankai.game.observation import Ability
from gankai.game.sheets import ResourceSheet
from gankai.game.terms import FOREVER, INSTANT, Targeting, Trigger
from gankai.game.trait_table import cast_blockers

DIAGONAL: Final = 0.7071067811865476


class HeroCommand(Enum):
    """A hero's standing command: what it carries on doing until it is told otherwise."""

    IDLE = "idle"
    MOVE = "move"
    STEER = "steer"
    ATTACK = "attack"
    APPROACH = "approach"
    """Walking into range to cast at a unit."""
    RECALL = "recall"


@final
class HeroAbility:
    """One unit's copy of an ability."""

    def __init__(self, id: str, book: SkillBook, innate: bool) -> None:
        spec = book.skill(id, 1)
        self.id = id
        self._book = book
        self.sheet = spec
        """At its rank."""
        self.listed_range = spec.range
        self.innate = innate
        """Whether it is the hero's own, and not an item's or a camp's."""
        self.stopped_by = cast_blockers(not innate, spec.moves_caster)
        self.passive = spec.passive
        self.trigger: Trigger = spec.trigger
        aimed = spec.targeting is not Targeting.SELF or spec.radius > 0
        self.hostile = spec.hits_others and aimed and spec.hits_enemies
        self.takes_points = innate and not spec.passive and len(spec.levels) > 0
        """Any other ability gains its ranks by itself."""
        self.rank = 0 if spec.levels else 1
        self.ready_at = 0.0
        self.full_at = 0.0
        """When it has all its charges, of which one comes back each `recharge` seconds."""
        self.recharge = 0.0
        self.count = 0
        """Triggers since it last went off."""
        self.meter = 0.0
        """Its chance, added up over triggers. It goes off at each whole number."""
        self.active = False
        """Whether it is a toggle or an aura that is on."""
        self.replaces = ""
        self.given_by = ""
        """The status for whose time the hero has it."""
        self.view: Ability | None = None

    def set_rank(self, rank: int) -> None:
        """Gives it the numbers of that rank."""
        if rank != self.rank:
            self.rank = rank
            self.sheet = self._book.skill(self.id, max(1, rank))
            self.view = None

    def charges(self, now: float) -> int:
        """The casts that it has stored."""
        most = self.sheet.charges
        if most == 0 or self.full_at <= now + INSTANT or self.recharge <= 0.0:
            return most
        return max(0, most - math.ceil((self.full_at - now - INSTANT) / self.recharge))

    def start_cooldown(self, now: float, seconds: float, tick: float) -> None:
        """Spends a charge, or else makes it wait that long."""
        if self.sheet.charges > 1:
            self.recharge = seconds
            self.full_at = max(self.full_at, now) + seconds
            seconds = self.full_at - now - seconds * (self.sheet.charges - 1)
        else:
            self.recharge, self.full_at = seconds, now + seconds
        # At least a tick, or an ability without a cooldown could be cast many times in one.
        self.ready_at = now + max(seconds, tick)
        self.view = None


@final
class Pool:
    """How much a hero has of one resource."""

    def __init__(self, id: str, sheet: ResourceSheet) -> None:
        self.id = id
        self.sheet = sheet
        self.most = FOREVER if sheet.most is None else float(sheet.most)
        self.per_second = float(sheet.per_second)
        self.stored = min(float(sheet.start), self.most)
        self.bonus = 0.0
        """From levels and buffs, which cannot be spent."""

    def unbuffed(self, level: int) -> float:
        """What a hero of that level has before buffs."""
        return self.stored + float(self.sheet.growth) * (level - 1)

    def amount(self) -> float:
        """All that it has."""
        return max(0.0, self.stored + self.bonus)
