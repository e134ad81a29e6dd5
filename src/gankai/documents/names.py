"""How the names that users type are compared, and shown back to them."""

import unicodedata

from gankai.text import printable

_LONGEST_SHOWN = 60


def fold(name: str) -> str:
    """Normalises a name for comparing: no letter case, stray spaces or full-width letters."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def fold_keyword(name: str) -> str:
    """Like `fold`, for the words of a format, where `Max-HP` also means `max_hp`."""
    return fold(name).replace("-", "_").replace(" ", "_")


def excerpt(text: str) -> str:
    """Users' text for a message: short, and with anything invisible spelled out."""
    return printable(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "...")
