"""The micro play that every sparring hero shares, whatever its team's plan.

All distances here are in units of which a hero walks about 350 a second.
"""
