"""Recalling where the enemy can break it."""

# mypyc: compile

from typing import final

from gankai.audit.abilities import attack_reach
from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory, HeroSnapshot, activity
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between
from gankai.audit.thresholds import NOTICE_TIME, RECALL_THREAT, REPEAT
from gankai.game.terms import Activity, opponent


@final
class BadRecallDetector(HeroDetector):
    """Flags a recall in an enemy hero's range, or one that a visible enemy breaks."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._start: HeroSnapshot | None = None
        """Of the recall under way, until it has been judged."""
        self._threats: list[int] = []
        self._flagged_at = NEVER

    def reset(self) -> None:
        self._start = None

    def watch(self, match: MatchState) -> None:
        hero = self.hero
        recalling = activity(hero.unit) is Activity.RECALLING
        start = self._start
        if recalling and activity(hero.before.unit) is not Activity.RECALLING:
            self._begin(match)
        elif start is not None and not recalling:
            self._start = None
            for hit in hero.hits_taken(match.time, match.time):
                if hit.source is not None and hit.source.id in self._threats:
                    culprit = match.hero_of(hit.source)
                    name = match.name(hit.source.name) if culprit is None else culprit.name
                    self._flag(match, start, f"recalled in sight of {name}, which broke it")
                    return

    def _begin(self, match: MatchState) -> None:
        hero = self.hero
        view = match.view(hero.team)
        self._start = hero.now
        self._threats = []
        for unit in view.units if view is not None else []:
            if unit.team is not opponent(hero.team) or not unit.hp > 0.0:
                continue
            enemy = match.hero_of(unit)
            if enemy is not None and not enemy.at(match.time - NOTICE_TIME).seen:
                continue
            if match.within(unit, hero.unit, RECALL_THREAT):
                self._threats.append(unit.id)
            in_range = distance_between(unit, hero.unit) <= attack_reach(unit, hero.unit)
            if enemy is not None and in_range and hero.now.seen:
                self._flag(match, hero.now, f"recalled within reach of {enemy.name}")
                self._start = None
                return

    def _flag(self, match: MatchState, start: HeroSnapshot, what: str) -> None:
        if match.time - self._flagged_at > REPEAT:
            match.flag(Fault.BAD_RECALL, self.hero, start.time, 1.0 - start.health, what)
        self._flagged_at = match.time
