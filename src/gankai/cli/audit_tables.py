"""An audit's report, for a terminal."""

from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from gankai.audit import AuditReport, Fault
from gankai.cli.terminal import sanitize
from gankai.lab import audit_text
from gankai.text import counted


def tables(report: AuditReport) -> list[RenderableType]:
    """The rates, the statistics and the worst cases, ready to print."""
    heading = Text(f"The audit of {counted(report.games, 'match', 'matches')}", "bold")
    notes = map(sanitize, audit_text.unjudged_notes(report))
    return [heading, "", _rates(report), *notes, "", _figures(report), *_cases(report)]


def _table(label: str, *columns: str) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 2, 0, 0))
    table.add_column(label)
    for column in columns:
        table.add_column(Text(sanitize(column)), justify="right")
    return table


def _rates(report: AuditReport) -> Table:
    table = _table("Faults a match", *audit_text.column_headings(report))
    for fault in Fault:
        style = "" if audit_text.is_found(report, fault) else "dim"
        table.add_row(*audit_text.fault_row(report, fault), style=style)
    table.add_row(*audit_text.total_row(report), style="bold")
    table.add_row()
    for row in audit_text.play_rows(report):
        table.add_row(*row)
    return table


def _figures(report: AuditReport) -> Table:
    table = _table("The matches", "here", "people")
    for row in audit_text.figure_rows(report):
        table.add_row(*row)
    return table


def _cases(report: AuditReport) -> list[RenderableType]:
    lines: list[RenderableType] = []
    for fault in Fault:
        cases = [case for case in report.worst if case.fault is fault]
        if cases:
            lines += ["", Text(audit_text.fault_name(fault), "bold")]
        for case in cases:
            when, who = audit_text.case_when(report, case), audit_text.case_who(case)
            lines.append(sanitize(f"  {when}, {who}: {case.what}"))
            if case.link:
                # Text would be folded at the terminal's edge, and a folded link does not open.
                lines.append(
                    Segments([Segment(f"    {case.link}", Style(dim=True)), Segment("\n")])
                )
    if any(case.link for case in report.worst):
        lines += ["", "The links open while this runs: gankai view"]
    elif report.worst:
        lines += ["", "To watch these cases, audit again with --replays DIR."]
    return lines
