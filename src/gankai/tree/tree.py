"""One running instance of a behaviour tree."""
# mypyc: compile

from typing import Final, final

from gankai.errors import suggest
from gankai.reasons.record import Outline
from gankai.tree.node import Context, Node, Status, WakeUp
from gankai.tree.ports import BlackboardEntry, Value

MAX_PASSES: Final = 32
"""Walks from the root in one tick. An endless loop goes on next tick, and cannot hang the game."""


@final
class Tree:
    """A tree with its own state and blackboard. `Forest.build` makes one."""

    def __init__(
        self, outline: Outline, root: Node, wake_up: WakeUp, entries: dict[str, BlackboardEntry]
    ) -> None:
        self.outline = outline
        self._root = root
        self._wake_up = wake_up
        self._entries = entries

    def tick(self, context: Context) -> Status:
        """Decide once, as BehaviorTree.CPP's `tickOnce` does."""
        trace = context.trace
        if trace is not None:
            trace.claim_notes(-1)
        status = self._root.tick(context)
        passes = 1
        while status is Status.RUNNING and self._wake_up.requested:
            self._wake_up.requested = False
            if passes == MAX_PASSES:
                break
            status = self._root.tick(context)
            passes += 1
        return status

    def halt(self, context: Context) -> None:
        """Interrupt whatever is running."""
        # This is no part of a tick, so it must not add to the record of the last one.
        trace = context.trace
        context.trace = None
        try:
            self._root.halt(context)
        finally:
            context.trace = trace

    def get(self, key: str) -> Value | None:
        """An entry of the root blackboard, or None while it is not written."""
        return self._entry(key).value

    def set(self, key: str, value: Value) -> None:
        """Write an entry of the root blackboard."""
        self._entry(key).value = value

    def _entry(self, key: str) -> BlackboardEntry:
        if key not in self._entries:
            raise KeyError(f"the blackboard has no entry {key!r}. {suggest(key, self._entries)}")
        return self._entries[key]
