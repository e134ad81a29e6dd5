"""Finds the branches that can never run, from the statuses that each node could return.

Any of a game's leaves may return any status, so whatever is reported is dead in every game.
"""

from collections.abc import Collection

from gankai.errors import Problem
from gankai.tree.decorators import UNLIMITED
from gankai.tree.definitions import NodeDefinition, TreeDefinitions
from gankai.tree.kinds import PARALLEL, SUBTREE
from gankai.tree.node import Status
from gankai.tree.ports import quote
from gankai.tree.subtree_checks import MAX_DEPTH

Statuses = frozenset[Status]

_SUCCESS = frozenset({Status.SUCCESS})
_FAILURE = frozenset({Status.FAILURE})
_RUNNING = frozenset({Status.RUNNING})
_SKIPPED = frozenset({Status.SKIPPED})
_FINISHED = _SUCCESS | _FAILURE
_ANY = _FINISHED | _RUNNING | _SKIPPED
_NEVER = {_SUCCESS: "never succeeds", _FAILURE: "never fails"}


def dead_branches(definitions: TreeDefinitions, swapped: Collection[str]) -> list[Problem]:
    """A problem for each unreachable branch. A tree in `swapped` may be replaced by any other."""
    reach = _Reachability(definitions, swapped)
    for name in definitions.trees:
        reach.tree(name, 0)
    return reach.problems


