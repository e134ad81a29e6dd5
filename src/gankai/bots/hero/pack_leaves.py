"""The leaves that programmers add to a pack, as Python files in its `leaves` folder."""

from collections.abc import Callable, Iterable
from pathlib import Path

from gankai.bots.hero.leaves import LEAVES
from gankai.content import Content
from gankai.content.layout import FOLDERS
from gankai.documents.code import blaming, subclasses_in
from gankai.documents.declarations import Computed, read_declarations
from gankai.errors import InputError, Problem, ProblemList
from gankai.tree import Action, Condition, Port, Status
from gankai.tree.kinds import UNKNOWN_PORTS, LeafClass, leaf_kinds

_ANSWERS = (Status.SUCCESS, Status.FAILURE, Status.RUNNING)
_MEMBERS = ("about", "ports", "check", "act")
_IMPORTABLE = {it.__name__: it for it in (*LEAVES, Action, Condition, Port)}
_UNCHECKED = "Its attributes in trees are not checked. Declare them as Port(...) with plain values."


def all_leaves(
    content: Content,
    report: ProblemList,
    own: Iterable[LeafClass] = (),
    *,
    run_code: bool = False,
    warn: Callable[[Problem], None] = lambda warning: None,
) -> list[LeafClass]:
    """The built-in leaves, `own`, and those of the packs' that can be used.

    Without `run_code`, the packs' leaves are stubs with what their files declare, and `warn` is
    told of what could not be read.
    """
    leaves: list[LeafClass] = [*LEAVES, *own]
    for path in content.files(FOLDERS["leaves"], ".py"):
        with report.catching():
            for leaf in _defined_in(path) if run_code else _declared_in(path, warn):
                try:
                    leaf_kinds([*leaves, leaf])
                except (TypeError, ValueError, AttributeError) as error:
                    report.add(Problem(str(error), "Mend the class.", str(path), leaf.__name__))
                else:
                    leaves.append(_guarded(leaf, str(path)))
    return leaves


def _defined_in(path: Path) -> list[LeafClass]:
    found = subclasses_in(path, (Action, Condition))
    if not found:
        raise _no_leaf(path)
    return found


def _declared_in(path: Path, warn: Callable[[Problem], None]) -> list[LeafClass]:
    found = []
    for declared in read_declarations(path, _MEMBERS, _IMPORTABLE, [Port]):
        leaf = declared.skeleton
        if not issubclass(leaf, (Action, Condition)) and not declared.has_unread_base:
            continue
        members = {name: getattr(leaf, name) for name in _MEMBERS if hasattr(leaf, name)}
        unread = [name for name in ("about", "ports") if isinstance(members[name], Computed)]
        if unread or declared.has_unread_base:
            what = "base class" if declared.has_unread_base else " and ".join(unread)
            cause = f"the {what} of {declared.name} cannot be read without running the file"
            line = members[unread[0]].line if unread else declared.line
            fix = _UNCHECKED if "ports" in unread else "The rest of it is checked."
            warn(Problem(cause, fix, str(path), f"line {line}"))
        if "about" in unread:
            members["about"] = ""
        if "ports" in unread:
            members["ports"] = UNKNOWN_PORTS
            members["about"] = f"{members['about']} Its ports are known only when it runs.".strip()
        base = Condition if issubclass(leaf, Condition) else Action
        found.append(type(declared.name, (base,), members))
    if not found:
        raise _no_leaf(path)
    return found


def _no_leaf(path: Path) -> InputError:
    fix = "Write a class that subclasses gankai.tree.Condition or gankai.tree.Action, or remove it."
    return InputError(Problem("defines no leaf", fix, str(path)))


def _guarded(leaf: LeafClass, file: str) -> LeafClass:
    """The same leaf, whose slips are problems of its file, in words that a designer can pass on."""
    name = leaf.__name__

    def status(given: object) -> object:
        if any(given is answer for answer in _ANSWERS):
            return given
        fix = "Return Status.SUCCESS, Status.FAILURE or Status.RUNNING on every path."
        raise InputError(Problem(f"act() returned {given!r:.60}", fix, file, name))

    def nothing(given: object) -> None:
        """Compiled code refuses any other answer than the declared one, and Python would not."""

    answers: dict[str, Callable[[object], object]] = {"__init__": nothing}
    answers |= {"act": status, "halt": nothing} if issubclass(leaf, Action) else {"check": bool}
    guarded: LeafClass = blaming(leaf, answers, f"the leaf {name}", file)
    return guarded
