"""Scripted opponents. They share no code with the bots, so they share none of their mistakes."""

from gankai.sparring.idle import IdleOpponent
from gankai.sparring.roster import OPPONENTS
from gankai.sparring.walker import Walker

__all__ = ["OPPONENTS", "IdleOpponent", "Walker"]
