"""The faults, by the names that players give them."""

# mypyc: compile

from enum import Enum
from typing import Final


class Fault(Enum):
    """A kind of bad play that the audit detects. docs/audit.md defines each."""

    IDLE = "idle"
    DITHERING = "dithering"
    STUCK = "stuck"
    TOWER_SUICIDE = "tower_suicide"
    LATE_FLIGHT = "late_flight"
    FLIGHT_INTO_DANGER = "flight_into_danger"
    BAD_RECALL = "bad_recall"
    STANDS_IN_FIRE = "stands_in_fire"
    MISSED_KILL = "missed_kill"
    UNUSED_ULTIMATE = "unused_ultimate"
    WASTED_SKILL = "wasted_skill"
    UNDEFENDED_BASE = "undefended_base"
    CANNOT_CLOSE = "cannot_close"
    GIVES_UP = "gives_up"
    WASTED_ROTATION = "wasted_rotation"
    SHOP_LOOP = "shop_loop"
    STEALS_FARM = "steals_farm"
    IGNORES_PINGS = "ignores_pings"
    INHUMAN_REFLEX = "inhuman_reflex"


TEAM_FAULTS: Final = (Fault.UNDEFENDED_BASE, Fault.CANNOT_CLOSE, Fault.GIVES_UP)
