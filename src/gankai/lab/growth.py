"""How the cost of a tick grows: with the length of a match, and with a crowd."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, structs

from gankai.game import Kind
from gankai.lab.stopwatch import Stopwatch, TickCost
from gankai.match.fixture import Venue

LATE_MINUTE = 40.0
CROWD_MINUTES = 5.0
MINION_FACTOR = 10
MANY_HEROES = 50
_ENDLESS_HEALTH = 1e8


class Growth(Struct, frozen=True, kw_only=True):
    """The two minutes up to minute 5, and those up to minute 40, of one match."""

    early: TickCost
    late: TickCost
    step_p99_ratio: float
    """Late over early."""


class Crowds(Struct, frozen=True, kw_only=True):
    """Minutes 1 to 5 of three matches."""

    usual: TickCost
    minions: TickCost
    heroes: TickCost
    minions_ratio: float
    """The cost of a unit, over that in the usual match, as is `heroes_ratio`."""
    heroes_ratio: float


def growth(venue: Venue, seed: int) -> Growth:
    """A fixture of under 40 minutes shrinks every time in proportion."""
    minute = 60 * min(1.0, venue.fixture.minutes / LATE_MINUTE)
    watch = Stopwatch(_endless(venue), seed)
    early = watch.time(3 * minute, 5 * minute)
    late = watch.time((LATE_MINUTE - 2) * minute, LATE_MINUTE * minute)
    return Growth(early=early, late=late, step_p99_ratio=late.step_p99 / early.step_p99)


def crowds(venue: Venue, seed: int) -> Crowds:
    """A fixture of under 5 minutes shrinks every time in proportion."""
    minute = 60 * min(1.0, venue.fixture.minutes / CROWD_MINUTES)
    waves = venue.content.rules.waves
    more = (
        f"rules.waves.{name} = {json.dumps(getattr(waves, name) * MINION_FACTOR)}"
        for name in ("minions", "siege", "late", "breach")
    )
    most = f"rules.waves.most_per_lane = {min(1000, waves.most_per_lane * MINION_FACTOR)}"
    many = _endless(venue)
    many.map = structs.replace(many.map, team_size=MANY_HEROES)
    usual, minions, heroes = (
        Stopwatch(each, seed).time(minute, CROWD_MINUTES * minute)
        for each in (_endless(venue), _endless(venue, *more, most), many)
    )
    unit = usual.reference_ticks / usual.units
    return Crowds(
        usual=usual,
        minions=minions,
        heroes=heroes,
        minions_ratio=minions.reference_ticks / minions.units / unit,
        heroes_ratio=heroes.reference_ticks / heroes.units / unit,
    )


def _endless(venue: Venue, *rules: str) -> Venue:
    """No structure can fall there, so the match lasts, and stays in the lanes."""
    units = [
        f"units.{json.dumps(name, ensure_ascii=False)}.stats.health = {_ENDLESS_HEALTH}"
        for name, sheet in venue.content.units.items()
        if sheet.kind in (Kind.TOWER, Kind.CORE)
    ]
    with TemporaryDirectory(prefix="gankai-") as pack:
        for name, lines in (("units", units), ("rules", rules)):
            if lines:
                Path(pack, f"{name}.toml").write_text("\n".join(["version = 1", *lines]), "utf-8")
        return Venue(structs.replace(venue.fixture, packs=(*venue.fixture.packs, pack)))
