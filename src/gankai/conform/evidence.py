"""Counts the times that a mistake showed, and the times that it could have and did not."""

from dataclasses import dataclass

from msgspec import Struct

from gankai.conform.mistakes import RULES, Mistake
from gankai.game import Team

_MOST_SUBJECTS = 10_000
MAX_SUBJECT_LENGTH = 200
"""Characters of a name that are kept, since a few bytes of a replay can hold a huge one."""


class MistakeFinding(Struct, kw_only=True):
    """A mistake that was found: it showed in `cases` of the `chances` that it had."""

    mistake: Mistake
    subject: str
    """The field, ability, command or kind of unit, where the mistake can have several."""
    team: Team
    """In whose view it was found."""
    time: float
    """Of the first case, which `what` describes."""
    what: str
    cases: int
    chances: int
    fix: str


@dataclass
class _CaseCount:
    chances: int = 0
    cases: int = 0
    time: float = 0.0
    what: str = ""


class MistakeCounts:
    """The counts of cases and chances, by mistake and subject, in one team's view."""

    def __init__(self, team: Team) -> None:
        self._team = team
        self._tallies: dict[tuple[Mistake, str], _CaseCount] = {}

    def record(self, mistake: Mistake, subject: str, time: float, violation: str | bool) -> None:
        """Counts one chance for the mistake. `violation` describes a case of it, or is false."""
        tally = self._tallies.get((mistake, subject))
        if tally is None:
            if len(self._tallies) >= _MOST_SUBJECTS:
                return
            tally = self._tallies[mistake, subject] = _CaseCount()
        tally.chances += 1
        if violation:
            self.record_late_case(mistake, subject, time, str(violation))

    def record_late_case(self, mistake: Mistake, subject: str, time: float, violation: str) -> None:
        """Counts a case for a chance that was recorded as harmless."""
        tally = self._tallies.get((mistake, subject))
        if tally is not None and tally.cases < tally.chances:
            tally.cases += 1
            if tally.cases == 1:
                tally.time, tally.what = time, violation

    def examined(self) -> set[Mistake]:
        """The mistakes that had enough chances to show."""
        tallies = self._tallies.items()
        return {mistake for (mistake, _), one in tallies if one.chances >= RULES[mistake].min_cases}

    def findings(self) -> list[MistakeFinding]:
        """The mistakes whose cases meet their criterion."""
        return [
            MistakeFinding(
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
            if tally.cases
            >= max(RULES[mistake].min_cases, RULES[mistake].min_share * tally.chances)
        ]
