"""The leaves that every tree has."""
# mypyc: compile

from typing import final

from gankai.tree.node import Context, Node, Parts, Status


@final
class AlwaysSuccess(Node):
    def run(self, context: Context) -> Status:
        return Status.SUCCESS


@final
class AlwaysFailure(Node):
    def run(self, context: Context) -> Status:
        return Status.FAILURE


@final
class SetBlackboard(Node):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.source = parts.ports.text("value")
        self.target = parts.ports.text("output_key")

    def run(self, context: Context) -> Status:
        self.source.read()  # Refuses an entry that is not written yet.
        self.target.entry.value = self.source.entry.value  # A copy keeps its type.
        return Status.SUCCESS
