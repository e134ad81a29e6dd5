"""Scripted opponents. They share no code with the bots, so they share none of their mistakes."""

from gankai.sparring.idle import Idle
from gankai.sparring.roster import OPPONENTS
from gankai.sparring.walker import Walker

__all__ = ["OPPONENTS", "Idle", "Walker"]
