"""What a description says of whether a structure can be hurt, given those that still stand."""

import math
from collections.abc import Collection, Iterable
from itertools import pairwise

from gankai.game.description import Description
from gankai.game.map import Lane, Map, Structure
from gankai.game.match_rules import Protection
from gankai.game.observation import Unit
from gankai.game.schema import Point
from gankai.game.terms import Kind, Team

_ABREAST = 0.02
"""Towers within this share of a lane's length stand side by side, with neither in front."""


def standing_structures(map: Map, units: Iterable[Unit]) -> dict[Structure, Unit]:
    """Each living tower and core, under the nearest structure of its kind and team on the map."""
    found = {}
    for unit in units:
        if (unit.kind is Kind.TOWER or unit.kind is Kind.CORE) and unit.hp > 0:
            alike = [it for it in map.structures if it.kind is unit.kind and it.team is unit.team]
            gaps = [math.dist(it.at, (unit.x, unit.y)) for it in alike]
            if alike:
                found[alike[gaps.index(min(gaps))]] = unit
    return found


def is_protected(
    game: Description, site: Structure, standing: Collection[Structure]
) -> bool | None:
    """None where the description does not say, or leaves room for doubt."""
    if site.protected_by is not None:
        fallen = set(site.protected_by).difference(other.name for other in standing)
        return len(fallen) < (site.opens_after or len(site.protected_by))
    if game.protection is not Protection.LANES:
        return None if game.protection is None else False
    built = [it for it in game.map.structures if it.kind is Kind.TOWER and it.team is site.team]
    lanes = {lane.name: lane for lane in game.map.lanes}
    if any(tower.lane not in lanes for tower in built):
        return None
    towers = [tower for tower in built if tower in standing]
    if site.kind is Kind.CORE:
        guarded = {tower.lane for tower in towers}
        if not towers or any(tower.lane not in guarded for tower in built):
            return False
        return True if len(guarded) == len(lanes) else None
    lane, sign = lanes[site.lane], 1 if site.team is Team.BLUE else -1
    here = _progress(lane, site.at)
    others = [tower for tower in towers if tower.lane == site.lane and tower != site]
    lead = max((sign * (_progress(lane, tower.at) - here) for tower in others), default=-1.0)
    return None if abs(lead) <= _ABREAST else lead > 0


def _progress(lane: Lane, at: Point) -> float:
    """How far along the lane its nearest point is, from 0 at blue's end to 1 at red's."""
    walked, nearest = 0.0, (math.inf, 0.0)
    for (x, y), (to_x, to_y) in pairwise(lane.points):
        if length := math.hypot(to_x - x, to_y - y):
            dx, dy = (to_x - x) / length, (to_y - y) / length
            along = min(length, max(0.0, (at[0] - x) * dx + (at[1] - y) * dy))
            nearest = min(
                nearest, (math.dist(at, (x + dx * along, y + dy * along)), walked + along)
            )
            walked += length
    return nearest[1] / walked
