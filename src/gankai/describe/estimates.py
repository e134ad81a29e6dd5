"""What was learned: each value of a description with its evidence, and what was never seen."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any

from gankai.describe.samples import densest, tidy
from gankai.game.stated_sizes import SizeCase
from gankai.text import counted

Key = tuple[Any, ...]
"""A place in a description, such as `("heroes", "bram", "stats", "health")`."""

Bounds = tuple[float, float]

ANY: Bounds = (-math.inf, math.inf)

FIRM_CASES = 3
FIRM_SHARE = 0.7
"""An estimate contradicts a description only with so many cases, of which this share agree."""


@dataclass(frozen=True)
class Estimate:
    """One value of a description, as plain data."""

    value: Any
    cases: int = 0
    evidence: str = ""
    """The comment that stands beside it."""
    bounds: tuple[Bounds, ...] = ()
    """What the recordings allow: one pair for a number, and one for each rank of a list."""

    def widened(self, slack: float, share: float, *, firm: bool = True) -> "Estimate":
        """With bounds that are wider by `slack` and `share` or, unless `firm`, with none."""
        wider = tuple(
            (low - slack - share * abs(low), high + slack + share * abs(high))
            if firm and (low, high) != ANY
            else ANY
            for low, high in self.bounds
        )
        return replace(self, bounds=wider)


@dataclass
class Learned:
    """All that some recordings show of their game."""

    estimates: dict[Key, Estimate] = field(default_factory=dict)
    unseen: dict[Key, str] = field(default_factory=dict)
    """What is left out, and why."""
    sizes: dict[Key, list[SizeCase]] = field(default_factory=dict)
    """The cases behind each effect's size, by the effect's key."""
    cooldowns: dict[tuple[str, int], list[tuple[float, tuple[str, ...]]]] = field(
        default_factory=dict
    )
    """By skill and rank, the seconds that some casts showed, each with the caster's items."""
    parts: dict[str, list[str]] = field(default_factory=dict)
    """For a skill, those that nobody casts and that always follow it."""
    on_attack: set[str] = field(default_factory=set)
    """Those of the `parts` that come with a basic attack."""
    unsent_radius: float = 0.0
    """Of units whose observations give none. Distances to them were measured to their centres."""
    rewards: dict[str, str] = field(default_factory=dict)
    """For a monster or a pickup, the skill whose effects it gives."""
    pays_team: set[str] = field(default_factory=set)
    """The units that pay every hero of a team."""
    invented: set[str] = field(default_factory=set)
    """The ids that were made up for units which came with no name."""
    recordings: int = 0
    seconds: float = 0.0
    _tables: dict[Key, dict[Any, None]] = field(default_factory=dict)

    def put(self, key: Key, estimate: Estimate | None, unseen: str = "") -> None:
        """Files an estimate or, with none, the reason why."""
        if estimate is not None:
            self.estimates[key] = estimate
            for size in range(len(key)):
                self._tables.setdefault(key[:size], {})[key[size]] = None
        elif unseen:
            self.unseen[key] = unseen

    def state(self, key: Key, **values: Any) -> None:
        """Files keys of a table that need no evidence of their own, such as names."""
        for name, value in values.items():
            self.put((*key, name), Estimate(value))

    def doubt(self, sheet: Key, stat: str) -> None:
        """Keeps a sheet's stat and its growth from contradicting a description."""
        grown = "attack_haste" if stat == "attack_speed" else stat
        self.doubt_value((*sheet, "stats", stat))
        self.doubt_value((*sheet, "growth", grown))

    def doubt_value(self, key: Key) -> None:
        """Keeps one value from contradicting a description."""
        if key in self.estimates:
            self.estimates[key] = self.estimates[key].widened(0, 0, firm=False)

    def remove(self, key: Key) -> None:
        """Takes out a value or a whole table, and any table that this leaves empty."""
        for name in list(self._tables.get(key, ())):
            self.remove((*key, name))
        self.estimates.pop(key, None)
        while key and not self._tables.get(key):
            self._tables.get(key[:-1], {}).pop(key[-1], None)
            key = key[:-1]

    def value(self, *key: Any, default: Any = None) -> Any:
        """The value at a key, if one was learned."""
        estimate = self.estimates.get(key)
        return default if estimate is None else estimate.value

    def names(self, *table: Any) -> list[Any]:
        """The keys of a table, or the positions in a list."""
        return list(self._tables.get(table, ()))


