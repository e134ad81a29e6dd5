"""Follows moves, to see whether, when and where the hero walks."""

import math
from dataclasses import dataclass

from gankai.conform.mistakes import Mistake
from gankai.conform.view import RecordedView, distance, format_time, unit_label
from gankai.game import Command, CommandKind, Unit
from gankai.game.trait_table import FORCED, STOPS_WALKING, WALKS

_WINDOW = 1.5
"""Seconds for which a move is followed, beyond the game's delay; and at least two ticks."""
_SAME_DIRECTION = 0.9
_ROUGH_DIRECTION = 0.3
"""Both are cosines."""
_CRAWL = 0.1
"""Of its speed. Less is being jostled."""


@dataclass
class _Walk:
    command: Command
    start: Unit
    time: float
    direction: tuple[float, float]
    from_rest: bool
    repeated_at: float
    started: bool = False
    lapse_judged: bool = False


class MovementCheck:
    """Checks that a hero that is told to move starts in time, keeps on, and goes that way."""

    def __init__(self) -> None:
        self._walks: dict[int, _Walk] = {}
        self._strayed: dict[int, str | bool] = {}
        """How each hero's last walk went astray, if it did."""

    def watch(self, view: RecordedView) -> None:
        """Checks one observation."""
        if not view.step > 0:
            self._walks.clear()
        for rejection in view.seen.rejections:
            if view.does(rejection.command, WALKS):
                self._walks.pop(rejection.command.hero, None)
        free = {hero.id: hero for hero in view.heroes if not view.has(hero, STOPS_WALKING | FORCED)}
        self._walks = {
            id: walk
            for id, walk in self._walks.items()
            if id in free
            and id in view.before
            and _still_pending(view, walk, free[id], self._strayed)
        }
        for command in view.commands:
            if view.takes_over(command) and command.hero in free:
                self._follow(view, command, free[command.hero])

    def _follow(self, view: RecordedView, command: Command, hero: Unit) -> None:
        earlier = self._walks.pop(hero.id, None)
        direction = _direction(view, command, hero) if view.does(command, WALKS) else None
        if direction is None:
            return
        if earlier is not None and _cosine(direction, earlier.direction) > _SAME_DIRECTION:
            earlier.repeated_at = view.time
            self._walks[hero.id] = earlier
        else:
            was = view.before.get(hero.id)
            still = hero.vx == hero.vy == 0 if was is None else distance(was, hero) == 0
            at_rest = still and earlier is None
            self._walks[hero.id] = _Walk(command, hero, view.time, direction, at_rest, view.time)


def _direction(view: RecordedView, command: Command, hero: Unit) -> tuple[float, float] | None:
    """None if the hero would arrive before it could be judged."""
    if command.kind is CommandKind.STEER:
        direction, least = (command.x, command.y), 0.0
    else:
        direction, least = (
            (command.x - hero.x, command.y - hero.y),
            _window(view) * view.speed(hero),
        )
    return direction if least < math.hypot(*direction) < math.inf else None


def _window(view: RecordedView) -> float:
    return max(_WINDOW, 2 * view.game.tick)


def _still_pending(
    view: RecordedView, walk: _Walk, hero: Unit, strayed: dict[int, str | bool]
) -> bool:
    actions = view.game.actions
    speed = view.speed(hero)
    moving = distance(view.before[hero.id], hero) > _CRAWL * speed * view.step
    told = f"{unit_label(hero)} was told to {walk.command.kind.value} at {format_time(walk.time)}"
    unprompted = view.time - view.step > walk.repeated_at + actions.delay + view.step / 2
    if actions.persist and walk.started and unprompted and not walk.lapse_judged:
        walk.lapse_judged = True
        view.record(Mistake.MOVES_LAPSE, "", not moving and f"{told}, and stopped on the way")
    if moving and not walk.started:
        walk.started = True
        if walk.from_rest:
            delay = view.time - view.step - walk.time
            # Under a tick cannot be told from rounding, nor a tenth of a second from a turn.
            late = abs(delay - actions.delay) > max(view.step, 0.1) + 0.001
            what = late and f"{told} and set off {delay:.2f} s later; `delay` is {actions.delay:g}"
            view.record(Mistake.WRONG_DELAY, "", what)
    if view.time < walk.time + actions.delay + _window(view):
        return True
    view.record(
        Mistake.NO_EFFECT, walk.command.kind.value, not walk.started and f"{told} and stood"
    )
    if walk.started:
        went = hero.x - walk.start.x, hero.y - walk.start.y
        strayed[hero.id] = _cosine(went, walk.direction) < _ROUGH_DIRECTION and (
            f"{told} along ({walk.direction[0]:.3g}, {walk.direction[1]:.3g}), "
            f"and went ({went[0]:.3g}, {went[1]:.3g})"
        )
    # A hero that walks the wrong way soon meets a wall, and then only stands.
    if walk.started or strayed.get(hero.id):
        view.record(Mistake.MOVES_ASTRAY, "", strayed[hero.id])
    return False


def _cosine(one: tuple[float, float], other: tuple[float, float]) -> float:
    lengths = math.hypot(*one) * math.hypot(*other)
    return (one[0] * other[0] + one[1] * other[1]) / lengths if lengths else 0.0
