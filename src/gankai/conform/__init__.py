"""Names the usual mistakes of an integration, from a recording of its traffic."""

from gankai.conform.evidence import MistakeFinding
from gankai.conform.mistakes import Mistake
from gankai.conform.report import ConformanceReport, examine
from gankai.conform.rerun import RerunResult

__all__ = ["ConformanceReport", "Mistake", "MistakeFinding", "RerunResult", "examine"]
