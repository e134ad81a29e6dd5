"""Plots of a model's predictions against the truth. Needs matplotlib, from the `plot` extra."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from gankai.lab.fitting.chance import Calibration
from gankai.lab.fitting.level import TOLERANCE, LevelAccuracy

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_BLUE, _GREY = "#2563b0", "#8a8f98"


def plot(report: Calibration | LevelAccuracy, path: Path) -> bytes:
    """The picture, in the format that the suffix of `path` names."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.2, 5), dpi=110, layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color=_GREY, linewidth=1, linestyle="--")
    if isinstance(report, Calibration):
        _calibration(report, axes)
    else:
        _accuracy(report, axes)
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.06))
    axes.grid(color=_GREY, alpha=0.2)
    for side in ("top", "right"):
        axes.spines[side].set_visible(False)
    file = BytesIO()
    figure.savefig(file, format=path.suffix[1:].lower())
    return file.getvalue()


def _calibration(report: Calibration, axes: "Axes") -> None:
    axes.plot([one.said for one in report.bins], [one.won for one in report.bins], "o-", c=_BLUE)
    for one in report.bins:
        at, count = (one.said, one.won), f"{one.moments:,}"
        axes.annotate(count, at, xytext=(-4, 6), textcoords="offset points", ha="right", size=8)
    axes.set(xlabel="Chance of winning, as estimated", ylabel="Share of those moments that won")
    axes.set_title(f"{report.matches} matches, each held out; Brier {report.brier:.3f}", loc="left")


def _accuracy(report: LevelAccuracy, axes: "Axes") -> None:
    axes.fill_between(
        [0, 1], [-TOLERANCE, 1 - TOLERANCE], [TOLERANCE, 1 + TOLERANCE], color=_GREY, alpha=0.15
    )
    axes.plot(*zip(*report.estimates, strict=True), ".", color=_BLUE, alpha=0.4)
    axes.set(xlabel="True skill", ylabel="Estimate")
    title = f"{report.matches} matches, each held out; {report.close:.0%} within {TOLERANCE}"
    axes.set_title(title, loc="left")
