"""Runs controllers against any game."""

from gankai.match.result import HeroScore, Result, Towers
from gankai.match.runner import Match
from gankai.match.spec import TeamSpec

__all__ = ["HeroScore", "Match", "Result", "TeamSpec", "Towers"]
