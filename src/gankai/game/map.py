"""A map as data. It can be as little as one lane."""

from typing import Annotated

from msgspec import Meta

from gankai.game.schema import Amount, Data, Distance, Number, Point, Seconds
from gankai.game.terms import Kind, Team


class Lane(Data, frozen=True, kw_only=True):
    """The path that minions walk from one base to the other."""

    name: str
    points: Annotated[tuple[Point, ...], Meta(min_length=2, max_length=256)]
    """From blue's base to red's."""


class Shape(Data, frozen=True, kw_only=True):
    """Everything within `radius` of a line through `points`. One point makes a disc."""

    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=64)]
    radius: Distance


class Fountain(Data, frozen=True, kw_only=True):
    """Where a team's heroes start, heal, shop and come back to."""

    team: Team
    at: Point
    radius: Distance


class Structure(Data, frozen=True, kw_only=True):
    """A tower or a core."""

    kind: Kind
    team: Team
    at: Point
    unit: str = ""
    """An id in the description's `units`."""
    lane: str = ""
    name: str = ""
    """What other structures call it in their `protected_by`."""
    protected_by: Annotated[tuple[str, ...], Meta(max_length=256)] | None = None
    """It cannot be hurt until these have fallen. Left out, the description's `protection` holds."""
    opens_after: Annotated[int, Meta(ge=1, le=256)] | None = None
    """How many of `protected_by` must fall, if not all."""


class Camp(Data, frozen=True, kw_only=True):
    """Where neutral monsters spawn. Its times are in seconds."""

    name: str
    at: Point
    monsters: Annotated[tuple[str, ...], Meta(max_length=30)] = ()
    """Ids in the description's `units`."""
    side: Team = Team.NEUTRAL
    """Whose half of the map it is in."""
    first_spawn: Seconds = 0.0
    respawn: Seconds = 0.0
    buff: str = ""
    """The id of the skill whose effects reward the killer."""
    epic: bool = False
    """Whether the reward goes to the killer's whole team."""


class Pickup(Data, frozen=True, kw_only=True):
    """Where a pickup or a shrine appears. Its times are in seconds."""

    unit: str
    """The id of a sheet of the kind `pickup` in the description's `units`."""
    at: Point
    first_spawn: Seconds = 0.0
    respawn: Seconds = 0.0
    """After it is taken. With 0 it does not come back."""


class CapturePoint(Data, frozen=True, kw_only=True):
    """A place that a team takes by standing on it with no enemy hero there."""

    name: str
    unit: str
    """The id of a sheet of the kind `point` in the description's `units`."""
    at: Point


class SpawnPoint(Data, frozen=True, kw_only=True):
    """Where a team's heroes start and come back, if that is not its fountain."""

    team: Team
    at: Point


class Link(Data, frozen=True, kw_only=True):
    """A way between two waypoints, given by index, that can be walked in both directions."""

    a: Annotated[int, Meta(ge=0)]
    b: Annotated[int, Meta(ge=0)]
    cost: Amount | None = None
    """The distance walked, where that is more than the straight line."""


class Map(Data, frozen=True, kw_only=True):
    """Seen from above, x grows to the right and y upwards."""

    lanes: Annotated[tuple[Lane, ...], Meta(min_length=1, max_length=16)]
    name: str = ""
    team_size: Annotated[int, Meta(ge=1, le=100)] = 5
    bounds: tuple[Number, Number, Number, Number] | None = None
    """Least x, least y, most x, most y."""
    fountains: tuple[Fountain, ...] = ()
    structures: Annotated[tuple[Structure, ...], Meta(max_length=256)] = ()
    camps: Annotated[tuple[Camp, ...], Meta(max_length=256)] = ()
    walls: Annotated[tuple[Shape, ...], Meta(max_length=256)] = ()
    brush: Annotated[tuple[Shape, ...], Meta(max_length=256)] = ()
    waypoints: Annotated[tuple[Point, ...], Meta(max_length=2000)] = ()
    """With `links`, the routes of a game that keeps its walls to itself."""
    links: Annotated[tuple[Link, ...], Meta(max_length=20_000)] = ()
    pickups: Annotated[tuple[Pickup, ...], Meta(max_length=256)] = ()
    capture_points: Annotated[tuple[CapturePoint, ...], Meta(max_length=64)] = ()
    spawn_points: Annotated[tuple[SpawnPoint, ...], Meta(max_length=2)] = ()
