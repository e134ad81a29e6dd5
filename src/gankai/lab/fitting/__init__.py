"""Fits the models that the jobs use: a team's chance of winning, and a player's level."""
