"""Loads a designer's files as a match would, but goes on past each problem to find the rest."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from gankai.bots import Playbook, load_profile
from gankai.content import classify, load_content
from gankai.content.layout import FOLDERS, survey
from gankai.errors import InputError, Problem


def check_paths(paths: Sequence[Path], packs: Sequence[Path] = ()) -> dict[Path, str]:
    """What kind of thing each path is. Raises one InputError with the problems of them all."""
    problems: dict[Problem, None] = {}

    @contextmanager
    def collecting() -> Iterator[None]:
        try:
            yield
        except InputError as error:
            problems.update(dict.fromkeys(error.problems))

    kinds: dict[Path, str] = {}
    for path in paths:
        with collecting():
            kinds[path] = classify(path)
    trees = [path for path, kind in kinds.items() if kind == "tree"]
    profiles = [path for path, kind in kinds.items() if kind == "profile"]
    packs = [*packs, *(path for path, kind in kinds.items() if kind not in ("tree", "profile"))]

    content = None
    with collecting():
        content = load_content(*packs)
    in_content = len(problems)
    if content is None:
        trees = _inside(packs, FOLDERS["tree"]) + trees
        profiles = _inside(packs, FOLDERS["profile"]) + profiles
    with collecting():
        Playbook(content, trees)
    for profile in (*(content.documents(FOLDERS["profile"]) if content else ()), *profiles):
        with collecting():
            load_profile(str(profile), content)

    if problems:
        error = InputError(*problems)
        if content is None and len(problems) > in_content:
            error.add_note(
                "The packs did not load, so trees and profiles were checked without them: "
                "a name that a pack defines may be reported as unknown."
            )
        raise error
    return kinds


def _inside(packs: Sequence[Path], folder: str) -> list[Path]:
    files = []
    for pack in packs:
        with suppress(InputError):  # Loading the packs has reported it.
            files += survey(pack).files.get(folder, [])
    return files
