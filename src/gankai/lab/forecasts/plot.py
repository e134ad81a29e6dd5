"""Forecasts against what happened, as a picture. Needs matplotlib, from the `plot` extra."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from gankai.lab.forecasts.report import ForecastBin, ForecastReport
from gankai.lab.ladder_plot import short_label

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_BLUE, _ORANGE, _GREY = "#2563b0", "#c2611c", "#8a8f98"


def plot(reports: Mapping[str, ForecastReport], path: Path) -> bytes:
    """A column for each report, under its title, in the format that the suffix of `path` names."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(0.6 + 3.9 * len(reports), 8), dpi=110, layout="constrained")
    columns = figure.subfigures(1, len(reports), squeeze=False)[0]
    for column, (title, report) in zip(columns, reports.items(), strict=True):
        matches = f"{report.games} {'match' if report.games == 1 else 'matches'}"
        column.suptitle(f"{short_label(title)}, {matches}", weight="bold", parse_math=False)
        winners, health = column.subplots(2)
        _draw(winners, report.chances, _BLUE, _about_winners(report))
        winners.set(xlabel="Chance of winning, as forecast", ylabel="Share that won")
        _draw(health, report.losses, _ORANGE, _about_health(report))
        health.set(xlabel="A hero's loss of health, as forecast", ylabel="Its real loss")
    file = BytesIO()
    figure.savefig(file, format=path.suffix[1:].lower())
    return file.getvalue()


def _about_winners(report: ForecastReport) -> str:
    counts = f"{report.decided:,} decided skirmishes, {report.unforeseen:,} with no forecast"
    if report.named is None:
        return f"No winner to name\n{counts}"
    return (
        f"Names the winner in {report.named:.0%} ({report.low:.0%} to {report.high:.0%})\n{counts}"
    )


def _about_health(report: ForecastReport) -> str:
    if report.loss_error is None:
        return "No forecast of health"
    means = f"Expected {report.expected_loss:.0%} and lost {report.real_loss:.0%}"
    return f"{means}; mean error {report.loss_error:.0%}"


def _draw(axes: "Axes", bins: list[ForecastBin], colour: str, title: str) -> None:
    """The bins with their counts, over the diagonal on which a true forecast lies."""
    axes.plot([0, 1], [0, 1], color=_GREY, linewidth=1, linestyle="--")
    axes.plot([it.said for it in bins], [it.happened for it in bins], "o-", color=colour)
    for one in bins:
        at, count = (one.said, one.happened), f"{one.count:,}"
        axes.annotate(count, at, xytext=(0, 7), textcoords="offset points", ha="center", size=8)
    # Heroes who heal lose less than nothing.
    least = min([0.0, *(min(it.said, it.happened) for it in bins)]) - 0.05
    axes.set(xlim=(least, 1.05), ylim=(least, 1.08))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:.0%}")
    axes.set_title(title, loc="left", size=10)
    axes.grid(color=_GREY, alpha=0.2)
    for side in ("top", "right"):
        axes.spines[side].set_visible(False)
