"""Runs every check over each team's view of a replay."""

import re
from collections.abc import Iterable
from itertools import pairwise
from statistics import median

from msgspec import Struct

from gankai.conform.clock import Clock
from gankai.conform.effects import Effects
from gankai.conform.evidence import Evidence, Finding
from gankai.conform.ids import Ids
from gankai.conform.mistakes import Mistake
from gankai.conform.numbers import Numbers
from gankai.conform.places import Places
from gankai.conform.rerun import Rerun, rerun
from gankai.conform.skills import Skills
from gankai.conform.view import View
from gankai.conform.walking import Walking
from gankai.content import Content, load_content
from gankai.errors import InputError, Problem
from gankai.game import BOT, Team
from gankai.game.check import problems
from gankai.replay import Replay
from gankai.server import messages, notes
from gankai.server.library import Library
from gankai.server.refusals import Code

_CHECKS = (Clock, Ids, Places, Numbers, Walking, Effects, Skills)
_ORDER = list(Mistake)


class Report(Struct, kw_only=True):
    file: str
    teams: list[Team]
    """Those whose views it holds."""
    observations: int
    findings: list[Finding]
    unexamined: list[Mistake]
    """The recording holds too little to tell, either way."""
    rerun: Rerun | None
    """None unless a server recorded it."""


def examine(replay: Replay, content: Content | None = None) -> Report:
    """`content` is the server's, for playing its recording again. Raises InputError."""
    held = {team for summary in replay.summaries for team in summary.views}
    teams: list[Team] = [team for team in (Team.BLUE, Team.RED) if team in held]
    if not teams:
        fix = "Record the observations that the bots are given."
        raise InputError(Problem("holds no team's observations", fix, replay.name))
    said = list(notes.notes_in(replay))
    began = next((note for _, note in said if isinstance(note, notes.Began)), None)
    seat = BOT if began is None or began.seat is None else began.seat
    times = [frame.time for frame in replay.frames()]
    usual_step = median([later - time for time, later in pairwise(times)] or [0.0])
    views = [View(replay.description, team, seat, usual_step) for team in teams]
    shared = Evidence(teams[0])
    sound = _check_description(replay, shared)
    if sound:
        _watch(replay, views)
    if began is not None:
        _check_traffic(said, times, shared)
    evidence = [shared, *(view.evidence for view in views)]
    examined = set().union(*(one.examined() for one in evidence))
    findings = _once_each(finding for one in evidence for finding in one.findings())
    return Report(
        file=replay.name,
        teams=teams,
        observations=sum(summary.frames for summary in replay.summaries),
        findings=findings,
        unexamined=[mistake for mistake in Mistake if mistake not in examined],
        rerun=rerun(replay, Library(content or load_content())) if began and sound else None,
    )


def _check_description(replay: Replay, evidence: Evidence) -> bool:
    flaws = problems(replay.description)
    evidence.weigh(Mistake.UNSOUND_DESCRIPTION, "", replay.start, False)
    for path, cause, fix in flaws:
        field = ".".join(map(str, path))
        evidence.weigh(Mistake.UNSOUND_DESCRIPTION, field, replay.start, f"{cause}. {fix}")
    return not flaws


def _watch(replay: Replay, views: list[View]) -> None:
    checks = [[check() for check in _CHECKS] for _ in views]
    for frame in replay.frames():
        for view, its_checks in zip(views, checks, strict=True):
            if frame.shows(view.team):
                view.move_on(frame.observation(view.team), frame.commands(view.team))
                for check in its_checks:
                    check.watch(view)


def _check_traffic(
    said: list[tuple[int, notes.Note]], times: list[float], evidence: Evidence
) -> None:
    """What the server refused never became a frame."""
    evidence.weigh(Mistake.REFUSED_MESSAGES, "", times[0], False)
    evidence.weigh(Mistake.IGNORED_FIELDS, "", times[0], False)
    for frames, note in said:
        if not isinstance(note, messages.Error | messages.Notice):
            continue
        time = times[max(0, min(frames, len(times)) - 1)]
        field = re.sub(r"\[\d+\]", "[]", note.field or "")
        what = note.message.removeprefix(f"{note.field}: ")
        if isinstance(note, messages.Notice):
            evidence.weigh(Mistake.IGNORED_FIELDS, field, time, what)
        elif (note.code, field) == (Code.OUT_OF_ORDER.value, "time"):
            evidence.weigh(Mistake.TIME_RUNS_BACKWARDS, "", time, f"time {what}")
        elif not note.retry:
            evidence.weigh(Mistake.REFUSED_MESSAGES, field, time, what)


def _once_each(findings: Iterable[Finding]) -> list[Finding]:
    """A mistake that both teams' views show is one mistake."""
    first: dict[tuple[Mistake, str], Finding] = {}
    for finding in findings:
        first.setdefault((finding.mistake, finding.subject), finding)
    return sorted(first.values(), key=lambda one: (_ORDER.index(one.mistake), one.time))
