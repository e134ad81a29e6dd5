"""Finds the branches that can never run, from the answers that each node could give.

Any of a game's leaves may give any answer, so whatever is reported is dead in every game.
"""

from collections.abc import Collection

from gankai.errors import Problem
from gankai.tree.decorators import FOR_EVER
from gankai.tree.kinds import PARALLEL, SUBTREE
from gankai.tree.links import MAX_DEPTH
from gankai.tree.node import Status
from gankai.tree.plan import NodePlan, Plans
from gankai.tree.ports import quote

Answers = frozenset[Status]

_SUCCESS = frozenset({Status.SUCCESS})
_FAILURE = frozenset({Status.FAILURE})
_RUNNING = frozenset({Status.RUNNING})
_SKIPPED = frozenset({Status.SKIPPED})
_FINISHED = _SUCCESS | _FAILURE
_ANY = _FINISHED | _RUNNING | _SKIPPED
_NEVER = {_SUCCESS: "never succeeds", _FAILURE: "never fails"}


def dead_branches(plans: Plans, swapped: Collection[str]) -> list[Problem]:
    """A problem at the first node of each. A tree in `swapped` may be replaced by any other."""
    reach = _Reach(plans, swapped)
    for name in plans.trees:
        reach.tree(name, 0)
    return reach.problems


class _Reach:
    """Each method returns at least every answer that the node can give."""

    def __init__(self, plans: Plans, swapped: Collection[str]) -> None:
        self.problems: list[Problem] = []
        self._plans = plans
        self._swapped = swapped
        self._trees: dict[str, Answers] = {}

    def tree(self, name: str, depth: int) -> Answers:
        if name not in self._trees and name in self._plans.trees:
            self._trees[name] = _ANY  # For a tree that calls itself.
            self._trees[name] = self._node(self._plans.trees[name], depth)
        return self._trees.get(name, _ANY)

    def _node(self, node: NodePlan, depth: int) -> Answers:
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

    def _control(self, node: NodePlan, below: list[Answers]) -> Answers:
        match node.kind.tag:
            case "Sequence" | "ReactiveSequence":
                return self._in_order(node, below, _SUCCESS)
            case "SequenceWithMemory":
                answers = self._in_order(node, below, _SUCCESS) | _RUNNING
                # Resumed after a halt, it has forgotten that it skipped the earlier children.
                return answers | _SUCCESS if answers & _SKIPPED else answers
            case "Fallback" | "ReactiveFallback":
                return self._in_order(node, below, _FAILURE)
            case "IfThenElse" | "WhileDoElse":
                return self._branches(node, below)
        if node.kind is PARALLEL:
            self._parallel(node, below)
        return _FINISHED | _RUNNING | _SKIPPED.intersection(*below)

    def _in_order(self, node: NodePlan, below: list[Answers], onward: Answers) -> Answers:
        answers: Answers = frozenset()
        for at, child in enumerate(below):
            answers |= child - _SKIPPED
            if not child & (onward | _SKIPPED):
                if at + 1 < len(below):
                    fix = "Move that one to the end, or put a condition before it."
                    self._report(node.children[at + 1 :], node.children[at], _NEVER[onward], fix)
                return answers - onward
        return answers | _SKIPPED.intersection(*below)

    def _branches(self, node: NodePlan, below: list[Answers]) -> Answers:
        question = below[0]
        answers = question - _FINISHED
        for at, choice in ((1, _SUCCESS), (2, _FAILURE)):
            if question & choice:
                answers |= below[at] if at < len(below) else _FAILURE
            elif at < len(below):
                fix = "Make the first child a condition."
                self._report([node.children[at]], node.children[0], _NEVER[choice], fix)
        return answers

    def _parallel(self, node: NodePlan, below: list[Answers]) -> None:
        count = len(below)
        wanted, borne = node.literal("success_count"), node.literal("failure_count")
        if not isinstance(wanted, int) or not isinstance(borne, int):
            return
        needed, fatal = (n if n >= 0 else max(count + n + 1, 0) for n in (wanted, borne))
        successes = failures = 0
        for at, earlier in enumerate(below[:-1], start=1):
            successes += earlier == _SUCCESS
            failures += earlier == _FAILURE
            if successes >= needed or 0 < fatal <= failures or count - failures < needed:
                fix = "Change its success_count or failure_count, or the order of its children."
                self._report(node.children[at:], node, "always ends before it", fix)
                return

    def _decorator(self, node: NodePlan, child: Answers) -> Answers:
        def when(answers: Answers, then: Answers) -> Answers:
            return then if child & answers else frozenset()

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

    def _loop(self, node: NodePlan, child: Answers, again: Answers, port: str) -> Answers:
        limit = node.literal(port)
        if limit == 0:
            self._report(node.children, node, f"has {port} 0", "Write 1 or more; -1 is no limit.")
            return again
        if limit == FOR_EVER:
            return child - again | _RUNNING
        return child | _RUNNING | (again if limit is None else frozenset())

    def _report(self, dead: list[NodePlan], culprit: NodePlan, why: str, fix: str) -> None:
        rest = f" and the {len(dead) - 1} after it" if len(dead) > 1 else ""
        because = f"{_called(culprit)} on line {culprit.line} {why}"
        if culprit.kind is SUBTREE:
            because += f", as {self._plans.trees[culprit.subtree].file} defines it"
        cause = f"{_called(dead[0])}{rest} can never run: {because}"
        self.problems.append(dead[0].problem(cause, fix))


def _called(node: NodePlan) -> str:
    label = node.name or node.subtree
    return f"{node.kind.tag} {quote(label)}" if label else node.kind.tag
