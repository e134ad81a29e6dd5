"""A ladder's ratings as a picture. Needs matplotlib, from the `plot` extra."""

from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from gankai.errors import InputError, Problem
from gankai.lab.ladder import LadderResult
from gankai.output_kinds import PLOTS, OutputKind

_LONGEST_LABEL = 48
_BLUE, _GREY = "#2563b0", "#8a8f98"


def plot_kind(path: Path) -> OutputKind:
    """The image format that the file's suffix names. Raises InputError if it cannot be drawn."""
    if path.suffix.lower() not in PLOTS:
        fix = "End its name with .png, .svg or .pdf."
        raise InputError(Problem("is not a kind of picture that can be drawn", fix, str(path)))
    if find_spec("matplotlib") is None:
        cause = "plots are drawn by matplotlib, which is not installed"
        raise InputError(Problem(cause, "Install the plot extra: pip install 'gankai[plot]'"))
    return PLOTS[path.suffix.lower()]


def plot(ladder: LadderResult, path: Path) -> bytes:
    """The picture, in the format that the suffix of `path` names."""
    from matplotlib.figure import Figure

    standings = ladder.standings
    rows = range(len(standings))
    figure = Figure(figsize=(8, 1.4 + 0.45 * len(rows)), dpi=150, layout="constrained")
    axes = figure.subplots()
    axes.hlines(rows, [s.low for s in standings], [s.high for s in standings], _BLUE, linewidth=2)
    axes.plot([s.elo for s in standings], rows, "o", color=_BLUE)
    for row, standing in enumerate(standings):
        at, text = (standing.elo, row), f"{round(standing.elo):+}"
        axes.annotate(text, at, xytext=(0, 6), textcoords="offset points", ha="center", size=9)
    axes.set_yticks(rows, [short_label(s.spec) for s in standings], parse_math=False)
    axes.set_ylim(len(rows) - 0.5, -0.7)
    axes.set_xlabel("Elo, with 95% intervals")
    title = f"{short_label(ladder.map)}, {ladder.games} games a pairing"
    axes.set_title(title, loc="left", parse_math=False)
    axes.grid(axis="x", color=_GREY, alpha=0.25)
    axes.tick_params(left=False)
    for side in ("top", "right", "left"):
        axes.spines[side].set_visible(False)
    file = BytesIO()
    figure.savefig(file, format=path.suffix[1:].lower())
    return file.getvalue()


def short_label(text: str) -> str:
    """A user's text, printable and short enough for a plot."""
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    half = _LONGEST_LABEL // 2
    return text if len(text) <= _LONGEST_LABEL else f"{text[:half]}…{text[1 - half :]}"
