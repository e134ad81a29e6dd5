"""`gankai forecast`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gankai.cli import options
from gankai.cli.figure_table import figure_table
from gankai.cli.terminal import log, running_matches, show_result

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.forecasts.report import ForecastBin, ForecastReport


def forecast(
    a: Annotated[str, Argument(metavar="A", help=f"A team: {options.SPEC_HELP}.")] = "master",
    b: Annotated[str, Argument(metavar="B", help="Its opponent.")] = "master",
    games: Annotated[int, Option(min=1, max=100_000, metavar="N", help="Matches to play.")] = 20,
    game: options.GameSpec = None,
    drawn: options.Drawn = False,
    kits: options.Kits = False,
    map_name: options.MapName = None,
    heroes: options.Featured = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    minutes: options.Minutes = 60,
    content: options.Packs = None,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Draw the calibration as .png, .svg or .pdf.")
    ] = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Compare the bots' forecasts of skirmishes with what happened."""
    from gankai.cli.progress import games_bar
    from gankai.lab.bundle import inputs_of
    from gankai.lab.forecasts import plot as plots
    from gankai.lab.forecasts.report import measure_forecasts
    from gankai.lab.ladder_plot import plot_kind
    from gankai.match.fixture import MatchSetup
    from gankai.outputs import Outputs

    fixture = options.fixture_of(
        game, map_name, heroes, content, minutes, a=a, b=b, drawn=drawn, kits=kits
    )
    outputs = Outputs(force)
    with running_matches():
        if plot:
            kind = plot_kind(plot)
            outputs.add("--plot", plot, kind, lambda: plots.plot({report.game: report}, plot))
            outputs.check(inputs_of([MatchSetup(fixture)]))
        with games_bar(games, scored=False) as advance:
            report = measure_forecasts(fixture, games, seed=seed, jobs=jobs, on_match=advance)
    show_result(report, _summary, json)
    outputs.write(log)


def _summary(report: "ForecastReport") -> list["RenderableType"]:

    rows = {
        "Skirmishes": f"{report.skirmishes:,}",
        "Decided": f"{report.decided:,}, of which {report.unforeseen:,} had no forecast",
    }
    if report.named is not None:
        interval = f"95%: {report.low:.1%} to {report.high:.1%}"
        rows |= {
            "Winner named": f"{report.named:.1%} of {report.forecasts:,} forecasts ({interval})",
            "By health alone": f"{report.named_by_health:.1%}",
            "Brier score": f"{report.brier:.3f}. Always saying 50% scores 0.250",
        }
    if report.loss_error is not None:
        rows["Health lost"] = (
            f"{report.real_loss:.0%}, where {report.expected_loss:.0%} was expected"
        )
        rows["Mean error"] = f"{report.loss_error:.0%} of a hero's full health"
    if report.loss_correlation is not None:
        rows["Correlation"] = f"{report.loss_correlation:.2f}"
    return [
        *figure_table("forecasts", report.a, report.b, report.games, rows),
        *_bin_lines("  Chance    Won  Forecasts", report.chances),
        *_bin_lines("Expected   Lost     Heroes", report.losses),
    ]


def _bin_lines(heading: str, bins: list["ForecastBin"]) -> list[str]:
    lines = [f"{one.said:8.0%}  {one.happened:5.0%}  {one.count:9,}" for one in bins]
    return ["", heading, *lines] if lines else []
