"""Scripted opponents. They share no code with the bots, so they share none of their mistakes."""

from collections.abc import Mapping

from gankai.game import ControllerFactory
from gankai.sparring.idle import Idle
from gankai.sparring.walker import Walker

OPPONENTS: Mapping[str, ControllerFactory] = {"idle": Idle, "walker": Walker}
"""By the name that follows `sparring:` in a team spec."""

__all__ = ["OPPONENTS", "Idle", "Walker"]
