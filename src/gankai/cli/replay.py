"""`gankai replay ...`"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from gankai.cli.options import Packs, UnusedPacks, note_unused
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


@app.command()
def situation(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay of the arena.")],
    at: Annotated[str, Option(metavar="TIME", help="On the game's clock: 7:32, or 452.")],
    out: Annotated[Path, Option(metavar="FILE", help="The new .toml file.")],
    team: Annotated[
        Literal["blue", "red"], Option(case_sensitive=False, help="Which side is ours.")
    ] = "blue",
    content: Packs = None,
) -> None:
    """Save one moment of a replay as a situation for `gankai test`."""
    from gankai.content import load_content
    from gankai.errors import InputError, Problem
    from gankai.files import atomic_write
    from gankai.game import Team
    from gankai.lab.situations.situation import from_replay
    from gankai.replay import Replay
    from gankai.viewer.explain import seconds_in

    if out.exists():
        fix = "Remove it, or name another file."
        raise InputError(Problem("exists, and may hold expectations", fix, str(out), "--out"))
    time, replay = seconds_in(at), Replay.open(file)
    if replay.warning:
        say(f"warning: {replay.warning}")
    text = from_replay(replay, time, Team(team), load_content(*content or ()))
    with atomic_write(out) as written:
        written.write(text.encode())
    say(f"Now say at the end of {out} what should happen.")
