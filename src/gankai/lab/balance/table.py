"""The figures of a `BalanceResult` as one CSV table, with a row for each."""

from collections.abc import Iterator

from gankai.documents.cells import csv_text
from gankai.documents.grids import csv_file
from gankai.lab.balance.figures import BalanceResult, Figure95

_HEADER = ("table", "id", "with", "figure", "value", "low", "high", "games", "")
"""The last cell is for the checksum."""
_ABILITY_FIGURES = ("casts", "hits", "damage", "healing", "control", "slow")

_Row = tuple[str, str, str, str, Figure95 | tuple[float, int]]


def balance_csv(result: BalanceResult) -> bytes:
    """The file's contents."""
    rows: list[tuple[object, ...]] = [_HEADER]
    for table, id, other, name, it in _rows(result):
        numbers = (
            (it[0], "", "", it[1])
            if isinstance(it, tuple)
            else (it.value, it.low, it.high, it.games)
        )
        rows.append((table, csv_text(id), csv_text(other), name, *numbers))
    return csv_file(rows)


def _rows(result: BalanceResult) -> Iterator[_Row]:
    for hero in result.heroes:
        yield "heroes", hero.hero, hero.verdict, "win_rate", hero.win_rate
        for name in ("kills", "deaths", "damage"):
            yield "heroes", hero.hero, "", name, (getattr(hero, name), hero.win_rate.games)
        for table in ("by_level", "by_length"):
            for part, figure in getattr(hero, table).items():
                yield table, hero.hero, part, "win_rate", figure
    for change in result.changes:
        yield "changes", change.hero, "", "before", change.before
        yield "changes", change.hero, change.verdict, "change", change.change
        if change.trades:
            yield "changes", change.hero, "", "trades", change.trades
    for table, name in (("lanes", "gold_lead"), ("together", "gain"), ("versus", "gain")):
        for pair in getattr(result, table):
            yield table, pair.hero, pair.other, name, pair.figure
    for it in result.abilities:
        for name in _ABILITY_FIGURES:
            yield "abilities", it.hero, it.skill or "attacks", name, (getattr(it, name), it.games)
    for item in result.items:
        yield "items", item.item, "", "bought", (item.bought, result.games)
        if item.win_rate:
            yield "items", item.item, "", "win_rate", item.win_rate
