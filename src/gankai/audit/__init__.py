"""Finds what players hate in bots, from what happened in a match of any game."""

from gankai.audit.auditor import Auditor
from gankai.audit.faults import Fault
from gankai.audit.findings import FaultCase, MatchFindings, TeamStatistics
from gankai.audit.replays import audit_replay
from gankai.audit.report import AuditedMatch, AuditReport, summarise

__all__ = [
    "AuditReport",
    "AuditedMatch",
    "Auditor",
    "Fault",
    "FaultCase",
    "MatchFindings",
    "TeamStatistics",
    "audit_replay",
    "summarise",
]
