"""Games drawn by lot, which no tree, build or parameter was written for. A seed names one."""

from gankai.match.drawn.game import draw_game
from gankai.match.drawn.rules import DrawnRules, draw_rules

__all__ = ["DrawnRules", "draw_game", "draw_rules"]
