"""Leaves for a hero's part in a gank."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.hero.casting import can_hit, cast_on, is_ready, reach
from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilityUse
from gankai.game.terms import Role
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status
from gankai.tree.ports import Port, Ports

_ROLES: Final = {role.value: role for role in Role}


@final
class Ganking(Condition[Mind]):
    about: ClassVar[str] = "The target is the one that a gank order names, or a better one."

    def check(self, mind: Mind) -> bool:
        return mind.is_ganking() and mind.target is not None


@final
class HasRole(Condition[Mind]):
    about: ClassVar[str] = "The hero has this role."
    ports: ClassVar[tuple[Port, ...]] = (
        Port("role", str, "The role to test for.", choices=tuple(_ROLES)),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.role = ports.text("role")

    def check(self, mind: Mind) -> bool:
        return mind.me.type.role is _ROLES[self.role.get()]


@final
class OpenWithControl(Action[Mind]):
    about: ClassVar[str] = (
        "Lands crowd control before any damage, and walks a little for it. "
        "Fails with none ready, or once the target is immobile."
    )

    def act(self, mind: Mind) -> Status:
        target = mind.target
        if target is None or target.is_immobile(mind.now):
            return Status.FAILURE
        me = mind.me
        for slot in me.slots:
            if not slot.ability.serves(AbilityUse.CONTROL) or not is_ready(mind, slot):
                continue
            if can_hit(mind, slot, target) and cast_on(mind, slot, target):
                return Status.SUCCESS
            short = me.distance(target) - reach(mind, slot, target)
            if 0 < short < mind.params.fight.opening_walk and me.gap(target) > 0:
                mind.hands.attack(target)
                return Status.RUNNING
        return Status.FAILURE
