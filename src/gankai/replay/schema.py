"""The parts of a replay that are JSON. A reader ignores keys that it does not know."""

from typing import Annotated

from msgspec import Meta, Struct, field

from gankai.game import Description, Kind, Team
from gankai.replay import limits

Steps = Annotated[float, Meta(ge=1e-9, le=1e9)]
_Columns = Annotated[list[str], Meta(min_length=1, max_length=limits.COLUMNS)]

_FIRST_COLUMNS = {
    record: names.split()
    for record, names in {
        "Status": "kind name amount until",
        "Ability": "id rank castable cost range damage ready_at",
        "Unit": "x y vx vy hp strikes_at target shield statuses move_speed id kind team name "
        "max_hp radius attack_damage attack_range attack_speed physical_resist magic_resist owner "
        "tags hero.activity hero.mana hero.gold hero.experience hero.abilities hero.level "
        "hero.max_mana hero.ability_power hero.crit_chance hero.skill_points hero.items",
        "Shot": "started_at lands_at x y to_x to_y target damage source team ability radius",
        "Player": "gold_earned last_hits level kills deaths assists respawn_at hero team name seat "
        "seated_at",
        "Event": "time target amount x y kind name source",
        "Command": "answers x y kind target name tags hero",
        "Rejection": "command.answers command.x command.y command.kind command.target "
        "command.name command.tags command.hero reason",
    }.items()
}
"""Those of version 1, whose header does not list them. Every later replay has at least these."""


class MatchInfo(Struct, frozen=True):
    """How a match was set up. `blue` and `red` say who played, as team specs or any other text."""

    seed: int = 0
    blue: str = ""
    red: str = ""


class Header(Struct, frozen=True):
    """The first block: the game, the set-up, and how numbers and rows are stored."""

    description: Description
    info: MatchInfo
    view: Team
    length_steps: Steps
    amount_steps: Steps
    exact: bool = False
    """Whether frames hold every number as it was, and not in those steps."""
    columns: dict[str, _Columns] = field(default_factory=_FIRST_COLUMNS.copy)
    """For each kind of record, the fields in its rows, in order."""

    def __post_init__(self) -> None:
        for record, names in _FIRST_COLUMNS.items():
            if missing := [name for name in names if name not in self.columns.get(record, ())]:
                raise ValueError(f"the columns of a {record} lack {missing[0]}")


class StoredOutline(Struct, frozen=True):
    """An outline. Each node is its parent's index, its tag, its name and its ports."""

    name: str
    nodes: Annotated[list[tuple[int, str, str, str]], Meta(max_length=limits.OUTLINE_NODES)]


class RecordedDeath(Struct, frozen=True):
    """The death of a hero or a structure, at the place where it was last seen alive."""

    time: float
    id: int
    kind: Kind
    team: Team
    name: str
    x: float | None
    y: float | None
    killer: int


class Score(Struct, frozen=True):
    """One hero's row of the scoreboard."""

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
    deaths: list[RecordedDeath]
    damage: list[tuple[int, float]]
    """Each second in which heroes hurt heroes, and by how much."""
    scores: list[Score]
    """At `end`."""
    speakers: list[Speaker]
    notes: list[tuple[int, str]] = []
    """Whatever else the recorder was told, each after so many of the chunk's frames."""


class RecordedResult(Struct, frozen=True):
    """How the match ended, and its hash."""

    winner: Team | None
    """`Team.NEUTRAL` for a draw, and None for a match that was stopped undecided."""
    hash: str


class Footer(Struct, frozen=True):
    """The last block. A replay without one is truncated."""

    result: RecordedResult
    chunks: int
