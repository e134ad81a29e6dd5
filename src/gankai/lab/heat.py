"""Where on the map heroes spend a match, and where they die."""

import zlib
from collections import Counter
from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from gankai.game import Kind, Map, Observation, Team

CELLS = 48
"""Along the map's longer side."""

_EVERY = 1.0
"""Seconds between looks."""

_MOST_BYTES = 16 * (CELLS + 1) ** 2

Cell = tuple[int, int]
_Rows = list[tuple[int, int, Annotated[int, Meta(ge=1)]]]


class Grid:
    """Square cells over a map, counted from its least x and y."""

    def __init__(self, field: Map) -> None:
        self.left, self.bottom, right, top = field.bounds or _extent(field)
        self.cell = max(right - self.left, top - self.bottom, 1e-9) / CELLS
        self.width = max((right - self.left) / self.cell, 1)
        self.height = max((top - self.bottom) / self.cell, 1)

    def cell_of(self, x: float, y: float) -> Cell:
        """The nearest, for a place off the map."""
        column = min(max((x - self.left) / self.cell, 0), self.width - 1e-6)
        row = min(max((y - self.bottom) / self.cell, 0), self.height - 1e-6)
        return int(column), int(row)


def _extent(field: Map) -> tuple[float, float, float, float]:
    points = [point for lane in field.lanes for point in lane.points] + list(field.waypoints)
    points += [it.at for each in (field.structures, field.fountains, field.camps) for it in each]
    xs, ys = zip(*points, strict=True)
    margin = max(max(xs) - min(xs), max(ys) - min(ys)) / 10
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


class Heat(Struct, frozen=True):
    """One side's counts by cell, packed, since a run may keep a hundred thousand."""

    visits: bytes
    deaths: bytes


def counts(packed: bytes) -> Counter[Cell]:
    """Raises ValueError for bytes that `HeatWatcher` did not pack."""
    try:
        data = zlib.decompressobj().decompress(packed, _MOST_BYTES)
    except zlib.error:
        raise ValueError("a heat map does not inflate") from None
    rows = msgspec.msgpack.decode(data, type=_Rows)
    return Counter({(column, row): count for column, row, count in rows})


def _packed(counted: Counter[Cell]) -> bytes:
    return zlib.compress(
        msgspec.msgpack.encode([(*cell, counted[cell]) for cell in sorted(counted)])
    )


class HeatWatcher:
    """It needs only what every game sends: a hero who is gone or has no health has died."""

    def __init__(self, field: Map) -> None:
        self._grid = Grid(field)
        self._looked_at = float("-inf")
        teams = (Team.BLUE, Team.RED)
        self._visits = {team: Counter[Cell]() for team in teams}
        self._deaths = {team: Counter[Cell]() for team in teams}
        self._living: dict[Team, dict[int, Cell]] = {team: {} for team in teams}

    def watch(self, views: Mapping[Team, Observation], commands: object) -> None:
        # Either way, or one wild reading of the game's clock would end the sampling.
        if abs(views[Team.BLUE].time - self._looked_at) >= _EVERY - 1e-6:
            self._looked_at = views[Team.BLUE].time
            self._look(views)

    def finish(self, views: Mapping[Team, Observation]) -> dict[Team, Heat]:
        self._look(views)
        return {
            it: Heat(_packed(self._visits[it]), _packed(self._deaths[it])) for it in self._living
        }

    def _look(self, views: Mapping[Team, Observation]) -> None:
        for team, before in self._living.items():
            now = {
                unit.id: self._grid.cell_of(unit.x, unit.y)
                for unit in views[team].units
                if unit.kind is Kind.HERO and unit.team is team and unit.hp > 0
            }
            self._visits[team].update(now.values())
            self._deaths[team].update(cell for id, cell in before.items() if id not in now)
            self._living[team] = now
