"""What a run of `balance` finds. These fields are the keys of its JSON."""

from msgspec import Struct

from gankai.lab.balance.win_model import Verdict


class Figure95(Struct, frozen=True, kw_only=True):
    """A figure from so many games, with its 95% interval."""

    games: int
    value: float
    low: float
    high: float


class HeroBalance(Struct, frozen=True, kw_only=True):
    """One hero's win rate, allowing for its teammates and opponents, and how it played."""

    hero: str
    verdict: Verdict
    win_rate: Figure95
    by_level: dict[str, Figure95]
    by_length: dict[str, Figure95]
    """In the `shorter` and the `longer` half of the matches."""
    kills: float
    """A match, as are the next two."""
    deaths: float
    damage: float
    """To enemy heroes."""
    best_seed: int | None
    """Its win with the most kills for its deaths. The next is its loss with the fewest."""
    worst_seed: int | None


class HeroChange(Struct, frozen=True, kw_only=True):
    """What the change from `--before` did to one hero's win rate."""

    hero: str
    edited: bool
    """Whether its own sheets differ."""
    verdict: Verdict
    """`strong` is stronger than before, and `fair` is within twice the tolerance of that."""
    before: Figure95
    change: Figure95
    trades: Figure95 | None
    """For an edited hero, the share by which what it gives for what it takes has risen."""
    trades_clear: bool
    """Whether that differs from 0, allowing for the number of edited heroes."""
    seed: int | None
    """One that it had, and that went the other way before."""


class HeroPair(Struct, frozen=True, kw_only=True):
    """A figure for two heroes."""

    hero: str
    other: str
    figure: Figure95
    clear: bool
    """Whether it differs from 0, allowing for the number of pairs."""
    seed: int
    """The match that shows it best."""


class AbilityBalance(Struct, frozen=True, kw_only=True):
    """One skill of one hero, in an average match. With no `skill` it is the hero's attacks."""

    hero: str
    skill: str
    games: int
    casts: float
    hits: float
    """The casts that damaged, healed or hindered a hero."""
    damage: float
    healing: float
    control: float
    """Seconds, as is `slow`."""
    slow: float
    never_used: bool
    """Whether it can be cast, and never was."""
    seed: int
    """The match in which it did the most."""


class ItemBalance(Struct, frozen=True, kw_only=True):
    """One item that is not used up."""

    item: str
    bought: float
    """The share of heroes who bought it."""
    seconds: float | None
    """The median time at which they did."""
    buyers: tuple[str, ...]
    """The heroes who bought it most often."""
    win_rate: Figure95 | None
    """Of its buyers, allowing for their heroes and for their team's lead as they bought it."""
    seed: int | None


class BalanceResult(Struct, frozen=True, kw_only=True):
    """Everything, for the roster or for the heroes and items that were asked about."""

    games: int
    seed: int
    settled: bool
    """Whether it stopped because no verdict was unclear."""
    tolerance: float
    median_seconds: float
    conclusions: tuple[str, ...]
    heroes: tuple[HeroBalance, ...]
    changes: tuple[HeroChange, ...]
    lanes: tuple[HeroPair, ...]
    """The hero's lead in gold over the other, after laning against it."""
    together: tuple[HeroPair, ...]
    """What the two win as teammates, beyond what each adds. The next is the same as opponents."""
    versus: tuple[HeroPair, ...]
    abilities: tuple[AbilityBalance, ...]
    items: tuple[ItemBalance, ...]
    version: int = 1
