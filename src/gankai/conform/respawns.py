"""Heroes that come back otherwise than the description says."""

import math
from typing import NamedTuple

from gankai.conform.mistakes import Mistake
from gankai.conform.view import RecordedView, distance, unit_label
from gankai.game import EventKind, Respawn, RespawnPlace, Unit

_SLACK_SHARE = 0.1
_SLACK_SECONDS = 1.0
_SAME_PLACE = 3.0
"""Seconds of walking."""
_LONGEST_MATCH = 4 * 3600.0
"""Seconds. A clock that reads more does not tell how long the match has gone on."""


class _Fall(NamedTuple):
    """A hero as it last was alive, when it died, and the range of seconds that it should wait."""

    hero: Unit
    time: float
    least: float
    most: float


class RespawnCheck:
    """Checks whether, when and where the team's own heroes come back."""

    def __init__(self) -> None:
        self._dead: dict[int, _Fall] = {}
        self._deaths: dict[int, int] = {}
        """By hero, as the scoreboard last had them."""

    def watch(self, view: RecordedView) -> None:
        """Checks one observation."""
        respawn, never = view.game.respawn, view.game.respawns is False
        if respawn is None and not never:
            return
        if view.jump:
            self._dead.clear()
        else:
            self._note_deaths(view, respawn or Respawn())
        self._deaths = {player.hero: player.deaths for player in view.seen.players}
        back = {hero.id: hero for hero in view.heroes}
        for id, fall in list(self._dead.items()):
            waited, label = view.time - fall.time, unit_label(fall.hero)
            if id in back or (respawn and waited > 2 * fall.most):
                del self._dead[id]
                if respawn is None:
                    view.record(Mistake.WRONG_RESPAWN, "respawns", f"{label} came back to life")
                    continue
                _judge_wait(view, fall, "came back" if id in back else "was still dead")
                if id in back:
                    _judge_place(view, respawn.place, fall.hero, back[id])

    def _note_deaths(self, view: RecordedView, respawn: Respawn) -> None:
        """A hero that is only missing may be out of play for another reason."""
        died = {event.target for event in view.seen.events if event.kind is EventKind.DEATH}
        died.update(unit.id for unit in view.seen.units if unit.hp <= 0)
        players = {player.hero: player for player in view.seen.players}
        died.update(id for id, it in players.items() if it.deaths > self._deaths.get(id, it.deaths))
        for was in view.heroes_before:
            if was.id in died:
                level = (was.hero.level if was.hero else 0) or (
                    players[was.id].level if was.id in players else 0
                )
                self._dead[was.id] = _Fall(was, view.time, *_expected(view, respawn, level))


def _expected(view: RecordedView, respawn: Respawn, level: int) -> tuple[float, float]:
    """Wide enough for a level that is unknown or just gained, and any start of the match."""
    tells_age = abs(view.time) <= _LONGEST_MATCH
    earliest = max(0.0, min(view.elapsed, view.time))
    latest = max(view.elapsed, view.time) if tells_age else view.elapsed + _LONGEST_MATCH
    least = respawn.seconds(max(1, level), earliest)
    most = respawn.seconds(level + 1 if level > 0 else 1000, latest)
    slack = max(_SLACK_SECONDS, 2 * view.game.tick, _SLACK_SHARE * least)
    return least - slack, most + slack


def _judge_wait(view: RecordedView, fall: _Fall, outcome: str) -> None:
    waited = view.time - fall.time
    what = not fall.least <= waited <= fall.most and (
        f"{unit_label(fall.hero)} {outcome} after {waited:.3g} s, "
        f"where `respawn` allows {max(0.0, fall.least):.3g} to {fall.most:.3g}"
    )
    view.record(Mistake.WRONG_RESPAWN, "seconds", what)


def _judge_place(view: RecordedView, place: RespawnPlace, was: Unit, hero: Unit) -> None:
    near, layout = _SAME_PLACE * view.walk_speed, view.game.map
    bases = [it.at for it in layout.spawn_points if it.team is hero.team]
    bases += [it.at for it in layout.fountains if it.team is hero.team]
    bases += [end for lane in layout.lanes for end in (lane.points[0], lane.points[-1])]
    # For a death at a base, the two rules give the same place.
    if all(math.dist(base, (was.x, was.y)) > 2 * near for base in bases):
        in_place = distance(was, hero) <= near
        what = in_place != (place is RespawnPlace.IN_PLACE) and (
            f"{unit_label(hero)} came back {'' if in_place else 'far from '}where it died, "
            f"and `respawn.place` is {place.value!r}"
        )
        view.record(Mistake.WRONG_RESPAWN, "place", what)
