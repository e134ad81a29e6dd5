"""Leaves that pick a structure to attack."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.positioning import (
    can_tank,
    dangerous_enemy_at,
    has_minion_cover,
)
from gankai.bots.hero.tower_diving import seconds_to_destroy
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
            if structure.invulnerable or not mind.worth.is_worth_hitting(structure):
                continue
            if (
                dangerous_enemy_at(mind, mind.nearby.attack_position(structure, me.range), 0.0)
                is not None
            ):
                continue
            attackable = has_minion_cover(mind, structure) or can_tank(mind, structure)
            if attackable and (
                mind.farm_target is None or _comes_before(mind, structure, mind.farm_target)
            ):
                mind.farm_target = structure
        return Status.FAILURE if mind.farm_target is None else Status.SUCCESS


@final
class Besieging(Condition[Mind]):
    about: ClassVar[str] = "`storm.enabled` is on for this hero, as it is under an order to push."

    def check(self, mind: Mind) -> bool:
        return mind.params.storm.enabled


@final
class PickFallingCore(Action[Mind]):
    about: ClassVar[str] = (
        "Picks the structure that ends the match, if the heroes at it are about to destroy it."
    )

    def act(self, mind: Mind) -> Status:
        soon: float = mind.params.storm.finish
        for core in mind.nearby.structures:
            if soon <= 0 or core.invulnerable or not mind.worth.theirs.final_set(core):
                continue
            walk = max(0.0, mind.me.gap(core)) / max(mind.me.speed, 1e-6)
            if mind.below("seconds to destroy", walk + seconds_to_destroy(mind, core), "", soon):
                mind.farm_target = core
                return Status.SUCCESS
        return Status.FAILURE


def _comes_before(mind: Mind, structure: UnitInfo, other: UnitInfo) -> bool:
    if structure.kind is not other.kind:
        return structure.kind is Kind.CORE
    return mind.me.distance(structure) < mind.me.distance(other)
