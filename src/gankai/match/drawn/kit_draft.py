"""A kit while it is being drawn: its tables, the sheets still to draw, and numbers by rank."""

from enum import Enum
from random import Random
from typing import Any, Literal, NamedTuple

from gankai.match.drawn.heroes import Table

Part = Literal["cast", "status", "summon"]


class Wanted(NamedTuple):
    """A sheet that another one names, and that is not drawn yet."""

    part: Part
    id: str


class KitDraft:
    """What the parts of one hero's kit share. Every id starts with `prefix`."""

    def __init__(self, rng: Random, prefix: str, has_mana: bool) -> None:
        self.rng, self.prefix, self.has_mana = rng, prefix, has_mana
        self.skills: Table = {}
        self.statuses: Table = {}
        self.units: Table = {}
        self.resources: Table = {}
        self.actives: list[str] = []
        """The hero's own skills that are cast, so far."""
        self.wanted: list[Wanted] = []
        self.status_ids: list[str] = []
        """The kit's own statuses, drawn or wanted."""
        self.room = 0
        """How many more sheets may be wanted."""
        self.ranks = 1
        """Of the skill that is being drawn."""
        self._ids = 0

    def new_id(self, word: str) -> str:
        """One that the kit does not have yet."""
        self._ids += 1
        return f"{self.prefix}_{word}_{self._ids}"

    def want(self, part: Part) -> str:
        """The id of a new sheet, which is drawn later. So no skill comes to cast itself."""
        id = self.new_id(part)
        self.room -= 1
        self.wanted.append(Wanted(part, id))
        if part == "status":
            self.status_ids.append(id)
        return id

    def chance(self, share: float) -> bool:
        """True on that share of the calls."""
        return self.rng.random() < share

    def member(self, terms: type[Enum]) -> Any:
        """The value of any member of the enumeration."""
        return self.rng.choice(list(terms)).value

    def near(self, usual: float) -> float:
        """From half to 1.6 times the usual number."""
        return round(usual * self.rng.uniform(0.5, 1.6), 3)

    def ranked(self, usual: float) -> list[float]:
        """Such a number, which may rise by a tenth with each rank."""
        first = self.near(usual)
        ranks = self.ranks if self.chance(0.4) else 1
        return [round(first * (1 + rank / 10), 3) for rank in range(ranks)]

    def counts(self, least: int, most: int) -> list[int]:
        """A whole number between the two, which may rise by 1 with every other rank."""
        first = self.rng.randint(least, most)
        return [first + rank // 2 for rank in range(self.ranks if self.chance(0.3) else 1)]

    def some(self, share: float, **keys: Any) -> Table:
        """Each of these keys, with that chance."""
        return {key: value for key, value in keys.items() if self.chance(share)}
