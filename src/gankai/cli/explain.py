"""`gankai explain`"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from gankai.cli.options import UnusedPacks, note_unused
from gankai.cli.terminal import open_replay, write


def explain(
    file: Annotated[Path, Argument(metavar="REPLAY", help="A replay recorded with --reasons.")],
    at: Annotated[str, Option(metavar="TIME", help="On the game's clock: 7:32, or 452.")],
    hero: Annotated[
        str | None, Option(metavar="NAME", help="A hero's name or id. Default: the directors.")
    ] = None,
    team: Annotated[
        Literal["blue", "red"] | None, Option(case_sensitive=False, help="Only this side.")
    ] = None,
    content: UnusedPacks = None,
) -> None:
    """Say why a hero and its director acted as they did at one moment."""
    from gankai.game import Team
    from gankai.match.clock import parse_clock
    from gankai.viewer import explain as text

    note_unused(content)
    time = parse_clock(at)
    replay = open_replay(file)
    account = text.explain(replay, time, hero, Team(team) if team else None)
    write([account.encode(), b"\n"])
