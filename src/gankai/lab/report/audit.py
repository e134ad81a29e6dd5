"""The report of an audit: the rates and the cases that the terminal gives, and its matches."""

from collections.abc import Callable, Iterator
from html import escape

from gankai.audit import AuditReport, Fault
from gankai.lab import audit_text
from gankai.lab.duel import hero_summaries
from gankai.lab.report import page
from gankai.lab.report.markup import document, link, table
from gankai.lab.report.matches import VIEWER_NOTE, match_list
from gankai.lab.run import Run


def audit_page(title: str, report: AuditReport, run: Run, link_to: Callable[[str], str]) -> bytes:
    """An audit's HTML report. `link_to` gives the viewer's address for a replay's file."""
    game, matches = run.setup.description, run.matches
    links = [match.replay and link_to(match.replay) for match in report.matches]
    sections = [
        page.intro(game, matches),
        *page.faults_section(report),
        *_cases(report),
        "<h2>Play</h2>",
        table(("", *map(escape, audit_text.column_headings(report))), audit_text.play_rows(report)),
        "<h2>Beside human matches</h2>",
        table(("", "here", "people"), audit_text.figure_rows(report)),
        *page.teams_section(page.team_scores(matches)),
        *page.heroes_section(game, hero_summaries([match.result for match in matches], {})),
        *page.lengths_section(matches),
        *page.heat_maps_section(game, matches),
        *match_list(run.setup.fixture, matches, links),
    ]
    return document(title, sections)


def _cases(report: AuditReport) -> Iterator[str]:
    if not report.worst:
        return
    linked = all(case.link for case in report.worst)
    unlinked = "Each leads to the command that records its match again."
    yield f"<h2>The worst cases</h2><p>{VIEWER_NOTE if linked else unlinked}</p>"
    rows = (
        (
            audit_text.fault_name(fault),
            link(case.link or f"#match-{case.match}", audit_text.case_when(report, case)),
            escape(audit_text.case_who(case)),
            escape(case.what),
        )
        for fault in Fault
        for case in report.worst
        if case.fault is fault
    )
    yield table(("Fault", "When", "Hero", "What it did"), rows, "text")
