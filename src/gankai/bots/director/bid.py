"""A tactic's request for heroes."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.bots.orders import Order, OrderKind
from gankai.bots.params.resolved import Changes
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY, UNKNOWN


class Layer(Enum):
    """What kind of claim a bid makes on a hero. Bids compete with others of the same layer."""

    POSITION = 0
    """Where the hero plays when it has nothing else to do: a lane, or the jungle."""
    JOB = 1
    """Something that the hero sets out to do, such as a push or a camp."""
    FIGHT = 2
    """A brief reaction to enemies. It interrupts a job of lower priority, which then goes on."""


@final
class Task:
    """One hero's part in a bid. The roster makes an `Order` of it."""

    def __init__(
        self,
        kind: OrderKind,
        *,
        place: Vec2 | None = None,
        radius: float = 300.0,
        lane: LanePath | None = None,
        target: int = NOBODY,
        changes: Changes = (),
        expected: float = UNKNOWN,
        jungles: bool = False,
        reason: str = "",
    ) -> None:
        self.kind: Final = kind
        self.place: Final = place
        self.radius: Final = radius
        """How close to `place` counts as there, in bot units."""
        self.lane: Final = lane
        self.target: Final = target
        self.changes: Final = changes
        """Parameters that differ while the hero has this task."""
        self.expected: Final = expected
        """For a gank, the damage that the squad expects to deal its target."""
        self.jungles: Final = jungles
        """For a position, whether the hero farms camps and only falls back on its lane."""
        self.reason: Final = reason
        """Left empty, it is the bid's."""


@final
class Bid:
    """A tactic's request for some heroes: their tasks, for how many seconds, and its worth."""

    def __init__(
        self,
        reason: str,
        *,
        job: object = None,
        seconds: float = 0.0,
        worth: float = 0.0,
        urgent: bool = False,
    ) -> None:
        self.reason: Final = reason
        self.job: Final = job
        """Tells the tactic's jobs apart. A later bid with an equal `job` carries this one on."""
        self.seconds: Final = seconds
        """How long it stands once it has won. With 0, only until the director's next update."""
        self.worth = worth
        """In hero-seconds. It decides between bids of the same priority."""
        self.prices: Final[list[tuple[str, float]]] = []
        """The gains and costs that make up its worth, by name, for its reason to show."""
        self.urgent: Final = urgent
        """Whether the match hangs on it. Then no fight interrupts it, and no hero ignores it."""
        self.wins_in = FOREVER
        """Seconds until the job would win the match."""
        self.tasks: Final[dict[int, Task]] = {}
        """By hero id."""

        # Filled in by the roster.
        self.tactic = ""
        self.priority = 0
        self.layer = Layer.JOB
        self.made_at = 0.0
        self.held_until = -FOREVER
        self.rank = 0.0
        """Its worth, with the bonus for a job that is under way."""

    def add(self, hero: int, task: Task) -> "Bid":
        """Asks for one more hero, and returns this bid."""
        self.tasks[hero] = task
        return self

    def price(self, what: str, worth: float) -> "Bid":
        """Adds a gain to its worth, or a cost if negative, and returns this bid."""
        if worth:
            self.worth += worth
            self.prices.append((what, worth))
        return self

    def competes_with(self, other: "Bid") -> bool:
        """Whether both ask for some same hero."""
        return any(id in other.tasks for id in self.tasks)

    def order_for(self, hero: int, until: float) -> Order:
        """That hero's task as an order that expires at `until`."""
        task = self.tasks[hero]
        return Order(
            task.kind,
            until,
            reason=task.reason or self.reason,
            priority=self.priority,
            x=UNKNOWN if task.place is None else task.place.x,
            y=UNKNOWN if task.place is None else task.place.y,
            radius=task.radius,
            target=task.target,
            lane="" if task.lane is None else task.lane.name,
            changes=task.changes,
            expected=task.expected,
        )


def by_priority(bids: list[Bid]) -> list[Bid]:
    """The highest priority first, and equals in the order given."""
    # They are few and nearly in order, which `sorted` with a key is slow to find out.
    ranked: list[Bid] = []
    for bid in bids:
        at = len(ranked)
        while at > 0 and ranked[at - 1].priority < bid.priority:
            at -= 1
        ranked.insert(at, bid)
    return ranked


def highest_ranked(bids: list[Bid], best: Bid) -> Bid:
    """`best`, unless some of `bids` outrank it. Then the first of the highest."""
    for bid in bids:
        if bid.rank > best.rank:
            best = bid
    return best


CLEAR_WAVES: Final[Changes] = (("lane.late", 0.0),)
"""A task's changes that make a hero push at once, and spend abilities on minions."""

NO_FIGHTING: Final[Changes] = (("fight.enabled", False),)
"""Changes that turn a hero's fight subtree off."""

WARY: Final[Changes] = (("wary.told", True),)
"""Changes that keep a hero out of the reach of every enemy hero."""
