"""Names the usual mistakes of an integration, from a recording of its traffic."""

from gankai.conform.evidence import Finding
from gankai.conform.examination import Report, examine
from gankai.conform.mistakes import Mistake
from gankai.conform.rerun import Rerun

__all__ = ["Finding", "Mistake", "Report", "Rerun", "examine"]
