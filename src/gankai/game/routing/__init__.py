"""The geometry behind `gankai.game.routes`."""
