"""From plans to a running tree: nodes made, subtrees expanded, ports wired."""

from collections.abc import Mapping

from gankai.errors import InputError, ProblemList, suggest
from gankai.reasons import Outline, OutlineNode
from gankai.tree.blackboard import Blackboard
from gankai.tree.kinds import SET_BLACKBOARD, SUBTREE
from gankai.tree.node import Node, Parts, WakeUp
from gankai.tree.plan import Key, NodePlan, Plans
from gankai.tree.ports import Entry, Port, Ports, Value, quote
from gankai.tree.tree import Tree


class IncompleteError(InputError):
    """A tree cannot be built, for a problem that `Forest.salvage` has already returned."""


def outline_of(plans: Plans, name: str, swap: Mapping[str, str]) -> Outline:
    """The tree's nodes, in the order in which `Builder` numbers them."""
    nodes: list[OutlineNode] = []

    def add(plan: NodePlan, parent: int) -> None:
        index = len(nodes)
        called = swap.get(plan.subtree, plan.subtree)
        if plan.faulty or (called and called not in plans.trees):
            raise IncompleteError(plan.problem("could not be read in full", "Mend the file."))
        ports = f"ID={called} {plan.port_text}".strip() if called and plan.name else plan.port_text
        nodes.append(OutlineNode(index, parent, plan.kind.tag, plan.name or called, ports))
        for child in [plans.trees[called]] if plan.kind is SUBTREE else plan.children:
            add(child, index)

    add(plans.trees[name], -1)
    return Outline(name, tuple(nodes))


class Builder:
    """Builds one tree, from plans whose links have been checked."""

    def __init__(self, plans: Plans, swap: Mapping[str, str]) -> None:
        self._plans = plans
        self._swap = swap
        self._wake_up = WakeUp()
        self._count = 0
        self._readers: list[tuple[NodePlan, Port, Entry]] = []
        self._written: dict[Entry, list[Value]] = {}
        """Every entry that something writes, with the values that are known before a tick."""

    def build(self, outline: Outline, entries: Mapping[str, Value]) -> Tree:
        board = Blackboard()
        for key, value in entries.items():
            board.entries[key] = self._preset(key, value)
        root = self._node(self._plans.trees[outline.name], board)
        self._check_readers()
        return Tree(outline, root, self._wake_up, board.entries)

    def _node(self, plan: NodePlan, board: Blackboard) -> Node:
        index = self._count
        self._count += 1
        ports = self._ports(plan, board)
        if plan.kind is SUBTREE:
            called = self._swap.get(plan.subtree, plan.subtree)
            children = [self._node(self._plans.trees[called], self._inner(plan, called, board))]
        else:
            children = [self._node(child, board) for child in plan.children]
        return plan.kind.make(Parts(index, children, ports, self._wake_up))

    def _inner(self, call: NodePlan, called: str, outer: Blackboard) -> Blackboard:
        board = Blackboard(outer, call.autoremap)
        defaults = {} if call.autoremap else self._plans.models.get(called, {})
        for key, setting in {**defaults, **call.remaps}.items():
            if isinstance(setting, Key):
                board.entries[key] = outer.entry(setting.name)
            elif setting is not None:
                board.entries[key] = self._preset(key, setting)
        return board

    def _preset(self, key: str, value: Value) -> Entry:
        entry = Entry(key, value)
        self._written[entry] = [value]
        return entry

    def _ports(self, plan: NodePlan, board: Blackboard) -> Ports:
        bound: dict[str, tuple[Port, Entry]] = {}
        for port, setting in plan.ports:
            if isinstance(setting, Key):
                entry = board.entry(setting.name)
                if port.output:
                    self._written.setdefault(entry, [])
                else:
                    self._readers.append((plan, port, entry))
            else:
                entry = Entry(port.name, setting)
            bound[port.name] = (port, entry)
        if plan.kind is SET_BLACKBOARD and (value := bound["value"][1].value) is not None:
            self._written[bound["output_key"][1]].append(value)
        return Ports(bound, plan.file, plan.line)

    def _check_readers(self) -> None:
        """A misspelt entry or a wrong value should fail now, not ten minutes into a match."""
        problems = ProblemList()
        checked = set()
        for plan, port, entry in self._readers:
            # Once for each rule, or many readers of many values would take quadratic time.
            rule = (entry, port.kind, port.choices, port.minimum, port.maximum)
            if rule in checked:
                continue
            checked.add(rule)
            if entry not in self._written:
                cause = f"port '{port.name}' reads {quote(entry.key)}, which nothing writes"
                problems.add(plan.problem(cause, self._unwritten_fix(entry)))
            for value in dict.fromkeys(self._written.get(entry, ())):
                try:
                    port.convert(value, plan.file, f"line {plan.line}")
                except InputError as error:
                    problems.add(*error.problems)
        problems.raise_any()

    def _unwritten_fix(self, entry: Entry) -> str:
        written = [other.key for other in self._written]
        if entry.key in written:
            return "Another tree has an entry of that name: pass it in on the SubTree."
        return suggest(entry.key, written) if written else "Write it first, or give a literal."
