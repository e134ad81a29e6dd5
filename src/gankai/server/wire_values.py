"""Unknown and infinite numbers to and from messages, since JSON has neither."""

# mypyc: compile

import math

from gankai.game.terms import FOREVER, UNKNOWN
from gankai.server.limits import NEVER


def if_known(value: float) -> float | None:
    """None for `UNKNOWN`."""
    return value if value == value else None


def or_unknown(value: float | None) -> float:
    """`UNKNOWN` for None."""
    return UNKNOWN if value is None else value


def is_same(old: float, new: float) -> bool:
    """Whether they are one number. Unknown is unknown, but -0 is not 0: it has another angle."""
    if old == new:
        return old != 0.0 or math.copysign(1.0, old) == math.copysign(1.0, new)
    return old != old and new != new


def is_lost(old: float, new: float) -> bool:
    """Whether it has changed to what JSON writes as null, which among changes means unchanged."""
    return not math.isfinite(new) and not is_same(old, new)


def bounded(time: float) -> float:
    """A moment as it is sent: at most `NEVER` from zero."""
    return NEVER if time > NEVER else -NEVER if time < -NEVER else time


def unbounded(time: float) -> float:
    """A moment as it is meant: `NEVER` is `FOREVER`."""
    return FOREVER if time >= NEVER else -FOREVER if time <= -NEVER else time
