"""The numbers of reasons: rounded as they are shown, and stored as the change since the last."""

# mypyc: compile

from typing import Final, final

from gankai.replay.section import SectionReader, SectionWriter
from gankai.replay.varints import Cursor, unzigzag, write_varint, zigzag

KEEP_EXACT: Final = 1 << 60
"""The code of a number that goes into the table of unrounded ones."""
_LARGEST: Final = 1e12

# A slot says which earlier number one is compared with: an owner times 8, plus one of these.
VALUE: Final = 0
OTHER: Final = 1
SCORE: Final = 2
MARK_VALUE: Final = 3
PRICE: Final = 4
SECONDS: Final = 5
CHANCE: Final = 6
HEALTH: Final = 7


def slot_of(owner: int, text: int) -> int:
    """The first slot of a node or a unit together with a string's index."""
    return (owner << 20 | text) * 8


def code_of(value: float) -> int:
    """A number as finely as it is shown: hundredths up to 10, tenths up to 100, then wholes."""
    size = abs(value)
    if not size < _LARGEST or 0.0 < size < 0.01:
        return KEEP_EXACT
    steps = size * 100.0 if size < 10.0 else size * 10.0 + 900.0 if size < 100.0 else size + 1800.0
    code = int(steps + 0.5)
    return -code if value < 0.0 else code


def _decoded(code: int) -> float:
    steps = float(abs(code))
    size = steps / 100 if steps < 1000 else (steps - 900) / 10 if steps < 1900 else steps - 1800
    return -size if code < 0 else size


@final
class NumberWriter:
    """Writes one speaker's numbers, and remembers the last code in each slot."""

    def __init__(self, section: SectionWriter) -> None:
        self._section: Final = section
        self._codes: Final[dict[int, int]] = {}

    def write(self, out: list[int], slot: int, value: float, code: int) -> None:
        """Appends the value's `code`, or with `KEEP_EXACT` the value itself."""
        if code == KEEP_EXACT:
            write_varint(out, self._section.exact(value) << 1 | 1)
            return
        change = code - self._codes.get(slot, 0)
        write_varint(out, zigzag(change) << 1)
        if change != 0:
            self._codes[slot] = code


@final
class NumberReader:
    """Reads what a `NumberWriter` wrote."""

    def __init__(self, section: SectionReader) -> None:
        self._section: Final = section
        self._codes: Final[dict[int, int]] = {}

    def read(self, cursor: Cursor, slot: int) -> float:
        """The next number of the stream, which belongs to that slot."""
        stored = cursor.varint()
        if stored & 1:
            return self._section.exact(stored >> 1)
        code = self._codes[slot] = self._codes.get(slot, 0) + unzigzag(stored >> 1)
        return _decoded(code)
