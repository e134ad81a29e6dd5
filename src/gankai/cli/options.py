"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from gankai.cli.terminal import log

if TYPE_CHECKING:
    from gankai.match.fixture import Fixture

MAX_SEED = 2**53 - 1
"""The largest whole number that every JSON reader keeps exactly."""

SPEC_HELP = "a profile with overrides (hard,style=cautious), sparring:NAME or py:MODULE:FACTORY"

MapName = Annotated[
    str | None,
    Option("--map", metavar="MAP", help="10v10, brawl, capture, or a map's file. Default: 5v5."),
]
GameSpec = Annotated[
    str | None,
    Option("--game", metavar="py:MODULE:FACTORY", help="Your own game. Default: the arena."),
]
Kits = Annotated[
    bool, Option("--kits", help="With --drawn, compose the heroes' skills from all the parts.")
]
Drawn = Annotated[
    bool, Option("--drawn", help="Let each seed draw a game: its heroes, map and rules.")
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
    Option("--content", metavar="DIR", help="Ignored: a replay holds its own content."),
]
Jobs = Annotated[
    int | None, Option(min=1, max=256, metavar="N", help="Cores to use. Default: all.")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="A Dask scheduler. Default: this machine.")
]
Results = Annotated[
    Path | None, Option(metavar="FILE", help="Save each match to this file, and resume from it.")
]
Csv = Annotated[Path | None, Option(metavar="FILE", help="Write a CSV with one row per match.")]
Page = Annotated[
    Path | None, Option(metavar="PAGE", help="Write a report, with faults and heat maps, as HTML.")
]
Replays = Annotated[
    Path | None, Option(metavar="DIR", help="Save each match's replay there, and link to it.")
]
Force = Annotated[
    bool, Option("--force", help="Overwrite a file of another kind, or one edited by hand.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]


def fixture_of(
    game: str | None,
    map_name: str | None,
    heroes: list[str] | None,
    content: list[Path] | None,
    minutes: float,
    **more: Any,
) -> "Fixture":
    """The fixture that the shared options describe. `more` are its other fields, such as `a`."""
    from gankai.match.fixture import Fixture

    featured, packs = tuple(heroes or ()), pack_names(content)
    return Fixture(game=game, map=map_name, featured=featured, packs=packs, minutes=minutes, **more)


def pack_names(packs: list[Path] | None) -> tuple[str, ...]:
    """The paths of `--content` as a fixture holds them."""
    return tuple(map(str, packs or ()))


def note_unused(packs: list[Path] | None) -> None:
    """Notes that --content is ignored. Every command takes it, so that scripts can pass it."""
    if packs:
        log("note: a replay holds its own content, so --content changes nothing here")
