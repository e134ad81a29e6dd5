"""Recalling where the enemy can break it."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero, Step, activity
from gankai.audit.skills import attack_reach
from gankai.audit.terrain import apart
from gankai.audit.thresholds import NOTICE, RECALL_THREAT, REPEAT
from gankai.game.terms import Activity, opponent


@final
class BadRecall(HeroDetector):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._start: Step | None = None
        """Of the recall under way, until it has been judged."""
        self._threats: list[int] = []
        self._flagged_at = NEVER

    def forget(self) -> None:
        self._start = None

    def watch(self, field: Field) -> None:
        hero = self.hero
        recalling = activity(hero.unit) is Activity.RECALLING
        start = self._start
        if recalling and activity(hero.before.unit) is not Activity.RECALLING:
            self._begin(field)
        elif start is not None and not recalling:
            self._start = None
            for blow in hero.blows_taken(field.time, field.time):
                if blow.source is not None and blow.source.id in self._threats:
                    culprit = field.hero_of(blow.source)
                    name = field.name(blow.source.name) if culprit is None else culprit.name
                    self._flag(field, start, f"recalled in sight of {name}, which broke it")
                    return

    def _begin(self, field: Field) -> None:
        hero = self.hero
        view = field.view(hero.team)
        self._start = hero.now
        self._threats = []
        for unit in view.units if view is not None else []:
            if unit.team is not opponent(hero.team) or not unit.hp > 0.0:
                continue
            enemy = field.hero_of(unit)
            if enemy is not None and not enemy.at(field.time - NOTICE).seen:
                continue
            if field.within(unit, hero.unit, RECALL_THREAT):
                self._threats.append(unit.id)
            in_range = apart(unit, hero.unit) <= attack_reach(unit, hero.unit)
            if enemy is not None and in_range and hero.now.seen:
                self._flag(field, hero.now, f"recalled within reach of {enemy.name}")
                self._start = None
                return

    def _flag(self, field: Field, start: Step, what: str) -> None:
        if field.time - self._flagged_at > REPEAT:
            field.flag(Fault.BAD_RECALL, self.hero, start.time, 1.0 - start.health, what)
        self._flagged_at = field.time
