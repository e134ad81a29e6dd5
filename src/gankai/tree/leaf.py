"""Leaves: the conditions and actions that a game writes, and the nodes that hold them."""
# mypyc: compile

from typing import ClassVar, Generic, TypeVar, final

from mypy_extensions import mypyc_attr

from gankai.tree.node import Context, Node, NodeConfig, Status
from gankai.tree.ports import Port, Ports

C = TypeVar("C", bound=Context)


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Generic[C]):
    """A question about the game. The class's name is its XML tag."""

    about: ClassVar[str] = ""
    ports: ClassVar[tuple[Port, ...]] = ()

    def __init__(self, ports: Ports) -> None:
        """Override this to keep the ports that `check` reads."""

    def check(self, context: C, /) -> bool:
        """Whether the condition holds now."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Action(Generic[C]):
    """Something to do, at once or over several ticks. The class's name is its XML tag."""

    about: ClassVar[str] = ""
    ports: ClassVar[tuple[Port, ...]] = ()

    def __init__(self, ports: Ports) -> None:
        """Override this to keep the ports that `act` reads."""

    def act(self, context: C, /) -> Status:
        """Do one tick's work, and return SUCCESS, FAILURE or RUNNING."""
        raise NotImplementedError

    def halt(self, context: C, /) -> None:
        """Called when the tree abandons this action while it is RUNNING."""


# Leaves are held by nodes instead of being nodes. An interpreted leaf then costs one slow call
# a tick instead of three, and its attributes cannot clash with the engine's.


@final
class ConditionNode(Node):
    """The node that runs one `Condition`."""

    def __init__(self, config: NodeConfig, leaf: Condition[Context]) -> None:
        super().__init__(config)
        self.leaf = leaf

    def run(self, context: Context) -> Status:
        return Status.SUCCESS if self.leaf.check(context) else Status.FAILURE


@final
class ActionNode(Node):
    """The node that runs one `Action`."""

    def __init__(self, config: NodeConfig, leaf: Action[Context]) -> None:
        super().__init__(config)
        self.leaf = leaf

    def run(self, context: Context) -> Status:
        status = self.leaf.act(context)
        if status is Status.RUNNING or status is Status.SUCCESS or status is Status.FAILURE:
            return status
        name = type(self.leaf).__name__
        raise TypeError(f"{name}.act gave {status!r} instead of SUCCESS, FAILURE or RUNNING")

    def stop(self, context: Context) -> None:
        self.leaf.halt(context)
