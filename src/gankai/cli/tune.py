"""`gankai tune`"""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from gankai.cli import options
from gankai.cli.terminal import log, sanitize, show_result
from gankai.errors import InputError, Problem

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.tuning.tune import TuningResult

NOT_CONFIRMED = 3


def tune(
    profile: Annotated[
        str, Argument(metavar="PROFILE", help="Where to start: a profile, with any overrides.")
    ],
    param: Annotated[
        list[str],
        Option(
            metavar="KEY[=LOW:HIGH]", help="A parameter to tune, or flee.*. Repeat it for more."
        ),
    ],
    out: Annotated[Path, Option(metavar="FILE", help="The profile to write.")],
    against: Annotated[
        str | None,
        Option(metavar="SPEC", help=f"The opponent: {options.SPEC_HELP}. Default: PROFILE."),
    ] = None,
    target: Annotated[
        float | None, Option(metavar="SCORE", help="A score to aim for. Default: the highest.")
    ] = None,
    max_faults: Annotated[
        list[str] | None,
        Option(metavar="[FAULT=]N", help="A limit on faults per match. Repeat it for more."),
    ] = None,
    games: Annotated[int, Option(metavar="N", help="The most matches to play, in all.")] = 1500,
    game: options.GameSpec = None,
    map_name: options.MapName = None,
    heroes: options.Featured = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    minutes: options.Minutes = 60,
    content: options.Packs = None,
    cluster: options.Cluster = None,
    results: options.Results = None,
    csv: options.Csv = None,
    report: options.Page = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Search for better values of some parameters, confirm them, and write a profile.

    The exit status is 3 if fresh games do not confirm the result.
    """
    if find_spec("optuna") is None:
        cause = "tuning is done by Optuna, which is not installed"
        raise InputError(Problem(cause, "Install the tune extra: pip install 'gankai[tune]'"))
    from gankai.cli.experiment import ExperimentCommand
    from gankai.lab.tuning import tune as lab
    from gankai.lab.tuning.profile_file import ProfileFile
    from gankai.lab.tuning.search_space import retired_dimensions
    from gankai.match.fixture import MatchSetup
    from gankai.output_kinds import PROFILE

    fixture = options.fixture_of(
        game,
        map_name,
        heroes,
        content,
        minutes,
        a=profile,
        b=profile if against is None else against,
    )
    file = ProfileFile(out, MatchSetup(fixture))

    def contents() -> bytes | None:
        if not (tuning.confirmed or force) and file.holds_confirmed():
            log(f"{out} holds a confirmed profile, and is left as it was. --force replaces it.")
            return None
        return file.text(tuning).encode()

    with ExperimentCommand(jobs, cluster, results, csv, report, force) as experiment:
        experiment.outputs.add("--out", out, PROFILE, contents)
        if file.is_unused_in_pack():
            experiment.outputs.exempt(out)
        for retired in retired_dimensions(param):
            log(f"warning: {retired}")
        with experiment.run(
            f"{profile}, tuned against {fixture.b}",
            games,
            reported=lambda match: match.result.seed >= tuning.fresh_seed,
        ) as run:
            tuning = lab.tune(
                fixture,
                param,
                games,
                target=target,
                max_faults=max_faults or (),
                seed=seed,
                run=run,
            )
        show_result(tuning, _summary, json)
    if not tuning.confirmed:
        log("Not confirmed: do not rely on these values. Tune with more --games, or other --param.")
        raise Exit(NOT_CONFIRMED)


def _summary(tuning: "TuningResult") -> list["RenderableType"]:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table("", box=box.SIMPLE_HEAD, header_style="dim", show_edge=False, pad_edge=False)
    for heading in ("Before", "After" if tuning.confirmed else "Unconfirmed", "Allowed"):
        table.add_column(heading, justify="right", no_wrap=True)
    for it in tuning.changes:
        values = (str(value).lower() for value in (it.before, it.after))
        table.add_row(it.key, *values, f"{it.low:g} to {it.high:g}")
    table.add_section()
    both = tuning.before, tuning.after
    table.add_row("Score", *(f"{it.score:.3f}" for it in both), style="bold")
    table.add_row("95%", *(f"{it.low:.3f} to {it.high:.3f}" for it in both))
    table.add_row("Fresh games", *(str(it.games) for it in both))
    for name, most in tuning.limits.items():
        table.add_row(f"Faults: {name}", *(f"{it.faults[name]:.2f}" for it in both), f"{most:g}")
    heading = f"{tuning.trials} trials and {tuning.games} games against {sanitize(tuning.against)}"
    return [Text(heading, "bold"), "", table, "", _verdict(tuning)]


def _verdict(tuning: "TuningResult") -> str:
    aim = "is stronger than it was" if tuning.target is None else f"scores about {tuning.target:g}"
    if tuning.confirmed:
        return f"Confirmed: on fresh seeds, the profile {aim}."
    if not tuning.within_limits:
        return "Not confirmed: on fresh seeds, the profile has more faults than are allowed."
    return f"Not confirmed: the fresh games do not show that the profile {aim}."
