"""A sequential test of a score, which may be looked at after every seed.

This is Wald's test with generalised likelihoods. Each hypothesis names only a mean, and gets the
likeliest distribution of a seed's score that has this mean. So nothing is assumed about draws, or
about how the two games of a pair hang together.
"""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from gankai.errors import InputError, Problem

ERROR_RATE = 0.05
"""The chance of either wrong answer."""
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
_HALVINGS = 50


class Verdict(Struct, frozen=True, kw_only=True):
    h0: float
    h1: float
    accepted: Literal["h0", "h1"] | None
    """None while the games do not settle it."""
    llr: float
    """The logarithm of how much likelier the games are under `h1` than under `h0`."""
    bound: float = BOUND
    """The test ends when `llr` is this far from 0."""


class Sprt:
    """Is the true score `h0` or less, or is it `h1` or more?"""

    def __init__(self, h0: float, h1: float) -> None:
        if not 0 < h0 < h1 < 1:
            cause = f"the test cannot tell a score of {h0:g} from one of {h1:g}"
            fix = "Give scores between 0 and 1, with h0 below h1, such as 0.5 and 0.55."
            raise InputError(Problem(cause, fix, place="h0 and h1"))
        self._seen: Counter[float] = Counter()
        self.verdict = Verdict(h0=h0, h1=h1, accepted=None, llr=0.0)

    def add(self, score: float) -> Verdict:
        """Takes one seed's mean score. Seeds must come in an order that was fixed beforehand."""
        self._seen[score] += 1
        h0, h1 = self.verdict.h0, self.verdict.h1
        llr = _evidence_against(h0, self._seen) - _evidence_against(h1, self._seen)
        self.verdict = Verdict(
            h0=h0, h1=h1, llr=llr, accepted=None if abs(llr) < BOUND else "h1" if llr > 0 else "h0"
        )
        return self.verdict


def _evidence_against(mean: float, seen: Mapping[float, int]) -> float:
    """The log-likelihood lost by holding the distribution, on 0 to 1, to that mean."""
    # The likeliest one divides each frequency by 1 + tilt * (score - mean). At either end of the
    # tilt's range it also puts weight on a score of 0 or 1 that has not come up yet.
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        slope = sum(n * (score - mean) / (1 + tilt * (score - mean)) for score, n in seen.items())
        low, high = (tilt, high) if slope > 0 else (low, tilt)
    return sum(n * math.log(1 + tilt * (score - mean)) for score, n in seen.items())
