"""What is kept of each match of a run, and how a worker finds it."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct

from gankai.audit import Auditor, Findings
from gankai.game import Inspectable, Team
from gankai.lab.heat import Heat, HeatWatcher
from gankai.match import Result
from gankai.match.fixture import Venue


class Details(Struct, frozen=True, kw_only=True):
    """What to find out besides the result. Each slows a match down, and none changes it."""

    faults: bool = False
    heat: bool = False
    replay: bool = False


class Played(Struct, frozen=True, kw_only=True, omit_defaults=True):
    a: str
    b: str
    a_team: Team
    result: Result
    findings: Findings | None = None
    heat: dict[Team, Heat] | None = None

    @property
    def score(self) -> float:
        """A's."""
        return points(self.result, self.a_team)

    def spec(self, team: Team) -> str:
        return self.a if team is self.a_team else self.b

    def has(self, details: Details) -> bool:
        return not (details.faults and not self.findings) and not (details.heat and not self.heat)


def points(match: Result, team: Team) -> float:
    return 0.5 if match.winner is None else float(match.winner is team)


def play(details: Details, venue: Venue, seed: int, a_team: Team) -> tuple[Played, bytes]:
    """The match, and its replay if one was asked for: a worker's disk may be another machine's."""
    with ExitStack() as stack:
        path = None
        if details.replay:
            path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "match.replay")
        match = venue.match(seed, a_team, replay=path, reasons=details.replay)
        game = match.game
        spectate = game.spectate if isinstance(game, Inspectable) else None
        auditor = Auditor(match.description, spectate) if details.faults else None
        heat = HeatWatcher(venue.map) if details.heat else None
        match.watchers += [it.watch for it in (auditor, heat) if it]
        result = match.run()
        views = {team: game.observe(team) for team in (Team.BLUE, Team.RED)}
        if auditor:
            auditor.watch(views, {})
        played = Played(
            a=venue.a.text,
            b=venue.b.text,
            a_team=a_team,
            result=result,
            findings=auditor.finish(result.winner) if auditor else None,
            heat=heat.finish(views) if heat else None,
        )
        return played, path.read_bytes() if path else b""
