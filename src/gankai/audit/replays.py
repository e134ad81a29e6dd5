"""Audits a recorded match."""

from gankai.audit.auditor import Auditor
from gankai.audit.findings import MatchFindings
from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.game.check import require_sound
from gankai.replay import Replay


def audit_replay(replay: Replay) -> MatchFindings:
    """Audits a replay. One of a single team's view is judged for that team alone."""
    if not replay.summaries:
        raise InputError(Problem("has no frames", "Record the match again.", replay.name))
    require_sound_game(replay)
    auditor = Auditor(replay.description)
    for frame in replay.frames():
        views = {team: frame.observation(team) for team in Team if frame.shows(team)}
        auditor.watch(views, {team: frame.commands(team) for team in (Team.BLUE, Team.RED)})
    return auditor.finish(replay.result.winner if replay.result else None)


def require_sound_game(replay: Replay) -> None:
    """Raises InputError if the description in the replay is not valid."""
    try:
        require_sound(replay.description)
    except InputError as error:
        cause = f"describes a game that is not sound: {error.problems[0]}"
        raise InputError(Problem(cause, file=replay.name)) from None
