"""Matches that are started from the page. Watching a replay needs none of this."""
