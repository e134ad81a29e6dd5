"""Leaving a person's ping unanswered."""

# mypyc: compile

import math
from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero
from gankai.audit.terrain import apart
from gankai.audit.thresholds import PING_ANSWER
from gankai.game.event import Event, EventKind
from gankai.game.terms import INSTANT, Team

_ANSWERS: Final = ("yes", "no")


@final
class IgnoresPings(Detector):
    def __init__(self, team: Team) -> None:
        self._team: Final = team
        self._asker: Hero | None = None
        self._asked = ""
        self._asked_at = NEVER
        self._answered_at = NEVER

    def watch(self, field: Field) -> None:
        # Events, since a ping that the game refused was heard by nobody.
        for event in field.world.events:
            if event.kind is EventKind.PING:
                self._hear(field, event)
        asker = self._asker
        if asker is not None and field.time - self._asked_at >= PING_ANSWER - INSTANT:
            self._asker = None
            self._blame(field, asker)

    def _hear(self, field: Field, ping: Event) -> None:
        hero = field.hero(ping.source)
        if hero is None or hero.team is not self._team:
            return
        if hero.is_bot:
            if ping.name in _ANSWERS:
                self._asker = None
                self._answered_at = field.time
        elif ping.name not in _ANSWERS and self._asker is None:
            # A ping that is repeated at once needs no second answer.
            again = ping.name == self._asked and field.time - self._answered_at < PING_ANSWER
            if not again:
                self._asker = hero
                self._asked = ping.name
                self._asked_at = field.time

    def _blame(self, field: Field, asker: Hero) -> None:
        nearest: Hero | None = None
        least = math.inf
        for hero in field.around(asker.unit, self._team, self._asked_at, math.inf):
            if hero.judged and hero.alive and apart(hero.unit, asker.unit) < least:
                nearest = hero
                least = apart(hero.unit, asker.unit)
        if nearest is not None:
            what = f"nobody answered {asker.name}'s ping to {self._asked}"
            field.flag(Fault.IGNORES_PINGS, nearest, self._asked_at, 1.0, what)
