"""Runs controllers against any game."""

from gankai.match.result import HeroScore, Result, TowerCounts
from gankai.match.runner import Match
from gankai.match.spec import TeamSpec

__all__ = ["HeroScore", "Match", "Result", "TeamSpec", "TowerCounts"]
