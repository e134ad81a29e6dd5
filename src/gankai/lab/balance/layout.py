"""A `BalanceResult` as tables of text, which the terminal and the page both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gankai.game import Description
from gankai.lab.balance.figures import BalanceResult, Figure95, HeroPair
from gankai.lab.balance.play_stats import LANING_SECONDS
from gankai.lab.balance.summary import name_of
from gankai.text import clock

_VERDICTS = {"strong": "too strong", "weak": "too weak", "fair": "fair", "unclear": ""}
_MOVES = {"strong": "stronger", "weak": "weaker", "fair": "about the same", "unclear": ""}


class FigureRow(NamedTuple):
    """Its cells, a win rate to plot, and the seeds that show it, by the words for their links."""

    cells: tuple[str, ...]
    plotted: Figure95 | None
    seeds: dict[str, int | None]


class FigureTable(NamedTuple):
    """One section of a report."""

    title: str
    about: str
    headings: tuple[str, ...]
    rows: list[FigureRow]


def figure_tables(result: BalanceResult, game: Description, most_pairs: int) -> list[FigureTable]:
    """Those that have rows."""
    minutes = f"{LANING_SECONDS / 60:g} minutes"
    beyond = "Points of win rate, beyond what each of the two adds by itself."
    chance = "Among so many pairs, one that is not marked clear may well be chance."
    tables = [
        _changes(result, game),
        _heroes(result, game),
        *_parts(result, game),
        FigureTable(
            "Lane match-ups",
            f"The lead in gold after {minutes} in one lane. {chance}",
            ("Hero", "Against", "Games", "Lead", "95%", ""),
            _pairs(result.lanes[:most_pairs], game, 1),
        ),
        FigureTable(
            "Pairs that work together",
            f"{beyond} {chance}",
            ("Hero", "With", "Games", "Gain", "95%", ""),
            _pairs(result.together[:most_pairs], game, 100),
        ),
        FigureTable(
            "Counters",
            f"{beyond} {chance}",
            ("Hero", "Against", "Games", "Gain", "95%", ""),
            _pairs(result.versus[:most_pairs], game, 100),
        ),
        _abilities(result, game),
        _items(result, game),
    ]
    return [table for table in tables if table.rows]


def _rate(figure: Figure95 | None) -> tuple[str, str]:
    if figure is None or not figure.games:
        return "", ""
    return f"{figure.value:.1%}", f"{figure.low:.0%} to {figure.high:.0%}"


def _signed(figure: Figure95, times: float) -> tuple[str, str]:
    value, low, high = (f"{it * times:+,.0f}" for it in (figure.value, figure.low, figure.high))
    return value, f"{low} to {high}"


def _heroes(result: BalanceResult, game: Description) -> FigureTable:
    rows = [
        FigureRow(
            (
                name_of(game, it.hero),
                f"{it.win_rate.games:,}",
                f"{it.kills:.1f} / {it.deaths:.1f}",
                f"{it.damage:,.0f}",
                *_rate(it.win_rate),
                _VERDICTS[it.verdict],
            ),
            it.win_rate,
            {"a win": it.best_seed, "a loss": it.worst_seed},
        )
        for it in result.heroes
    ]
    about = "Win rates allow for teammates and opponents. Damage is to heroes, in a match."
    return FigureTable(
        "Heroes", about, ("Hero", "Games", "K / D", "Damage", "Wins", "95%", ""), rows
    )


def _parts(result: BalanceResult, game: Description) -> Iterator[FigureTable]:
    halves = f"Matches are split at their median, {clock(result.median_seconds)}."
    for title, about, key in (
        ("By level of play", "Both teams play at that level.", "by_level"),
        ("By length of match", halves, "by_length"),
    ):
        parts = getattr(result.heroes[0], key) if result.heroes else {}
        rows = [
            FigureRow(
                (
                    name_of(game, it.hero),
                    *(cell for part in getattr(it, key).values() for cell in _rate(part)),
                ),
                None,
                {},
            )
            for it in result.heroes
            if len(parts) > 1 and it.win_rate.games
        ]
        headings = ("Hero", *(cell for part in parts for cell in (part, "95%")))
        yield FigureTable(title, about, headings, rows)


def _changes(result: BalanceResult, game: Description) -> FigureTable:
    rows = [
        FigureRow(
            (
                name_of(game, it.hero) + " (edited)" * it.edited,
                f"{it.change.games:,}",
                _rate(it.before)[0],
                *_signed(it.change, 100),
                _MOVES[it.verdict],
                f"{it.trades.value:+.0%}" if it.trades else "",
            ),
            None,
            {"a match that turned": it.seed},
        )
        for it in result.changes
    ]
    about = "In points of win rate, on the same seeds and line-ups."
    about += " Trades are the damage and healing that a hero gives for the damage that it takes."
    headings = ("Hero", "Games", "Before", "Change", "95%", "", "Trades")
    return FigureTable("The change", about, headings, rows)


def _pairs(pairs: Sequence[HeroPair], game: Description, times: float) -> list[FigureRow]:
    return [
        FigureRow(
            (
                *(name_of(game, it.hero), name_of(game, it.other), f"{it.figure.games:,}"),
                *(*_signed(it.figure, times), "clear" * it.clear),
            ),
            None,
            {"a match": it.seed},
        )
        for it in pairs
    ]


def _abilities(result: BalanceResult, game: Description) -> FigureTable:
    rows = [
        FigureRow(
            (
                *(name_of(game, it.hero), name_of(game, it.skill)),
                "never" if it.never_used else f"{it.casts:.1f}" if it.casts else "",
                f"{it.hits / it.casts:.0%}" if it.hits and it.casts else "",
                *(f"{amount:,.0f}" if amount else "" for amount in (it.damage, it.healing)),
                *(f"{seconds:.1f} s" if seconds else "" for seconds in (it.control, it.slow)),
            ),
            None,
            {"its best": it.seed},
        )
        for it in result.abilities
    ]
    about = "In an average match. A hit is a cast that damaged, healed or hindered a hero."
    headings = ("Hero", "Ability", "Casts", "Hits", "Damage", "Healing", "Control", "Slow")
    return FigureTable("Abilities", about, headings, rows)


def _items(result: BalanceResult, game: Description) -> FigureTable:
    rows = [
        FigureRow(
            (
                name_of(game, it.item),
                ", ".join(name_of(game, hero) for hero in it.buyers),
                f"{it.bought:.1%}" if it.bought else "never",
                "" if it.seconds is None else clock(it.seconds),
                *_rate(it.win_rate),
            ),
            it.win_rate,
            {"a win": it.seed},
        )
        for it in result.items
    ]
    about = "Win rates allow for the heroes, and for the team's lead as it bought the item."
    return FigureTable("Items", about, ("Item", "Mostly by", "Bought", "At", "Wins", "95%"), rows)
