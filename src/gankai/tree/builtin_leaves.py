"""The leaves that every tree has."""
# mypyc: compile

from typing import final

from gankai.tree.node import Context, Node, NodeConfig, Status


@final
class AlwaysSuccess(Node):
    """A leaf that succeeds at once."""

    def run(self, context: Context) -> Status:
        return Status.SUCCESS


@final
class AlwaysFailure(Node):
    """A leaf that fails at once."""

    def run(self, context: Context) -> Status:
        return Status.FAILURE


@final
class SetBlackboard(Node):
    """A leaf that writes a literal, or copies an entry, to the blackboard."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.source = config.ports.text("value")
        self.target = config.ports.text("output_key")

    def run(self, context: Context) -> Status:
        self.source.read()  # Refuses an entry that is not written yet.
        self.target.entry.value = self.source.entry.value  # A copy keeps its type.
        return Status.SUCCESS
