"""The constant leaves of the reference tree, compiled as the bots' own leaves are."""
# mypyc: compile

from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Context, Status


class Board(Context):
    """A subclass, so that a leaf pays for the type check that a game's leaves pay for."""


class Passes(Condition[Board]):
    def check(self, board: Board) -> bool:
        return True


class Fails(Condition[Board]):
    def check(self, board: Board) -> bool:
        return False


class Runs(Action[Board]):
    def act(self, board: Board) -> Status:
        return Status.RUNNING
