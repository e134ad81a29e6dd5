"""Loading the Python that users write. It runs, so it must come from someone whom they trust."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Any

from gankai.errors import InputError, Problem, suggest
from gankai.files import read_text

_may_run = ContextVar("may_run", default=True)


@contextmanager
def forbid_user_code() -> Iterator[None]:
    """Within the block, running users' Python raises InputError. For commands that only inspect."""
    token = _may_run.set(False)
    try:
        yield
    finally:
        _may_run.reset(token)


def _require_permission(place: str) -> None:
    if not _may_run.get():
        cause = "would run Python, which this command never does"
        raise InputError(Problem(cause, "Name it only to a command that plays.", place=place))


def import_factory(path: str, what: str, takes: tuple[str, ...], place: str) -> Callable[..., Any]:
    """Imports the callable that `MODULE:FACTORY` names. It must accept the arguments `takes`."""

    def error(cause: str, fix: str) -> InputError:
        return InputError(Problem(cause, fix, place=place))

    _require_permission(place)
    module_name, _, name = (part.strip() for part in path.partition(":"))
    if not all(word.isidentifier() for word in f"{module_name}.{name}".split(".")):
        fix = "Write py:MODULE:FACTORY, as in py:mine:make for make() in mine.py."
        raise error("it does not name a module and a factory", fix)
    module = _import(module_name)
    if module is None:
        fix = "Leave out '.py'. Install it, or start gankai, and any Dask worker, in its folder."
        raise error(f"there is no module '{module_name}'", fix)
    try:
        factory: Callable[..., Any] = reduce(getattr, name.split("."), module)  # type: ignore[assignment]
    except AttributeError:
        known = [key for key, value in vars(module).items() if callable(value)]
        raise error(f"{module_name} has no '{name}'", suggest(name, known)) from None
    try:
        inspect.signature(factory).bind(*takes)
    except TypeError as mismatch:
        arguments = f"({', '.join(takes)})" if takes else "no arguments"
        fix = f"Name a class or function that takes {arguments}."
        raise error(f"'{name}' is not a {what} factory: {mismatch}", fix) from None
    except ValueError:
        pass  # Compiled code may have no signature to check.
    return factory


def run_file(path: Path) -> ModuleType:
    """Runs the file as a new module. An import would keep giving its first version."""
    _require_permission(str(path))
    source = read_text(path)
    module = ModuleType(f"_gankai_{blake2b(bytes(path.absolute()), digest_size=8).hexdigest()}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(
            problem_from_exception(f"importing {path.stem}", error, str(path))
        ) from error
    return module


def subclasses_in(path: Path, bases: type | tuple[type, ...]) -> list[Any]:
    """Runs the file, and returns its own public classes that inherit from one of `bases`."""
    module = run_file(path)
    return [
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, bases)
        and value.__module__ == module.__name__
        and not value.__name__.startswith("_")
    ]


def blaming(
    original: type, answers: Mapping[str, Callable[[Any], object]], what: str, file: str
) -> Any:
    """A subclass of a user's class, in which an exception becomes a problem of their `file`.

    `answers` has the methods to wrap, each with a function that checks or converts its result.
    """

    def guard(method: str) -> Callable[..., object]:
        inner, answer = getattr(original, method), answers[method]

        def call(*arguments: Any) -> object:
            try:
                return answer(inner(*arguments))
            except InputError:
                raise
            except (Exception, SystemExit) as error:
                raise InputError(problem_from_exception(what, error, file)) from error

        return call

    return type(original.__name__, (original,), {method: guard(method) for method in answers})


def _import(name: str) -> ModuleType | None:
    # Last on the path, so that a stray file in the folder cannot stand in for a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    importlib.invalidate_caches()
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            return None
        raise InputError(problem_from_exception(f"importing {name}", error)) from error


def problem_from_exception(doing: str, error: BaseException, own: str = "") -> Problem:
    """The exception as a problem, at its last line in the file `own`, or else where it rose."""
    if isinstance(error, SyntaxError) and error.filename:
        file, line, cause = error.filename, error.lineno, error.msg
    else:
        frames = traceback.extract_tb(error.__traceback__)
        real = [frame for frame in frames if not frame.filename.startswith("<")]
        frame = ([frame for frame in real if frame.filename == own] or real)[-1]
        file, line, cause = frame.filename, frame.lineno, str(error)
    cause = f"{doing} raised {type(error).__name__}: {cause}"
    return Problem(cause, "Mend that line.", file or "", f"line {line}")
