"""`gankai play`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from gankai.cli.options import SPEC_HELP, GameSpec, Json, MapName, Minutes, Packs, Seed, pack_names
from gankai.cli.terminal import playing, say, show, show_json
from gankai.errors import InputError, Problem

Heroes = Annotated[
    str | None, Option(metavar="A,B,C", help="That side's heroes. Otherwise the seed draws them.")
]


def play(
    blue: Annotated[str, Option(metavar="SPEC", help=f"Who plays blue: {SPEC_HELP}.")] = "classic",
    red: Annotated[str, Option(metavar="SPEC", help="Who plays red.")] = "classic",
    game: GameSpec = None,
    map_name: MapName = None,
    seed: Seed = 0,
    replay: Annotated[Path | None, Option(metavar="FILE", help="Record the match.")] = None,
    reasons: Annotated[bool, Option("--reasons", help="Record why each bot acted, too.")] = False,
    minutes: Minutes = 60,
    blue_heroes: Heroes = None,
    red_heroes: Heroes = None,
    content: Packs = None,
    json: Json = False,
) -> None:
    """Play one match and print its scoreboard."""
    from gankai.cli.progress import match_clock
    from gankai.cli.scoreboard import scoreboard
    from gankai.match.fixture import Fixture, Venue

    if reasons and replay is None:
        fix = "Add --replay FILE."
        raise InputError(Problem("reasons are kept in a replay", fix, place="--reasons"))
    fixture = Fixture(
        a=blue,
        b=red,
        game=game,
        map=map_name,
        packs=pack_names(content),
        minutes=minutes,
        blue_heroes=_names(blue_heroes, "--blue-heroes"),
        red_heroes=_names(red_heroes, "--red-heroes"),
    )
    with playing(), Venue(fixture).match(seed, replay=replay, reasons=reasons) as match:
        result = match_clock(match)
    if json:
        show_json(result)
    else:
        show(*scoreboard(result, match.description))
    if replay:
        say(f"The replay is in {replay}")


def _names(listed: str | None, option: str) -> tuple[str, ...] | None:
    if listed is None:
        return None
    names = tuple(name.strip() for name in listed.replace("，", ",").split(",") if name.strip())
    if not names:
        raise InputError(
            Problem("no hero is named", "List ids, with commas between.", place=option)
        )
    return names
