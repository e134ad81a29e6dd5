"""Builds a running tree from definitions: makes nodes, expands subtrees and binds ports."""

from collections.abc import Mapping

from gankai.errors import InputError, ProblemList, suggest
from gankai.reasons import Outline, OutlineNode
from gankai.tree.blackboard import Blackboard
from gankai.tree.definitions import BlackboardKey, NodeDefinition, TreeDefinitions
from gankai.tree.kinds import SET_BLACKBOARD, SUBTREE
from gankai.tree.node import Node, NodeConfig, WakeUp
from gankai.tree.ports import BlackboardEntry, Port, Ports, Value, quote
from gankai.tree.tree import Tree


class IncompleteError(InputError):
    """A tree cannot be built, for a problem that `Forest.salvage` has already returned."""


def outline_of(definitions: TreeDefinitions, name: str, swap: Mapping[str, str]) -> Outline:
    """The tree's nodes, in the order in which `TreeBuilder` numbers them."""
    nodes: list[OutlineNode] = []

    def add(definition: NodeDefinition, parent: int) -> None:
        index = len(nodes)
        called = swap.get(definition.subtree, definition.subtree)
        if definition.faulty or (called and called not in definitions.trees):
            raise IncompleteError(definition.problem("could not be read in full", "Mend the file."))
        ports = (
            f"ID={called} {definition.port_text}".strip()
            if called and definition.name
            else definition.port_text
        )
        nodes.append(
            OutlineNode(index, parent, definition.kind.tag, definition.name or called, ports)
        )
        for child in (
            [definitions.trees[called]] if definition.kind is SUBTREE else definition.children
        ):
            add(child, index)

    add(definitions.trees[name], -1)
    return Outline(name, tuple(nodes))


class TreeBuilder:
    """Builds one tree, from definitions that `check_subtrees` has passed."""

    def __init__(self, definitions: TreeDefinitions, swap: Mapping[str, str]) -> None:
        self._definitions = definitions
        self._swap = swap
        self._wake_up = WakeUp()
        self._count = 0
        self._readers: list[tuple[NodeDefinition, Port, BlackboardEntry]] = []
        self._written: dict[BlackboardEntry, list[Value]] = {}
        """Every entry that something writes, with the values that are known before a tick."""

    def build(self, outline: Outline, entries: Mapping[str, Value]) -> Tree:
        """The tree of that outline, with `entries` on its root blackboard."""
        board = Blackboard()
        for key, value in entries.items():
            board.entries[key] = self._preset(key, value)
        root = self._node(self._definitions.trees[outline.name], board)
        self._check_readers()
        return Tree(outline, root, self._wake_up, board.entries)

    def _node(self, definition: NodeDefinition, board: Blackboard) -> Node:
        index = self._count
        self._count += 1
        ports = self._ports(definition, board)
        if definition.kind is SUBTREE:
            called = self._swap.get(definition.subtree, definition.subtree)
            children = [
                self._node(self._definitions.trees[called], self._inner(definition, called, board))
            ]
        else:
            children = [self._node(child, board) for child in definition.children]
        return definition.kind.make(NodeConfig(index, children, ports, self._wake_up))

    def _inner(self, call: NodeDefinition, called: str, outer: Blackboard) -> Blackboard:
        board = Blackboard(outer, call.autoremap)
        defaults = {} if call.autoremap else self._definitions.models.get(called, {})
        for key, setting in {**defaults, **call.remaps}.items():
            if isinstance(setting, BlackboardKey):
                board.entries[key] = outer.entry(setting.name)
            elif setting is not None:
                board.entries[key] = self._preset(key, setting)
        return board

    def _preset(self, key: str, value: Value) -> BlackboardEntry:
        entry = BlackboardEntry(key, value)
        self._written[entry] = [value]
        return entry

    def _ports(self, definition: NodeDefinition, board: Blackboard) -> Ports:
        bound: dict[str, tuple[Port, BlackboardEntry]] = {}
        for port, setting in definition.ports:
            if isinstance(setting, BlackboardKey):
                entry = board.entry(setting.name)
                if port.output:
                    self._written.setdefault(entry, [])
                else:
                    self._readers.append((definition, port, entry))
            else:
                entry = BlackboardEntry(port.name, setting)
            bound[port.name] = (port, entry)
        if definition.kind is SET_BLACKBOARD and (value := bound["value"][1].value) is not None:
            self._written[bound["output_key"][1]].append(value)
        return Ports(bound, definition.file, definition.line)

    def _check_readers(self) -> None:
        """A misspelt entry or a wrong value should fail now, not ten minutes into a match."""
        problems = ProblemList()
        checked = set()
        for definition, port, entry in self._readers:
            # Once for each rule, or many readers of many values would take quadratic time.
            rule = (entry, port.kind, port.choices, port.minimum, port.maximum)
            if rule in checked:
                continue
            checked.add(rule)
            if entry not in self._written:
                cause = f"port '{port.name}' reads {quote(entry.key)}, which nothing writes"
                problems.add(definition.problem(cause, self._unwritten_fix(entry)))
            for value in dict.fromkeys(self._written.get(entry, ())):
                try:
                    port.convert(value, definition.file, f"line {definition.line}")
                except InputError as error:
                    problems.add(*error.problems)
        problems.raise_any()

    def _unwritten_fix(self, entry: BlackboardEntry) -> str:
        written = [other.key for other in self._written]
        if entry.key in written:
            return "Another tree has an entry of that name: pass it in on the SubTree."
        return suggest(entry.key, written) if written else "Write it first, or give a literal."
