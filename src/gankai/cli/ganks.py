"""`gankai ganks`"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gankai.cli import options
from gankai.cli.figure_table import figure_table
from gankai.cli.terminal import running_matches, show_result

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.ganks import GankReport


def ganks(
    a: Annotated[str, Argument(metavar="A", help="The profile whose ganks count.")] = "master",
    b: Annotated[str, Argument(metavar="B", help=f"Its opponent: {options.SPEC_HELP}.")] = "master",
    games: Annotated[int, Option(min=1, max=100_000, metavar="N", help="Matches to play.")] = 20,
    game: options.GameSpec = None,
    map_name: options.MapName = None,
    heroes: options.Featured = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    minutes: options.Minutes = 60,
    content: options.Packs = None,
    json: options.Json = False,
) -> None:
    """Count a team's ganks, and compare the damage that it expected with what it dealt."""
    from gankai.cli.progress import games_bar
    from gankai.lab import ganks as lab

    fixture = options.fixture_of(game, map_name, heroes, content, minutes, a=a, b=b)
    with running_matches(), games_bar(games, scored=False) as advance:
        report = lab.measure_ganks(fixture, games, seed=seed, jobs=jobs, on_match=advance)
    show_result(report, _summary, json)


def _summary(report: "GankReport") -> list["RenderableType"]:

    rows = {"Ganks a match": f"{report.ganks_per_match:.1f}"}
    if report.kill_share is not None and report.expected and report.dealt is not None:
        rows |= {
            "End in a kill": f"{report.kill_share:.1%}",
            "Kills a match": f"{report.kills_per_match:.1f}",
            "Deaths a match": f"{report.deaths_per_match:.1f}",
            "Expected damage": f"{report.expected:.0f} per target lock",
            "Dealt": f"{report.dealt:.0f}, or {report.dealt / report.expected:.0%} of that",
        }
    if report.correlation is not None:
        rows["Correlation"] = f"{report.correlation:.2f}"
    return figure_table("ganks", report.a, report.b, report.games, rows)
