"""Towpath: a turn-based MOBA in one lane, and an opponent that searches. See docs/towpath.md.

Both are a fixed yardstick for the bots, so a test fails if either plays differently.
"""

from .game import Towpath
from .searcher import Searcher

__all__ = ["Searcher", "Towpath"]
