"""What every sparring hero does alike, whatever its team's plan.

All distances here are in units of which a hero walks about 350 a second.
"""
