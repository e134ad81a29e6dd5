"""The game's grid of open cells as gankai takes ground: as walls, or as a graph of waypoints."""

from collections.abc import Collection
from itertools import product

from gankai import Link, Shape
from gankai.bots.world.vec2 import Vec2
from puffer.engine import SIDE

Cell = tuple[int, int]
Point = tuple[float, float]

_AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_WALL_RADIUS = 0.7
"""From a cell's middle to its corner."""
_WALL_ERROR = 0.6
"""How far a wall's line may pass from the cells that it stands for."""
_WALL_POINTS = 64
_BLOCK = 3
"""The graph has a waypoint in each square of this many cells a side."""


def flip(x: float, y: float) -> Point:
    """A place of the game's as gankai's, or the reverse: the game's y grows downwards."""
    # A cell includes its lower edge in both, so a place on an edge must stay just inside.
    return x, SIDE - 1e-6 - y


def open_cells(ground: bytes) -> set[Cell]:
    """The cells that are not wall."""
    return {(at % SIDE, at // SIDE) for at, tile in enumerate(ground) if tile == 0}


def walls(cells: set[Cell]) -> tuple[Shape, ...]:
    """Thick lines along the wall cells that touch open ground."""
    left = {(x + dx, y + dy) for x, y in cells for dx, dy in _AROUND[:4]} - cells
    shapes = []
    while left:
        chain = [min(left, key=lambda cell: (len(_neighbours(cell, left)), cell))]
        left.remove(chain[0])
        while onward := _neighbours(chain[-1], left):
            chain.append(onward[0])
            left.remove(onward[0])
        points = tuple(_middle(cell) for cell in _simplified(chain))
        for start in range(0, max(1, len(points) - 1), _WALL_POINTS - 1):
            shapes.append(Shape(radius=_WALL_RADIUS, points=points[start : start + _WALL_POINTS]))
    return tuple(shapes)


def graph(cells: set[Cell]) -> tuple[tuple[Point, ...], tuple[Link, ...]]:
    """The most open cell of each block, linked to the next blocks' where the line is clear."""
    blocks: dict[Cell, list[Cell]] = {}
    for x, y in sorted(cells):
        blocks.setdefault((x // _BLOCK, y // _BLOCK), []).append((x, y))

    def openness(cell: Cell) -> tuple[int, int]:
        return len(_neighbours(cell, cells)), -sum(abs(n % _BLOCK - _BLOCK // 2) for n in cell)

    nodes = [max(block, key=openness) for block in blocks.values()]
    index = {block: at for at, block in enumerate(blocks)}
    links = []
    for ((x, y), a), (dx, dy) in product(index.items(), ((1, 0), (0, 1), (1, 1), (1, -1))):
        b = index.get((x + dx, y + dy))
        if b is not None and _is_clear(nodes[a], nodes[b], cells):
            links.append(Link(a=a, b=b))
    return tuple(map(_middle, nodes)), tuple(links)


def _middle(cell: Cell) -> Point:
    return cell[0] + 0.5, SIDE - cell[1] - 0.5


def _neighbours(cell: Cell, among: Collection[Cell]) -> list[Cell]:
    return [near for dx, dy in _AROUND if (near := (cell[0] + dx, cell[1] + dy)) in among]


def _simplified(chain: list[Cell]) -> list[Cell]:
    """Douglas and Peucker's method."""
    ends = Vec2(*chain[0]), Vec2(*chain[-1])
    error, at = max((Vec2(*cell).distance_to_segment(*ends), -at) for at, cell in enumerate(chain))
    if error <= _WALL_ERROR:
        return [chain[0], chain[-1]][: len(chain)]
    return _simplified(chain[: 1 - at])[:-1] + _simplified(chain[-at:])


def _is_clear(a: Cell, b: Cell, cells: set[Cell]) -> bool:
    samples = 16
    return all(
        (int(a[0] + dx + (b[0] - a[0]) * n / samples), int(a[1] + dy + (b[1] - a[1]) * n / samples))
        in cells
        for n, dx, dy in product(range(samples + 1), (0.4, 0.6), (0.4, 0.6))
    )
