"""Choosing a command by looking a few turns ahead."""
