"""One hero: its behaviour tree, its memory, and the commands that it gives."""
