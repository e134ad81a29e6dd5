"""What a game tells the bots about itself, once, before a match."""

from enum import Enum
from typing import Annotated

from msgspec import Meta

from gankai.game.map import Map
from gankai.game.normalizing import normalize
from gankai.game.schema import Data, Fraction, Positive, Seconds
from gankai.game.sheets import Count, HeroSheet, ItemSheet, SkillSheet, UnitSheet
from gankai.game.traits import CommandSheet, StatusSheet


class Movement(Enum):
    """How a game takes a command to walk."""

    ROUTED = "routed"
    """A `move` names any place, and the game finds the way."""
    STRAIGHT = "straight"
    """A `move` walks a straight line, so the bots send the corners one by one."""
    DIRECTION = "direction"
    """Only `steer`."""


class Victory(Enum):
    """What a team must destroy."""

    CORE = "core"
    TOWERS = "towers"
    HEROES = "heroes"


class Actions(Data, frozen=True, kw_only=True):
    """How the game takes commands."""

    per_turn: Count | None = None
    """The most commands that a hero may be given per observation, buying included."""
    persist: bool = True
    """Whether a move or an attack carries on. If not, it lasts one turn and the bots repeat it."""
    movement: Movement = Movement.ROUTED
    picks_target: bool = True
    """Whether an attack names its target. If not, the bots send `attack_nearest`."""
    delay: Seconds = 0.0
    """From an observation until the commands that answer it take effect."""


class Shop(Data, frozen=True, kw_only=True):
    """The rules of buying and selling. An item sells for the share `resale` of its price."""

    slots: Count = 6
    resale: Fraction = 0.5
    anywhere: bool = False
    """If not, a hero trades only while it is in its fountain or dead."""
    shared_wallet: bool = False
    """Whether every hero's `gold` is the same money."""


class Description(Data, frozen=True, kw_only=True):
    """A game. Only the map is required; what is left out does not exist."""

    map: Map
    name: str = ""
    tick: Annotated[float, Meta(gt=0, le=60)] = 0.1
    """Seconds from one observation to the next."""
    scale: Positive | None = None
    """Bot units in one of the game's. Left out, it makes a typical hero walk 350 a second."""
    actions: Actions = Actions()
    victory: Victory = Victory.CORE
    heroes: dict[str, HeroSheet] = {}
    units: dict[str, UnitSheet] = {}
    skills: dict[str, SkillSheet] = {}
    items: dict[str, ItemSheet] = {}
    statuses: Annotated[dict[str, StatusSheet], Meta(max_length=2000)] = {}
    """The game's own statuses. One with a built-in id, such as `root`, replaces that one."""
    commands: Annotated[dict[str, CommandSheet], Meta(max_length=2000)] = {}
    """The game's own commands, by the `name` that a `custom` command carries."""
    shop: Shop | None = None
    recall: Seconds | None = None
    """How long a recall to the fountain takes."""
    respawns: bool = False
    fog: bool = False
    crit_multiplier: Positive = 2.0

    def __post_init__(self) -> None:
        normalize(self, "the game's description")
