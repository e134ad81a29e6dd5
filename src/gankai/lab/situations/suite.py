"""Runs folders of situations as a test suite."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gankai.bots import Playbook
from gankai.content import load_content
from gankai.content.layout import situations_in
from gankai.content.report import Report
from gankai.errors import InputError, Problem
from gankai.files import make_folder
from gankai.lab.situations.trial import Trial, Verdict
from gankai.match import TeamSpec


def run_suite(
    paths: Sequence[Path],
    packs: Sequence[Path] = (),
    ours: str | None = None,
    theirs: str | None = None,
    replays: Path | None = None,
    tell: Callable[[str], None] = lambda doing: None,
) -> list[Verdict]:
    """A pack among `paths` is loaded too. All problems are raised before anything is played."""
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
    playbook = Playbook(content)
    specs = [None if it is None else TeamSpec(it, content, playbook) for it in (ours, theirs)]
    report, trials = Report(), []
    for file in files:
        with report.catching():
            trials.append(Trial(file, content, playbook, *specs))
    report.raise_any()
    if replays is not None:
        make_folder(replays)
    verdicts = []
    for number, trial in enumerate(trials, 1):
        tell(f"Playing {trial.path}")
        # Numbered, since two folders may hold files of one name.
        verdicts.append(trial.run(replays and replays / f"{number}-{trial.path.stem}.replay"))
    return verdicts
