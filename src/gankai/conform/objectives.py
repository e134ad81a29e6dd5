"""Scores, pickups and points that are described and never sent, and ends that never come."""

import math

from gankai.conform.mistakes import Mistake
from gankai.conform.view import RecordedView
from gankai.game import Description, Kind, Pickup, TieBreak, Victory, known
from gankai.game.schema import Point

_SAMPLE_SECONDS = 1.0
_IN_SIGHT = 1.0
"""Seconds of walking within which a hero sees a place, in any fog."""
_WARM_UP = 120.0
"""Seconds by which a game may send observations before its own match clock starts."""


class ObjectiveCheck:
    """Checks that what wins a match shows in the observations, and ends it."""

    def __init__(self) -> None:
        self._sampled_at = -math.inf
        self._shown: set[Kind] = set()

    def watch(self, view: RecordedView) -> None:
        """Checks one observation, at most once a second."""
        layout = view.game.map
        if layout.pickups or layout.capture_points:
            self._shown.update(unit.kind for unit in view.seen.units)
        if not view.is_due(self._sampled_at, _SAMPLE_SECONDS):
            return
        self._sampled_at = view.time
        _scores(view)
        _ending(view)
        self._look_for(view, Kind.POINT, [point.at for point in layout.capture_points])
        self._look_for(view, Kind.PICKUP, [it.at for it in layout.pickups if _is_due(view, it)])

    def _look_for(self, view: RecordedView, kind: Kind, places: list[Point]) -> None:
        sight = _IN_SIGHT * view.walk_speed
        gaps = (math.dist(at, (hero.x, hero.y)) for at in places for hero in view.heroes)
        if kind in self._shown:
            view.record(Mistake.NEVER_SENT, kind.value, False)
        elif places and (not view.game.fog or any(gap <= sight for gap in gaps)):
            what = f"the map has some, and no observation has a unit of the kind {kind.value!r}"
            view.record(Mistake.NEVER_SENT, kind.value, what)


def _is_due(view: RecordedView, pickup: Pickup) -> bool:
    """Whether it must have been up at some time in the recording."""
    if pickup.respawn:
        return view.elapsed >= max(pickup.first_spawn, pickup.respawn)
    began = view.time - view.elapsed
    return began <= pickup.first_spawn + view.game.tick and view.time >= pickup.first_spawn


def score_decides(game: Description) -> bool:
    """Whether the score can win a match, outright or at the time limit."""
    tie_break = game.time_limit.tie_break if game.time_limit else ()
    return Victory.SCORE in game.victories() or TieBreak.SCORE in tie_break


def _scores(view: RecordedView) -> None:
    seen = view.seen
    if score_decides(view.game):
        for field, score in (("blue_score", seen.blue_score), ("red_score", seen.red_score)):
            what = not known(score) and "the score can decide the match, and no observation has it"
            view.record(Mistake.NEVER_SENT, field, what)


def _ending(view: RecordedView) -> None:
    limit, to_win = view.game.time_limit, view.game.scoring.to_win
    if limit:
        what = view.elapsed > limit.seconds + _WARM_UP and (
            f"it has been played for {view.elapsed:.0f} s, with a limit of {limit.seconds:g}"
        )
        view.record(Mistake.MATCH_GOES_ON, "time_limit", what)
    scores = [score for score in (view.seen.blue_score, view.seen.red_score) if known(score)]
    if to_win and scores:
        what = max(scores) > to_win and f"a team has {max(scores):g}, and {to_win:g} should win"
        view.record(Mistake.MATCH_GOES_ON, "scoring.to_win", what)
