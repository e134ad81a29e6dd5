"""`gankai replay ...`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from gankai.cli.terminal import say, write

app = Typer(help="Work with recorded matches.")


@app.command()
def export(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay.")],
    every: Annotated[
        float, Option(metavar="SECONDS", help="Game time between frames. 0 gives every tick.")
    ] = 1,
) -> None:
    """Print a replay as JSON Lines: a header, then frames."""
    from gankai.replay import Replay
    from gankai.replay.export import json_lines

    replay = Replay.open(file)
    lines = json_lines(replay, every)
    if replay.warning:
        say(f"warning: {replay.warning}")
    write(lines)
