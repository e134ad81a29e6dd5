"""Mistakes in scale, in the map, and in what a team is shown of it."""

import math

from gankai.bots.world.scale import WALKING_SPEED
from gankai.conform.mistakes import Mistake
from gankai.conform.view import STRUCTURES, RecordedView, distance, unit_label
from gankai.game import EventKind, Kind, Team, opponent
from gankai.game.schema import Point

_SPEED_FACTOR = 1.8
"""Boots, slows and short steps explain less than this."""
_SCALE_FACTOR = 2.5
_RANGE_FACTOR = 2.5
"""A target runs on while a shot is in the air."""
_CLOSE_RANGE = 0.05
_SAMPLE_SECONDS = 1.0
"""Seconds between looks at what changes slowly."""


class MapCheck:
    """Checks that speeds, ranges, positions, lanes and fog agree with the description."""

    def __init__(self) -> None:
        self._walking: set[int] = set()
        self._sampled_at = -math.inf
        self._lanes_judged = False

    def watch(self, view: RecordedView) -> None:
        """Checks one observation."""
        if view.step > 0:
            self._speeds(view)
            _ranges(view)
        if view.is_due(self._sampled_at, _SAMPLE_SECONDS):
            self._sampled_at = view.time
            _declared_scale(view)
            _on_the_map(view)
            _fog(view)
            self._lanes_judged = self._lanes_judged or _lanes(view)

    def _speeds(self, view: RecordedView) -> None:
        walked, self._walking = self._walking, set()
        for was, hero in view.hero_pairs():
            if speed := distance(was, hero) / view.step:
                self._walking.add(hero.id)
                if hero.id in walked:
                    stated = view.speed(hero)
                    fits = stated / _SPEED_FACTOR < speed < stated * _SPEED_FACTOR
                    what = not fits and (
                        f"{unit_label(hero)} walks {speed:.4g} a second, "
                        f"{speed / stated:.3g} times the {stated:.4g} that the bots expect"
                    )
                    view.record(Mistake.WRONG_SCALE, "move_speed", what)


def _ranges(view: RecordedView) -> None:
    for event in view.seen.events:
        source, target = view.units.get(event.source), view.units.get(event.target)
        if event.kind is not EventKind.DAMAGE or event.name or source is None or target is None:
            continue
        if source.kind is Kind.HERO and (reach := view.stat(source, "attack_range")):
            gap = distance(source, target)
            slack = view.walk_speed * view.step + (target.radius if target.radius > 0 else 0)
            fits = _CLOSE_RANGE * reach <= gap <= _RANGE_FACTOR * reach + slack
            what = (
                not fits and f"{unit_label(source)} hit from {gap:.4g} with a range of {reach:.4g}"
            )
            view.record(Mistake.WRONG_SCALE, "attack_range", what)


def _declared_scale(view: RecordedView) -> None:
    """Without sheets there is no speed to work the scale out from, and it is taken as 1."""
    for hero in view.heroes:
        factor = view.speed(hero) / view.walk_speed
        what = not 1 / _SCALE_FACTOR < factor < _SCALE_FACTOR and (
            f"at this scale {unit_label(hero)} walks {factor * WALKING_SPEED:.4g} bot units "
            f"a second, and not about {WALKING_SPEED:g}"
        )
        view.record(Mistake.WRONG_SCALE, "scale", what)


def _on_the_map(view: RecordedView) -> None:
    game_map = view.game.map
    points = [point for lane in game_map.lanes for point in lane.points]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    left, bottom, right, top = game_map.bounds or (min(xs), min(ys), max(xs), max(ys))
    size = max(right - left, top - bottom)
    margin = size * (0.02 if game_map.bounds else 0.5)
    sites = [site for site in game_map.structures if site.kind in STRUCTURES]
    for unit in view.seen.units:
        where = f"{unit_label(unit)} is at ({unit.x:.5g}, {unit.y:.5g})"
        if unit.kind is Kind.HERO and unit.hp > 0:
            inside = left - margin <= unit.x <= right + margin
            inside = inside and bottom - margin <= unit.y <= top + margin
            view.record(Mistake.OFF_THE_MAP, "heroes", not inside and f"{where}, outside the map")
        elif own := [s.at for s in sites if s.kind is unit.kind and s.team is unit.team]:
            at = min(own, key=lambda at: math.dist(at, (unit.x, unit.y)))
            fits = math.dist(at, (unit.x, unit.y)) <= 0.02 * size
            what = not fits and f"{where}, and the map's nearest at ({at[0]:.5g}, {at[1]:.5g})"
            view.record(Mistake.OFF_THE_MAP, "structures", what)


def _lanes(view: RecordedView) -> bool:
    """False until both sides' ground is known."""
    blue, red = _home(view, Team.BLUE), _home(view, Team.RED)
    if blue is None or red is None:
        return False
    for lane in view.game.map.lanes:
        start, end = lane.points[0], lane.points[-1]
        forwards = math.dist(blue, start) + math.dist(red, end)
        backwards = math.dist(blue, end) + math.dist(red, start)
        what = backwards < 0.8 * forwards and "it starts on red's side and ends on blue's"
        view.record(Mistake.LANES_BACKWARDS, lane.name, what)
    return True


def _home(view: RecordedView, team: Team) -> Point | None:
    structures = [unit for unit in view.seen.units if unit.kind in STRUCTURES]
    points = [(unit.x, unit.y) for unit in structures if unit.team is team]
    points += [fountain.at for fountain in view.game.map.fountains if fountain.team is team]
    points += [site.at for site in view.game.map.structures if site.team is team]
    if not points:
        return None
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _fog(view: RecordedView) -> None:
    if not view.game.fog:
        return
    enemy = opponent(view.team)
    shown = sum(u.kind is Kind.HERO and u.team is enemy and u.hp > 0 for u in view.seen.units)
    listed = [player for player in view.seen.players if player.team is enemy]
    alive = sum(not player.respawn_at > view.time for player in listed)
    if listed and not alive:
        return
    if listed or shown:
        all_shown = shown >= (alive if listed else view.game.map.team_size)
        what = all_shown and "the game has fog, yet every enemy hero is in every observation"
        view.record(Mistake.FOG_NOT_APPLIED, "", what)
    else:
        view.record(Mistake.FOG_NOT_APPLIED, "", False)
