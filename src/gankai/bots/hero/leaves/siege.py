"""Leaves that pick a structure to attack."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.footwork import (
    can_afford,
    feared_at,
    is_escorted,
)
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.storming import seconds_to_fell
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import Kind
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status


@final
class PickStructure(Action[Mind]):
    about: ClassVar[str] = "Picks a tower or core that minions keep busy, or that is nearly down."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        for structure in mind.nearby.structures:
            if structure.invulnerable:
                continue
            if feared_at(mind, mind.nearby.stand_for(structure, me.range), 0.0) is not None:
                continue
            open_to = is_escorted(mind, structure) or can_afford(mind, structure)
            if open_to and (mind.prey is None or _sooner(mind, structure, mind.prey)):
                mind.prey = structure
        return Status.FAILURE if mind.prey is None else Status.SUCCESS


@final
class Besieging(Condition[Mind]):
    about: ClassVar[str] = "The team is pushing, so a structure comes before farm."

    def check(self, mind: Mind) -> bool:
        return mind.params.storm.enabled


@final
class PickFallingCore(Action[Mind]):
    about: ClassVar[str] = "Picks the enemy's core, if the heroes at it are about to fell it."

    def act(self, mind: Mind) -> Status:
        soon: float = mind.params.storm.finish
        for core in mind.nearby.structures:
            if soon <= 0 or core.kind is not Kind.CORE or core.invulnerable:
                continue
            walk = max(0.0, mind.me.gap(core)) / max(mind.me.speed, 1e-6)
            if mind.below("falls in", walk + seconds_to_fell(mind, core), "", soon):
                mind.prey = core
                return Status.SUCCESS
        return Status.FAILURE


def _sooner(mind: Mind, structure: UnitInfo, other: UnitInfo) -> bool:
    if structure.kind is not other.kind:
        return structure.kind is Kind.CORE
    return mind.me.distance(structure) < mind.me.distance(other)
