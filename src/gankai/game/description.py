"""What a game tells the bots about itself, once, before a match."""

from enum import Enum
from typing import Annotated

from msgspec import Meta

from gankai.game.map import Map
from gankai.game.match_rules import (
    Economy,
    Protection,
    Regeneration,
    Respawn,
    Scoring,
    TimeLimit,
    Victory,
)
from gankai.game.normalizing import normalize
from gankai.game.schema import Count, Data, Fraction, Positive, Seconds
from gankai.game.sheets import HeroSheet, ItemSheet, SkillSheet, UnitSheet
from gankai.game.terms import Kind
from gankai.game.traits import CommandSheet, StatusSheet


class Movement(Enum):
    """How a game takes a command to walk."""

    ROUTED = "routed"
    """A `move` names any place, and the game finds the way."""
    STRAIGHT = "straight"
    """A `move` walks a straight line, so the bots send the corners one by one."""
    DIRECTION = "direction"
    """Only `steer`."""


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
    attack_filters: Annotated[dict[str, tuple[Kind, ...]], Meta(max_length=16)] = {}
    """The sets of kinds to which `attack_nearest` can be limited, by the `name` that it carries."""
    attacks_on_the_move: bool = False
    """Whether a hero can be given a move and an attack in one tick, and does both."""
    denies: Fraction = 0.0
    """A hero can attack its own team's minions while they are under this share of their health."""
    grid: Positive | None = None
    """The side of a cell, in a game whose units stand on a grid that has a corner at (0, 0)."""
    square_ranges: bool = False
    """Whether a range reaches as far along x and y at once, so that it covers a square."""
    units_block: bool = False
    """Whether a hero must be walked round other units, as the game does not do that for it."""


class Shop(Data, frozen=True, kw_only=True):
    """The rules of buying and selling. An item sells for the share `resale` of its price."""

    slots: Count = 6
    resale: Fraction = 0.5
    anywhere: bool = False
    """If not, a hero trades only while it is in its fountain or dead."""
    shared_wallet: bool = False
    """Whether every hero's `gold` is the same money."""


class Description(Data, frozen=True, kw_only=True):
    """A game. Only the map is required; a rule that is left out is inferred from play."""

    map: Map
    name: str = ""
    tick: Annotated[float, Meta(gt=0, le=60)] = 0.1
    """Seconds from one observation to the next."""
    scale: Positive | None = None
    """Bot units in one of the game's. Left out, it makes a typical hero walk 350 a second."""
    actions: Actions = Actions()
    victory: Victory | Annotated[tuple[Victory, ...], Meta(max_length=8)] = Victory.CORE
    """One way to win, or several of which any will do."""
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
    respawns: bool | None = None
    """Whether dead heroes come back."""
    fog: bool = False
    crit_multiplier: Positive = 2.0
    respawn: Respawn | None = None
    """When and where they do."""
    time_limit: TimeLimit | None = None
    scoring: Scoring = Scoring()
    protection: Protection | None = None
    """For the structures that have no `protected_by`."""
    regeneration: Regeneration = Regeneration()
    economy: Economy = Economy()

    def __post_init__(self) -> None:
        normalize(self, "the game's description")

    def victories(self) -> tuple[Victory, ...]:
        """The ways to win, whether `victory` names one or several."""
        return (self.victory,) if isinstance(self.victory, Victory) else self.victory
