"""Renders a match: from above as an array of pixels, or as a scoreboard in text."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gankai.game import Kind, Map, Observation, Team
from gankai.game.routes import router_for
from gankai.text import clock

SIZE: Final = 256

_GROUND, _BRUSH, _WALL = (58, 74, 52), (40, 96, 48), (20, 22, 24)
_COLOURS: Final = {Team.BLUE: (80, 150, 255), Team.RED: (255, 90, 80), Team.NEUTRAL: (220, 190, 90)}
_HALF_SIDES: Final = {Kind.HERO: 2, Kind.TOWER: 3, Kind.CORE: 5}


class MapRenderer:
    """Draws the square of the map that reaches `extent` from its middle, in the game's units."""

    def __init__(self, map: Map, extent: float) -> None:
        self._extent: Final = extent
        router = router_for(map, 0.0)
        along = [((pixel + 0.5) / SIZE * 2 - 1) * extent for pixel in range(SIZE)]

        def ground(x: float, y: float) -> tuple[int, int, int]:
            if not router.is_open(x, y):
                return _WALL
            return _GROUND if router.brush_at(x, y) < 0 else _BRUSH

        self._ground: Final = np.array([[ground(x, -y) for x in along] for y in along], np.uint8)

    def draw(self, view: Observation) -> NDArray[np.uint8]:
        """The view as an RGB image. Heroes have a white rim."""
        pixels = self._ground.copy()
        for unit in sorted(view.units, key=lambda unit: unit.kind is Kind.HERO):
            if unit.hp <= 0:
                continue
            column, row = (int((n / self._extent + 1) / 2 * SIZE) for n in (unit.x, -unit.y))
            half = _HALF_SIDES.get(unit.kind, 1)
            if unit.kind is Kind.HERO:
                _square(pixels, row, column, half + 1)[:] = 255
            _square(pixels, row, column, half)[:] = _COLOURS[unit.team]
        return pixels


def scoreboard(view: Observation) -> str:
    """The clock, and a line for each hero of a spectator's view."""
    units = {unit.id: unit for unit in view.units if unit.hp > 0}
    lines = [clock(view.time, tenths=True)]
    for player in view.players:
        unit = units.get(player.hero)
        state = f"{unit.hp / unit.max_hp:4.0%} at {unit.x:.0f}, {unit.y:.0f}" if unit else "dead"
        score = f"{player.kills}/{player.deaths}/{player.assists}"
        lines.append(
            f"{player.team.value:5}{player.name:12} level {player.level:<3}{score:9}{state}"
        )
    return "\n".join(lines)


def _square(pixels: NDArray[np.uint8], row: int, column: int, half: int) -> NDArray[np.uint8]:
    return pixels[max(0, row - half) : row + half, max(0, column - half) : column + half]
