"""A studio's own game, named as `py:MODULE:FACTORY`."""

from gankai.documents import fold
from gankai.documents.code import import_factory
from gankai.errors import InputError, Problem
from gankai.game import Description, Game
from gankai.game.check import require_sound

_METHODS = ("describe", "reset", "observe", "apply", "advance", "winner")


class CustomGame:
    """A studio's game factory, imported and checked by making one game. Raises InputError."""

    def __init__(self, text: str) -> None:
        scheme, _, path = text.partition(":")
        if fold(scheme) != "py":
            fix = "Write py:MODULE:FACTORY, or leave it out to play in the arena."
            raise _error(f"{text[:60]!r} names no game", fix)
        self._factory = import_factory(path, "game", (), "--game")
        self.module = path.partition(":")[0].strip()
        game = self.make()
        game.reset(0)
        self.description = game.describe()
        if not isinstance(self.description, Description):
            cause = f"describe() returned {type(self.description).__name__}"
            raise _error(cause, "Return a gankai.Description.")
        require_sound(self.description)

    def make(self) -> Game:
        """A new game from the factory. Raises InputError if it lacks a method of `Game`."""
        game: Game = self._factory()
        if missing := [name for name in _METHODS if not callable(getattr(game, name, None))]:
            cause = f"the factory returned {type(game).__name__}, which has no {missing[0]}()"
            raise _error(cause, f"Return an object with these methods: {', '.join(_METHODS)}.")
        return game


def _error(cause: str, fix: str) -> InputError:
    return InputError(Problem(cause, fix, place="--game"))
