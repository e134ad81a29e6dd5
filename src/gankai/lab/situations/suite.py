"""Runs folders of situations as a test suite."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gankai.bots.playbook import playbook_for
from gankai.content import load_content
from gankai.content.layout import situations_in
from gankai.errors import InputError, Problem, ProblemList
from gankai.files import make_folder
from gankai.lab.bundle import files_in
from gankai.lab.situations.runner import SituationResult, SituationRunner
from gankai.match import TeamSpec
from gankai.output_kinds import REPLAY
from gankai.outputs import Outputs


def run_suite(
    paths: Sequence[Path],
    packs: Sequence[Path] = (),
    ours: str | None = None,
    theirs: str | None = None,
    replays: Path | None = None,
    on_status: Callable[[str], None] = lambda doing: None,
    *,
    force: bool = False,
) -> list[SituationResult]:
    """Plays the situations in these files, folders and packs.

    A pack among `paths` is loaded too. Every file's problems are raised before anything is played.
    """
    files: list[Path] = []
    packs = list(packs)
    for path in paths:
        found, is_pack = situations_in(path)
        if not found:
            raise InputError(
                Problem("holds no situation", "Write one, or name another.", str(path))
            )
        files += [file for file in found if file not in files]
        packs += [path] if is_pack and path not in packs else []
    content = load_content(*packs)
    playbook = playbook_for(content)
    specs = [None if it is None else TeamSpec(it, content, playbook) for it in (ours, theirs)]
    report, runners = ProblemList(), []
    for file in files:
        with report.catching():
            runners.append(SituationRunner(file, content, playbook, *specs))
    report.raise_any()
    # Numbered, since two folders may hold files of one name.
    names = (f"{number}-{runner.path.stem}.replay" for number, runner in enumerate(runners, 1))
    recorded = [replays and replays / name for name in names]
    if replays is not None:
        make_folder(replays)
        outputs = Outputs(force)
        for replay in recorded:
            outputs.add("--replays", replay, REPLAY)
        outputs.check([*files, *files_in(packs)])
    results = []
    for runner, replay in zip(runners, recorded, strict=True):
        on_status(f"Playing {runner.path}")
        results.append(runner.run(replay, force=force))
    return results
