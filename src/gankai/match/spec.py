"""Team specs: the text that says who plays a side."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from difflib import get_close_matches
from functools import reduce
from pathlib import Path

from gankai.content import Content
from gankai.errors import InputError, Problem, suggest
from gankai.game import BOT, Controller, ControllerFactory, Description, Team
from gankai.sparring import OPPONENTS

_SCHEMES = ("sparring:", "py:")
_Maker = Callable[[Description, Team, int, str], Controller]


class TeamSpec:
    """A `ControllerFactory` named by text, which is checked at once.

    The text is a profile's name or file with optional overrides (`classic,stage=1`),
    `sparring:NAME`, or `py:MODULE:FACTORY`. The last imports and runs code, so it must never
    come from someone whom you do not trust.
    """

    def __init__(self, text: str, content: Content | None = None) -> None:
        self.text = text.strip()
        scheme, colon, rest = self.text.partition(":")
        match scheme.strip().casefold() + colon:
            case "":
                fix = "Give a profile such as 'classic', sparring:NAME or py:MODULE:FACTORY."
                raise InputError(Problem("a team spec is empty", fix))
            case "sparring:":
                self._make = self._sparring(rest)
            case "py:":
                self._make = _any_seat(self._imported(rest))
            case word if get_close_matches(word, _SCHEMES, cutoff=0.8) and colon:
                raise self._error(f"'{word}' is not a kind of team", suggest(word, _SCHEMES))
            case _:
                self._make = _bots(self.text, content)

    def __call__(
        self, description: Description, team: Team, seed: int, seat: str = BOT
    ) -> Controller:
        controller = self._make(description, team, seed, seat)
        if not callable(getattr(controller, "step", None)):
            cause = f"the factory returned {type(controller).__name__}, which has no step()"
            raise self._error(cause, "Return an object with step(observation) -> commands.")
        return controller

    def __repr__(self) -> str:
        return f"TeamSpec({self.text!r})"

    def _error(self, cause: str, fix: str) -> InputError:
        return InputError(Problem(cause, fix, place=f"team spec '{self.text}'"))

    def _sparring(self, name: str) -> _Maker:
        factory = OPPONENTS.get(name.strip().casefold())
        if factory is None:
            cause = f"there is no sparring opponent '{name.strip()}'"
            raise self._error(cause, suggest(name, OPPONENTS))
        return factory

    def _imported(self, path: str) -> ControllerFactory:
        module_name, _, name = (part.strip() for part in path.partition(":"))
        if not all(word.isidentifier() for word in f"{module_name}.{name}".split(".")):
            fix = "Write py:MODULE:FACTORY, as in py:my_bots:make for make() in my_bots.py."
            raise self._error("it does not name a module and a factory", fix)
        module = self._module(module_name)
        try:
            factory: ControllerFactory = reduce(getattr, name.split("."), module)  # type: ignore[assignment]
        except AttributeError:
            known = [key for key, value in vars(module).items() if callable(value)]
            raise self._error(f"{module_name} has no '{name}'", suggest(name, known)) from None
        try:
            inspect.signature(factory).bind("description", "team", "seed")
        except TypeError as error:
            fix = "Name a class or function that takes (description, team, seed)."
            raise self._error(f"'{name}' is not a controller factory: {error}", fix) from None
        except ValueError:
            pass  # Compiled code may have no signature to check.
        return factory

    def _module(self, name: str) -> object:
        # Last on the path, so that a stray file in the folder cannot stand in for a library.
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.append(here)
        importlib.invalidate_caches()
        try:
            return importlib.import_module(name)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
                fix = "Run gankai in the folder that holds it, or install it. Leave out '.py'."
                raise self._error(f"there is no module '{name}'", fix) from None
            raise InputError(_import_failure(name, error)) from error


def _import_failure(module: str, error: Exception) -> Problem:
    if isinstance(error, SyntaxError):
        file, line, cause = error.filename, error.lineno, error.msg
    else:
        frames = traceback.extract_tb(error.__traceback__)
        frame = [frame for frame in frames if not frame.filename.startswith("<")][-1]
        file, line, cause = frame.filename, frame.lineno, str(error)
    cause = f"importing {module} raised {type(error).__name__}: {cause}"
    return Problem(cause, "Mend that line.", file or module, f"line {line}")


def _any_seat(factory: ControllerFactory) -> _Maker:
    """Such a controller commands its whole team, and the match drops what is not its to give."""
    return lambda description, team, seed, seat: factory(description, team, seed)


def _bots(text: str, content: Content | None) -> _Maker:
    from gankai.bots import Bots, Playbook, load_profile

    profile, playbook = load_profile(text, content), Playbook(content)
    return lambda description, team, seed, seat: Bots(
        description, team, profile, seed=seed, seat=seat, playbook=playbook
    )
