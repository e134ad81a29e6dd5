"""What a controller tells a game to do, and why a game may refuse.

Commands come in priority order. A hero has one standing command (move, steer, attack, stop or
recall), and the first that is accepted in a step sets it. A cast interrupts it only while it is
being cast. Silence means carry on, and repeating a command restarts nothing.
"""

# mypyc: compile

from collections.abc import Iterable
from enum import Enum
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.sequences import as_tuple
from gankai.game.terms import NOBODY, UNKNOWN


class CommandKind(Enum):
    MOVE = "move"
    """To (`x`, `y`)."""
    STEER = "steer"
    """In the direction (`x`, `y`)."""
    ATTACK = "attack"
    """`target`, walking into range first."""
    ATTACK_NEAREST = "attack_nearest"
    CAST = "cast"
    """The ability `name`, at `target` or at or towards (`x`, `y`)."""
    STOP = "stop"
    RECALL = "recall"
    BUY = "buy"
    """The item `name`."""
    SELL = "sell"
    LEARN = "learn"
    """The next rank of the skill `name`."""
    PING = "ping"
    """Tell the team `name` (attack, retreat, gather, defend) about `target` or (`x`, `y`), or
    answer with `yes` or `no`."""
    CUSTOM = "custom"
    """The game's own action `name`."""


@final
@mypyc_attr(acyclic=True)
class Command:
    def __init__(
        self,
        kind: CommandKind,
        hero: int,
        *,
        x: float = UNKNOWN,
        y: float = UNKNOWN,
        target: int = NOBODY,
        name: str = "",
        tags: Iterable[str] = (),
        answers: float = UNKNOWN,
    ) -> None:
        self.kind: Final = kind
        self.hero: Final = hero
        self.x: Final = x
        self.y: Final = y
        self.target: Final = target
        self.name: Final = name
        self.tags: Final[tuple[str, ...]] = as_tuple(tags, "tags")
        """The game's own words, passed through from a tree."""
        self.answers: Final = answers
        """The time of the observation that it answers, which shows whether it is stale."""

    def __repr__(self) -> str:
        parts = [self.kind.name, f"hero={self.hero}"]
        if self.name:
            parts.append(f"name={self.name!r}")
        if self.target != NOBODY:
            parts.append(f"target={self.target}")
        if self.x == self.x:
            parts.append(f"x={self.x}, y={self.y}")
        return f"Command({', '.join(parts)})"


class Refusal(Enum):
    NOT_YOURS = "not_yours"
    STALE = "stale"
    """It answers an observation from before the hero changed hands."""
    MALFORMED = "malformed"
    UNSUPPORTED = "unsupported"
    SUPERSEDED = "superseded"
    """An earlier command in the same step has priority."""
    DEAD = "dead"
    DISABLED = "disabled"
    """Stunned, silenced, rooted, or busy with another cast."""
    UNKNOWN_NAME = "unknown_name"
    BAD_TARGET = "bad_target"
    """Missing, dead, hidden, invulnerable or of the wrong side: the game does not say which."""
    OUT_OF_RANGE = "out_of_range"
    NOT_LEARNED = "not_learned"
    ON_COOLDOWN = "on_cooldown"
    NO_MANA = "no_mana"
    NO_GOLD = "no_gold"
    NO_ROOM = "no_room"
    NOT_OWNED = "not_owned"
    NOT_AT_SHOP = "not_at_shop"
    NO_SKILL_POINT = "no_skill_point"
    LEVEL_TOO_LOW = "level_too_low"
    TOO_MANY = "too_many"
    OTHER = "other"


@final
@mypyc_attr(acyclic=True)
class Rejection:
    def __init__(self, command: Command, reason: Refusal) -> None:
        self.command: Final = command
        self.reason: Final = reason

    def __repr__(self) -> str:
        return f"Rejection({self.command!r}, {self.reason.name})"
