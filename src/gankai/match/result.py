"""How a match ended. Its fields are the keys of `gankai play --json`."""

from collections.abc import Collection

from msgspec import Struct

from gankai.game import BOT, Kind, Observation, Team, known
from gankai.game.cleaning import ObservationCleaner


class TowerCounts(Struct, frozen=True):
    """Towers destroyed by each team."""

    blue: int
    red: int


class HeroScore(Struct, frozen=True, kw_only=True):
    """One hero's line of the final scoreboard."""

    team: Team
    hero: str
    level: int
    kills: int
    deaths: int
    assists: int
    last_hits: int
    gold_earned: float | None
    """None in a game that does not count gold."""
    items: tuple[str, ...] = ()
    player: bool = False
    """Whether a person, or a stand-in for one, had it at the end or was seated by a spec."""


class Result(Struct, frozen=True, kw_only=True):
    """The outcome of a finished match."""

    winner: Team | None
    """None for a draw, and when time ran out."""
    seconds: float
    """The length of the match, in game time."""
    cpu_seconds: float
    compiled: bool
    hash: str
    """Equal for two matches that went the same way, in any process, compiled or not."""
    towers_destroyed: TowerCounts
    heroes: tuple[HeroScore, ...]
    """Empty in a game whose observations list no players."""
    timed_out: bool
    ticks: int
    seed: int
    map: str
    blue: str
    """Who played that side, as does `red`."""
    red: str
    adapted: bool = False
    """Whether a team played warm, which a game should tell its players."""


def standing_towers(view: Observation) -> int:
    """How many of the observing team's own towers stand. Fog cannot hide those."""
    units = ObservationCleaner().clean(view).units
    return sum(u.kind is Kind.TOWER and u.team is view.team and u.hp > 0 for u in units)


def scores(view: Observation, seated: Collection[int] = ()) -> tuple[HeroScore, ...]:
    """The team's own lines of the scoreboard, which it knows better than its enemy does."""
    view = ObservationCleaner().clean(view)
    items = {unit.id: unit.hero.items for unit in view.units if unit.hero is not None}
    return tuple(
        HeroScore(
            team=player.team,
            hero=player.name,
            level=player.level,
            kills=player.kills,
            deaths=player.deaths,
            assists=player.assists,
            last_hits=player.last_hits,
            gold_earned=round(player.gold_earned, 2) if known(player.gold_earned) else None,
            items=items.get(player.hero, ()),
            player=player.seat != BOT or player.hero in seated,
        )
        for player in view.players
        if player.team is view.team
    )
