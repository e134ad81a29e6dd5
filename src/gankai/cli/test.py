"""`gankai test`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from gankai.cli.options import Force, Json, Packs
from gankai.cli.terminal import running_matches, sanitize, show, show_json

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

    with running_matches(), spinner("Loading") as set_status:
        results = run_suite(paths, content or (), ours, theirs, replays, set_status, force=force)
    failed = sum(not result.passed for result in results)
    passed = len(results) - failed
    if json:
        show_json({"passed": passed, "failed": failed, "situations": results})
    else:
        lines = [sanitize(line) for result in results for line in _lines(result)]
        show(*lines, "", f"{passed} passed, {failed} failed")
    if failed:
        raise Exit(FAILED)


def _lines(result: "SituationResult") -> list[str]:
    lines = [f"{'ok  ' if result.passed else 'FAIL'}  {result.file}  {result.about}"]
    lines += [f"      {it.place}: {it.what} (seed {it.seed})" for it in result.failures]
    if result.replay:
        lines.append(f"      The replay is in {result.replay}")
    return lines
