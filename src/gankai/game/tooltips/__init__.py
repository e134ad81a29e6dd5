"""Writes what a skill does in plain English, from its sheet alone."""

from gankai.game.tooltips.writer import Paragraph, TooltipWriter

__all__ = ["Paragraph", "TooltipWriter"]
