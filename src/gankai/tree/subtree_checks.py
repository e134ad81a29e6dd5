"""Checks how trees call each other, without expanding them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gankai.errors import ProblemList, suggest
from gankai.tree.definitions import NodeDefinition, TreeDefinitions
from gankai.tree.kinds import SUBTREE
from gankai.tree.ports import quote

MAX_NODES = 10_000
MAX_DEPTH = 100


class _Size(NamedTuple):
    nodes: int
    depth: int


def check_subtrees(
    definitions: TreeDefinitions, roots: Iterable[str], swap: Mapping[str, str]
) -> None:
    """Raise for missing subtrees and ports, cycles, and trees too large once expanded."""
    checker = _SubtreeChecker(definitions, swap)
    for root in roots:
        checker.measure_tree(root, 0)
    checker.problems.raise_any()


class _SubtreeChecker:
    def __init__(self, definitions: TreeDefinitions, swap: Mapping[str, str]) -> None:
        self.problems = ProblemList()
        self._definitions = definitions
        self._swap = swap
        self._sizes: dict[str, _Size] = {}
        self._calling: list[str] = []

    def measure_tree(self, name: str, above: int) -> _Size:
        """Each tree is measured once, so that a small file cannot cost exponential time."""
        if name not in self._sizes:
            root = self._definitions.trees[name]
            self._calling.append(name)
            size = self._measure(root, above)
            self._calling.pop()
            if size.nodes > MAX_NODES:
                cause = f"the tree {quote(name)} expands past the limit of {MAX_NODES:,} nodes"
                self.problems.add(root.problem(cause, "Call its subtrees from fewer places."))
                size = _Size(1, 1)  # Its callers need not be told again.
            self._sizes[name] = size
        return self._sizes[name]

    def _measure(self, node: NodeDefinition, above: int) -> _Size:
        if above >= MAX_DEPTH:
            return self._too_deep(node)
        if node.kind is SUBTREE:
            below = [self._measure_call(node, above + 1)]
        else:
            below = [self._measure(child, above + 1) for child in node.children]
        depth = 1 + max((size.depth for size in below), default=0)
        if above + depth > MAX_DEPTH:
            return self._too_deep(node)
        return _Size(1 + sum(size.nodes for size in below), depth)

    def _too_deep(self, node: NodeDefinition) -> _Size:
        cause = f"the tree {quote(self._calling[0])} nests deeper than the limit of {MAX_DEPTH}"
        self.problems.add(node.problem(cause, "Flatten it or its subtrees."))
        return _Size(0, 0)

    def _measure_call(self, node: NodeDefinition, above: int) -> _Size:
        name = self._swap.get(node.subtree, node.subtree)
        if name not in self._definitions.trees:
            if name and self._definitions.complete:
                fix = suggest(name, self._definitions.trees)
                self.problems.add(node.problem(f"unknown subtree {quote(name)}", fix))
            return _Size(0, 0)
        if name in self._calling:
            circle = " -> ".join(map(quote, [*self._calling[self._calling.index(name) :], name]))
            fix = "Remove one call; Repeat makes a loop."
            self.problems.add(node.problem(f"trees call each other: {circle}", fix))
            return _Size(0, 0)
        for port, default in self._definitions.models.get(name, {}).items():
            if default is None and port not in node.remaps and not node.autoremap:
                cause = f"the subtree {quote(name)} needs the port {quote(port)}"
                fix = "Give it here, or give it a default in the TreeNodesModel."
                self.problems.add(node.problem(cause, fix))
        for port in node.ignored:
            if (name, port) in self._definitions.unusable_ports:
                cause = f"the port {quote(port)} of {quote(name)} would be ignored"
                self.problems.add(node.problem(cause, "Start its name with a letter."))
        return self.measure_tree(name, above)
