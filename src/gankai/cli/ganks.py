"""`gankai ganks`"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gankai.cli.options import (
    SPEC_HELP,
    Featured,
    GameSpec,
    Jobs,
    Json,
    MapName,
    Minutes,
    Packs,
    Seed,
    pack_names,
)
from gankai.cli.terminal import inert, playing, show, show_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.ganks import GankReport


def ganks(
    a: Annotated[str, Argument(metavar="A", help="The profile whose ganks count.")] = "master",
    b: Annotated[str, Argument(metavar="B", help=f"Its opponent: {SPEC_HELP}.")] = "master",
    games: Annotated[int, Option(min=1, max=100_000, metavar="N", help="Matches to play.")] = 20,
    game: GameSpec = None,
    map_name: MapName = None,
    heroes: Featured = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    minutes: Minutes = 60,
    content: Packs = None,
    json: Json = False,
) -> None:
    """Count a team's ganks, and compare the damage that it expected with what it dealt."""
    from gankai.cli.progress import games_bar
    from gankai.lab import ganks as lab
    from gankai.match.fixture import Fixture

    fixture = Fixture(
        a=a,
        b=b,
        game=game,
        map=map_name,
        featured=tuple(heroes or ()),
        packs=pack_names(content),
        minutes=minutes,
    )
    with playing(), games_bar(games, scored=False) as played:
        report = lab.measure_ganks(fixture, games, seed=seed, jobs=jobs, on_match=played)
    if json:
        show_json(report)
    else:
        show(*_summary(report))


def _summary(report: "GankReport") -> list["RenderableType"]:
    from rich.table import Table
    from rich.text import Text

    rows = {"Ganks a match": f"{report.ganks_per_match:.1f}"}
    if report.kill_share is not None and report.expected and report.dealt is not None:
        rows |= {
            "End in a kill": f"{report.kill_share:.1%}",
            "Kills a match": f"{report.kills_per_match:.1f}",
            "Deaths a match": f"{report.deaths_per_match:.1f}",
            "Expected damage": f"{report.expected:.0f} a lock",
            "Dealt": f"{report.dealt:.0f}, or {report.dealt / report.expected:.0%} of that",
        }
    if report.correlation is not None:
        rows["Correlation"] = f"{report.correlation:.2f}"
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim")
    for label, figure in rows.items():
        table.add_row(label, figure)
    games = "1 game" if report.games == 1 else f"{report.games} games"
    heading = f"The ganks of {inert(report.a)} against {inert(report.b)}, in {games}"
    return [Text(heading, "bold"), "", table]
