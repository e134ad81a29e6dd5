"""Turns observations into world states, and infers what a game leaves out."""
