"""The record of why a decision was made. It knows no game."""

from gankai.reasons.explains import Explains
from gankai.reasons.record import (
    Mark,
    Note,
    Outline,
    OutlineNode,
    Ranking,
    Reason,
    Status,
    Trace,
)
from gankai.reasons.text import render

__all__ = [
    "Explains",
    "Mark",
    "Note",
    "Outline",
    "OutlineNode",
    "Ranking",
    "Reason",
    "Status",
    "Trace",
    "render",
]
