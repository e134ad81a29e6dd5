"""Whole numbers in as few bytes as they need, and the error for bytes that make no sense."""

# mypyc: compile

from typing import Final, final

from gankai.errors import InputError, Problem
from gankai.replay import limits

_MOST_BITS: Final = limits.VARINT_BITS


@final
class Place:
    """A part of a replay file, for errors to name."""

    def __init__(self, file: str, part: str) -> None:
        self.file: Final = file
        self.part: Final = part

    def damaged(self, cause: str) -> InputError:
        fix = "Copy the replay from its source again, or record the match again."
        return InputError(Problem(f"is damaged: {cause}", fix, self.file, self.part))


def put(out: list[int], value: int) -> None:
    """Appends a number of 0 or more. Compiled code appends to a list faster than to a bytearray."""
    while value > 127:
        out.append(value & 127 | 128)
        value >>= 7
    out.append(value)


def zigzag(value: int) -> int:
    return value + value if value >= 0 else -1 - value - value


def unzigzag(value: int) -> int:
    return -1 - (value >> 1) if value & 1 else value >> 1


def put_signed(out: list[int], value: int) -> None:
    put(out, zigzag(value))


@final
class Cursor:
    """Reads a stream from its start."""

    def __init__(self, data: bytes, place: Place) -> None:
        self.data: Final = data
        self.place: Final = place
        self.at = 0

    def more(self) -> bool:
        return self.at < len(self.data)

    def take(self) -> int:
        value = 0
        shift = 0
        while self.at < len(self.data) and shift < _MOST_BITS:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 127) << shift
            if byte < 128:
                return value
            shift += 7
        raise self.place.damaged("a number has no end")

    def signed(self) -> int:
        return unzigzag(self.take())

    def count(self, most: int) -> int:
        value = self.take()
        if value > most:
            raise self.place.damaged(f"a count of {value:,} is over the limit of {most:,}")
        return value

    def piece(self, size: int) -> bytes:
        if size > len(self.data) - self.at:
            raise self.place.damaged("a stream runs past the end of its block")
        self.at += size
        return self.data[self.at - size : self.at]
