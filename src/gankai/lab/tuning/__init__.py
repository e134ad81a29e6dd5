"""Finds better values for a profile. Needs the `tune` extra."""
