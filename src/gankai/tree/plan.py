"""Trees as checked data: read once from a file, and built many times."""

from dataclasses import dataclass, field

from gankai.errors import InputError, Problem
from gankai.tree.kinds import Kind
from gankai.tree.ports import Port, Value

MAX_PROBLEMS = 100


@dataclass(frozen=True)
class Key:
    """A `{name}` in a port: an entry of the blackboard."""

    name: str


Setting = Value | Key


@dataclass
class NodePlan:
    kind: Kind
    file: str
    line: int
    name: str = ""
    port_text: str = ""
    """The ports as the file gives them, for people to read."""
    ports: list[tuple[Port, Setting | None]] = field(default_factory=list)
    """Every port of the kind. None is an output that goes nowhere."""
    children: list["NodePlan"] = field(default_factory=list)
    subtree: str = ""
    remaps: dict[str, Setting] = field(default_factory=dict)
    autoremap: bool = False

    def problem(self, cause: str, fix: str) -> Problem:
        return Problem(cause, fix, self.file, f"line {self.line}")

    def walk(self) -> list["NodePlan"]:
        """This node and those below it in the file, in reading order."""
        nodes, waiting = [], [self]
        while waiting:
            nodes.append(waiting.pop())
            waiting.extend(reversed(nodes[-1].children))
        return nodes


@dataclass
class Plans:
    """Trees by ID, and the ports that a `TreeNodesModel` declares for some of them."""

    trees: dict[str, NodePlan] = field(default_factory=dict)
    models: dict[str, dict[str, Setting | None]] = field(default_factory=dict)
    """Each declared port's default, or None where the caller must give it."""

    def update(self, later: "Plans") -> None:
        self.trees.update(later.trees)
        self.models.update(later.models)


class Findings:
    """Collects problems, so that a user sees them all at once."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self._added = 0

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            self._problems[problem] = None
            self._added += 1
            if self._added >= MAX_PROBLEMS:
                more = Problem("there may be more problems", "Mend these first.", problem.file)
                raise InputError(*self._problems, more)

    def raise_any(self) -> None:
        if self._problems:
            raise InputError(*self._problems)
