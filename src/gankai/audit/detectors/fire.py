"""Taking a hit that was marked on the ground in good time."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.detectors.zones import is_caged
from gankai.audit.faults import Fault
from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import length, or_default
from gankai.audit.thresholds import FIRE_HARM, FIRE_SPARE, NOTICE_TIME
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, NOBODY, Team, known


@final
class _Telegraph:
    def __init__(self, shot: Shot, seen_at: float) -> None:
        self.shot: Final = shot
        self.seen_at: Final = seen_at


@final
class StandsInFireDetector(Detector):
    """Flags a hero of one team that is hit by an area attack it had time to leave."""

    def __init__(self, team: Team) -> None:
        self._team: Final = team
        self._telegraphs: list[_Telegraph] = []

    def watch(self, match: MatchState) -> None:
        if self._telegraphs:
            for telegraph in self._telegraphs:
                if telegraph.shot.lands_at <= match.time + INSTANT:
                    self._land(match, telegraph)
            self._telegraphs = [
                it for it in self._telegraphs if it.shot.lands_at > match.time + INSTANT
            ]
        view = match.view(self._team)
        if view is not None:
            for shot in view.shots:
                area = shot.target == NOBODY and shot.x == shot.to_x and shot.y == shot.to_y
                # A zone that has landed is `StaysInZoneDetector`'s.
                has_landed = known(shot.until) and shot.lands_at <= match.time + INSTANT
                area = area and not has_landed and shot.follows == NOBODY
                if area and shot.team is not self._team and not self._knows(shot):
                    self._telegraphs.append(_Telegraph(shot, match.time))

    def _knows(self, shot: Shot) -> bool:
        for telegraph in self._telegraphs:
            if telegraph.shot.lands_at == shot.lands_at and telegraph.shot.x == shot.x:
                return True
        return False

    def _land(self, match: MatchState, telegraph: _Telegraph) -> None:
        for hit in match.hits:
            hero = match.hero_of(hit.target)
            if hero is None or not hero.judged or hero.team is not self._team:
                continue
            harm = hero.share(hit.amount)
            if (
                hit.name == telegraph.shot.ability
                and harm >= FIRE_HARM
                and _had_time(match, hero, telegraph)
            ):
                warning = telegraph.shot.lands_at - telegraph.seen_at
                what = f"lost {harm:.0%} to {match.name(hit.name)}, marked for {warning:.1f} s"
                match.flag(Fault.STANDS_IN_FIRE, hero, telegraph.seen_at, harm, what)


def _had_time(match: MatchState, hero: HeroHistory, telegraph: _Telegraph) -> bool:
    shot = telegraph.shot
    noticed = telegraph.seen_at + NOTICE_TIME
    for snapshot in hero.snapshots(noticed, match.time - match.tick):
        if not snapshot.can_walk():
            return False
    if is_caged(match, hero.unit):
        return False
    unit = hero.at(noticed).unit
    depth = shot.radius + or_default(unit.radius) - length(unit.x - shot.x, unit.y - shot.y)
    needed = max(0.0, depth) / match.terrain.speed(unit)
    return noticed + needed + FIRE_SPARE <= shot.lands_at + INSTANT
