"""A block of binary streams, with the strings, exact numbers and bundles that they refer to.

Each of those is stored once a section, so a stream names it by its index. A bundle is a short
stream that recurs: a list of items, a set of cooldowns, a path through a tree.
"""

# mypyc: compile

import json
import math
import struct
from contextlib import suppress
from enum import Enum
from typing import Final, TypeVar, final

from gankai.errors import InputError, Problem
from gankai.replay import limits
from gankai.replay.varints import Cursor, FileLocation, write_varint

_Term = TypeVar("_Term", bound=Enum)
_Entry = TypeVar("_Entry")
_ENTRY_BYTES: Final = 96
"""The memory for one string, number or stream of a table, beyond its content."""


@final
class SectionWriter:
    """Interns a block's strings, numbers and bundles. Each method returns the index."""

    def __init__(self) -> None:
        self._strings: dict[str, int] = {"": 0}
        self._bundles: dict[bytes, int] = {b"": 0}
        # A dict cannot tell these three apart from others, so they have fixed places.
        self._numbers: list[float] = [math.nan, 0.0, -0.0]
        self._number_indexes: dict[float, int] = {}
        self._terms: list[Enum] = []
        self._term_indexes: list[int] = []
        self._lists: dict[tuple[str, ...], int] = {}
        self.load = 0
        """Roughly the bytes written so far, by which a crowded chunk is ended early."""

    def string(self, text: str) -> int:
        """The string's index in the table of strings, to which it is added if new."""
        index = self._strings.get(text)
        if index is None:
            index = self._strings[text] = len(self._strings)
            self.load += 16 + len(text)
        return index

    def term(self, member: Enum) -> int:
        """An enum as its string, so that new members do not change what old replays mean."""
        # Hashing an enum runs Python code, and a chunk meets only a few.
        for position in range(len(self._terms)):
            if self._terms[position] is member:
                return self._term_indexes[position]
        index = self.string(member.value)
        self._term_indexes.append(index)
        self._terms.append(member)
        return index

    def exact(self, value: float) -> int:
        """The number's index in the table of unrounded numbers. NaN is 0."""
        if value != value:
            return 0
        if value == 0.0:
            return 1 if math.copysign(1.0, value) > 0.0 else 2
        index = self._number_indexes.get(value)
        if index is None:
            index = self._number_indexes[value] = len(self._numbers)
            self._numbers.append(value)
            self.load += 16
        return index

    def bundle(self, stream: list[int]) -> int:
        """The index of a short stream of bytes in the table of bundles."""
        data = bytes(stream)
        index = self._bundles.get(data)
        if index is None:
            index = self._bundles[data] = len(self._bundles)
            self.load += 16 + len(data)
        return index

    def strings(self, texts: tuple[str, ...]) -> int:
        """The index of the bundle that lists these strings. Raises InputError if too long."""
        if not texts:
            return 0
        index = self._lists.get(texts)
        if index is None:
            if sum([len(text) + 1 for text in texts]) > limits.LIST_TEXT:
                cause = f"a replay cannot hold the list that starts with {texts[0][:40]!a}"
                raise InputError(Problem(cause, f"Keep it under {limits.LIST_TEXT:,} characters."))
            stream: list[int] = []
            for text in texts:
                write_varint(stream, self.string(text))
            index = self._lists[texts] = self.bundle(stream)
        return index

    def pack(self, groups: list[list[bytes]]) -> bytes:
        """The block's bytes before compression: its tables, then these groups of streams."""
        strings = json.dumps(list(self._strings), separators=(",", ":")).encode()
        parts = [_varint(len(strings)), strings, _varint(len(self._numbers))]
        parts.append(struct.pack(f"<{len(self._numbers)}d", *self._numbers))
        for group in [list(self._bundles), *groups]:
            sizes: list[int] = []
            write_varint(sizes, len(group))
            for stream in group:
                write_varint(sizes, len(stream))
            parts.append(bytes(sizes))
            parts.extend(group)
        return b"".join(parts)


def _varint(value: int) -> bytes:
    out: list[int] = []
    write_varint(out, value)
    return bytes(out)


