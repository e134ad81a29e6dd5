"""What wins a match, what death costs, how health comes back and what is paid for what."""

from enum import Enum
from typing import Annotated

from msgspec import Meta

from gankai.game.respawn_time import respawn_seconds
from gankai.game.schema import Amount, Count, Data, Positive, Seconds


class Victory(Enum):
    """A way to win a match."""

    CORE = "core"
    """Destroy the enemy's cores or, on a map with none, its towers."""
    TOWERS = "towers"
    """Destroy all the enemy's towers."""
    HEROES = "heroes"
    """Have all the enemy's heroes dead at once."""
    SCORE = "score"
    """Reach `scoring.to_win`."""
    POINTS = "points"
    """Hold `scoring.points_to_hold` capture points at once."""


class TieBreak(Enum):
    """What a team must have more of, to win at the time limit."""

    SCORE = "score"
    POINTS = "points"
    """Capture points held."""
    TOWERS = "towers"
    """Enemy structures destroyed."""
    STRUCTURE_HEALTH = "structure_health"
    """The health that its own structures have left."""
    KILLS = "kills"
    LAST_HITS = "last_hits"
    GOLD = "gold"
    """Earned, whether spent or not."""


class TimeLimit(Data, frozen=True, kw_only=True):
    """The end of a match that nobody has won by then."""

    seconds: Annotated[float, Meta(gt=0, le=86_400)]
    tie_break: Annotated[tuple[TieBreak, ...], Meta(max_length=16)] = ()
    """The first in which the teams differ decides. With none, the match is drawn."""


class Scoring(Data, frozen=True, kw_only=True):
    """A team's score. What a unit, a pickup or a point adds to it is the `score` of its sheet."""

    to_win: Positive | None = None
    """For the victory `score`."""
    kill: Amount = 0.0
    """For the death of an enemy hero."""
    points_to_hold: Count | None = None
    """For the victory `points`. Left out, it is all of them."""


class RespawnPlace(Enum):
    """Where a dead hero comes back."""

    BASE = "base"
    """At its team's spawn point, or else its fountain, or else where its lanes start."""
    IN_PLACE = "in_place"
    """Where it died."""


class Respawn(Data, frozen=True, kw_only=True):
    """Seconds dead: `base`, more for each level after the first and each minute, up to `most`."""

    base: Seconds = 0.0
    per_level: Seconds = 0.0
    per_minute: Seconds = 0.0
    most: Seconds = 86_400.0
    place: RespawnPlace = RespawnPlace.BASE

    def seconds(self, level: int, time: float) -> float:
        """How long a hero of that level stays dead, if it dies at that match time."""
        return respawn_seconds(self.base, self.per_level, self.per_minute, self.most, level, time)


class Protection(Enum):
    """Which structures cannot be hurt while others stand."""

    LANES = "lanes"
    """A tower protects those behind it in its lane. A core is open once a lane has no tower."""
    NONE = "none"


class Regeneration(Data, frozen=True, kw_only=True):
    """Healing beyond a sheet's `health_regen`, in shares of full health and mana a second."""

    fountain: Amount | None = None
    """In the team's own fountain. 0 is a fountain that does not heal."""
    resting: Amount | None = None
    """Anywhere, for a hero that has not been hurt for `resting_after` seconds."""
    resting_after: Seconds = 0.0


class Economy(Data, frozen=True, kw_only=True):
    """Gold that no sheet gives. A sheet's `gold` is the pay for killing or taking that unit."""

    income: Amount | None = None
    """To each hero, a second."""
    kill: Amount | None = None
    """To a team in all, for the death of an enemy hero."""
    last_hits: bool = True
    """Whether a minion pays only whoever kills it. If not, it pays the enemy heroes near."""
