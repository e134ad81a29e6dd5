"""From samples to a model's file. There are a dozen features at most, so plain Python will do."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from gankai.bots.jobs.model import Feature, Fit, chance_of, dot, solve
from gankai.documents.writing import toml_text
from gankai.game import known

_ROUNDS = 6
"""Of Newton's method, which has settled by then."""

_DIGITS = 5


class Sample(NamedTuple):
    values: Mapping[str, float]
    truth: float


def regress(
    samples: Sequence[Sample], signs: Mapping[str, int], ridge: float, *, logistic: bool
) -> Fit:
    """No weight has the wrong sign: one that only fits these samples' quirks is left at 0.

    `ridge` is how many samples' worth of belief there is that all features count alike. From a few
    matches, that makes a far better model than the belief that none counts.
    """
    features = [one for name in signs if (one := _described(name, samples))]
    columns = [
        [one.standard(x) if known(x := s.values[one.name]) else 0.0 for s in samples]
        for one in features
    ]
    truths = [sample.truth for sample in samples]
    ways = [signs[one.name] for one in features]
    used = list(range(len(features)))
    while True:
        alike = [sum(ways[at] * columns[at][row] for at in used) for row in range(len(samples))]
        chosen = [[1.0] * len(samples), alike, *(columns[at] for at in used)]
        bias, shared, *own = _newton(chosen, truths, ridge, logistic)
        weights = {at: ways[at] * shared + more for at, more in zip(used, own, strict=True)}
        worst = min(used, key=lambda at: weights[at] * ways[at], default=None)
        if worst is None or weights[worst] * ways[worst] >= 0:
            break
        used.remove(worst)
    lengths = [math.sqrt(dot(column, column)) for column in columns]
    fitted = (
        replace(
            one,
            weight=round(weights.get(at, 0.0), _DIGITS),
            correlations=tuple(
                round(dot(columns[at], other) / lengths[at] / length, 4)
                for other, length in zip(columns, lengths, strict=True)
            ),
        )
        for at, one in enumerate(features)
    )
    return Fit(round(bias, _DIGITS) + 0.0, tuple(fitted))


def as_toml(fit: Fit) -> str:
    return "# Written by `gankai fit`.\n" + toml_text({"version": 1, **to_builtins(fit)})


def _described(name: str, samples: Sequence[Sample]) -> Feature | None:
    """None for one that these games never showed, or never showed to vary."""
    seen = [x for sample in samples if known(x := sample.values[name])]
    spread = round(pstdev(seen), _DIGITS) if seen else 0.0
    return Feature(name, round(fmean(seen), _DIGITS) + 0.0, spread, 0.0, ()) if spread else None


def _newton(
    columns: list[list[float]], truths: list[float], ridge: float, logistic: bool
) -> list[float]:
    """The weights of all but the first two columns are pulled towards 0."""
    weights = [0.0] * len(columns)
    rows = list(zip(*columns, strict=True))
    pulls = [0.0, 0.0, *[ridge] * (len(columns) - 2)]
    for _ in range(_ROUNDS if logistic else 1):
        said = [chance_of(dot(row, weights)) if logistic else 0.0 for row in rows]
        slopes = [p * (1 - p) if logistic else 1.0 for p in said]
        errors = [truth - p for truth, p in zip(truths, said, strict=True)]
        scaled = ([x * slope for x, slope in zip(c, slopes, strict=True)] for c in columns)
        curvature = [[dot(one, other) for other in columns] for one in scaled]
        for at, pull in enumerate(pulls):
            curvature[at][at] += pull
        gradient = [dot(c, errors) - p * w for c, p, w in zip(columns, pulls, weights, strict=True)]
        weights = [w + d for w, d in zip(weights, solve(curvature, gradient, 1e-6), strict=True)]
    return weights
