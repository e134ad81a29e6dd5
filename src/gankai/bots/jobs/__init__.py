"""The jobs that change how well bots play: the warm match, and the takeover."""
