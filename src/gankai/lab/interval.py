"""A mean score with a 95% confidence interval that allows for paired games."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import NamedTuple

_TAIL = 0.025
_Z = NormalDist().inv_cdf(1 - _TAIL)


class ScoreInterval(NamedTuple):
    """An estimate from 0 to 1, and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def score_interval(groups: Sequence[Sequence[float]]) -> ScoreInterval:
    """The mean of scores from 0 to 1, where groups are independent but games within one are not.

    The two games of a seed are one group. If the line-up decides them, they cancel and the
    interval narrows; if they go the same way, they count as little more than one game.

    This is Agresti and Coull's interval, taken over groups: about two groups all won and two all
    lost are added to those seen. A few games, or a clean sweep, then never look like certainty.
    """
    games = sum(map(len, groups))
    points = sum(map(sum, groups))
    size = max(map(len, groups))
    pseudocount = _Z * _Z / 2
    weight = games + 2 * pseudocount * size
    centre = (points + pseudocount * size) / weight
    spread = sum((sum(group) - centre * len(group)) ** 2 for group in groups)
    spread += pseudocount * size**2 * (centre**2 + (1 - centre) ** 2)
    margin = _Z * math.sqrt(spread) / weight
    value = points / games
    # This share of all groups could be of a kind that has not come up once, at either extreme.
    unseen = 1 - _TAIL ** (1 / len(groups))
    # The margin goes round what was seen too: the imagined groups must not rule out a near sweep.
    low = min(min(value, centre) - margin, value * (1 - unseen))
    high = max(max(value, centre) + margin, value + (1 - value) * unseen)
    return ScoreInterval(value, max(0.0, low), min(1.0, high))


def weighted_score_interval(
    seeds: Mapping[int, Sequence[float]], weights: Mapping[int, float]
) -> ScoreInterval:
    """The `score_interval` of each seed's scores, corrected for early stopping by `weights`.

    The interval covers both the plain one and the plain one moved with the estimate. Moved alone,
    it would miss too often where the true score is far from the test's two.
    """
    value, low, high = score_interval(list(seeds.values()))
    excess = sum(
        (weights.get(seed, 1) - 1) * (sum(scores) - value * len(scores))
        for seed, scores in seeds.items()
    )
    shift = excess / sum(map(len, seeds.values()))
    ends = value + shift, low + min(shift, 0), high + max(shift, 0)
    return ScoreInterval(*(min(1.0, max(0.0, it)) for it in ends))
