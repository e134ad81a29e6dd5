"""The report's pictures, as SVG."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from gankai.game import Map
from gankai.lab.heat import Cell, Grid
from gankai.lab.interval import Share
from gankai.text import clock

_SHADES = 8
_MOST_BARS = 30


def interval(share: Share) -> str:
    """On a scale from 0 to 1, with a mark at a half."""
    value, low, high = (f"{4 + 192 * it:.1f}" for it in share)
    tone = "good" if share.low > 0.5 else "bad" if share.high < 0.5 else "even"
    return (
        f'<svg class="interval {tone}" viewBox="0 0 200 14" aria-hidden="true">'
        '<path class="axis" d="M4 7H196M100 0V14"/>'
        f'<path class="range" d="M{low} 7H{high}"/><circle cx="{value}" cy="7" r="4"/></svg>'
    )


def histogram(seconds: Sequence[float]) -> str:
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


def heat_map(field: Map, counts: Counter[Cell], tone: str) -> str:
    """Shades go by the square root, or the fountain would outshine every lane."""
    grid = Grid(field)
    most = max(counts.values(), default=1)
    shades: dict[int, list[str]] = {}
    for (column, row), count in sorted(counts.items()):
        shade = math.ceil(_SHADES * math.sqrt(count / most))
        shades.setdefault(shade, []).append(f"M{column} {row}h1v1h-1z")
    cells = (
        f'<path class="cells" fill-opacity="{shade / _SHADES:.2f}" d="{"".join(squares)}"/>'
        for shade, squares in shades.items()
    )
    ground, pieces = "".join(_ground(field, grid)), "".join(_structures(field, grid))
    return (
        f'<svg class="map {tone}" viewBox="0 0 {grid.width:.2f} {grid.height:.2f}" role="img" '
        f'aria-label="Heat map"><g transform="matrix(1 0 0 -1 0 {grid.height:.2f})">'
        f"{ground}{''.join(cells)}{pieces}</g></svg>"
    )


def _ground(field: Map, grid: Grid) -> Iterator[str]:
    for lane in field.lanes:
        yield f'<path class="lane" d="{_line(lane.points, grid)}"/>'
    for wall in field.walls:
        width = 2 * wall.radius / grid.cell
        yield f'<path class="wall" stroke-width="{width:.2f}" d="{_line(wall.points, grid)}"/>'


def _structures(field: Map, grid: Grid) -> Iterator[str]:
    for structure in field.structures:
        yield f'<path class="structure" d="{_line([structure.at], grid)}"/>'


def _line(points: Sequence[tuple[float, float]], grid: Grid) -> str:
    """One point gives a dot."""
    places = (((x - grid.left) / grid.cell, (y - grid.bottom) / grid.cell) for x, y in points)
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in places) + "h0"
