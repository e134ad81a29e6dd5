"""`gankai draw`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from gankai.cli import options
from gankai.cli.terminal import log, show_json, write
from gankai.errors import InputError, Problem


def draw(
    seed: options.Seed = 0,
    games: Annotated[
        int, Option(min=1, max=100_000, metavar="N", help="How many seeds, counting up.")
    ] = 1,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Save the game's description, as TOML.")
    ] = None,
    content: Annotated[
        list[Path] | None,
        Option("--content", metavar="DIR", help="Ignored: no pack changes a drawn game."),
    ] = None,
    force: options.Force = False,
    json: options.Json = False,
) -> None:
    """Print the rules of the game that a seed draws for --drawn."""
    from gankai.game.description_file import description_bytes
    from gankai.match.drawn import draw_game, draw_rules
    from gankai.output_kinds import DESCRIPTION
    from gankai.outputs import Outputs

    if content:
        log("note: no pack changes a drawn game, so --content changes nothing here")
    if out and games > 1:
        raise InputError(Problem("holds one game", "Leave out --games.", place="--out"))
    if out and out.suffix.lower() != ".toml":
        raise InputError(Problem("would hold TOML", "End its name with .toml.", str(out)))
    outputs = Outputs(force)
    outputs.add("--out", out, DESCRIPTION, lambda: description_bytes(draw_game(seed).describe()))
    outputs.check([])
    drawn = map(draw_rules, range(seed, seed + games))
    if json:
        show_json([{"seed": rules.seed, "rules": rules.labels()} for rules in drawn])
    else:
        write(f"{rules.seed}: {rules.line()}\n".encode() for rules in drawn)
    outputs.write(log)
