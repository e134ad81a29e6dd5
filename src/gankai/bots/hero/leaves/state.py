"""Leaves that ask how the hero is, and that use a game's own tags and commands."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.mind import Mind
from gankai.bots.world.units import count_near
from gankai.game.command import CommandKind
from gankai.game.terms import NOBODY
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status
from gankai.tree.ports import Port, Ports


@final
class IsDead(Condition[Mind]):
    about: ClassVar[str] = "The hero is dead."

    def check(self, mind: Mind) -> bool:
        return mind.me.hp <= 0


@final
class HealthBelow(Condition[Mind]):
    about: ClassVar[str] = "The hero's health is below a share of its maximum."
    ports: ClassVar[tuple[Port, ...]] = (
        Port("share", float, "A share of its full health, from 0 to 1.", minimum=0, maximum=1),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.share = ports.number("share")

    def check(self, mind: Mind) -> bool:
        return mind.below("health", mind.me.health_share(), "", self.share.get())


@final
class EnemiesNear(Condition[Mind]):
    about: ClassVar[str] = "At least `count` enemy heroes are near the hero."
    ports: ClassVar[tuple[Port, ...]] = (
        Port("within", float, "How near to the hero they must be.", minimum=0),
        Port("count", int, "The least number of them.", minimum=1, default=1),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.within = ports.number("within")
        self.count = ports.integer("count")

    def check(self, mind: Mind) -> bool:
        near = count_near(mind.world.enemies, mind.me, self.within.get())
        return mind.at_least("enemies near", float(near), "", float(self.count.get()))


@final
class HasTag(Condition[Mind]):
    about: ClassVar[str] = "The game has put a tag of its own on the hero, or on its target."
    ports: ClassVar[tuple[Port, ...]] = (
        Port("tag", str, "The tag, as the game spells it."),
        Port("who", str, "Whose tags are searched.", default="self", choices=("self", "target")),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.word = ports.text("tag")
        self.who = ports.text("who")

    def check(self, mind: Mind) -> bool:
        hero = mind.me if self.who.get() == "self" else mind.target
        return hero is not None and self.word.get() in hero.unit.tags


@final
class Send(Action[Mind]):
    about: ClassVar[str] = "Sends a command of the game's own, about the target if there is one."
    ports: ClassVar[tuple[Port, ...]] = (
        Port("action", str, "The game's name for the command."),
        Port("tags", str, "Words to pass along, separated by spaces.", default=""),
    )

    def __init__(self, ports: Ports) -> None:
        super().__init__(ports)
        self.action = ports.text("action")
        self.words = ports.text("tags")

    def act(self, mind: Mind) -> Status:
        target = NOBODY if mind.target is None else mind.target.id
        tags = tuple(self.words.get().split())
        sent = mind.hands.send(CommandKind.CUSTOM, self.action.get(), target, tags, mind.target)
        return Status.SUCCESS if sent else Status.FAILURE
