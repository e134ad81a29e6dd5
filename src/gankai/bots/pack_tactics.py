"""The tactics that programmers add to a pack, as Python files in its `tactics` folder."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from gankai.bots.director.bid import Bid
from gankai.bots.director.tactic import Tactic, name_of
from gankai.content import Content
from gankai.content.layout import FOLDERS
from gankai.documents.code import blaming, subclasses_in
from gankai.documents.declarations import Computed, read_declarations
from gankai.errors import InputError, Problem, ProblemList

_LIMITS = {"priority": (1, 99), "stage": (2, 4)}


def pack_tactics(
    content: Content, built_in: Iterable[type[Tactic]], report: ProblemList, *, run_code: bool
) -> list[type[Tactic]]:
    """Those of the packs' tactics that can be used. Without `run_code`, stubs of them."""
    names = set(map(name_of, built_in))
    tactics: list[type[Tactic]] = []
    for path in content.files(FOLDERS["tactics"], ".py"):
        with report.catching():
            found = subclasses_in(path, Tactic) if run_code else _declared_in(path)
            if not found:
                fix = "Write a class that subclasses gankai.Tactic, or remove it."
                raise InputError(Problem("defines no tactic", fix, str(path)))
            for tactic in found:
                if cause := _flaw(tactic, names):
                    report.add(Problem(cause, "Mend the class.", str(path), tactic.__name__))
                else:
                    names.add(name_of(tactic))
                    tactics.append(_guarded(tactic, str(path)))
    return tactics


def _declared_in(path: Path) -> list[type[Tactic]]:
    stubs: list[type[Tactic]] = []
    for declared in read_declarations(path, ("bids", *_LIMITS), {"Tactic": Tactic}):
        if issubclass(declared.skeleton, Tactic) or declared.has_unread_base:
            read = {name: getattr(declared.skeleton, name) for name in _LIMITS}
            members = {name: it for name, it in read.items() if not isinstance(it, Computed)}
            members["bids"] = declared.skeleton.bids  # type: ignore[attr-defined]
            stubs.append(type(declared.name, (Tactic,), members))
    return stubs


def _flaw(tactic: type[Tactic], taken: set[str]) -> str:
    if name_of(tactic) in taken:
        return f"there is already a tactic named '{name_of(tactic)}'"
    if tactic.bids is Tactic.bids:
        return "has no method bids(self, team)"
    for name, (low, high) in _LIMITS.items():
        if type(value := getattr(tactic, name)) is not int or not low <= value <= high:
            return f"its {name} must be a whole number from {low} to {high}, not {value!r:.40}"
    return ""


def _guarded(tactic: type[Tactic], file: str) -> type[Tactic]:
    """The same tactic, whose mistakes are reported as problems of its file."""
    name = tactic.__name__

    def bids(given: Any) -> list[Bid]:
        found = list(given) if isinstance(given, Iterable) else [given]
        if not all(
            isinstance(it, Bid) and math.isfinite(it.worth) and it.seconds >= 0 for it in found
        ):
            fix = "Return a list of Bid on every path, each with a finite worth and seconds from 0."
            raise InputError(Problem(f"bids() returned {given!r:.60}", fix, file, name))
        return found

    answers: dict[str, Callable[[Any], object]] = {
        "__init__": lambda given: None,
        "bids": bids,
        "keeps": bool,
    }
    guarded: type[Tactic] = blaming(tactic, answers, f"the tactic {name}", file)
    return guarded
