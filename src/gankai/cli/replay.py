"""`gankai replay ...`"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from gankai.cli.options import Force, Packs, UnusedPacks, note_unused
from gankai.cli.terminal import log, open_replay, write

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
    from gankai.replay.export import json_lines

    note_unused(content)
    replay = open_replay(file)
    lines = json_lines(replay, every)
    write(lines)


@app.command()
def html(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay.")],
    out: Annotated[Path, Option(metavar="PAGE", help="The HTML file to write.")],
    content: UnusedPacks = None,
    force: Force = False,
) -> None:
    """Write a replay as one web page that opens with no server."""
    from gankai.output_kinds import REPLAY_PAGE
    from gankai.outputs import Outputs
    from gankai.viewer.replay_page import replay_page

    note_unused(content)
    replay = open_replay(file)
    outputs = Outputs(force)
    outputs.add("--out", out, REPLAY_PAGE, lambda: replay_page(replay))
    outputs.check([file])
    outputs.write()
    log(f"Open this in a browser: {out.resolve()}")


@app.command()
def situation(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay of the arena.")],
    at: Annotated[str, Option(metavar="TIME", help="On the game's clock: 7:32, or 452.")],
    out: Annotated[Path, Option(metavar="FILE", help="The new .toml file.")],
    team: Annotated[
        Literal["blue", "red"], Option(case_sensitive=False, help="Which side is ours.")
    ] = "blue",
    content: Packs = None,
    force: Force = False,
) -> None:
    """Save one moment of a replay as a situation for `gankai test`."""
    from gankai.content import load_content
    from gankai.game import Team
    from gankai.lab.bundle import files_in
    from gankai.lab.situations.situation import from_replay
    from gankai.match.clock import parse_clock
    from gankai.output_kinds import SITUATION
    from gankai.outputs import Outputs

    time, replay = parse_clock(at), open_replay(file)
    text = from_replay(replay, time, Team(team), load_content(*content or ()))
    outputs = Outputs(force)
    outputs.add("--out", out, SITUATION, text.encode)
    if out.parent.name.casefold() == "situations":
        outputs.exempt(out)
    outputs.check([file, *files_in(content or ())])
    outputs.write()
    log(f"Now say at the end of {out} what should happen.")
