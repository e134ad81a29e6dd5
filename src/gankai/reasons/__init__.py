"""The record of why a decision was made. It knows no game."""

from gankai.reasons.explains import Explains
from gankai.reasons.record import (
    Mark,
    NodeStatus,
    Note,
    Outline,
    OutlineNode,
    Ranking,
    Reason,
    Trace,
)
from gankai.reasons.text import render

__all__ = [
    "Explains",
    "Mark",
    "NodeStatus",
    "Note",
    "Outline",
    "OutlineNode",
    "Ranking",
    "Reason",
    "Trace",
    "render",
]
