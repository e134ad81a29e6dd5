"""A record as a row of whole numbers: the code that stands for each kind of value, both ways."""

# mypyc: compile

from enum import Enum
from typing import Final, TypeVar, final

from gankai.replay.quantize import FINE, MOMENT, dequantize, quantize
from gankai.replay.section import SectionReader, SectionWriter
from gankai.replay.varints import write_varint

_Term = TypeVar("_Term", bound=Enum)
_RECORD_GROWTH: Final = 40
"""Bytes of memory for each stored byte of a status or an ability."""


class RowLayout:
    """The columns of one kind of record, in the order in which they are written today."""

    def __init__(self, name: str, columns: list[str]) -> None:
        self.name: Final = name
        self.columns: Final = columns
        self.extrapolated: Final = 2 if name == "Unit" else 0
        """So many of the first columns are expected to change again as they last did."""

    def owner(self, record: object) -> int:
        """The unit whose earlier records this one is most like."""
        raise NotImplementedError

    def write(self, record: object, row: "RowWriter", values: list[int]) -> None:
        """Encodes `record` into `values`, as one code for each column."""
        raise NotImplementedError

    def read(self, row: "RowReader", values: list[int]) -> object:
        """The record that the codes in `values` stand for."""
        raise NotImplementedError


@final
class RowWriter:
    """Gives the code for a value, and enters in the section whatever the code refers to."""

    def __init__(
        self, section: SectionWriter, length_steps: float, amount_steps: float, exact: bool
    ) -> None:
        self._exact: Final = exact
        self.section: Final = section
        self._length = length_steps
        self._amount = amount_steps
        self._lists: dict[tuple[object, ...], int] = {}

    def _code(self, value: float, steps: float) -> int:
        return self.section.exact(value) if self._exact else quantize(value, steps)

    def length(self, value: float) -> int:
        """The code for a coordinate or a distance, in the game's units."""
        return self._code(value, self._length)

    def amount(self, value: float) -> int:
        """The code for an amount in points, such as damage or gold."""
        return self._code(value, self._amount)

    def health(self, value: float) -> int:
        """The last sliver of health is the difference between alive and dead."""
        least = 1.0 / self._amount
        return self.amount(least if 0.0 < value < least and not self._exact else value)

    def moment(self, value: float) -> int:
        """The code for a time in seconds, to the millisecond unless the replay is exact."""
        return self._code(value, MOMENT)

    def fine(self, value: float) -> int:
        """The code for a fractional number, to 1/10,000 unless the replay is exact."""
        return self._code(value, FINE)

    def exact(self, value: float) -> int:
        """The code for a number that is stored without rounding."""
        return self.section.exact(value)

    def flag(self, value: bool) -> int:
        """The code for a boolean: 1 or 0."""
        return 1 if value else 0

    def string(self, text: str) -> int:
        """The code for a string, which is 0 for the empty one."""
        return self.section.string(text) if text else 0

    def strings(self, texts: tuple[str, ...]) -> int:
        """The code for a tuple of strings, which is 0 for the empty one."""
        return self.section.strings(texts)

    def term(self, member: Enum) -> int:
        """The code for a member of an enum."""
        return self.section.term(member)

    def records(self, records: tuple[object, ...], layout: RowLayout) -> int:
        """A list is a bundle of its records' rows."""
        index = self._lists.get(records) if records else 0
        if index is None:
            out: list[int] = []
            values = [0] * len(layout.columns)
            for record in records:
                layout.write(record, self, values)
                for value in values:
                    write_varint(out, value)
            index = self._lists[records] = self.section.bundle(out)
        return index


@final
class RowReader:
    """Gives the value for a code. `columns` are those that the replay was written with."""

    def __init__(
        self,
        section: SectionReader,
        length_steps: float,
        amount_steps: float,
        exact: bool,
        columns: dict[str, list[str]],
    ) -> None:
        self._exact: Final = exact
        self.section: Final = section
        self._length = length_steps
        self._amount = amount_steps
        self._columns = columns
        self._places: dict[str, list[int]] = {}
        self._lists: dict[str, dict[int, tuple[object, ...]]] = {name: {} for name in columns}

    def width(self, layout: RowLayout) -> int:
        """How many columns its stored rows have."""
        if layout.name not in self._columns:
            raise self.section.location.damaged(f"its header has no columns for a {layout.name}")
        return len(self._columns[layout.name])

    def places(self, layout: RowLayout) -> list[int]:
        """Where each of today's columns is in a stored row, or -1."""
        places = self._places.get(layout.name)
        if places is None:
            stored = self._columns[layout.name]
            places = [stored.index(name) if name in stored else -1 for name in layout.columns]
            self._places[layout.name] = places
        return places

    def _number(self, code: int, steps: float) -> float:
        return self.section.exact(code) if self._exact else dequantize(code, steps)

    def length(self, code: int) -> float:
        """The coordinate or distance for a code, in the game's units."""
        return self._number(code, self._length)

    def amount(self, code: int) -> float:
        """The amount for a code, in points."""
        return self._number(code, self._amount)

    def health(self, code: int) -> float:
        """The health for a code, in points."""
        return self._number(code, self._amount)

    def moment(self, code: int) -> float:
        """The time for a code, in seconds."""
        return self._number(code, MOMENT)

    def fine(self, code: int) -> float:
        """The fractional number for a code."""
        return self._number(code, FINE)

    def exact(self, code: int) -> float:
        """The unrounded number for a code."""
        return self.section.exact(code)

    def flag(self, code: int) -> bool:
        """The boolean for a code."""
        return code != 0

    def string(self, code: int) -> str:
        """The string for a code."""
        return self.section.string(code)

    def strings(self, code: int) -> tuple[str, ...]:
        """The tuple of strings for a code."""
        return self.section.strings(code)

    def term(self, code: int, members: dict[str, _Term]) -> _Term:
        """The enum member for a code, looked up by its value in `members`."""
        return self.section.term(members, code)

    def records(self, code: int, layout: RowLayout) -> tuple[object, ...]:
        """The nested records for a code, such as a unit's statuses."""
        if code == 0:
            return ()
        width = self.width(layout)
        known = self._lists[layout.name]
        records = known.get(code)
        if records is None:
            cursor = self.section.bundle(code, _RECORD_GROWTH)
            found: list[object] = []
            while cursor.has_more():
                found.append(layout.read(self, [cursor.varint() for _ in range(width)]))
            records = known[code] = tuple(found)
        return records
