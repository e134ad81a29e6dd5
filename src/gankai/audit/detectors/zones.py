"""Staying in a hostile zone that there has been time to leave."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.findings import FaultCase
from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_to_segment, or_default
from gankai.audit.thresholds import FIRE_HARM, FIRE_SPARE, NOTICE_TIME
from gankai.game.observation import Shot, Unit
from gankai.game.terms import INSTANT, NOBODY


@final
class _Stay:
    """A hero's unbroken time in one zone."""

    def __init__(self, zone: Shot, since: float) -> None:
        self.zone: Final = zone
        self.since: Final = since
        self.seen_at = since
        self.depth = 0.0
        """The farthest that it has been from the way out."""
        self.free = 0.0
        """Seconds for which it could walk."""
        self.harm = 0.0
        """The share of its health that it has lost since it could have been out."""
        self.case: FaultCase | None = None


@final
class StaysInZoneDetector(HeroDetector):
    """Flags a hero that goes on taking damage from an enemy's zone on the ground."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._stays: list[_Stay] = []

    def reset(self) -> None:
        if self._stays:
            self._stays = []

    def watch(self, match: MatchState) -> None:
        view = match.view(self.hero.team)
        for shot in view.shots if view is not None else []:
            if shot.until >= match.time and shot.lands_at <= match.time + INSTANT:
                depth = _depth(match, shot, self.hero.unit)
                if depth > 0.0 and shot.team is not self.hero.team:
                    self._stay_in(match, shot, depth)
        if self._stays:
            # A zone's last hit comes in the tick in which it is no longer shown.
            for stay in self._stays:
                self._judge(match, stay)
            self._stays = [stay for stay in self._stays if stay.seen_at == match.time]

    def _stay_in(self, match: MatchState, zone: Shot, depth: float) -> None:
        for stay in self._stays:
            if stay.zone.ability == zone.ability and stay.zone.lands_at == zone.lands_at:
                break
        else:
            stay = _Stay(zone, match.time)
            self._stays.append(stay)
        stay.seen_at = match.time
        stay.depth = max(stay.depth, depth)

    def _judge(self, match: MatchState, stay: _Stay) -> None:
        hero = self.hero
        needed = NOTICE_TIME + stay.depth / match.terrain.speed(hero.unit) + FIRE_SPARE
        if stay.free >= needed - INSTANT:
            for hit in hero.hits_taken(match.time, match.time):
                stay.harm += hero.share(hit.amount) if hit.name == stay.zone.ability else 0.0
        if hero.now.can_walk() and not is_caged(match, hero.unit):
            stay.free += match.tick
        if stay.harm >= FIRE_HARM:
            if stay.case is None:
                stay.case = match.flag(Fault.STANDS_IN_FIRE, hero, stay.since, 0.0, "")
            stay.case.severity = round(stay.harm, 3)
            name = match.name(stay.zone.ability)
            stay.case.what = f"lost {stay.harm:.0%} to {name}, after it could have left"


def _depth(match: MatchState, zone: Shot, unit: Unit) -> float:
    """How far the unit must walk to be out. 0 for a zone that can follow it, or is a cone."""
    sheet = match.description.skills.get(zone.ability)
    if zone.follows != NOBODY or (sheet is not None and (sheet.angle > 0 or sheet.wall)):
        return 0.0
    off = distance_to_segment(unit, zone.x, zone.y, zone.to_x, zone.to_y)
    body = or_default(unit.radius)
    depth = zone.radius + body - off
    if sheet is None:
        return depth
    if sheet.inner_radius > 0 and sheet.scatter == 0:
        return min(depth, off + body - (zone.radius - float(sheet.radius - sheet.inner_radius)))
    return depth + float(sheet.scatter)


def is_caged(match: MatchState, unit: Unit) -> bool:
    """Whether the unit is within a ring that nothing can walk through."""
    for shot in match.world.shots:
        sheet = match.description.skills.get(shot.ability) if shot.until > match.time else None
        is_cage = sheet is not None and sheet.wall and sheet.inner_radius > 0
        if is_cage and distance_to_segment(unit, shot.x, shot.y, shot.x, shot.y) < shot.radius:
            return True
    return False
