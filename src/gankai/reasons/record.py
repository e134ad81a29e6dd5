"""One decision as data: the tree's shape, the path taken through it and the numbers compared."""
# mypyc: compile

from dataclasses import dataclass, field
from enum import Enum
from math import nan
from typing import Final, final

SHAPES: Final = ("circle", "line", "group", "label")


class NodeStatus(Enum):
    """What a node's tick returns; `gankai.tree.Status`. Replays store BehaviorTree.CPP's values."""

    IDLE = 0
    """Not started. In a trace: halted while it was running."""
    RUNNING = 1
    SUCCESS = 2
    FAILURE = 3
    SKIPPED = 4


@dataclass(frozen=True)
class OutlineNode:
    """One node of a tree. A parent comes before its children, and the root's parent is -1."""

    index: int
    parent: int
    tag: str
    name: str = ""
    ports: str = ""


@dataclass(frozen=True)
class Outline:
    """A tree's shape with its subtrees expanded. Every trace of that tree shares it."""

    name: str
    nodes: tuple[OutlineNode, ...]


@final
class Note:
    """A comparison that a node made, or with no operator a remark, which is its label.

    Numbers stay apart from words so that a replay stores each wording once.
    """

    def __init__(
        self,
        node: int,
        label: str,
        value: float = 0.0,
        operator: str = "",
        other_label: str = "",
        other: float = 0.0,
    ) -> None:
        self.node = node
        self.label = label
        self.value = value
        self.operator = operator
        self.other_label = other_label
        self.other = other

    def __str__(self) -> str:
        if not self.operator:
            return self.label
        value, other = _distinguishable(self.value, self.other)
        words = (self.label, value, self.operator, self.other_label, other)
        return " ".join(word for word in words if word)


def _distinguishable(value: float, other: float) -> tuple[str, str]:
    """Both numbers, as short as they can be without reading `612 < 612`."""
    for extra in range(7):
        texts = (short_number(value, extra), short_number(other, extra))
        if value == other or texts[0] != texts[1]:
            break
    return texts


def short_number(value: float, extra_decimals: int = 0) -> str:
    """A number to the precision that a reader cares about: 612, 12.5, 0.35."""
    decimals = extra_decimals + (0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2)
    text = format(value, f".{decimals}f")
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text


@final
class Trace:
    """What happened in one tick of a tree.

    `nodes` and `statuses` run in parallel, in the order in which the nodes answered, so a child
    comes before its parent. A node that answers twice is listed twice, and the last one counts.
    """

    def __init__(self) -> None:
        self.nodes: list[int] = []
        self.statuses: list[NodeStatus] = []
        self.notes: list[Note] = []
        self._claimed = 0

    def note(
        self,
        label: str,
        value: float = 0.0,
        operator: str = "",
        other_label: str = "",
        other: float = 0.0,
    ) -> None:
        """Add a note for the node that is at work, which is the next one to answer."""
        self.notes.append(Note(-1, label, value, operator, other_label, other))

    def visit(self, node: int, status: NodeStatus) -> None:
        """Record a node's answer."""
        self.nodes.append(node)
        self.statuses.append(status)
        self.claim_notes(node)

    def claim_notes(self, node: int) -> None:
        """Give the notes that have no owner yet to `node`, or with -1 to the whole decision."""
        while self._claimed < len(self.notes):
            note = self.notes[self._claimed]
            if note.node == -1:
                note.node = node
            self._claimed += 1

    def outcomes(self) -> dict[int, NodeStatus]:
        """The last status of each node that was visited."""
        return dict(zip(self.nodes, self.statuses, strict=True))


@dataclass
class Ranking:
    """Units that competed for a choice: id and score, best first."""

    title: str
    entries: list[tuple[int, float]]


@dataclass
class Mark:
    """Something to draw on the map, at points or on units. `shape` is one of `SHAPES`."""

    layer: str
    shape: str
    label: str = ""
    points: tuple[tuple[float, float], ...] = ()
    units: tuple[int, ...] = ()
    radius: float = 0.0
    value: float = nan

    def __post_init__(self) -> None:
        if self.shape not in SHAPES:
            raise ValueError(f"a mark's shape is one of {', '.join(SHAPES)}, not {self.shape!r}")


@dataclass
class PricedOption:
    """One thing that a hero could do, such as "cast fireball", and its price in hero-seconds.

    `target` is a unit's id, or -1. A higher price is better.
    """

    action: str
    target: int
    price: float
    chosen: bool


@dataclass
class Expectation:
    """What the forecast of a skirmish expects of a plan, such as "fight" or "leave".

    `health` lists each hero of both sides: its id, and the share of its full health expected
    `seconds` after the reason's time, where 0 is dead. `chance` is that of this team winning the
    skirmish, if both sides fight.
    """

    plan: str
    seconds: float
    health: list[tuple[int, float]]
    chance: float


@dataclass
class Reason:
    """Why one hero acted as it did at one time. A whole team's has hero -1 and no outline."""

    time: float
    hero: int
    outline: Outline | None
    trace: Trace | None
    team: str = ""
    order: str = ""
    rankings: list[Ranking] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    options: list[PricedOption] = field(default_factory=list)
    """Best first."""
    expectations: list[Expectation] = field(default_factory=list)
    """At most one for a hero. A team has one for each skirmish."""
