"""Counts the times that a mistake showed, and the times that it could have and did not."""

from dataclasses import dataclass

from msgspec import Struct

from gankai.conform.mistakes import RULES, Mistake
from gankai.game import Team

_MOST_SUBJECTS = 10_000
LONGEST_SUBJECT = 200
"""Characters of a name that are kept, since a few bytes of a replay can hold a huge one."""


class Finding(Struct, kw_only=True):
    mistake: Mistake
    subject: str
    """The field, skill, command or kind of unit, where the mistake can have several."""
    team: Team
    """In whose view it was found."""
    time: float
    """Of the first case, which `what` describes."""
    what: str
    cases: int
    chances: int
    fix: str


@dataclass
class _Tally:
    chances: int = 0
    cases: int = 0
    time: float = 0.0
    what: str = ""


class Evidence:
    """That of one team's view."""

    def __init__(self, team: Team) -> None:
        self._team = team
        self._tallies: dict[tuple[Mistake, str], _Tally] = {}

    def weigh(self, mistake: Mistake, subject: str, time: float, fault: str | bool) -> None:
        """One chance for the mistake to show. `fault` says how it did, or is false."""
        tally = self._tallies.get((mistake, subject))
        if tally is None:
            if len(self._tallies) >= _MOST_SUBJECTS:
                return
            tally = self._tallies[mistake, subject] = _Tally()
        tally.chances += 1
        if fault:
            self.blame(mistake, subject, time, str(fault))

    def blame(self, mistake: Mistake, subject: str, time: float, fault: str) -> None:
        """A chance that was weighed as harmless has turned out a case after all."""
        tally = self._tallies.get((mistake, subject))
        if tally is not None and tally.cases < tally.chances:
            tally.cases += 1
            if tally.cases == 1:
                tally.time, tally.what = time, fault

    def examined(self) -> set[Mistake]:
        """Those that had enough chances to show."""
        tallies = self._tallies.items()
        return {mistake for (mistake, _), one in tallies if one.chances >= RULES[mistake].least}

    def findings(self) -> list[Finding]:
        return [
            Finding(
                mistake=mistake,
                subject=subject,
                team=self._team,
                time=tally.time,
                what=tally.what,
                cases=tally.cases,
                chances=tally.chances,
                fix=RULES[mistake].fix,
            )
            for (mistake, subject), tally in self._tallies.items()
            if tally.cases >= max(RULES[mistake].least, RULES[mistake].share * tally.chances)
        ]
