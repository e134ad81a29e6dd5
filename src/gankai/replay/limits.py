"""The most that a replay may hold: far above real use, and low enough to refuse a bomb quickly."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

FILE_BYTES: Final = 512 * MEGABYTE
BLOCKS: Final = 100_000
BLOCK_BYTES: Final = 8 * MEGABYTE
"""One block, both as stored and inflated."""
INDEX_BYTES: Final = 32 * MEGABYTE
"""All that opening a replay inflates: the header, outlines, summaries and footer."""
INDEX_GROWTH: Final = 32
"""Beyond one block's worth, the index may be so many times the size of the file."""
INDEX_VALUES: Final = 500_000
"""In all its JSON, with one more for each byte of the file. Each can take 100 bytes in memory."""

LINE_BYTES: Final = 64 * MEGABYTE
"""One exported frame."""

FRAMES: Final = 1_000
"""In one chunk."""
ENTRIES: Final = 200_000
"""Strings, numbers or streams in one section, and reasons in one chunk."""
RECORDS: Final = 20_000
"""In one list of one frame: units, shots, events and so on."""
OUTLINE_NODES: Final = 100_000
OUTLINE_DEPTH: Final = 200
REASON_PARTS: Final = 1_000_000
"""Notes, rankings, marks, and their entries, points and units, in all the reasons of one chunk."""
REASON_TEXT: Final = 1_000_000
"""Characters in one reason, where each of its parts counts as 10 more."""
LIST_TEXT: Final = 100_000
"""Characters in one list of strings, such as items or remarks, with one more for each string."""
SECONDS: Final = 1e12
"""On the game's clock, either side of zero."""
VARINT_BITS: Final = 140
"""Room for a game whose ids are 128-bit handles."""
