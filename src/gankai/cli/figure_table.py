"""A heading over labelled figures, for the commands that measure a number of matches."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from gankai.cli.terminal import sanitize

if TYPE_CHECKING:
    from rich.console import RenderableType


def figure_table(
    subject: str, a: str, b: str, games: int, rows: Mapping[str, str]
) -> "list[RenderableType]":
    """The figures about `subject`, such as "ganks", in that many games of `a` against `b`."""
    from rich.table import Table
    from rich.text import Text

    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim")
    for label, figure in rows.items():
        table.add_row(label, figure)
    played = "1 game" if games == 1 else f"{games} games"
    heading = f"The {subject} of {sanitize(a)} against {sanitize(b)}, in {played}"
    return [Text(heading, "bold"), "", table]
