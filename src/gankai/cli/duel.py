"""`gankai duel`"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from gankai.cli.options import SPEC_HELP, Json, MapName, Minutes, Packs, Seed, pack_names
from gankai.cli.terminal import clock, inert, playing, show, show_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gankai.lab.duel import Duel

MAX_JOBS = 256


def duel(
    a: Annotated[str, Argument(metavar="A", help=f"The team that is scored: {SPEC_HELP}.")],
    b: Annotated[str, Argument(metavar="B", help="Its opponent.")],
    games: Annotated[int, Option(min=1, max=100_000, metavar="N", help="Matches to play.")] = 100,
    map_name: MapName = "5v5",
    seed: Seed = 0,
    jobs: Annotated[
        int | None, Option(min=1, max=MAX_JOBS, metavar="N", help="Cores to use. Otherwise all.")
    ] = None,
    unpaired: Annotated[
        bool, Option("--unpaired", help="Give every game its own seed. Sides still alternate.")
    ] = False,
    minutes: Minutes = 60,
    content: Packs = None,
    json: Json = False,
) -> None:
    """Measure one team against another.

    Each seed is played twice, with sides and line-ups swapped.
    """
    from gankai.cli.progress import duel_bar
    from gankai.lab import duel as lab
    from gankai.match.fixture import Fixture

    fixture = Fixture(a=a, b=b, map=map_name, packs=pack_names(content), minutes=minutes)
    with playing(), duel_bar(games) as played:
        result = lab.duel(fixture, games, seed=seed, paired=not unpaired, jobs=jobs, played=played)
    if json:
        show_json(result)
    else:
        show(*_summary(result))


def _summary(duel: "Duel") -> list["RenderableType"]:
    from rich.table import Table
    from rich.text import Text

    a, b = inert(duel.a), inert(duel.b)
    if duel.low > 0.5 or duel.high < 0.5:
        verdict = f"{a if duel.low > 0.5 else b} is stronger."
    elif duel.a == duel.b and duel.paired:
        verdict = "Both games of a mirror's pair are the same match: --unpaired plays new ones."
    else:
        verdict = "These games do not show that either is stronger."
    seeds = len({match.seed for match in duel.matches})
    blue_interval = f"{duel.blue_low:.1%} to {duel.blue_high:.1%}"
    rows = {
        "Score": f"{duel.score:.3f}  (95%: {duel.low:.3f} to {duel.high:.3f})",
        "Games": f"{duel.wins} won, {duel.draws} drawn, {duel.losses} lost; seeds: {seeds}",
        "Blue's share": f"{duel.blue_share:.1%}  (95%: {blue_interval})",
        "Decided": f"{duel.decided:.1%}; within 40 minutes, {duel.decided_in_40_minutes:.1%}",
        "Median length": clock(duel.median_seconds),
        "Kills a minute": f"{duel.kills_per_minute:.2f}",
    }
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim")
    for label, figure in rows.items():
        table.add_row(label, figure, style="bold" if label == "Score" else "")
    heading = Text(f"{a} against {b} on {inert(duel.matches[0].map)}", "bold")
    return [heading, "", table, "", verdict]
