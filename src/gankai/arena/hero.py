"""A hero's standing command, and its copy of each ability."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.arena.abilities import CompiledAbility
from gankai.game.observation import Ability
from gankai.game.sheets import SkillSheet
from gankai.game.terms import Hits, Recipient, Targeting, Trigger
from gankai.game.trait_table import TraitTable, cast_blockers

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
    """One hero's copy of an ability."""

    def __init__(self, id: str, sheet: SkillSheet, innate: bool, traits: TraitTable) -> None:
        self.id = id
        self.sheet = CompiledAbility(sheet, traits)
        self.innate = innate
        """Whether it is the hero's own, and not an item's or a camp's."""
        self.stopped_by = cast_blockers(not innate, sheet.dash_speed > 0)
        self.passive = sheet.targeting is Targeting.PASSIVE
        self.trigger: Trigger = sheet.trigger
        self.hits_others = any(effect.on is Recipient.HIT for effect in sheet.effects)
        aimed = sheet.targeting is not Targeting.SELF or sheet.radius > 0
        self.hostile = self.hits_others and aimed and sheet.hits is not Hits.ALLIES
        self.takes_points = innate and not self.passive and len(sheet.levels) > 0
        """Any other ability gains its ranks by itself."""
        self.rank = 0 if sheet.levels else 1
        self.ready_at = 0.0
        self.count = 0
        """Triggers since it last went off."""
        self.view: Ability | None = None
