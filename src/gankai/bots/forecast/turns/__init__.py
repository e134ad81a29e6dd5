"""A forecast in whole turns, for games that take one command a turn."""
