"""The `gankai` command. Each file imports what it needs only when it runs, so help is quick."""

from gankai.cli.app import main

__all__ = ["main"]
