"""The tactics that programmers add to a pack, as Python files in its `tactics` folder."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from gankai.bots.director.bid import Layer
from gankai.bots.director.checks import checked_bids
from gankai.bots.director.tactic import Tactic, name_of
from gankai.content import Content
from gankai.content.layout import FOLDERS
from gankai.documents.code import blaming, subclasses_in
from gankai.documents.declarations import Computed, read_declarations
from gankai.errors import InputError, Problem, ProblemList

_LIMITS = {"priority": (1, 99), "stage": (2, 4)}


def added_tactics(
    content: Content,
    given: Iterable[type[Tactic]],
    built_in: Iterable[type[Tactic]],
    report: ProblemList,
    *,
    run_code: bool,
) -> list[type[Tactic]]:
    """The usable tactics of `given` and of the packs. Without `run_code`, stubs of the packs'."""
    names = set(map(name_of, built_in))
    tactics: list[type[Tactic]] = []

    def add(tactic: type[Tactic], file: str) -> None:
        if cause := _flaw(tactic, names):
            report.add(Problem(cause, "Mend the class.", file, tactic.__name__))
        else:
            names.add(name_of(tactic))
            tactics.append(_guarded(tactic, file))

    for tactic in given:
        add(tactic, getattr(sys.modules.get(tactic.__module__), "__file__", ""))
    for path in content.files(FOLDERS["tactics"], ".py"):
        with report.catching():
            found = subclasses_in(path, Tactic) if run_code else _declared_in(path)
            if not found:
                fix = "Write a class that subclasses gankai.Tactic, or remove it."
                raise InputError(Problem("defines no tactic", fix, str(path)))
            for tactic in found:
                add(tactic, str(path))
    return tactics


def _declared_in(path: Path) -> list[type[Tactic]]:
    stubs: list[type[Tactic]] = []
    for declared in read_declarations(path, ("bids", "layer", *_LIMITS), {"Tactic": Tactic}):
        if issubclass(declared.skeleton, Tactic) or declared.has_unread_base:
            read = {name: getattr(declared.skeleton, name) for name in ("layer", *_LIMITS)}
            members = {name: it for name, it in read.items() if not isinstance(it, Computed)}
            members["bids"] = declared.skeleton.bids  # type: ignore[attr-defined]
            stubs.append(type(declared.name, (Tactic,), members))
    return stubs


def _flaw(tactic: type[Tactic], taken: set[str]) -> str:
    if name_of(tactic) in taken:
        return f"there is already a tactic named '{name_of(tactic)}'"
    if tactic.bids is Tactic.bids:
        return "has no method bids(self, team)"
    if not isinstance(tactic.layer, Layer):
        return f"its layer must be a member of gankai.Layer, not {tactic.layer!r:.40}"
    for name, (low, high) in _LIMITS.items():
        if type(value := getattr(tactic, name)) is not int or not low <= value <= high:
            return f"its {name} must be a whole number from {low} to {high}, not {value!r:.40}"
    return ""


def _guarded(tactic: type[Tactic], file: str) -> type[Tactic]:
    """The same tactic, whose mistakes are reported as problems of its file."""
    name = tactic.__name__
    answers: dict[str, Callable[[Any], object]] = {
        "__init__": lambda given: None,
        "bids": lambda given: checked_bids(given, file, name),
        "keeps": bool,
    }
    guarded: type[Tactic] = blaming(tactic, answers, f"the tactic {name}", file)
    return guarded