class _Reachability:
    """Each method returns at least every status that the node can return."""

    def __init__(self, definitions: TreeDefinitions, swapped: Collection[str]) -> None:
        self.problems: list[Problem] = []
        self._definitions = definitions
        self._swapped = swapped
        self._trees: dict[str, Statuses] = {}

    def tree(self, name: str, depth: int) -> Statuses:
        if name not in self._trees and name in self._definitions.trees:
            self._trees[name] = _ANY  # For a tree that calls itself.
            self._trees[name] = self._node(self._definitions.trees[name], depth)
        return self._trees.get(name, _ANY)

    def _node(self, node: NodeDefinition, depth: int) -> Statuses:
        if depth > MAX_DEPTH:
            return _ANY
        below = [self._node(child, depth + 1) for child in node.children]
        if node.faulty:
            return _ANY
        if node.kind is SUBTREE:
            return _ANY if node.subtree in self._swapped else self.tree(node.subtree, depth + 1)
        if node.kind.category == "Control":
            return self._control(node, below)
        if node.kind.category == "Decorator":
            return self._decorator(node, below[0])
        match node.kind.tag:
            case "AlwaysSuccess" | "SetBlackboard":
                return _SUCCESS
            case "AlwaysFailure":
                return _FAILURE
            case "Sleep":
                return _SUCCESS | _RUNNING
        return _FINISHED if node.kind.category == "Condition" else _FINISHED | _RUNNING

    def _control(self, node: NodeDefinition, below: list[Statuses]) -> Statuses:
        match node.kind.tag:
            case "Sequence" | "ReactiveSequence":
                return self._in_order(node, below, _SUCCESS)
            case "SequenceWithMemory":
                statuses = self._in_order(node, below, _SUCCESS) | _RUNNING
                # Resumed after a halt, it has forgotten that it skipped the earlier children.
                return statuses | _SUCCESS if statuses & _SKIPPED else statuses
            case "Fallback" | "ReactiveFallback":
                return self._in_order(node, below, _FAILURE)
            case "IfThenElse" | "WhileDoElse":
                return self._branches(node, below)
        if node.kind is PARALLEL:
            self._parallel(node, below)
        return _FINISHED | _RUNNING | _SKIPPED.intersection(*below)

    def _in_order(
        self, node: NodeDefinition, below: list[Statuses], continue_on: Statuses
    ) -> Statuses:
        statuses: Statuses = frozenset()
        for at, child in enumerate(below):
            statuses |= child - _SKIPPED
            if not child & (continue_on | _SKIPPED):
                if at + 1 < len(below):
                    fix = "Move that one to the end, or put a condition before it."
                    self._report(
                        node.children[at + 1 :], node.children[at], _NEVER[continue_on], fix
                    )
                return statuses - continue_on
        return statuses | _SKIPPED.intersection(*below)

    def _branches(self, node: NodeDefinition, below: list[Statuses]) -> Statuses:
        condition = below[0]
        statuses = condition - _FINISHED
        for at, choice in ((1, _SUCCESS), (2, _FAILURE)):
            if condition & choice:
                statuses |= below[at] if at < len(below) else _FAILURE
            elif at < len(below):
                fix = "Make the first child a condition."
                self._report([node.children[at]], node.children[0], _NEVER[choice], fix)
        return statuses

    def _parallel(self, node: NodeDefinition, below: list[Statuses]) -> None:
        count = len(below)
        wanted, tolerated = node.literal("success_count"), node.literal("failure_count")
        if not isinstance(wanted, int) or not isinstance(tolerated, int):
            return
        needed, failure_limit = (
            n if n >= 0 else max(count + n + 1, 0) for n in (wanted, tolerated)
        )
        successes = failures = 0
        for at, earlier in enumerate(below[:-1], start=1):
            successes += earlier == _SUCCESS
            failures += earlier == _FAILURE
            if successes >= needed or 0 < failure_limit <= failures or count - failures < needed:
                fix = "Change its success_count or failure_count, or the order of its children."
                self._report(node.children[at:], node, "always ends before it", fix)
                return

    def _decorator(self, node: NodeDefinition, child: Statuses) -> Statuses:
        def when(statuses: Statuses, then: Statuses) -> Statuses:
            return then if child & statuses else frozenset()

        match node.kind.tag:
            case "Inverter":
                return child - _FINISHED | when(_SUCCESS, _FAILURE) | when(_FAILURE, _SUCCESS)
            case "ForceSuccess":
                return child - _FINISHED | when(_FINISHED, _SUCCESS)
            case "ForceFailure":
                return child - _FINISHED | when(_FINISHED, _FAILURE)
            case "KeepRunningUntilFailure":
                return child & _FAILURE | _RUNNING
            case "Repeat":
                return self._loop(node, child, _SUCCESS, "num_cycles")
            case "RetryUntilSuccessful":
                return self._loop(node, child, _FAILURE, "num_attempts")
            case "RunOnce":
                return child if node.literal("then_skip") is False else child | _SKIPPED
            case "Timeout":
                return child if node.literal("msec") == 0 else child | when(_RUNNING, _FAILURE)
            case "Delay":
                return child | _RUNNING
            case "Cooldown":
                return child | _FAILURE
        return _ANY

    def _loop(
        self, node: NodeDefinition, child: Statuses, repeat_on: Statuses, port: str
    ) -> Statuses:
        limit = node.literal(port)
        if limit == 0:
            self._report(node.children, node, f"has {port} 0", "Write 1 or more; -1 is no limit.")
            return repeat_on
        if limit == UNLIMITED:
            return child - repeat_on | _RUNNING
        return child | _RUNNING | (repeat_on if limit is None else frozenset())

    def _report(
        self, dead: list[NodeDefinition], culprit: NodeDefinition, why: str, fix: str
    ) -> None:
        rest = f" and the {len(dead) - 1} after it" if len(dead) > 1 else ""
        because = f"{_label(culprit)} on line {culprit.line} {why}"
        if culprit.kind is SUBTREE:
            because += f", as {self._definitions.trees[culprit.subtree].file} defines it"
        cause = f"{_label(dead[0])}{rest} can never run: {because}"
        self.problems.append(dead[0].problem(cause, fix))


def _label(node: NodeDefinition) -> str:
    label = node.name or node.subtree
    return f"{node.kind.tag} {quote(label)}" if label else node.kind.tag
