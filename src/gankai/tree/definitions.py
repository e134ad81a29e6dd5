"""Trees as checked data: read once from a file, and built many times."""

from dataclasses import dataclass, field

from gankai.errors import Problem
from gankai.tree.kinds import NodeKind
from gankai.tree.ports import Port, Value


@dataclass(frozen=True)
class BlackboardKey:
    """A `{name}` in a port: an entry of the blackboard."""

    name: str


Setting = Value | BlackboardKey


@dataclass
class NodeDefinition:
    """One node as its file defines it, with its ports checked."""

    kind: NodeKind
    file: str
    line: int
    name: str = ""
    port_text: str = ""
    """The ports as the file gives them, for people to read."""
    ports: list[tuple[Port, Setting | None]] = field(default_factory=list)
    """Every port of the kind. None is an output that goes nowhere."""
    children: list["NodeDefinition"] = field(default_factory=list)
    subtree: str = ""
    remaps: dict[str, Setting] = field(default_factory=dict)
    autoremap: bool = False
    ignored: list[str] = field(default_factory=list)
    """The attributes that start with `_` and mean nothing."""
    faulty: bool = False
    """Whether reading it found a problem. It can then be checked further, but not built."""

    def literal(self, port: str) -> Value | None:
        """The port's value, unless it is on the blackboard."""
        setting = next(setting for each, setting in self.ports if each.name == port)
        return None if isinstance(setting, BlackboardKey) else setting

    def problem(self, cause: str, fix: str) -> Problem:
        """A problem at this node's line."""
        return Problem(cause, fix, self.file, f"line {self.line}")

    def walk(self) -> list["NodeDefinition"]:
        """This node and those below it in the file, in reading order."""
        nodes, waiting = [], [self]
        while waiting:
            nodes.append(waiting.pop())
            waiting.extend(reversed(nodes[-1].children))
        return nodes


@dataclass(frozen=True)
class RenamedId:
    """One place where a file gives a tree's ID as `old`, which was read as `new`."""

    old: str
    new: str
    file: str
    line: int


@dataclass
class TreeDefinitions:
    """Trees by ID, and the ports that a `TreeNodesModel` declares for some of them."""

    trees: dict[str, NodeDefinition] = field(default_factory=dict)
    models: dict[str, dict[str, Setting | None]] = field(default_factory=dict)
    """Each declared port's default, or None where the caller must give it."""
    homes: dict[str, tuple[str, int]] = field(default_factory=dict)
    """The file and the line of each tree."""
    unusable_ports: set[tuple[str, str]] = field(default_factory=set)
    """Each tree and port, for the declared ports that start with `_`."""
    renamed: list[RenamedId] = field(default_factory=list)
    complete: bool = True
    """False if a file could not be read at all, so that an unknown tree may be one of its own."""

    def update(self, later: "TreeDefinitions") -> None:
        """Adds those of a later file, which replace any with the same IDs."""
        self.trees.update(later.trees)
        self.models.update(later.models)
        self.homes.update(later.homes)
        self.unusable_ports |= later.unusable_ports
        self.renamed += later.renamed
        self.complete &= later.complete
