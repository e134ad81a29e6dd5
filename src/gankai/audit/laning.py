"""Who is ahead after the laning phase, and how many minions heroes finished in it."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.field import Field
from gankai.audit.findings import TeamFigures
from gankai.audit.thresholds import LANING_TIME
from gankai.game.terms import INSTANT, Kind, Team


@final
class Laning(Detector):
    def __init__(self, blue: TeamFigures, red: TeamFigures) -> None:
        self._blue: Final = blue
        self._red: Final = red
        self._over = False
        self.gold_leader: Team | None = None

    def watch(self, field: Field) -> None:
        if self._over:
            return
        for death in field.deaths:
            if death.unit.kind is Kind.MINION:
                figures = self._red if death.unit.team is Team.BLUE else self._blue
                figures.minions += 1
                figures.last_hits += 0 if field.hero(death.killer) is None else 1
        if field.time >= LANING_TIME - INSTANT:
            self._over = True
            lead = field.gold(Team.BLUE) - field.gold(Team.RED)
            self.gold_leader = Team.BLUE if lead > 0.0 else Team.RED if lead < 0.0 else None
