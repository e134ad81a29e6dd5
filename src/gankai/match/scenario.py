"""A situation in the arena, as data: for tests, bug reports and drills."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self, TypedDict, TypeVar, Unpack

import msgspec
from msgspec import structs

from gankai.arena import Arena
from gankai.arena.landmarks import (
    BOTTOM,
    MID,
    TOP,
    Landmark,
    Place,
    camp,
    core,
    fountain,
    lane,
    point,
    tower,
)
from gankai.arena.snapshot import (
    HeroSetup,
    Lasting,
    MinionSetup,
    MonsterSetup,
    PickupSetup,
    PointSetup,
    Snapshot,
    StructureSetup,
)
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.content import Content, load_content
from gankai.documents import Document, convert, read_toml
from gankai.errors import InputError, Problem
from gankai.game import Description, Map, Observation, Team
from gankai.match.runner import ControllerSource
from gankai.match.scenario_capture import position_of
from gankai.match.scenario_scene import Scene

if TYPE_CHECKING:
    from gankai.bots.orders import Order

__all__ = [
    "BOTTOM",
    "MID",
    "TOP",
    "Landmark",
    "Lasting",
    "Scenario",
    "Scene",
    "camp",
    "core",
    "fountain",
    "lane",
    "point",
    "tower",
]

NEAR = 400.0
"""How far from a place, towards their own base, units stand who are `near` it."""
SPACING = 100.0
"""Between units that are placed together, side by side."""


class UnitDetails(TypedDict, total=False):
    """Optional keywords for any unit. `health` is a share from 0 to 1, and `hp` is in points."""

    health: float
    hp: float
    effects: Sequence[Lasting]


class HeroDetails(UnitDetails, total=False):
    """Optional keywords for a hero. `dead` and `cooldowns` are seconds from the start."""

    level: int
    experience: float
    mana: float
    mana_points: float
    gold: float
    items: Sequence[str]
    ranks: Mapping[str, int]
    cooldowns: Mapping[str, float]
    charges: Mapping[str, int]
    resources: Mapping[str, float]
    seat: str
    dead: float
    kills: int
    deaths: int
    assists: int
    last_hits: int
    gold_earned: float


class ScenarioSettings(TypedDict, total=False):
    """The keywords of `Scenario.but`."""

    map: str | Map
    side: Team
    seed: int
    clock: float
    waves: bool
    camps: bool
    towers: bool
    fog: bool
    our_score: float
    their_score: float


class Scenario(Snapshot, frozen=True, kw_only=True, omit_defaults=False):
    """An immutable set-up of the arena: the towers, and only the units that are added to it."""

    version: int = 1
    map: str | Map = "5v5"
    seed: int = 0

    def ours(
        self,
        *heroes: str,
        at: Place | None = None,
        near: Place | None = None,
        **details: Unpack[HeroDetails],
    ) -> Self:
        """Adds heroes by id or role, side by side. With no place, they are in their fountain."""
        added = _row(HeroSetup, heroes, False, at, near, details)
        return structs.replace(self, heroes=self.heroes + added)

    def theirs(
        self,
        *heroes: str,
        at: Place | None = None,
        near: Place | None = None,
        **details: Unpack[HeroDetails],
    ) -> Self:
        """Adds enemy heroes, as `ours` adds our own."""
        added = _row(HeroSetup, heroes, True, at, near, details)
        return structs.replace(self, heroes=self.heroes + added)

    def our_minions(
        self,
        *minions: str,
        at: Place | None = None,
        near: Place | None = None,
        **details: Unpack[UnitDetails],
    ) -> Self:
        """Adds minions of ours by unit id, side by side."""
        added = _row(MinionSetup, minions, False, at, near, details)
        return structs.replace(self, minions=self.minions + added)

    def their_minions(
        self,
        *minions: str,
        at: Place | None = None,
        near: Place | None = None,
        **details: Unpack[UnitDetails],
    ) -> Self:
        """Adds enemy minions by unit id, side by side."""
        added = _row(MinionSetup, minions, True, at, near, details)
        return structs.replace(self, minions=self.minions + added)

    def structure(self, at: Place, **details: Unpack[UnitDetails]) -> Self:
        """Sets the health of a tower or a core."""
        setup = _checked(StructureSetup, {"at": at, **details})
        return structs.replace(self, structures=(*self.structures, setup))

    def without(self, *towers: Place) -> Self:
        """Marks these towers as destroyed."""
        fallen = tuple(StructureSetup(at=at, health=0.0) for at in towers)
        return structs.replace(self, structures=self.structures + fallen)

    def monster(self, name: str, at: Place, **details: Unpack[UnitDetails]) -> Self:
        """Fills the camp, whatever the clock says, and sets the health of one of its monsters."""
        setup = _checked(MonsterSetup, {"name": name, "at": at, **details})
        return structs.replace(self, monsters=(*self.monsters, setup))

    def point(
        self, at: Place, holder: Literal["ours", "theirs", "nobody"], *, health: float = 1.0
    ) -> Self:
        """Sets who holds a capture point, and the share of its capture that is still to do."""
        setup = _checked(PointSetup, {"at": at, "holder": holder, "health": health})
        return structs.replace(self, points=(*self.points, setup))

    def pickup(self, at: Place, *, up_in: float = 0.0) -> Self:
        """Puts the nearest pickup up, now or in so many seconds, whatever the clock says."""
        setup = _checked(PickupSetup, {"at": at, "up_in": up_in})
        return structs.replace(self, pickups=(*self.pickups, setup))

    def but(self, **settings: Unpack[ScenarioSettings]) -> Self:
        """A copy with these settings changed."""
        return structs.replace(self, **settings)

    def arena(self, content: Content | None = None) -> Arena:
        """A game that starts here at every reset, for a `Match` to play or record."""
        checked = _checked(Scenario, structs.asdict(self))
        return Arena(checked.map, content, position=checked)

    def start(
        self,
        ours: ControllerSource = DEFAULT_PROFILE,
        theirs: ControllerSource = "sparring:idle",
        *,
        content: Content | None = None,
    ) -> Scene:
        """Starts playing it. Raises InputError for anything that the map or the content lacks."""
        return Scene(self.arena(content), self.side, ours, theirs, self.seed, content)

    def orders(self) -> "dict[int, Order]":
        """What the default bots are told to do here, by hero."""
        return self.start().orders()

    @classmethod
    def from_observation(
        cls, description: Description, observation: Observation, side: Team | None = None
    ) -> Self:
        """The moment that an observation shows. Ours is its team, or blue for a spectator's."""
        if side is None:
            side = Team.BLUE if observation.team is Team.NEUTRAL else observation.team
        built_in = load_content().maps.get(description.map.name) == description.map
        field = description.map.name if built_in else description.map
        return cls(map=field, **structs.asdict(position_of(description, observation, side)))

    @classmethod
    def load(cls, path: Path | str) -> Self:
        """Reads a TOML file. Raises InputError."""
        return convert(read_toml(Path(path)), cls)


_Data = TypeVar("_Data")
_Piece = TypeVar("_Piece", HeroSetup, MinionSetup)


def _checked(type: type[_Data], fields: Mapping[str, object]) -> _Data:
    """A Struct checks nothing when it is made, so this reads the fields as if from a file."""
    given = {name: value for name, value in fields.items() if value is not None}
    return convert(Document.of(msgspec.to_builtins(given), "scenario"), type)


def _row(
    type: type[_Piece],
    names: Sequence[str],
    theirs: bool,
    at: Place | None,
    near: Place | None,
    details: Mapping[str, object],
) -> tuple[_Piece, ...]:
    if at is not None and near is not None:
        raise InputError(Problem("a unit cannot be both at and near", "Give one.", place="near"))
    shared = {"theirs": theirs, "at": at or near, "back": 0.0 if near is None else NEAR, **details}
    # The first stands on the spot, and the rest to either side in turn.
    asides = (
        SPACING * ((place + 1) // 2) * (1 if place % 2 else -1) for place in range(len(names))
    )
    return tuple(
        _checked(type, {"name": name, "aside": aside, **shared})
        for name, aside in zip(names, asides, strict=True)
    )
