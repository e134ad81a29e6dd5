"""The most that a replay may hold: far above real use, and low enough to refuse a bomb quickly."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

FILE_BYTES: Final = 512 * MEGABYTE
BLOCKS: Final = 100_000
BLOCK_BYTES: Final = 8 * MEGABYTE
"""One block, both as stored and inflated."""
INDEX_BYTES: Final = 32 * MEGABYTE
"""All that opening a replay inflates: the header, outlines, summaries and footer."""
INDEX_VALUES: Final = 500_000
"""In all its JSON, with one more for each byte of the file. Each can take 100 bytes in memory."""

GROWTH: Final = 32
"""The index, a decoded block and an exported line may grow by so many bytes for each byte of the
file. So a small file takes little memory, and a large, crowded match still opens."""

FRAMES: Final = 1_000
"""In one chunk."""
ENTRIES: Final = 200_000
"""Strings, numbers or streams in one section, and reasons in one chunk."""
RECORDS: Final = 20_000
"""In one list of one frame: units, shots, events and so on."""
COLUMNS: Final = 53
"""In one row, so that a mask of them fits a whole number of JavaScript."""
OUTLINE_NODES: Final = 100_000
OUTLINE_DEPTH: Final = 200
REASON_TEXT: Final = 1_000_000
"""Characters in one reason. Each part, such as a note, an option or a point, counts as 10 more."""
LIST_TEXT: Final = 100_000
"""Characters in one list of strings, such as items or remarks, with one more for each string."""
VARINT_BITS: Final = 140
"""Room for a game whose ids are 128-bit handles."""


def index_bytes(file_size: int) -> int:
    """The most bytes that opening a replay of this size may inflate."""
    return min(INDEX_BYTES, BLOCK_BYTES + GROWTH * file_size)


def decoded_bytes(file_size: int) -> int:
    """The memory that one chunk's frames may take once they are decoded, and its reasons too."""
    return min(512 * MEGABYTE, 64 * MEGABYTE + GROWTH * file_size)


def line_bytes(file_size: int) -> int:
    """The most bytes of one exported frame's units, and of its events."""
    return min(64 * MEGABYTE, 16 * MEGABYTE + GROWTH * file_size)
