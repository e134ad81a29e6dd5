"""The record of why a decision was made. It knows no game."""

from gankai.reasons.explains import Explains
from gankai.reasons.record import (
    Expectation,
    Mark,
    NodeStatus,
    Note,
    Outline,
    OutlineNode,
    PricedOption,
    Ranking,
    Reason,
    Trace,
)
from gankai.reasons.text import Hindsight, render

__all__ = [
    "Expectation",
    "Explains",
    "Hindsight",
    "Mark",
    "NodeStatus",
    "Note",
    "Outline",
    "OutlineNode",
    "PricedOption",
    "Ranking",
    "Reason",
    "Trace",
    "render",
]
