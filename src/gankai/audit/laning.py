"""Who is ahead after the laning phase, and how many minions heroes finished in it."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.findings import TeamStatistics
from gankai.audit.match_state import MatchState
from gankai.audit.thresholds import LANING_TIME
from gankai.game.terms import INSTANT, Kind, Team


@final
class LaningCounter(Detector):
    """Counts last hits up to `LANING_TIME`, and notes who then leads in gold."""

    def __init__(self, blue: TeamStatistics, red: TeamStatistics) -> None:
        self._blue: Final = blue
        self._red: Final = red
        self._over = False
        self.gold_leader: Team | None = None

    def watch(self, match: MatchState) -> None:
        if self._over:
            return
        for death in match.deaths:
            if death.unit.kind is Kind.MINION:
                figures = self._red if death.unit.team is Team.BLUE else self._blue
                figures.minions += 1
                figures.last_hits += 0 if match.hero(death.killer) is None else 1
        if match.time >= LANING_TIME - INSTANT:
            self._over = True
            lead = match.gold(Team.BLUE) - match.gold(Team.RED)
            self.gold_leader = Team.BLUE if lead > 0.0 else Team.RED if lead < 0.0 else None
