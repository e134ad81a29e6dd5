"""Whole numbers in as few bytes as they need, and the error for bytes that make no sense."""

# mypyc: compile

from typing import Final, final

from gankai.errors import InputError, Problem
from gankai.replay import limits

_MAX_BITS: Final = limits.VARINT_BITS


@final
class FileLocation:
    """A part of a replay file, for errors to name."""

    def __init__(self, file: str, part: str) -> None:
        self.file: Final = file
        self.part: Final = part

    def damaged(self, cause: str) -> InputError:
        """An error, for the caller to raise, that says this part is damaged and why."""
        fix = "Copy the replay from its source again, or record the match again."
        return InputError(Problem(f"is damaged: {cause}", fix, self.file, self.part))


def write_varint(out: list[int], value: int) -> None:
    """Appends a number of 0 or more. Compiled code appends to a list faster than to a bytearray."""
    while value > 127:
        out.append(value & 127 | 128)
        value >>= 7
    out.append(value)


def zigzag(value: int) -> int:
    """Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3, so that small negatives stay short."""
    return value + value if value >= 0 else -1 - value - value


def unzigzag(value: int) -> int:
    """The inverse of `zigzag`."""
    return -1 - (value >> 1) if value & 1 else value >> 1


def write_signed(out: list[int], value: int) -> None:
    """Appends any whole number, as a zigzag varint."""
    write_varint(out, zigzag(value))


@final
class Cursor:
    """Reads varints and bytes from a stream. Past its end, it raises InputError."""

    def __init__(self, data: bytes, location: FileLocation) -> None:
        self.data: Final = data
        self.location: Final = location
        self.at = 0

    def has_more(self) -> bool:
        """Whether any bytes are left to read."""
        return self.at < len(self.data)

    def varint(self) -> int:
        """Reads an unsigned varint."""
        value = 0
        shift = 0
        while self.at < len(self.data) and shift < _MAX_BITS:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 127) << shift
            if byte < 128:
                return value
            shift += 7
        raise self.location.damaged("a number has no end")

    def signed(self) -> int:
        """Reads a signed, zigzag-encoded varint."""
        return unzigzag(self.varint())

    def count(self, most: int) -> int:
        """Reads an unsigned varint, and raises InputError if it is above `most`."""
        value = self.varint()
        if value > most:
            raise self.location.damaged(f"a count of {value:,} is over the limit of {most:,}")
        return value

    def read_bytes(self, size: int) -> bytes:
        """Reads the next `size` bytes."""
        if size > len(self.data) - self.at:
            raise self.location.damaged("a stream runs past the end of its block")
        self.at += size
        return self.data[self.at - size : self.at]
