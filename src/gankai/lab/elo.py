"""Elo ratings from the scores of duels, with 95% intervals."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

_PSEUDOCOUNT = 0.5
"""Each pairing gets this much of a won seed and of a lost one, so that a sweep is finite."""
_BOOTSTRAP_SAMPLES = 1000
_MOST_ROUNDS = 1000
_SETTLED = 1e-4

Pair = tuple[int, int]


class EloRating(NamedTuple):
    """An Elo rating, and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def ratings(players: int, seeds: Mapping[Pair, Sequence[float]]) -> list[EloRating]:
    """Ratings that average 0. `seeds` holds, for each pair that met, the first's score by seed.

    The intervals are a Bayesian bootstrap over seeds, so games that share a seed stay together.
    """
    counts = {
        pair: [*sorted(Counter(scores).items()), (0.0, _PSEUDOCOUNT), (1.0, _PSEUDOCOUNT)]
        for pair, scores in seeds.items()
    }
    best = _fit({pair: _mean(seen) for pair, seen in counts.items()}, [0.0] * players)
    random = Random(0)
    draws = []
    for _ in range(_BOOTSTRAP_SAMPLES):
        reweighted = {
            pair: _mean([(score, random.gammavariate(n, 1)) for score, n in seen])
            for pair, seen in counts.items()
        }
        draws.append(_fit(reweighted, best))
    cuts = [quantiles(column, n=40) for column in zip(*draws, strict=True)]
    return [EloRating(value, cut[0], cut[-1]) for value, cut in zip(best, cuts, strict=True)]


def _mean(weighted: Sequence[tuple[float, float]]) -> float:
    mean = sum(score * n for score, n in weighted) / sum(n for _, n in weighted)
    return min(max(mean, 1e-9), 1 - 1e-9)


def _fit(scores: Mapping[Pair, float], start: Sequence[float]) -> list[float]:
    """The ratings at which each player's expected scores add up to its real ones."""
    strengths = [10 ** (rating / 400) for rating in start]
    results: list[list[tuple[int, float]]] = [[] for _ in start]
    for (a, b), score in scores.items():
        results[a].append((b, score))
        results[b].append((a, 1 - score))
    for _ in range(_MOST_ROUNDS):
        change = 0.0
        for player, games in enumerate(results):
            own, won, lost = strengths[player], 0.0, 0.0
            for rival, score in games:
                won += score * strengths[rival] / (own + strengths[rival])
                lost += (1 - score) / (own + strengths[rival])
            strengths[player] = won / lost
            change = max(change, abs(won / lost / own - 1))
        if change < _SETTLED:
            break
    fitted = [400 * math.log10(strength) for strength in strengths]
    middle = fmean(fitted)
    return [rating - middle for rating in fitted]
