"""The leaves that programmers add to a pack, as Python files in its `leaves` folder."""

from collections.abc import Iterable
from pathlib import Path

from gankai.bots.hero.leaves import LEAVES
from gankai.content import Content
from gankai.content.layout import FOLDERS
from gankai.content.report import Report
from gankai.documents.code import run_file
from gankai.errors import InputError, Problem
from gankai.tree import Action, Condition
from gankai.tree.kinds import LeafClass, leaf_kinds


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
                    leaves.append(leaf)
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
