"""`gankai test`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from gankai.cli.options import Force, Json, Packs
from gankai.cli.terminal import inert, playing, show, show_json

if TYPE_CHECKING:
    from gankai.lab.situations.runner import SituationResult

FAILED = 1

Side = Annotated[str | None, Option(metavar="SPEC", help="Plays that side in every situation.")]


def run_tests(
    paths: Annotated[
        list[Path], Argument(metavar="PATH...", help="Situations, folders of them, or packs.")
    ],
    ours: Side = None,
    theirs: Side = None,
    replays: Annotated[
        Path | None, Option(metavar="DIR", help="Record there each situation that fails.")
    ] = None,
    content: Packs = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Play situations, and check that what they expect happens."""
    from gankai.cli.progress import spinner
    from gankai.lab.situations.suite import run_suite

    with playing(), spinner("Loading") as tell:
        verdicts = run_suite(paths, content or (), ours, theirs, replays, tell, force=force)
    failed = sum(not verdict.passed for verdict in verdicts)
    passed = len(verdicts) - failed
    if json:
        show_json({"passed": passed, "failed": failed, "situations": verdicts})
    else:
        lines = [inert(line) for verdict in verdicts for line in _lines(verdict)]
        show(*lines, "", f"{passed} passed, {failed} failed")
    if failed:
        raise Exit(FAILED)


def _lines(verdict: "SituationResult") -> list[str]:
    lines = [f"{'ok  ' if verdict.passed else 'FAIL'}  {verdict.file}  {verdict.about}"]
    lines += [f"      {it.place}: {it.what} (seed {it.seed})" for it in verdict.failures]
    if verdict.replay:
        lines.append(f"      The replay is in {verdict.replay}")
    return lines
