"""Leaving a person's ping unanswered."""

# mypyc: compile

import math
from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between
from gankai.audit.thresholds import PING_ANSWER
from gankai.game.event import Event, EventKind
from gankai.game.terms import INSTANT, Team

_ANSWERS: Final = ("yes", "no")


@final
class IgnoredPingDetector(Detector):
    """Flags a human's ping that no bot of the team answers within `PING_ANSWER`."""

    def __init__(self, team: Team) -> None:
        self._team: Final = team
        self._asker: HeroHistory | None = None
        self._asked = ""
        self._asked_at = NEVER
        self._answered_at = NEVER

    def watch(self, match: MatchState) -> None:
        # Events, since a ping that the game refused was heard by nobody.
        for event in match.world.events:
            if event.kind is EventKind.PING:
                self._hear(match, event)
        asker = self._asker
        if asker is not None and match.time - self._asked_at >= PING_ANSWER - INSTANT:
            self._asker = None
            self._blame(match, asker)

    def _hear(self, match: MatchState, ping: Event) -> None:
        hero = match.hero(ping.source)
        if hero is None or hero.team is not self._team:
            return
        if hero.is_bot:
            if ping.name in _ANSWERS:
                self._asker = None
                self._answered_at = match.time
        elif ping.name not in _ANSWERS and self._asker is None:
            # A ping that is repeated at once needs no second answer.
            again = ping.name == self._asked and match.time - self._answered_at < PING_ANSWER
            if not again:
                self._asker = hero
                self._asked = ping.name
                self._asked_at = match.time

    def _blame(self, match: MatchState, asker: HeroHistory) -> None:
        nearest: HeroHistory | None = None
        least = math.inf
        for hero in match.heroes_near(asker.unit, self._team, self._asked_at, math.inf):
            if hero.judged and hero.alive and distance_between(hero.unit, asker.unit) < least:
                nearest = hero
                least = distance_between(hero.unit, asker.unit)
        if nearest is not None:
            what = f"nobody answered {asker.name}'s ping to {self._asked}"
            match.flag(Fault.IGNORES_PINGS, nearest, self._asked_at, 1.0, what)
