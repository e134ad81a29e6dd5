"""The constant leaves of the reference tree, compiled as the bots' own leaves are."""
# mypyc: compile

from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Context, Status


class BenchContext(Context):
    """The benchmark's tree context. As a subclass, it costs the type check that a game's does."""


class Passes(Condition[BenchContext]):
    """A condition that always succeeds."""

    def check(self, board: BenchContext) -> bool:
        return True


class Fails(Condition[BenchContext]):
    """A condition that always fails."""

    def check(self, board: BenchContext) -> bool:
        return False


class Runs(Action[BenchContext]):
    """An action that never finishes."""

    def act(self, board: BenchContext) -> Status:
        return Status.RUNNING
