"""What can be wrong with the heroes' trees, beyond what keeps a match from starting."""

from collections.abc import Iterator
from pathlib import Path

from gankai.bots.hero.fight_trees import (
    fighter_of,
    hero_key,
    migrate_id,
    own_fights,
    runnable_fights,
)
from gankai.bots.hero.pack_leaves import all_leaves
from gankai.bots.hero.trees import GENERAL_FIGHT, ROOT
from gankai.content import Content
from gankai.content.layout import is_built_in
from gankai.documents import fold
from gankai.errors import InputError, Problem, ProblemList, suggest
from gankai.tree import Forest, IncompleteError


def check_trees(content: Content, report: ProblemList) -> tuple[list[Problem], list[Problem]]:
    """Reports the problems of the content's trees, and returns the warnings and the notes."""
    warnings: list[Problem] = []
    forest = Forest(all_leaves(content, report, warn=warnings.append), migrate=migrate_id)
    for files in content.files_by_pack("trees"):
        _load_pack(forest, files, report)
    with report.catching():
        forest.check()
    for swap in ({}, *({GENERAL_FIGHT: name} for name in runnable_fights(forest, content.heroes))):
        try:
            forest.build(ROOT, swap)
        except IncompleteError:
            continue
        except InputError as error:
            report.add(*error.problems)
    report.add(*forest.dead_branches([GENERAL_FIGHT]))
    if content.all_read:
        # The playbook may have said which skills the hero has, which helps more.
        told = {(problem.file, problem.place) for problem in report}
        report.add(*(p for p in _unknown_skills(forest, content) if (p.file, p.place) not in told))

    heroes = set(map(hero_key, content.heroes))
    fights = [name for hero, name in own_fights(forest).items() if hero in heroes]
    used = forest.called_from([ROOT, *fights])
    for name, (file, line) in forest.homes().items():
        if name in used or is_built_in(file):
            continue
        if problem := _misnamed(name, used, content):
            report.add(Problem(*problem, file, f"line {line}"))
        else:
            fix = "Call it with a SubTree, or give it the ID of the tree that it should replace."
            warnings.append(Problem(f"no hero runs {name[:60]!r}", fix, file, f"line {line}"))
    return warnings, forest.unportable_ids()


def _load_pack(forest: Forest, files: list[Path], report: ProblemList) -> None:
    """Within a pack, the order of the files' names must not decide which of two trees is used."""
    homes: dict[str, str] = {}
    for path in files:
        report.add(*forest.salvage(path))
        for name, (file, line) in forest.homes().items():
            if file == str(path) and (first := homes.setdefault(name, file)) != file:
                cause = f"the tree {name[:60]!r} is given twice in one pack, first in {first}"
                report.add(Problem(cause, "Keep one of the two.", file, f"line {line}"))


def _unknown_skills(forest: Forest, content: Content) -> Iterator[Problem]:
    for use in forest.uses():
        skill = str(use.ports.get("skill") or "")
        if skill and skill not in content.skills:
            fix = suggest(skill, content.skills)
            yield Problem(f"unknown skill {skill[:60]!r}", fix, use.file, f"line {use.line}")


def _misnamed(name: str, used: set[str], content: Content) -> tuple[str, str] | None:
    """The cause and the fix, if the name shows that the tree was meant to run."""
    for other in sorted(used):
        if fold(other) == fold(name):
            cause = f"the tree {name[:60]!r} would never run: it does not replace {other[:60]!r}"
            return cause, "Write the ID in the same letter case."
    if (hero := fighter_of(name)) is not None and content.all_read:
        cause = f"the tree {name[:60]!r} would never run: there is no such hero"
        return cause, suggest(hero, map(hero_key, content.heroes))
    return None
