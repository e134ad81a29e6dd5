"""The report's pictures, as SVG."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from gankai.game import Map
from gankai.lab.heatmap import GridCell, HeatmapGrid
from gankai.lab.interval import ScoreInterval
from gankai.text import clock

_SHADES = 8
_MOST_BARS = 30


def interval_bar(share: ScoreInterval) -> str:
    """A score's interval on a scale from 0 to 1, with a mark at a half."""
    value, low, high = (f"{4 + 192 * it:.1f}" for it in share)
    tone = "good" if share.low > 0.5 else "bad" if share.high < 0.5 else "even"
    return (
        f'<svg class="interval {tone}" viewBox="0 0 200 14" aria-hidden="true">'
        '<path class="axis" d="M4 7H196M100 0V14"/>'
        f'<path class="range" d="M{low} 7H{high}"/><circle cx="{value}" cy="7" r="4"/></svg>'
    )


def histogram(seconds: Sequence[float]) -> str:
    """A histogram of the matches' lengths."""
    longest = max(seconds)
    steps = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)
    step = next((step for step in steps if longest / step < _MOST_BARS), steps[-1])
    bars = Counter(int(length // step) for length in seconds)
    count, tallest = max(bars) + 1, max(bars.values())
    width = 700 / count
    parts = []
    for at, games in sorted(bars.items()):
        x, height = 20 + at * width, 120 * games / tallest
        parts.append(
            f'<rect x="{x + 1:.1f}" y="{140 - height:.1f}" width="{width - 2:.1f}" '
            f'height="{height:.1f}"/>'
            f'<text x="{x + width / 2:.1f}" y="{135 - height:.1f}">{games}</text>'
        )
    for at in range(0, count + 1, math.ceil(count / 10)):
        parts.append(f'<text x="{20 + at * width:.1f}" y="156">{clock(at * step)}</text>')
    return (
        '<svg class="histogram" viewBox="0 0 740 162" role="img" aria-label="Matches by length">'
        f'<path class="axis" d="M20 140H720"/>{"".join(parts)}</svg>'
    )


def heat_map(game_map: Map, counts: Counter[GridCell], tone: str) -> str:
    """The map with its cells shaded by the square root of their counts.

    On a linear scale, the fountain would outshine every lane.
    """
    grid = HeatmapGrid(game_map)
    most = max(counts.values(), default=1)
    shades: dict[int, list[str]] = {}
    for (column, row), count in sorted(counts.items()):
        shade = math.ceil(_SHADES * math.sqrt(count / most))
        shades.setdefault(shade, []).append(f"M{column} {row}h1v1h-1z")
    cells = (
        f'<path class="cells" fill-opacity="{shade / _SHADES:.2f}" d="{"".join(squares)}"/>'
        for shade, squares in shades.items()
    )
    ground, pieces = "".join(_ground(game_map, grid)), "".join(_structures(game_map, grid))
    return (
        f'<svg class="map {tone}" viewBox="0 0 {grid.width:.2f} {grid.height:.2f}" role="img" '
        f'aria-label="Heat map"><g transform="matrix(1 0 0 -1 0 {grid.height:.2f})">'
        f"{ground}{''.join(cells)}{pieces}</g></svg>"
    )


def _ground(game_map: Map, grid: HeatmapGrid) -> Iterator[str]:
    for lane in game_map.lanes:
        yield f'<path class="lane" d="{_line(lane.points, grid)}"/>'
    for wall in game_map.walls:
        width = 2 * wall.radius / grid.cell
        yield f'<path class="wall" stroke-width="{width:.2f}" d="{_line(wall.points, grid)}"/>'


def _structures(game_map: Map, grid: HeatmapGrid) -> Iterator[str]:
    for structure in game_map.structures:
        yield f'<path class="structure" d="{_line([structure.at], grid)}"/>'


def _line(points: Sequence[tuple[float, float]], grid: HeatmapGrid) -> str:
    """One point gives a dot."""
    places = (((x - grid.left) / grid.cell, (y - grid.bottom) / grid.cell) for x, y in points)
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in places) + "h0"
