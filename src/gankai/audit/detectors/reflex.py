"""Reacting sooner than a person could."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory, HeroSnapshot
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_to_segment, length, or_default
from gankai.audit.thresholds import REFLEX_DODGES, REFLEX_HIDDEN, REFLEX_SWERVE, REFLEX_TIME, REPEAT
from gankai.game.command import Command
from gankai.game.terms import INSTANT, NOBODY


@final
class InhumanReflexDetector(HeroDetector):
    """Flags targeting a hero just out of the fog, or a run of instant dodges."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._flagged_at = NEVER
        self._threat: HeroSnapshot | None = None
        """The hero as it was when an ability came at it, until a person could have reacted."""
        self._shot_at = NEVER
        self._dodges = 0

    def reset(self) -> None:
        self._threat = None

    def watch(self, match: MatchState) -> None:
        # In a game of long turns, whatever is new in one may be old already.
        if match.tick > REFLEX_TIME:
            return
        for command in match.commands:
            if command.hero == self.hero.id and command.target != NOBODY:
                self._judge_target(match, command)
        if self._threat is None:
            self._look_for_threat(match)
        else:
            self._judge_dodge(match, self._threat)

    def _judge_target(self, match: MatchState, command: Command) -> None:
        enemy = match.hero(command.target)
        if enemy is None or enemy.team is self.hero.team or not enemy.now.seen:
            return
        latest = match.time + match.description.actions.delay - REFLEX_TIME
        if latest >= match.time - INSTANT or enemy.at(latest).seen:
            return
        hidden = enemy.snapshots(latest - REFLEX_HIDDEN, latest)
        standing = self.hero.now.standing
        if not hidden or (standing is not None and standing.target == enemy.id):
            return
        if not any(snapshot.seen for snapshot in hidden):
            self._flag(match, f"turned on {enemy.name} in the instant that it came into sight")

    def _look_for_threat(self, match: MatchState) -> None:
        hero = self.hero
        view = match.view(hero.team)
        if view is None:
            return
        for shot in view.shots:
            if shot.target != NOBODY or shot.team is hero.team or shot.started_at <= self._shot_at:
                continue
            if shot.follows != NOBODY:
                continue
            self._shot_at = shot.started_at
            off = distance_to_segment(hero.unit, shot.x, shot.y, shot.to_x, shot.to_y)
            if off <= shot.radius + or_default(hero.unit.radius) and hero.now.can_walk():
                self._threat = hero.now

    def _judge_dodge(self, match: MatchState, threat: HeroSnapshot) -> None:
        hero = self.hero
        swerve = length(hero.unit.vx - threat.unit.vx, hero.unit.vy - threat.unit.vy)
        swerved = swerve >= REFLEX_SWERVE * match.terrain.speed(hero.unit)
        if swerved and hero.now.is_walking() and hero.now.standing is not threat.standing:
            self._threat = None
            self._dodges += 1
            if self._dodges == REFLEX_DODGES:
                self._dodges = 0
                self._flag(match, f"dodged {REFLEX_DODGES} shots in a row as they were cast")
        elif match.time - threat.time >= REFLEX_TIME - INSTANT:
            self._threat = None
            self._dodges = 0

    def _flag(self, match: MatchState, what: str) -> None:
        if match.time - self._flagged_at > REPEAT:
            self._flagged_at = match.time
            match.flag(Fault.INHUMAN_REFLEX, self.hero, match.time, 1.0, what)
