"""A record as a row of whole numbers, written and read field by field."""

# mypyc: compile

from enum import Enum
from typing import Final, TypeVar, final

from gankai.game.observation import Ability, Status
from gankai.game.terms import StatusKind
from gankai.replay.rounding import FINE, MOMENT, restored, rounded
from gankai.replay.section import Section, SectionWriter
from gankai.replay.varints import put, put_signed

_Term = TypeVar("_Term", bound=Enum)
_STATUS_KINDS: Final = {kind.value: kind for kind in StatusKind}
_WIDEST: Final = 34
_RECORD_GROWTH: Final = 40
"""Bytes of memory for each stored byte of a status or an ability."""


@final
class RowWriter:
    """Holds the row that was written last."""

    def __init__(
        self, section: SectionWriter, length_steps: float, amount_steps: float, exact: bool
    ) -> None:
        self._exact: Final = exact
        self.section: Final = section
        self.values: Final = [0] * _WIDEST
        self.at = 0
        self._length = length_steps
        self._amount = amount_steps
        self._statuses: dict[tuple[Status, ...], int] = {}
        self._abilities: dict[tuple[Ability, ...], int] = {}

    def whole(self, value: int) -> None:
        # Storing a number allocates it, and most are as they were in the last row.
        if self.values[self.at] != value:
            self.values[self.at] = value
        self.at += 1

    def _code(self, value: float, steps: float) -> int:
        return self.section.exact(value) if self._exact else rounded(value, steps)

    def length(self, value: float) -> None:
        self.whole(self._code(value, self._length))

    def amount(self, value: float) -> None:
        self.whole(self._code(value, self._amount))

    def health(self, value: float) -> None:
        """The last sliver of health is the difference between alive and dead."""
        least = 1.0 / self._amount
        self.amount(least if 0.0 < value < least and not self._exact else value)

    def moment(self, value: float) -> None:
        self.whole(self._code(value, MOMENT))

    def fine(self, value: float) -> None:
        self.whole(self._code(value, FINE))

    def exact(self, value: float) -> None:
        self.whole(self.section.exact(value))

    def string(self, text: str) -> None:
        self.whole(self.section.string(text) if text else 0)

    def strings(self, texts: tuple[str, ...]) -> None:
        self.whole(self.section.strings(texts))

    def term(self, member: Enum) -> None:
        self.whole(self.section.term(member))

    def statuses(self, statuses: tuple[Status, ...]) -> None:
        index = self._statuses.get(statuses) if statuses else 0
        if index is None:
            out: list[int] = []
            for status in statuses:
                put(out, self.section.term(status.kind))
                put(out, self.section.string(status.name))
                put_signed(out, self._code(status.amount, FINE))
                put_signed(out, self._code(status.until, MOMENT))
            index = self._statuses[statuses] = self.section.bundle(out)
        self.whole(index)

    def abilities(self, abilities: tuple[Ability, ...] | None) -> None:
        if abilities is None:
            self.whole(0)
            return
        index = self._abilities.get(abilities)
        if index is None:
            out: list[int] = []
            for ability in abilities:
                put(out, self.section.string(ability.id))
                put_signed(out, ability.rank)
                put(out, 1 if ability.castable else 0)
                put_signed(out, self._code(ability.cost, self._amount))
                put_signed(out, self._code(ability.range, self._length))
                put_signed(out, self._code(ability.damage, self._amount))
                put_signed(out, self._code(ability.ready_at, MOMENT))
            index = self._abilities[abilities] = self.section.bundle(out)
        self.whole(index + 1)


@final
class RowReader:
    def __init__(
        self, section: Section, length_steps: float, amount_steps: float, exact: bool
    ) -> None:
        self._exact: Final = exact
        self.section: Final = section
        self.values: list[int] = []
        self.at = 0
        self._length = length_steps
        self._amount = amount_steps
        self._statuses: dict[int, tuple[Status, ...]] = {}
        self._abilities: dict[int, tuple[Ability, ...]] = {}

    def whole(self) -> int:
        self.at += 1
        return self.values[self.at - 1]

    def _number(self, code: int, steps: float) -> float:
        return self.section.exact(code) if self._exact else restored(code, steps)

    def length(self) -> float:
        return self._number(self.whole(), self._length)

    def amount(self) -> float:
        return self._number(self.whole(), self._amount)

    def moment(self) -> float:
        return self._number(self.whole(), MOMENT)

    def fine(self) -> float:
        return self._number(self.whole(), FINE)

    def exact(self) -> float:
        return self.section.exact(self.whole())

    def string(self) -> str:
        return self.section.string(self.whole())

    def strings(self) -> tuple[str, ...]:
        return self.section.strings(self.whole())

    def term(self, members: dict[str, _Term]) -> _Term:
        return self.section.term(members, self.whole())

    def statuses(self) -> tuple[Status, ...]:
        index = self.whole()
        statuses = self._statuses.get(index)
        if statuses is None:
            cursor = self.section.bundle(index, _RECORD_GROWTH)
            found: list[Status] = []
            while cursor.more():
                kind = self.section.term(_STATUS_KINDS, cursor.take())
                name = self.section.string(cursor.take())
                amount = self._number(cursor.signed(), FINE)
                found.append(Status(kind, self._number(cursor.signed(), MOMENT), amount, name))
            statuses = self._statuses[index] = tuple(found)
        return statuses

    def abilities(self) -> tuple[Ability, ...] | None:
        index = self.whole()
        if index == 0:
            return None
        abilities = self._abilities.get(index)
        if abilities is None:
            cursor = self.section.bundle(index - 1, _RECORD_GROWTH)
            found: list[Ability] = []
            while cursor.more():
                ability = Ability(
                    id=self.section.string(cursor.take()),
                    rank=cursor.signed(),
                    castable=cursor.take() != 0,
                    cost=self._number(cursor.signed(), self._amount),
                    range=self._number(cursor.signed(), self._length),
                    damage=self._number(cursor.signed(), self._amount),
                    ready_at=self._number(cursor.signed(), MOMENT),
                )
                found.append(ability)
            abilities = self._abilities[index] = tuple(found)
        return abilities
