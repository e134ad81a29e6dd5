"""`gankai ladder`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gankai.cli.options import (
    SPEC_HELP,
    Cluster,
    Csv,
    Featured,
    Force,
    GameSpec,
    Jobs,
    Json,
    MapName,
    Minutes,
    Packs,
    Page,
    Results,
    Seed,
    pack_names,
)
from gankai.cli.terminal import inert, show, show_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.ladder import LadderResult


def ladder(
    specs: Annotated[list[str], Argument(metavar="SPEC...", help=f"2 to 16 teams: {SPEC_HELP}.")],
    games: Annotated[int, Option(metavar="N", help="Matches in each pairing.")] = 40,
    steps: Annotated[
        bool, Option("--steps", help="Each team meets only those named beside it.")
    ] = False,
    game: GameSpec = None,
    map_name: MapName = None,
    heroes: Featured = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Draw the ratings as .png, .svg or .pdf.")
    ] = None,
    minutes: Minutes = 60,
    content: Packs = None,
    cluster: Cluster = None,
    results: Results = None,
    csv: Csv = None,
    report: Page = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Rate several teams against one another."""
    from gankai.cli.running import Running
    from gankai.lab import ladder as lab
    from gankai.lab import ladder_plot
    from gankai.match.fixture import Fixture

    setting = Fixture(
        game=game,
        map=map_name,
        featured=tuple(heroes or ()),
        packs=pack_names(content),
        minutes=minutes,
    )
    total = games * len(lab.pair_indices(len(specs), steps))
    with Running(jobs, cluster, results, csv, report, force) as running:
        if plot:
            kind = ladder_plot.plot_kind(plot)
            running.outputs.add("--plot", plot, kind, lambda: ladder_plot.plot(result, plot))
        with running.run("A ladder", total) as run:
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
        table.add_row(str(rank), inert(own.spec), elo, interval, f"{own.score:.3f}", *cells)
    heading = f"A ladder on {inert(ladder.map)}, {ladder.games} games a pairing"
    return [Text(heading, "bold"), "", table]
