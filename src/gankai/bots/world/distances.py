"""Fixed distances that heroes and the director share, in bot units (a hero walks 350 a second)."""

# mypyc: compile

from typing import Final

ARRIVAL_RADIUS: Final = 45.0
"""A hero this close to a place has arrived."""

STEP_LENGTH: Final = 350.0
"""The length of one step back, or round an obstacle."""

AWARENESS_RADIUS: Final = 1500.0
"""A hero takes into account the units that are this close to it."""

LANE_RADIUS: Final = 900.0
"""A unit this close to a lane's centre line is in that lane."""

BASE_RADIUS: Final = 2500.0
"""This close to a lane's start, where the lanes meet, a hero is in every lane."""

WAVE_CONTACT: Final = 1000.0
"""Two waves this close to each other have met."""

CAMP_RADIUS: Final = 700.0
"""Monsters this close to a camp belong to it."""

CAMP_SIGHT: Final = 350.0
"""From this close, a camp with no monster in sight is known to be empty."""

DETOUR: Final = 1.15
"""A walk is taken to be this many times as long as the straight line."""
