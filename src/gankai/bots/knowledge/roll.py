"""Units by id. A dict would cost more than making the units does."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.bots.knowledge.seen import Seen


@final
@mypyc_attr(acyclic=True)
class Roll:
    """An open-addressed table with room for `most` units."""

    def __init__(self, most: int) -> None:
        # Odd, so that ids that step by a power of two still spread over it.
        self._size: Final = 2 * most + 1
        self._places: Final[list[Seen | None]] = [None] * self._size

    def add(self, unit: Seen) -> None:
        at = self._find(unit.id)
        self._places[at] = unit

    def get(self, id: int) -> Seen | None:
        return self._places[self._find(id)] if id >= 0 else None

    def _find(self, id: int) -> i64:
        size: i64 = self._size
        # Games count ids up, and runs of neighbours would make for long searches.
        at: i64 = id * 7919 % self._size
        while True:
            there = self._places[at]
            if there is None or there.id == id:
                return at
            at = at + 1 if at + 1 < size else 0
