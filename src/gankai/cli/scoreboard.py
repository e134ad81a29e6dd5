"""A match's result as a player expects to see it."""

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gankai.cli.terminal import sanitize
from gankai.game import Description, Team
from gankai.match import HeroScore, Result
from gankai.text import clock

_COLOURS = {Team.BLUE: "bright_blue", Team.RED: "bright_red"}
_ADAPTED = "This was a warm match: bots changed how well they played, to favour one team."


def scoreboard(result: Result, description: Description) -> list[RenderableType]:
    """The outcome, a row for each hero, and a footer with the seed and hash, ready to print."""
    table = Table(box=box.SIMPLE_HEAD, header_style="dim", show_edge=False, collapse_padding=True)
    table.add_column("Hero", no_wrap=True)
    table.add_column("Role", style="dim", no_wrap=True)
    for heading in ("Level", "K / D / A", "Last hits", "Gold"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(" Items", style="dim", overflow="ellipsis", ratio=1)
    for team, colour in _COLOURS.items():
        heroes = [hero for hero in result.heroes if hero.team is team]
        name = team.value.title()
        table.add_row(name, "", "", *_figures(heroes), style=f"bold {colour}")
        for hero in heroes:
            table.add_row(*_line(hero, description))
        table.add_section()
    board: list[RenderableType] = [table, ""] if result.heroes else []
    adapted = [Text(_ADAPTED, "yellow")] if result.adapted else []
    return [_outcome(result), _teams(result), *adapted, "", *board, _footer(result)]


def _outcome(result: Result) -> Text:
    at = clock(result.seconds)
    if result.winner is None:
        return Text(f"No winner: time ran out at {at}" if result.timed_out else f"A draw at {at}")
    return Text(f"{result.winner.value.title()} wins at {at}", f"bold {_COLOURS[result.winner]}")


def _teams(result: Result) -> Text:
    blue, red = _COLOURS.values()
    towers = result.towers_destroyed
    kills = [sum(hero.kills for hero in result.heroes if hero.team is team) for team in _COLOURS]
    # A game with no scoreboard counts no kills.
    killed = ("   kills ", (str(kills[0]), blue), " to ", (str(kills[1]), red))
    return Text.assemble(
        *((sanitize(result.blue), blue), " against ", (sanitize(result.red), red)),
        *(killed if result.heroes else ()),
        *("   towers ", (str(towers.blue), blue), " to ", (str(towers.red), red)),
    )


def _line(hero: HeroScore, description: Description) -> list[RenderableType]:
    """A game may field heroes and items that it has not described."""
    sheet = description.heroes.get(hero.hero)
    names = {id: item.name for id, item in description.items.items()}
    items = ", ".join(names.get(item) or item for item in hero.items)
    return [
        f"  {sanitize((sheet and sheet.name) or hero.hero)}" + (" (player)" if hero.player else ""),
        sheet.role.value if sheet else "",
        str(hero.level),
        *_figures([hero]),
        Text(f" {sanitize(items)}", no_wrap=True),
    ]


def _figures(heroes: list[HeroScore]) -> list[str]:
    kills = sum(hero.kills for hero in heroes)
    deaths = sum(hero.deaths for hero in heroes)
    assists = sum(hero.assists for hero in heroes)
    return [
        f"{kills:2} /{deaths:2} /{assists:2}",
        str(sum(hero.last_hits for hero in heroes)),
        f"{sum(hero.gold_earned or 0 for hero in heroes):,.0f}",
    ]


def _footer(result: Result) -> Text:
    parts = [sanitize(result.map), f"seed {result.seed}", f"hash {result.hash}"]
    if result.cpu_seconds:
        speed = result.seconds / result.cpu_seconds
        parts.append(f"{result.cpu_seconds:.1f} s of CPU, {speed:,.0f} times real time")
    return Text("   ".join(parts), "dim")
