"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from gankai.cli.terminal import say

MAX_SEED = 2**53 - 1
"""The largest whole number that every JSON reader keeps exactly."""

SPEC_HELP = "a profile with overrides (hard,style=cautious), sparring:NAME or py:MODULE:FACTORY"

MapName = Annotated[
    str | None, Option("--map", metavar="MAP", help="10v10, or a map's file. Otherwise 5v5.")
]
GameSpec = Annotated[
    str | None,
    Option("--game", metavar="py:MODULE:FACTORY", help="Your own game. Otherwise the arena."),
]
Featured = Annotated[
    list[str] | None,
    Option("--hero", metavar="ID", help="A hero for both sides' line-ups. Repeat it for more."),
]
Seed = Annotated[
    int, Option(min=0, max=MAX_SEED, metavar="N", help="The same seed gives the same match.")
]
Minutes = Annotated[
    float, Option(metavar="N", help="Game minutes after which a match ends with no winner.")
]
Packs = Annotated[
    list[Path] | None,
    Option("--content", metavar="DIR", help="A content pack to add. Repeat it for more."),
]
UnusedPacks = Annotated[
    list[Path] | None,
    Option("--content", metavar="DIR", help="Changes nothing: a replay holds its own content."),
]
Jobs = Annotated[
    int | None, Option(min=1, max=256, metavar="N", help="Cores to use. Otherwise all.")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="A Dask scheduler to play on. Otherwise here.")
]
Results = Annotated[
    Path | None, Option(metavar="FILE", help="Keep each match there, and reuse those that it has.")
]
Csv = Annotated[Path | None, Option(metavar="FILE", help="Write a table with a row a match.")]
Page = Annotated[
    Path | None, Option(metavar="PAGE", help="Write a report, with faults and heat maps, as HTML.")
]
Replays = Annotated[
    Path | None, Option(metavar="DIR", help="Keep the matches there, and link to them.")
]
Force = Annotated[
    bool, Option("--force", help="Write over a file of another kind, or one edited by hand.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]


def pack_names(packs: list[Path] | None) -> tuple[str, ...]:
    return tuple(map(str, packs or ()))


def note_unused(packs: list[Path] | None) -> None:
    """Every command takes --content, so that a script or an alias can always give it."""
    if packs:
        say("note: a replay holds its own content, so --content changes nothing here")
