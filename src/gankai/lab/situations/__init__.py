"""Positions with what should happen in them: the tests that designers write."""
