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
_BISECTIONS = 50
_OVERSHOOT = 0.583
"""How far a random walk lands past a boundary on average, in standard deviations of a step."""


class SprtResult(Struct, frozen=True, kw_only=True):
    """The state of a test between the mean scores `h0` and `h1`."""

    h0: float
    h1: float
    accepted: Literal["h0", "h1"] | None
    """None while the games do not settle it."""
    llr: float
    """The logarithm of how much likelier the games are under `h1` than under `h0`."""
    bound: float = BOUND
    """The test ends when `llr` is this far from 0."""


class Sprt:
    """A sequential probability ratio test of whether the score is `h0` or less, or `h1` or more."""

    def __init__(self, h0: float, h1: float) -> None:
        if not 0 < h0 < h1 < 1:
            cause = f"the test cannot tell a score of {h0:g} from one of {h1:g}"
            fix = "Give scores between 0 and 1, with h0 below h1, such as 0.5 and 0.55."
            raise InputError(Problem(cause, fix, place="h0 and h1"))
        self._seen: Counter[float] = Counter()
        self.verdict = SprtResult(h0=h0, h1=h1, accepted=None, llr=0.0)

    def add(self, score: float) -> SprtResult:
        """Takes one seed's mean score. Seeds must come in an order that was fixed beforehand."""
        self._seen[score] += 1
        h0, h1 = self.verdict.h0, self.verdict.h1
        llr = sum(self._seen[score] * step for score, step in self._steps().items())
        self.verdict = SprtResult(
            h0=h0, h1=h1, llr=llr, accepted=None if abs(llr) < BOUND else "h1" if llr > 0 else "h0"
        )
        return self.verdict

    def weights(self) -> dict[float, float]:
        """For each score that was added, the weight that takes the bias of stopping out of a mean.

        A test tends to stop on a lucky streak, so the scores that pushed it towards its verdict
        count for a little less than 1. The weights are those that turn the log-likelihood ratio
        into its unbiased estimate, and so they correct any figure as far as it goes with the score.
        """
        steps, count, llr = self._steps(), self._seen.total(), self.verdict.llr
        if len(steps) < 2:
            return dict.fromkeys(steps, 1.0)
        deviations = {score: step - llr / count for score, step in steps.items()}
        variance = sum(self._seen[score] * it**2 for score, it in deviations.items())
        if variance == 0:
            return dict.fromkeys(steps, 1.0)
        boundary = max(BOUND + _OVERSHOOT * math.sqrt(variance / count), abs(llr) * 1.001)
        slope = (_unbiased_total(llr, variance, boundary) - llr) / variance
        return {score: 1 + slope * deviation for score, deviation in deviations.items()}

    def _steps(self) -> dict[float, float]:
        """What one occurrence of each score adds to the log-likelihood ratio."""
        h0, h1 = (_evidence_against(it, self._seen) for it in (self.verdict.h0, self.verdict.h1))
        return {score: h0[score] - h1[score] for score in self._seen}


def _unbiased_total(end: float, variance: float, boundary: float) -> float:
    """The unbiased estimate of drift times duration, for Brownian motion stopped at ±`boundary`.

    It is the expected first step, given that the path came to `end` without touching a boundary.
    `variance` is that of the whole path. The sums are the method of images.
    """
    if variance > 4 * boundary**2:
        return 0.0  # So long a path has no drift to speak of, and the sums would cancel to noise.
    images = {n: end + 2 * n * boundary for n in range(-9, 10)}
    density = {n: math.exp((end**2 - at**2) / (2 * variance)) for n, at in images.items()}
    paths = sum(-it if n % 2 else it for n, it in density.items())
    return sum(images[n] * it for n, it in density.items()) / paths


def _evidence_against(mean: float, seen: Mapping[float, int]) -> dict[float, float]:
    """The log-likelihood that each score loses if the distribution on 0 to 1 has that mean."""
    # The likeliest one divides each frequency by 1 + tilt * (score - mean). At either end of the
    # tilt's range it also puts weight on a score of 0 or 1 that has not come up yet.
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(_BISECTIONS):
        tilt = (low + high) / 2
        slope = sum(n * (score - mean) / (1 + tilt * (score - mean)) for score, n in seen.items())
        low, high = (tilt, high) if slope > 0 else (low, tilt)
    return {score: math.log(1 + tilt * (score - mean)) for score in seen}
