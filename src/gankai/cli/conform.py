"""`gankai conform`"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from gankai.cli.options import Json, Packs
from gankai.cli.terminal import open_replay, sanitize, show, show_json

if TYPE_CHECKING:
    from gankai.conform import ConformanceReport

MISTAKES_FOUND = 3

_MOST_LISTED = 5
"""Of one mistake's subjects. `--json` has them all."""


def conform(
    file: Annotated[
        Path,
        Argument(metavar="REPLAY", help="From `gankai serve --record`, a Match or a Recorder."),
    ],
    content: Packs = None,
    json: Json = False,
) -> None:
    """Name the mistakes in a game's integration, from a recording of it."""
    from gankai.conform import examine
    from gankai.content import load_content

    replay = open_replay(file)
    report = examine(replay, load_content(*content or ()))
    if json:
        show_json(report)
    else:
        show(*map(sanitize, _lines(report)))
    if report.findings:
        raise Exit(MISTAKES_FOUND)


def _lines(report: "ConformanceReport") -> Iterator[str]:
    teams = " and ".join(team.value for team in report.teams)
    yield f"{report.file}: {report.observations:,} observations of {teams}"
    mistakes = 0
    for mistake, group in groupby(report.findings, lambda finding: finding.mistake):
        findings = list(group)
        mistakes += 1
        yield from ("", mistake.value)
        for one in findings[:_MOST_LISTED]:
            subject = f"{one.subject}: " if one.subject else ""
            count = f", {one.cases:,} of {one.chances:,} times" if one.cases > 1 else ""
            yield f"  {subject}{one.what.rstrip('.')} (at {one.time:g} s{count})"
        if len(findings) > _MOST_LISTED:
            yield f"  and {len(findings) - _MOST_LISTED} more"
        yield f"  Fix: {findings[0].fix}"
    yield ""
    if report.unexamined:
        yield f"Too little to judge: {', '.join(one.value for one in report.unexamined)}."
    if rerun := report.rerun:
        commands = f"{rerun.commands:,} commands"
        if rerun.same:
            yield f"Played again, the bots gave the same {commands}."
        else:
            yield f"Played again, the match was not the same after {commands}. {rerun.why_not}"
    yield f"{mistakes or 'No'} mistake{'' if mistakes == 1 else 's'} found."
