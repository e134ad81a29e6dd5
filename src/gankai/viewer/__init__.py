"""Watching a match, asking why, and playing one: the web page and its text form."""
