"""Where on the map heroes spend a match, and where they die."""

import zlib
from collections import Counter
from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from gankai.game import Kind, Map, Observation, Team
from gankai.game.cleaning import ObservationCleaner

CELLS = 48
"""The number of cells along the map's longer side."""

_SAMPLE_SECONDS = 1.0

_MAX_BYTES = 16 * (CELLS + 1) ** 2

GridCell = tuple[int, int]
_Rows = list[tuple[int, int, Annotated[int, Meta(ge=1)]]]


class HeatmapGrid:
    """Square cells over a map, counted from its least x and y."""

    def __init__(self, game_map: Map) -> None:
        self.left, self.bottom, right, top = game_map.bounds or _extent(game_map)
        self.cell = max(right - self.left, top - self.bottom, 1e-9) / CELLS
        self.width = max((right - self.left) / self.cell, 1)
        self.height = max((top - self.bottom) / self.cell, 1)

    def cell_of(self, x: float, y: float) -> GridCell:
        """The column and row of a point, or of the nearest cell if it is off the map."""
        column = min(max((x - self.left) / self.cell, 0), self.width - 1e-6)
        row = min(max((y - self.bottom) / self.cell, 0), self.height - 1e-6)
        return int(column), int(row)


def _extent(game_map: Map) -> tuple[float, float, float, float]:
    points = [point for lane in game_map.lanes for point in lane.points] + list(game_map.waypoints)
    points += [
        it.at for each in (game_map.structures, game_map.fountains, game_map.camps) for it in each
    ]
    xs, ys = zip(*points, strict=True)
    margin = max(max(xs) - min(xs), max(ys) - min(ys)) / 10
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


class Heatmaps(Struct, frozen=True):
    """One side's visits and deaths by cell, compressed, since a run may keep 100,000."""

    visits: bytes
    deaths: bytes


def unpack_counts(packed: bytes) -> Counter[GridCell]:
    """The counts in a field of `Heatmaps`. Raises ValueError for any other bytes."""
    try:
        data = zlib.decompressobj().decompress(packed, _MAX_BYTES)
    except zlib.error:
        raise ValueError("a heat map does not inflate") from None
    rows = msgspec.msgpack.decode(data, type=_Rows)
    return Counter({(column, row): count for column, row, count in rows})


def _packed(counted: Counter[GridCell]) -> bytes:
    return zlib.compress(
        msgspec.msgpack.encode([(*cell, counted[cell]) for cell in sorted(counted)])
    )


class HeatmapRecorder:
    """Samples where heroes are in any game. One that is gone or has no health has died."""

    def __init__(self, game_map: Map) -> None:
        self._grid = HeatmapGrid(game_map)
        self._sampled_at = float("-inf")
        teams = (Team.BLUE, Team.RED)
        self._visits = {team: Counter[GridCell]() for team in teams}
        self._deaths = {team: Counter[GridCell]() for team in teams}
        self._living: dict[Team, dict[int, GridCell]] = {team: {} for team in teams}

    def watch(self, views: Mapping[Team, Observation], commands: object) -> None:
        """Takes one tick, as a match's watcher."""
        # Either way, or one wild reading of the game's clock would end the sampling.
        if abs(views[Team.BLUE].time - self._sampled_at) >= _SAMPLE_SECONDS - 1e-6:
            self._sampled_at = views[Team.BLUE].time
            self._sample(views)

    def finish(self, views: Mapping[Team, Observation]) -> dict[Team, Heatmaps]:
        """Takes the last tick, and returns each side's heat maps."""
        self._sample(views)
        return {
            it: Heatmaps(_packed(self._visits[it]), _packed(self._deaths[it]))
            for it in self._living
        }

    def _sample(self, views: Mapping[Team, Observation]) -> None:
        for team, before in self._living.items():
            now = {
                unit.id: self._grid.cell_of(unit.x, unit.y)
                for unit in ObservationCleaner().clean(views[team]).units
                if unit.kind is Kind.HERO and unit.team is team and unit.hp > 0
            }
            self._visits[team].update(now.values())
            self._deaths[team].update(cell for id, cell in before.items() if id not in now)
            self._living[team] = now
