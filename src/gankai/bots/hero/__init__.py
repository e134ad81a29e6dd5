"""One hero: its tree, its leaves, its memory and its hands."""
