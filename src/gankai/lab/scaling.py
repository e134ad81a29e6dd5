"""How the cost of a tick grows: with the length of a match, and with a crowd."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, structs

from gankai.game import Kind
from gankai.lab.match_timer import MatchTimer, TickCost
from gankai.match.fixture import MatchSetup

LATE_MINUTE = 40.0
CROWD_MINUTES = 5.0
MINION_FACTOR = 10
MANY_HEROES = 50
_ENDLESS_HEALTH = 1e8


class LengthScaling(Struct, frozen=True, kw_only=True):
    """A tick's cost in the two minutes up to minute 5 of a match, and up to minute 40."""

    early: TickCost
    late: TickCost
    step_p99_ratio: float
    """Late over early."""


class CrowdScaling(Struct, frozen=True, kw_only=True):
    """A tick's cost in minutes 1 to 5: as usual, with many minions, and with many heroes."""

    usual: TickCost
    minions: TickCost
    heroes: TickCost
    minions_ratio: float
    """The cost of a unit, over that in the usual match, as is `heroes_ratio`."""
    heroes_ratio: float


def measure_growth(setup: MatchSetup, seed: int) -> LengthScaling:
    """Times a match early and late. A fixture of under 40 minutes scales both times down."""
    minute = 60 * min(1.0, setup.fixture.minutes / LATE_MINUTE)
    timer = MatchTimer(_endless(setup), seed)
    early = timer.time(3 * minute, 5 * minute)
    late = timer.time((LATE_MINUTE - 2) * minute, LATE_MINUTE * minute)
    return LengthScaling(early=early, late=late, step_p99_ratio=late.step_p99 / early.step_p99)


def measure_crowds(setup: MatchSetup, seed: int) -> CrowdScaling:
    """Times three sizes of crowd. A fixture of under 5 minutes scales the times down."""
    minute = 60 * min(1.0, setup.fixture.minutes / CROWD_MINUTES)
    waves = setup.content.rules.waves
    more = (
        f"rules.waves.{name} = {json.dumps(getattr(waves, name) * MINION_FACTOR)}"
        for name in ("minions", "siege", "late", "breach")
    )
    most = f"rules.waves.most_per_lane = {min(1000, waves.most_per_lane * MINION_FACTOR)}"
    many = _endless(setup)
    many.map = structs.replace(many.map, team_size=MANY_HEROES)
    usual, minions, heroes = (
        MatchTimer(each, seed).time(minute, CROWD_MINUTES * minute)
        for each in (_endless(setup), _endless(setup, *more, most), many)
    )
    unit = usual.reference_ticks / usual.units
    return CrowdScaling(
        usual=usual,
        minions=minions,
        heroes=heroes,
        minions_ratio=minions.reference_ticks / minions.units / unit,
        heroes_ratio=heroes.reference_ticks / heroes.units / unit,
    )


def _endless(setup: MatchSetup, *rules: str) -> MatchSetup:
    """No structure can fall there, so the match lasts, and stays in the lanes."""
    units = [
        f"units.{json.dumps(name, ensure_ascii=False)}.stats.health = {_ENDLESS_HEALTH}"
        for name, sheet in setup.content.units.items()
        if sheet.kind in (Kind.TOWER, Kind.CORE)
    ]
    with TemporaryDirectory(prefix="gankai-") as pack:
        for name, lines in (("units", units), ("rules", rules)):
            if lines:
                Path(pack, f"{name}.toml").write_text("\n".join(["version = 1", *lines]), "utf-8")
        return MatchSetup(structs.replace(setup.fixture, packs=(*setup.fixture.packs, pack)))
