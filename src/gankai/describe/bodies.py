"""How wide units are in a game whose observations do not say, from who is caught in areas."""

import math

from gankai.describe.estimates import Estimate, Learned, cases_of
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment
from gankai.describe.samples import boundary, tidy
from gankai.describe.tracked_cast import Relation, TrackedCast
from gankai.game import Kind, known

WALKERS = (Kind.HERO, Kind.MINION, Kind.MONSTER, Kind.SUMMON)

_NEAR = 0.5
"""Seconds of walking from an area's edge, within which a unit shows where that edge is."""
_LEAST_CASES = 40
_MOST_AGAINST = 0.15


class BodyLearner(Learner):
    """A shot tells its area's radius. Units are hit from farther off by as much as their own."""

    def watch(self, moment: Moment) -> None:
        for cast in moment.finished_casts:
            if cast.shot is not None and cast.bystanders and not self.ruler.grid:
                self._read(cast)

    def _read(self, cast: TrackedCast) -> None:
        shot, reached = cast.shot, cast.reached()
        assert shot is not None
        is_area = shot.radius > 0 and (shot.x, shot.y) == (shot.to_x, shot.to_y)
        if not is_area or known(shot.until) or reached[0].relation is not Relation.ENEMY:
            return
        hit = {it.change.unit.id for it in reached}
        for unit in cast.bystanders:
            if (
                not known(unit.radius)
                and unit.kind in WALKERS
                and unit.team is not cast.caster.team
            ):
                beyond = math.hypot(unit.x - shot.x, unit.y - shot.y) - shot.radius
                if abs(beyond) < _NEAR * self.pace:
                    self.book.add(("beyond",), (beyond, unit.id in hit))

    def conclude(self, learned: Learned) -> None:
        cases = self.book.cases("beyond")
        inside, outside, wrong = boundary(cases)
        is_sharp = len(cases) >= _LEAST_CASES and wrong <= _MOST_AGAINST * len(cases)
        if is_sharp and inside > self.pace / 50 and outside < math.inf:
            radius = learned.unsent_radius = tidy((inside + outside) / 2, inside / 20)
            why = f"{cases_of(len(cases))} of any units, which areas hit from so far outside"
            for name, kind in self.names.kinds.items():
                if kind in WALKERS:
                    learned.put((self.names.table(name), name, "radius"), Estimate(radius, 0, why))
