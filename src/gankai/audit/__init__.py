"""Finds what players hate in bots, from what happened in a match of any game."""

from gankai.audit.auditor import Auditor
from gankai.audit.faults import Fault
from gankai.audit.findings import Case, Findings, TeamFigures
from gankai.audit.replays import audit_replay
from gankai.audit.report import Audited, Report, summarise

__all__ = [
    "Audited",
    "Auditor",
    "Case",
    "Fault",
    "Findings",
    "Report",
    "TeamFigures",
    "audit_replay",
    "summarise",
]
