"""Things that happened between two observations."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.terms import NOBODY, UNKNOWN


class EventKind(Enum):
    DAMAGE = "damage"
    """`source` took `amount` of `target`'s health and shield, with the ability `name` or, if
    that is empty, an attack."""
    HEAL = "heal"
    DEATH = "death"
    """`source` killed `target`."""
    ASSIST = "assist"
    """`source` helped to kill `target`."""
    CAST = "cast"
    """`source` cast the ability `name` at `target` or at the place."""
    RESPAWN = "respawn"
    RECALL = "recall"
    """`source` arrived at its fountain."""
    LEVEL_UP = "level_up"
    GOLD = "gold"
    """`target` earned `amount` for the death of `source`."""
    BUY = "buy"
    """`source` paid `amount` for the item `name`."""
    SELL = "sell"
    PING = "ping"
    """`source` told its team `name` about `target` or the place."""
    OTHER = "other"


@final
@mypyc_attr(acyclic=True)
class Event:
    """A unit that the team cannot see appears as `UNKNOWN_ID`."""

    def __init__(
        self,
        kind: EventKind,
        time: float,
        source: int = NOBODY,
        target: int = NOBODY,
        amount: float = UNKNOWN,
        name: str = "",
        x: float = UNKNOWN,
        y: float = UNKNOWN,
    ) -> None:
        self.kind: Final = kind
        self.time: Final = time
        self.source: Final = source
        self.target: Final = target
        self.amount: Final = amount
        self.name: Final = name
        self.x: Final = x
        self.y: Final = y
