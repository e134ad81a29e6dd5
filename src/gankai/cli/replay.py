"""`gankai replay ...`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from gankai.cli.options import UnusedPacks, note_unused
from gankai.cli.terminal import say, write

app = Typer(help="Work with recorded matches.")


@app.command()
def export(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay.")],
    every: Annotated[
        float, Option(metavar="SECONDS", help="Game time between frames. 0 gives every tick.")
    ] = 1,
    content: UnusedPacks = None,
) -> None:
    """Print a replay as JSON Lines: a header, then frames."""
    from gankai.replay import Replay
    from gankai.replay.export import json_lines

    note_unused(content)
    replay = Replay.open(file)
    lines = json_lines(replay, every)
    if replay.warning:
        say(f"warning: {replay.warning}")
    write(lines)


@app.command()
def html(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay.")],
    out: Annotated[Path, Option(metavar="PAGE", help="The HTML file to write.")],
    content: UnusedPacks = None,
) -> None:
    """Write a replay as one web page that opens with no server."""
    from gankai.errors import InputError, Problem
    from gankai.files import atomic_write
    from gankai.replay import Replay
    from gankai.viewer.replay_page import replay_page

    note_unused(content)
    replay = Replay.open(file)
    if out.exists() and out.samefile(file):
        raise InputError(Problem("is the replay itself", "Name another file.", str(out), "--out"))
    page = replay_page(replay)
    if replay.warning:
        say(f"warning: {replay.warning}")
    with atomic_write(out) as written:
        written.write(page)
    say(f"Open this in a browser: {out.resolve()}")
