"""Reacting sooner than a person could."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero, Step
from gankai.audit.terrain import beside_line, given, length
from gankai.audit.thresholds import REFLEX_DODGES, REFLEX_HIDDEN, REFLEX_SWERVE, REFLEX_TIME, REPEAT
from gankai.game.command import Command
from gankai.game.terms import INSTANT, NOBODY


@final
class InhumanReflex(HeroDetector):
    """A command that names a hero just out of the fog is proof. A quick dodge can be luck."""

    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._flagged_at = NEVER
        self._threat: Step | None = None
        """The hero as it was when a skill came at it, until a person could have reacted."""
        self._shot_at = NEVER
        self._dodges = 0

    def forget(self) -> None:
        self._threat = None

    def watch(self, field: Field) -> None:
        # In a game of long turns, whatever is new in one may be old already.
        if field.tick > REFLEX_TIME:
            return
        for command in field.commands:
            if command.hero == self.hero.id and command.target != NOBODY:
                self._judge_target(field, command)
        if self._threat is None:
            self._look_for_threat(field)
        else:
            self._judge_dodge(field, self._threat)

    def _judge_target(self, field: Field, command: Command) -> None:
        enemy = field.hero(command.target)
        if enemy is None or enemy.team is self.hero.team or not enemy.now.seen:
            return
        latest = field.time + field.description.actions.delay - REFLEX_TIME
        if latest >= field.time - INSTANT or enemy.at(latest).seen:
            return
        hidden = enemy.steps(latest - REFLEX_HIDDEN, latest)
        standing = self.hero.now.standing
        if not hidden or (standing is not None and standing.target == enemy.id):
            return
        if not any(step.seen for step in hidden):
            self._flag(field, f"turned on {enemy.name} in the instant that it came into sight")

    def _look_for_threat(self, field: Field) -> None:
        hero = self.hero
        view = field.view(hero.team)
        if view is None:
            return
        for shot in view.shots:
            if shot.target != NOBODY or shot.team is hero.team or shot.started_at <= self._shot_at:
                continue
            self._shot_at = shot.started_at
            off = beside_line(hero.unit, shot.x, shot.y, shot.to_x, shot.to_y)
            if off <= shot.radius + given(hero.unit.radius) and hero.now.can_walk():
                self._threat = hero.now

    def _judge_dodge(self, field: Field, threat: Step) -> None:
        hero = self.hero
        swerve = length(hero.unit.vx - threat.unit.vx, hero.unit.vy - threat.unit.vy)
        swerved = swerve >= REFLEX_SWERVE * field.terrain.speed(hero.unit)
        if swerved and hero.now.is_walking() and hero.now.standing is not threat.standing:
            self._threat = None
            self._dodges += 1
            if self._dodges == REFLEX_DODGES:
                self._dodges = 0
                self._flag(field, f"dodged {REFLEX_DODGES} skills in a row as they were cast")
        elif field.time - threat.time >= REFLEX_TIME - INSTANT:
            self._threat = None
            self._dodges = 0

    def _flag(self, field: Field, what: str) -> None:
        if field.time - self._flagged_at > REPEAT:
            self._flagged_at = field.time
            field.flag(Fault.INHUMAN_REFLEX, self.hero, field.time, 1.0, what)
