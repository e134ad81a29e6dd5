"""The most that a client may send or hold: far above real use. docs/protocol.md lists them."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

MESSAGE_BYTES: Final = MEGABYTE
UNITS: Final = 1_000
SHOTS: Final = 2_000
EVENTS: Final = 5_000
"""In one observation, and as many rejections."""
LIST: Final = 64
"""A unit's statuses, tags, items or abilities, an order's changes, or a number's ranks."""
SHEETS: Final = 2_000
"""In each of a description's tables."""
NAME: Final = 200
SPEC: Final = 2_000
RESUME: Final = 256 * 1024
"""In characters, as are `NAME` and `SPEC`."""
HEROES: Final = 100
"""In one observation. The cost of a decision grows faster than their number."""
HERO_IDS: Final = 10_000
"""In one match, where illusions and replaced heroes come and go."""
SETTINGS: Final = 256
"""Profiles, levels and orders in force in one match."""
NEVER: Final = 1e12
"""JSON has no infinity, so a moment this late stands for it."""

MATCHES: Final = 40
"""For each worker: about half of a core, in 5v5 matches of ten whole observations a second."""
RATE: Final = 1_000
"""Messages a second from one client."""
BYTE_RATE: Final = 20 * MEGABYTE
IDLE_FRAME_RATE: Final = 200
"""Pings, pongs, and frames too small to be an observation, a second."""
UNREAD_BYTES: Final = MEGABYTE
"""Replies that wait for a client to read them, beyond what the operating system holds."""
ERRORS: Final = 100
"""Refused messages in a row."""
WARNINGS: Final = 20
"""In one match."""
UNOPENED: Final = 256
"""Connections that have no match yet."""
OPEN_SECONDS: Final = 10.0
PREPARING_SECONDS: Final = 10.0
"""Of CPU, to check an `open` and prepare its bots. Every other `open` waits meanwhile."""
HANG_SECONDS: Final = 2.0
"""That one match may keep its worker from the others. Well under the clients' patience."""
STRIKES: Final = 3
STRIKE_SECONDS: Final = 600.0
"""A match that has hung or crashed its worker `STRIKES` times in so long is refused."""
IDLE_SECONDS: Final = 600.0

RECORDING_BYTES: Final = 256 * MEGABYTE
RECORDINGS_MEGABYTES: Final = 10_240
RECORDINGS: Final = 10_000