def cases_of(count: int) -> str:
    """Such as `1 case` or `1,200 cases`."""
    return counted(count, "case", "cases")


def fact(value: Any, count: int, what: str = "") -> Estimate:
    """A value that has no spread, such as a rule that was seen to hold."""
    return Estimate(value, count, f"{cases_of(count)}{what and ', '}{what}")


def spread(values: Sequence[float], agreeing: int, count: int) -> str:
    """How many cases there were, and how they spread."""
    low, high = f"{min(values):.4g}", f"{max(values):.4g}"
    if low == high:
        return cases_of(count) + (", all alike" if count > 1 else "")
    share = "" if agreeing == len(values) else f", {agreeing / len(values):.0%} agree"
    return f"{cases_of(count)}, {low} to {high}{share}"


def agreed(
    values: Sequence[float], slack: float = 0.0, count: int = 0, *, share: float = 0.01
) -> Estimate | None:
    """The number that most cases agree on, to within `slack` plus `share` of its size.

    `count` is how many there were, if `values` are a sample.
    """
    if not values:
        return None
    group = densest(values, slack, share)
    count = count or len(values)
    is_firm = len(group) >= FIRM_CASES and len(group) >= FIRM_SHARE * len(values)
    bounds = (group[0] - slack, group[-1] + slack) if is_firm else ANY
    mean = fmean(group)
    value = tidy(mean, (group[-1] - group[0]) / 4 + abs(mean) * 1e-3)
    return Estimate(value, count, spread(values, len(group), count), (bounds,))


def _in_line(found: Mapping[int, Estimate], rank: int) -> float:
    nearest = sorted(found, key=lambda other: abs(other - rank))
    a, b = (
        nearest[0],
        next((it for it in nearest if (it < rank) != (nearest[0] < rank)), nearest[:2][-1]),
    )
    slope = (found[b].value - found[a].value) / (b - a) if a != b else 0.0
    value: float = found[a].value + slope * (rank - a)
    return tidy(value, abs(value) / 200) if value * found[a].value > 0 else found[a].value


def ranked(by_rank: Mapping[int, Estimate | None]) -> Estimate | None:
    """A list by rank. One that was never seen is in line with its neighbours, as the comment says.

    Rank 0 holds the cases of unknown rank, which count only if there are no others.
    """
    found = {rank: one for rank, one in by_rank.items() if one is not None}
    unranked = found.pop(0, None)
    if not found:
        return unranked and Estimate(
            [unranked.value], unranked.cases, f"{unranked.evidence}, of unknown rank"
        )
    values, bounds, skipped = [], [], []
    last = found[min(found)]
    for rank in range(1, max(found) + 1):
        last = found.get(rank, last)
        values.append(last.value if rank in found else _in_line(found, rank))
        bounds.append(last.bounds[0] if rank in found and last.bounds else ANY)
        skipped += [] if rank in found else [str(rank)]
    count = sum(one.cases for one in found.values())
    evidence = last.evidence
    if len(found) > 1:
        uneven = [one for one in found.values() if "agree" in one.evidence]
        worst = max(uneven, key=lambda one: one.cases, default=None)
        each = "/".join(str(one.cases) for _, one in sorted(found.items()))
        rank = next((rank for rank, one in found.items() if one is worst), 0)
        apart = f"rank {rank}: {worst.evidence.partition(', ')[2]}" if worst else "all agree"
        evidence = f"{each} cases by rank, {apart}"
    if skipped:
        evidence += f"; rank {', '.join(skipped)} not seen, and put in line"
    while len(values) > 1 and values[-1] == values[-2]:
        values.pop()
    return Estimate(values, count, evidence, tuple(bounds))
