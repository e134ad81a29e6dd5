"""An audit's report, for a terminal."""

import shlex
from collections.abc import Callable
from pathlib import Path

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gankai.audit import Audited, Case, Fault, Report
from gankai.audit.report import SpecReport
from gankai.cli.terminal import inert
from gankai.viewer.server import ADDRESS, OPENED, USUAL_PORT
from gankai.viewer.shelf import url_of

_FIGURES = {
    "median_minutes": ("Median length, minutes", ".1f"),
    "kills_per_minute": ("Kills a minute", ".2f"),
    "assists_per_kill": ("Assists per kill", ".2f"),
    "last_hit_share": ("Lane minions last-hit", ".0%"),
    "gold_leader_wins": ("Gold leader at 10:00 wins", ".0%"),
    "blue_wins": ("Blue wins", ".0%"),
}


def link(match: Audited, case: Case) -> str | None:
    """It opens while the replay's `_viewer` runs."""
    if match.replay is None:
        return None
    page = url_of(Path(inert(match.replay))) if _is_shelved(match.replay) else OPENED
    return f"http://{ADDRESS}:{USUAL_PORT}{page}#t={_clock(case.time)}&hero={case.hero}"


def _is_shelved(replay: str) -> bool:
    """The viewer lists no other file of a folder."""
    name = Path(replay).name
    return name.lower().endswith(".replay") and not name.endswith(".partial.replay")


def _viewer(replay: str) -> str:
    words = ["--replays", str(Path(replay).parent)] if _is_shelved(replay) else [replay]
    return inert(shlex.join(["gankai", "view", *words]))


def tables(report: Report) -> list[RenderableType]:
    heading = f"The audit of {report.games} {'match' if report.games == 1 else 'matches'}"
    return [Text(heading, "bold"), "", _rates(report), "", _figures(report), *_cases(report)]


def _clock(seconds: float) -> str:
    minutes, tenths = divmod(round(abs(seconds) * 10), 600)
    return f"{'-' if seconds < 0 else ''}{minutes}:{tenths / 10:04.1f}"


def _number(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


def _table(label: str, *columns: str) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 2, 0, 0))
    table.add_column(label)
    for column in columns:
        table.add_column(Text(column), justify="right")
    return table


def _rates(report: Report) -> Table:
    def heading(spec: SpecReport) -> str:
        return inert(spec.spec) + (", both teams" if spec.teams == 2 * spec.matches else "")

    def row(label: str, cell: Callable[[SpecReport], str], style: str = "") -> None:
        table.add_row(label, *map(cell, report.specs), style=style)

    table = _table("Faults a match", *map(heading, report.specs))
    for fault in Fault:
        rates = [spec.faults[fault.value] for spec in report.specs]
        cells = [f"{rate:.2f}" if rate else "0" for rate in rates]
        table.add_row(_words(fault), *cells, style="" if any(rates) else "dim")
    row("All", lambda it: f"{it.faults_per_match:.2f}", "bold")
    table.add_row()
    row("Matches with a team fault", lambda it: f"{it.team_fault_share:.0%}")
    row("Lane minions last-hit", lambda it: _number(it.last_hit_share, ".0%"))
    row("Exchanges started", lambda it: f"{it.exchanges / it.matches:.1f}")
    row("  won", lambda it: _number(it.exchange_win_share, ".0%"))
    row("  lost", lambda it: f"{it.exchanges_lost / it.exchanges:.0%}" if it.exchanges else "-")
    row("  won, of those won or lost", lambda it: _number(it.decided_win_share, ".0%"))
    return table


def _figures(report: Report) -> Table:
    table = _table("The matches", "here", "people")
    for key, (label, style) in _FIGURES.items():
        table.add_row(label, _number(getattr(report.figures, key), style), report.human[key])
    return table


def _words(fault: Fault) -> str:
    return fault.value.replace("_", " ").capitalize()


def _cases(report: Report) -> list[RenderableType]:
    lines: list[RenderableType] = []
    for fault in Fault:
        cases = [case for case in report.worst if case.fault is fault]
        if cases:
            lines += ["", Text(_words(fault), "bold")]
        for case in cases:
            who = f"{case.name} ({case.team.value}, {case.spec})"
            lines.append(inert(f"  seed {case.seed} at {_clock(case.time)}, {who}: {case.what}"))
            if case.link:
                lines.append(Text(f"    {case.link}", "dim"))
    replays = [report.matches[case.match].replay for case in report.worst]
    if serve := sorted({_viewer(replay) for replay in replays if replay}):
        lines += ["", f"The links open while this runs: {', or '.join(serve)}"]
    elif report.worst:
        lines += ["", "To watch these cases, audit again with --replays DIR."]
    return lines
