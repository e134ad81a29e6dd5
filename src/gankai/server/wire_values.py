"""Unknown and infinite numbers to and from messages, since JSON has neither."""

# mypyc: compile

from gankai.game.terms import FOREVER, UNKNOWN
from gankai.server.limits import NEVER


def if_known(value: float) -> float | None:
    """None for `UNKNOWN`."""
    return value if value == value else None


def or_unknown(value: float | None) -> float:
    """`UNKNOWN` for None."""
    return UNKNOWN if value is None else value


def bounded(time: float) -> float:
    """A moment as it is sent: at most `NEVER` from zero."""
    return NEVER if time > NEVER else -NEVER if time < -NEVER else time


def unbounded(time: float) -> float:
    """A moment as it is meant: `NEVER` is `FOREVER`."""
    return FOREVER if time >= NEVER else -FOREVER if time <= -NEVER else time
