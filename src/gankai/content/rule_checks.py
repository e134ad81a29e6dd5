"""What the arena needs of the rules that end a match: that each can come about."""

import math
from collections.abc import Iterator
from itertools import pairwise

from gankai.content.rules import Rules
from gankai.game import Kind, Lane, Map, Protection, Structure, Team, Victory
from gankai.game.check import Flaw
from gankai.game.schema import Point

_VICTORY = ("rules", "victory")


def rule_flaws(rules: Rules) -> Iterator[Flaw]:
    """The flaws that the rules have on any map."""
    if not rules.victories():
        yield Flaw(_VICTORY, "is empty", 'Name a way to win, such as "core".')
    if Victory.SCORE in rules.victories() and rules.scoring.to_win is None:
        fix = "Set to_win under [rules.scoring]."
        yield Flaw(_VICTORY, "names score, and no score to reach is given", fix)


def victory_flaws(rules: Rules, map: Map) -> Iterator[Flaw]:
    """A flaw for each way to win that needs something which the map lacks."""
    victories = rules.victories()
    for team in (Team.BLUE, Team.RED):
        kinds = {structure.kind for structure in map.structures if structure.team is team}
        if Victory.CORE in victories and not kinds:
            fix = "Give each team one core, or choose another rules.victory."
            yield Flaw(("structures",), f"{team.value} has no core to lose", fix)
        if Victory.TOWERS in victories and Kind.TOWER not in kinds:
            fix = "Give each team a tower, or choose another rules.victory."
            yield Flaw(("structures",), f"{team.value} has no tower to lose", fix)
    if rules.protection is Protection.LANES:
        yield from _deadlock_flaws(map)
    points, needed = len(map.capture_points), rules.scoring.points_to_hold or 1
    if Victory.POINTS in victories and points < needed:
        if points:
            cause = f"is more than the {points} capture points of the map {map.name}"
            yield Flaw(("rules", "scoring", "points_to_hold"), cause, f"Write 1 to {points}.")
        else:
            fix = "Give it capture_points, or choose another way to win."
            yield Flaw(_VICTORY, f"names points, and the map {map.name} has none", fix)


def _deadlock_flaws(map: Map) -> Iterator[Flaw]:
    """A structure that waits, by its lane's order, for one that names it in `protected_by`."""
    if not any(structure.protected_by for structure in map.structures):
        return
    lanes = {lane.name: lane for lane in map.lanes}
    depths = {it: _depth(lanes[it.lane], it) for it in map.structures if it.lane}
    standing = set(map.structures)
    while opened := {it for it in standing if _is_open(it, standing, depths)}:
        standing -= opened
    if standing:
        cause = "can never be hurt: its lane's order and a `protected_by` wait for each other"
        fix = 'Give it a protected_by of its own, or write protection = "none" under [rules].'
        stuck = next(it for it in map.structures if it in standing and it.protected_by is None)
        yield Flaw(("structures", map.structures.index(stuck)), cause, fix)


def _is_open(
    structure: Structure, standing: set[Structure], depths: dict[Structure, float]
) -> bool:
    if (guards := structure.protected_by) is not None:
        fallen = set(guards) - {it.name for it in standing}
        return len(fallen) >= (structure.opens_after or len(guards))
    towers = [it for it in depths if it.kind is Kind.TOWER and it.team is structure.team]
    left = [it for it in towers if it in standing]
    if structure.kind is Kind.TOWER and structure.lane:
        return not any(it.lane == structure.lane and depths[it] > depths[structure] for it in left)
    return not towers or {it.lane for it in left} != {it.lane for it in towers}


def _depth(lane: Lane, structure: Structure) -> float:
    """How far along its lane a structure stands from its own base."""
    points = lane.points if structure.team is Team.BLUE else lane.points[::-1]
    walked, best = 0.0, (math.inf, 0.0)
    for a, b in pairwise(points):
        nearest = _nearest_between(a, b, structure.at)
        best = min(best, (math.dist(nearest, structure.at), walked + math.dist(a, nearest)))
        walked += math.dist(a, b)
    return best[1]


def _nearest_between(a: Point, b: Point, at: Point) -> Point:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((at[0] - a[0]) * dx + (at[1] - a[1]) * dy) / (dx * dx + dy * dy or 1.0)
    share = min(1.0, max(0.0, share))
    return a[0] + dx * share, a[1] + dy * share
