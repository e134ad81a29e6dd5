"""Moves a moment from the game's clock to one that starts elsewhere."""

# mypyc: compile

import math
from typing import Final

from gankai.game.observation import Player

_MICROSECONDS: Final = 1e6
_LONGEST: Final = 1e9


def since(start: float, moment: float) -> float:
    """Seconds from `start` to `moment`, to the microsecond: a Unix time holds no finer digits."""
    seconds = moment - start
    if not -_LONGEST < seconds < _LONGEST:
        return seconds
    return math.floor(seconds * _MICROSECONDS + 0.5) / _MICROSECONDS


def respawn_since(start: float, player: Player) -> float:
    """The player's `respawn_at`, counted from `start`."""
    # Many games send 0 for a hero that has never died, which is in the future on a clock below 0.
    never_died = player.respawn_at == 0.0 and player.deaths == 0
    return 0.0 if never_died else since(start, player.respawn_at)
