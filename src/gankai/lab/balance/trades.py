"""How a change moved what a hero gives and takes in fights, which shows long before its wins do."""

import math
from collections.abc import Sequence
from statistics import fmean

from gankai.lab.balance.figures import Figure95
from gankai.lab.balance.win_model import Z_95, WinEstimate
from gankai.lab.match_record import MatchRecord

_FLOOR = 0.1
"""Health bars added to both sides of a ratio, so that a match with no fight has one."""
_IMAGINED, _USUAL_SPREAD = 4, 0.5
"""So many changes of about that size are added, so that a few alike never look like certainty."""


def trade_change(
    hero: str, matches: Sequence[MatchRecord], before: Sequence[MatchRecord], questions: int
) -> tuple[Figure95 | None, bool]:
    """The share by which its trade ratio rose on the same seeds, and whether that is clear.

    There is no figure in a game that sends no events of damage.
    """
    ratios = (
        (_log_ratio(hero, a), _log_ratio(hero, b)) for a, b in zip(matches, before, strict=True)
    )
    changes = [now - then for now, then in ratios if now is not None and then is not None]
    if not changes:
        return None, False
    mean, count = fmean(changes), len(changes)
    squares = sum((it - mean) ** 2 for it in changes) + _IMAGINED * _USUAL_SPREAD**2
    error = math.sqrt(squares / (count - 1 + _IMAGINED) / count)
    value, low, high = (round(math.expm1(mean + side * Z_95 * error), 4) for side in (0, -1, 1))
    figure = Figure95(games=count, value=value, low=low, high=high)
    return figure, WinEstimate(mean, error).is_clear(questions)


def _log_ratio(hero: str, match: MatchRecord) -> float | None:
    own = [it for it in (match.play.trades if match.play else ()) if it.hero == hero]
    given, taken = sum(abs(it.given) for it in own), sum(abs(it.taken) for it in own)
    return math.log((given + _FLOOR) / (taken + _FLOOR)) if own else None