@final
class SectionReader:
    """Reads a block's tables, and keeps count of the memory that decoding the block takes."""

    def __init__(
        self, data: bytes, groups: int, location: FileLocation, memory: int, *, required: int = -1
    ) -> None:
        """`memory` is the most bytes that may be reserved.

        If `required` is given, the block may end after that many groups, and the rest are empty.
        """
        cursor = Cursor(data, location)
        self.location: Final = location
        self._memory: Final = memory
        self._reserved = 0
        self._strings: Final = self._read_strings(cursor)
        count = self._count(cursor)
        self._numbers: list[float] = list(struct.unpack(f"<{count}d", cursor.read_bytes(8 * count)))
        self._bundles: Final = self._read_group(cursor)
        self.groups: Final = [
            [] if 0 <= required <= group and not cursor.has_more() else self._read_group(cursor)
            for group in range(groups)
        ]
        self._lists: dict[int, tuple[str, ...]] = {}

    def reserve(self, size: int) -> None:
        """Counts bytes of memory before they are taken, and refuses the block past the limit."""
        self._reserved += size
        if self._reserved > self._memory:
            most = self._memory // limits.MEGABYTE
            raise self.location.damaged(
                f"decoding it would go over the limit of {most} MiB of memory"
            )

    def entry(self, table: list[_Entry], index: int) -> _Entry:
        """`table[index]`. Raises InputError if the index is out of range."""
        if index < 0 or index >= len(table):
            raise self.location.damaged(f"it refers to entry {index} of a table of {len(table)}")
        return table[index]

    def string(self, index: int) -> str:
        """The string at that index of the table of strings."""
        return self.entry(self._strings, index)

    def term(self, members: dict[str, _Term], index: int) -> _Term:
        """The enum member whose value is the string at that index."""
        text = self.string(index)
        member = members.get(text)
        if member is None:
            raise self.location.damaged(f"{text[:40]!a} is none of {', '.join(members)}")
        return member

    def exact(self, index: int) -> float:
        """The number at that index of the table of unrounded numbers."""
        return self.entry(self._numbers, index)

    def bundle(self, index: int, growth: int) -> Cursor:
        """`growth` is the bytes of memory that the caller keeps for each of the bundle's."""
        data = self.entry(self._bundles, index)
        if growth:
            self.reserve(2 * _ENTRY_BYTES + growth * len(data))
        return Cursor(data, self.location)

    def strings(self, index: int) -> tuple[str, ...]:
        """The strings that the bundle at that index lists."""
        texts = self._lists.get(index)
        if texts is None:
            cursor = self.bundle(index, 8)
            found: list[str] = []
            size = 0
            while cursor.has_more():
                found.append(self.string(cursor.varint()))
                size += len(found[-1]) + 1
                if size > limits.LIST_TEXT:
                    cause = f"a list is over the limit of {limits.LIST_TEXT:,} characters"
                    raise self.location.damaged(cause)
            texts = self._lists[index] = tuple(found)
        return texts

    def _count(self, cursor: Cursor) -> int:
        count = cursor.count(limits.ENTRIES)
        self.reserve(count * _ENTRY_BYTES)
        return count

    def _read_group(self, cursor: Cursor) -> list[bytes]:
        sizes = [cursor.varint() for _ in range(self._count(cursor))]
        return [cursor.read_bytes(size) for size in sizes]

    def _read_strings(self, cursor: Cursor) -> list[str]:
        data = cursor.read_bytes(cursor.varint())
        # The parser builds whatever it meets, so the text between the strings is checked first.
        bare = data.replace(b"\\\\", b"").replace(b'\\"', b"")
        count = bare.count(b'"') // 2
        if count > limits.ENTRIES:
            raise self.location.damaged(f"it has more strings than the limit of {limits.ENTRIES:,}")
        self.reserve(count * _ENTRY_BYTES + 4 * len(data))
        if b"".join(bare.split(b'"')[::2]) == b"[" + b"," * (count - 1) + b"]":
            with suppress(ValueError):
                strings: list[str] = json.loads(data.decode("ascii"))
                return strings
        raise self.location.damaged("its strings are not a JSON array of strings")
