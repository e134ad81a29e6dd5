"""The parts of a replay that are JSON. A reader ignores keys that it does not know."""

from typing import Annotated

from msgspec import Meta, Struct

from gankai.game import Description, Kind, Team
from gankai.replay import limits

Steps = Annotated[float, Meta(ge=1e-9, le=1e9)]


class MatchInfo(Struct, frozen=True):
    """How a match was set up. `blue` and `red` say who played, as team specs or any other text."""

    seed: int = 0
    blue: str = ""
    red: str = ""


class Header(Struct, frozen=True):
    description: Description
    info: MatchInfo
    view: Team
    length_steps: Steps
    amount_steps: Steps
    exact: bool = False
    """Whether frames hold every number as it was, and not in those steps."""


class Tree(Struct, frozen=True):
    """An outline. Each node is its parent's index, its tag, its name and its ports."""

    name: str
    nodes: Annotated[list[tuple[int, str, str, str]], Meta(max_length=limits.OUTLINE_NODES)]


class Death(Struct, frozen=True):
    """Of a hero or a structure, at the place where it was last seen alive."""

    time: float
    id: int
    kind: Kind
    team: Team
    name: str
    x: float | None
    y: float | None
    killer: int


class Score(Struct, frozen=True):
    hero: int
    team: Team
    name: str
    level: int
    kills: int
    deaths: int
    assists: int
    last_hits: int
    gold_earned: float | None


class Speaker(Struct, frozen=True):
    """A hero, or with hero -1 a team, that gave `count` reasons in a chunk from `start` on."""

    hero: int
    team: str
    start: float
    count: Annotated[int, Meta(ge=0, le=limits.ENTRIES)]


class Summary(Struct, frozen=True):
    """What a timeline needs of one chunk."""

    chunk: int
    start: float
    end: float
    frames: Annotated[int, Meta(ge=1, le=limits.FRAMES)]
    views: list[Team]
    deaths: list[Death]
    damage: list[tuple[int, float]]
    """Each second in which heroes hurt heroes, and by how much."""
    scores: list[Score]
    """At `end`."""
    speakers: list[Speaker]
    notes: list[tuple[int, str]] = []
    """Whatever else the recorder was told, each after so many of the chunk's frames."""


class Result(Struct, frozen=True):
    winner: Team | None
    """`Team.NEUTRAL` for a draw, and None for a match that was stopped undecided."""
    hash: str


class Footer(Struct, frozen=True):
    result: Result
    chunks: int
