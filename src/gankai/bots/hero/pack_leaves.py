"""The leaves that programmers add to a pack, as Python files in its `leaves` folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from gankai.bots.hero.leaves import LEAVES
from gankai.content import Content
from gankai.content.layout import FOLDERS
from gankai.content.report import Report
from gankai.documents.code import raised_in, run_file
from gankai.errors import InputError, Problem
from gankai.tree import Action, Condition, Status
from gankai.tree.kinds import LeafClass, leaf_kinds

_ANSWERS = (Status.SUCCESS, Status.FAILURE, Status.RUNNING)


def all_leaves(content: Content, report: Report, own: Iterable[LeafClass] = ()) -> list[LeafClass]:
    """The built-in leaves, `own`, and those of the packs' that can be used."""
    leaves: list[LeafClass] = [*LEAVES, *own]
    for path in content.files(FOLDERS["leaves"], ".py"):
        with report.catching():
            for leaf in _defined_in(path):
                try:
                    leaf_kinds([*leaves, leaf])
                except (TypeError, ValueError, AttributeError) as error:
                    report.add(Problem(str(error), "Mend the class.", str(path), leaf.__name__))
                else:
                    leaves.append(_guarded(leaf, str(path)))
    return leaves


def _defined_in(path: Path) -> list[LeafClass]:
    module = run_file(path)
    found = [
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, (Action, Condition))
        and value.__module__ == module.__name__
        and not value.__name__.startswith("_")
    ]
    if not found:
        fix = "Define a subclass of gankai.tree.Condition or gankai.tree.Action, or remove it."
        raise InputError(Problem("defines no leaf", fix, str(path)))
    return found


def _guarded(leaf: LeafClass, file: str) -> LeafClass:
    """The same leaf, whose slips are problems of its file, in words that a designer can pass on."""
    name = leaf.__name__

    def guard(method: str, answer: Callable[[object], object]) -> Callable[[Any, Any], object]:
        original = getattr(leaf, method)

        def call(self: Any, given: Any) -> object:
            try:
                return answer(original(self, given))
            except InputError:
                raise
            except (Exception, SystemExit) as error:
                raise InputError(raised_in(f"the leaf {name}", error, file)) from error

        return call

    def status(given: object) -> object:
        if any(given is answer for answer in _ANSWERS):
            return given
        fix = "Return Status.SUCCESS, Status.FAILURE or Status.RUNNING on every path."
        raise InputError(Problem(f"act() returned {given!r:.60}", fix, file, name))

    def nothing(given: object) -> None:
        """Compiled code refuses any other answer than the declared one, and Python would not."""

    answers: dict[str, Callable[[object], object]] = {"__init__": nothing}
    answers |= {"act": status, "halt": nothing} if issubclass(leaf, Action) else {"check": bool}
    return type(name, (leaf,), {method: guard(method, it) for method, it in answers.items()})
