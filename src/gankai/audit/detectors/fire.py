"""Taking a hit that was marked on the ground in good time."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import Hero
from gankai.audit.terrain import given, length
from gankai.audit.thresholds import FIRE_HARM, FIRE_SPARE, NOTICE
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, NOBODY, Team


@final
class _Mark:
    def __init__(self, shot: Shot, seen_at: float) -> None:
        self.shot: Final = shot
        self.seen_at: Final = seen_at


@final
class StandsInFire(Detector):
    def __init__(self, team: Team) -> None:
        self._team: Final = team
        self._marks: list[_Mark] = []

    def watch(self, field: Field) -> None:
        if self._marks:
            for mark in self._marks:
                if mark.shot.lands_at <= field.time + INSTANT:
                    self._land(field, mark)
            self._marks = [it for it in self._marks if it.shot.lands_at > field.time + INSTANT]
        view = field.view(self._team)
        if view is not None:
            for shot in view.shots:
                area = shot.target == NOBODY and shot.x == shot.to_x and shot.y == shot.to_y
                if area and shot.team is not self._team and not self._knows(shot):
                    self._marks.append(_Mark(shot, field.time))

    def _knows(self, shot: Shot) -> bool:
        for mark in self._marks:
            if mark.shot.lands_at == shot.lands_at and mark.shot.x == shot.x:
                return True
        return False

    def _land(self, field: Field, mark: _Mark) -> None:
        for blow in field.blows:
            hero = field.hero_of(blow.target)
            if hero is None or not hero.judged or hero.team is not self._team:
                continue
            harm = hero.share(blow.amount)
            if (
                blow.name == mark.shot.ability
                and harm >= FIRE_HARM
                and _had_time(field, hero, mark)
            ):
                warning = mark.shot.lands_at - mark.seen_at
                what = f"lost {harm:.0%} to {field.name(blow.name)}, marked for {warning:.1f} s"
                field.flag(Fault.STANDS_IN_FIRE, hero, mark.seen_at, harm, what)


def _had_time(field: Field, hero: Hero, mark: _Mark) -> bool:
    shot = mark.shot
    noticed = mark.seen_at + NOTICE
    for step in hero.steps(noticed, field.time - field.tick):
        if not step.can_walk():
            return False
    unit = hero.at(noticed).unit
    depth = shot.radius + given(unit.radius) - length(unit.x - shot.x, unit.y - shot.y)
    needed = max(0.0, depth) / field.terrain.speed(unit)
    return noticed + needed + FIRE_SPARE <= shot.lands_at + INSTANT
