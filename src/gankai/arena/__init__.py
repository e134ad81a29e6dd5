"""The reference game: a complete small MOBA whose rules are data."""

from gankai.arena.game import Arena

__all__ = ["Arena"]
