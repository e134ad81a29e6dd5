"""Shortest paths between places, each worked out when first needed and then kept."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.game.routing.frontier import Frontier, Stop

_MOST_KEPT: Final = 1_000_000
"""Distances, of about 40 bytes each."""


@final
@mypyc_attr(acyclic=True)
class Door:
    """A place where a walk can join or leave the graph, and the cost of that leg."""

    def __init__(self, place: i64, cost: float) -> None:
        self.place: Final = place
        self.cost: Final = cost


@final
@mypyc_attr(acyclic=True)
class Trip:
    def __init__(self, length: float, corners: list[tuple[float, float]]) -> None:
        self.length: Final = length
        """Infinite where there is no way."""
        self.corners: Final = corners
        """Between the ends or, where there is no way, up to the nearest to the goal."""


@final
class _Paths:
    """From one place to all the others."""

    def __init__(self, lengths: list[float], before: list[int]) -> None:
        self.lengths: Final = lengths
        self.before: Final = before


@final
class Graph:
    def __init__(self, places: list[tuple[float, float]]) -> None:
        self.places: Final = places
        self._links: Final[list[list[Door]]] = [[] for _ in places]
        self._paths: list[_Paths | None] = [None] * len(places)
        self._kept = 0
        self._stops: Final = [Stop(index) for index in range(len(places))]

    def link(self, a: int, b: int, cost: float) -> None:
        self._links[a].append(Door(b, cost))
        self._links[b].append(Door(a, cost))

    def shortest(self, entrances: list[Door], exits: list[Door]) -> Trip:
        least = math.inf
        first: i64 = -1
        last: i64 = -1
        for entrance in entrances:
            lengths = self._from(entrance.place).lengths
            for way_out in exits:
                length = entrance.cost + way_out.cost + lengths[way_out.place]
                if length < least:
                    least = length
                    first = entrance.place
                    last = way_out.place
        return Trip(least, self._between(first, last))

    def _between(self, first: i64, last: i64) -> list[tuple[float, float]]:
        if first < 0:
            return []
        before = self._from(first).before
        corners = []
        place: int = last
        while place >= 0:
            corners.append(self.places[place])
            place = before[place]
        corners.reverse()
        return corners

    def _from(self, place: i64) -> _Paths:
        paths = self._paths[place]
        if paths is None:
            self._kept += len(self.places)
            if self._kept > _MOST_KEPT:
                self._paths = [None] * len(self.places)
                self._kept = len(self.places)
            paths = self._search(place)
            self._paths[place] = paths
        return paths

    def _search(self, source: i64) -> _Paths:
        stops = self._stops
        for each in stops:
            each.length = math.inf
            each.before = -1
        frontier = Frontier()
        stops[source].length = 0.0
        stop: Stop | None = stops[source]
        while stop is not None:
            for link in self._links[stop.index]:
                further = stop.length + link.cost
                onward = stops[link.place]
                if further < onward.length:
                    onward.length = onward.promise = further
                    onward.before = stop.index
                    frontier.offer(onward)
            stop = frontier.take()
        return _Paths([each.length for each in stops], [each.before for each in stops])
