"""The most that a replay may hold: far above real use, and low enough to refuse a bomb quickly."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

FILE_BYTES: Final = 512 * MEGABYTE
BLOCKS: Final = 100_000
BLOCK_BYTES: Final = 8 * MEGABYTE
"""One block, both as stored and inflated."""
INDEX_BYTES: Final = 32 * MEGABYTE
"""All that opening a replay inflates: the header, outlines, summaries and footer."""

FRAMES: Final = 1_000
"""In one chunk."""
ENTRIES: Final = 200_000
"""Strings, numbers or streams in one section, and reasons in one chunk."""
RECORDS: Final = 20_000
"""In one list of one frame: units, shots, events and so on."""
OUTLINE_NODES: Final = 100_000
NOTES: Final = 1_000
"""Remarks in one reason."""
VARINT_BITS: Final = 140
"""Room for a game whose ids are 128-bit handles."""
