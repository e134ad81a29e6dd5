"""A time in a match, as people write it."""

import re
import unicodedata

from gankai.errors import InputError, Problem

_TIME = re.compile(r"(-?)(?:(\d{1,9}):(?=[0-5]\d(?!\d)))?(\d{1,12}(?:\.\d{1,9})?)")


def parse_clock(text: str, place: str = "--at") -> float:
    """The seconds in `7:32`, `7:32.5` or `452`. Raises InputError, located at `place`."""
    found = _TIME.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if found is None:
        fix = "Write minutes and seconds, as in 7:32, or seconds alone."
        raise InputError(Problem(f"{text[:60]!r} is not a time", fix, place=place))
    seconds = int(found[2] or 0) * 60 + float(found[3])
    return -seconds if found[1] else seconds
