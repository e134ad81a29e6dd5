"""`gankai ladder`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gankai.cli import options
from gankai.cli.terminal import sanitize, show, show_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.ladder import LadderResult


def ladder(
    specs: Annotated[
        list[str], Argument(metavar="SPEC...", help=f"2 to 16 teams: {options.SPEC_HELP}.")
    ],
    games: Annotated[int, Option(metavar="N", help="Matches in each pairing.")] = 40,
    steps: Annotated[
        bool, Option("--steps", help="Each team meets only those named beside it.")
    ] = False,
    game: options.GameSpec = None,
    map_name: options.MapName = None,
    heroes: options.Featured = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Draw the ratings as .png, .svg or .pdf.")
    ] = None,
    minutes: options.Minutes = 60,
    content: options.Packs = None,
    cluster: options.Cluster = None,
    results: options.Results = None,
    csv: options.Csv = None,
    report: options.Page = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Rate several teams against one another."""
    from gankai.cli.experiment import ExperimentCommand
    from gankai.lab import ladder as lab
    from gankai.lab import ladder_plot

    setting = options.fixture_of(game, map_name, heroes, content, minutes)
    total = games * len(lab.pair_indices(len(specs), steps))
    with ExperimentCommand(jobs, cluster, results, csv, report, force) as experiment:
        if plot:
            kind = ladder_plot.plot_kind(plot)
            experiment.outputs.add("--plot", plot, kind, lambda: ladder_plot.plot(result, plot))
        with experiment.run("A ladder", total) as run:
            result = lab.ladder(specs, setting, games, steps=steps, seed=seed, run=run)
        if json:
            show_json(result)
        else:
            show(*_table(result, steps))


def _table(ladder: "LadderResult", steps: bool) -> list["RenderableType"]:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, header_style="dim", show_edge=False, collapse_padding=True)
    table.add_column("", style="dim", justify="right")
    table.add_column("Team", overflow="fold")
    ranks = range(1, len(ladder.standings) + 1)
    versus = ["v next named"] if steps else [f"v {rank}" for rank in ranks]
    for heading in ("Elo", "95%", "Score", *versus):
        table.add_column(heading, justify="right", no_wrap=True)
    following = {pairing.a: pairing.score for pairing in ladder.pairings}
    for rank, own in zip(ranks, ladder.standings, strict=True):
        against_all = (ladder.score(own.spec, rival.spec) for rival in ladder.standings)
        scores = [following.get(own.spec)] if steps else against_all
        cells = ("" if score is None else f"{score:.2f}" for score in scores)
        elo, interval = f"{round(own.elo):+}", f"{round(own.low):+} to {round(own.high):+}"
        table.add_row(str(rank), sanitize(own.spec), elo, interval, f"{own.score:.3f}", *cells)
    heading = f"A ladder on {sanitize(ladder.map)}, {ladder.games} games a pairing"
    return [Text(heading, "bold"), "", table]
