"""Ridge regression, linear or logistic, from samples to a model's file."""

from collections.abc import Mapping, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

import numpy as np
from msgspec import to_builtins
from msgspec.structs import replace
from numpy.typing import NDArray

from gankai.bots.jobs.model import Feature, Fit
from gankai.documents.writing import toml_text
from gankai.game import known

_ROUNDS = 6
"""Of Newton's method, which has settled by then."""

_DIGITS = 5
_Array = NDArray[np.float64]


class Sample(NamedTuple):
    """One training example: the features' values by name, and the value to predict."""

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
    columns = np.array(
        [
            [one.standard(x) if known(x := s.values[one.name]) else 0.0 for s in samples]
            for one in features
        ]
    ).reshape(len(features), len(samples))
    truths = np.array([sample.truth for sample in samples])
    ways = np.array([signs[one.name] for one in features])
    used = np.ones(len(features), bool)
    while True:
        design = np.vstack([np.ones(len(samples)), ways[used] @ columns[used], columns[used]])
        bias, shared, *own = _newton(design, truths, ridge, logistic)
        weights = np.zeros(len(features))
        weights[used] = ways[used] * shared + own
        if (weights * ways >= 0).all():
            break
        used[(weights * ways).argmin()] = False
    unit = columns / np.linalg.norm(columns, axis=1, keepdims=True)
    rows = zip(features, weights.round(_DIGITS), (unit @ unit.T).round(4).tolist(), strict=True)
    fitted = (replace(one, weight=float(w), correlations=tuple(row)) for one, w, row in rows)
    return Fit(round(float(bias), _DIGITS) + 0.0, tuple(fitted))


def as_toml(fit: Fit) -> str:
    """The text of a model's file."""
    return "# Written by `gankai fit`.\n" + toml_text({"version": 1, **to_builtins(fit)})


def _described(name: str, samples: Sequence[Sample]) -> Feature | None:
    """None for one that these games never showed, or never showed to vary."""
    seen = [x for sample in samples if known(x := sample.values[name])]
    spread = round(pstdev(seen), _DIGITS) if seen else 0.0
    return Feature(name, round(fmean(seen), _DIGITS) + 0.0, spread, 0.0, ()) if spread else None


def _newton(design: _Array, truths: _Array, ridge: float, logistic: bool) -> _Array:
    """A weight for each row of `design`. All but the first two are pulled towards 0."""
    weights = np.zeros(len(design))
    pulls = np.array([0.0, 0.0, *[ridge] * (len(design) - 2)])
    for _ in range(_ROUNDS if logistic else 1):
        said = (1 + np.tanh(weights @ design / 2)) / 2 if logistic else weights @ design
        slopes = said * (1 - said) if logistic else 1.0
        curvature = (design * slopes) @ design.T + np.diag(pulls + 1e-6)
        weights += np.linalg.solve(curvature, design @ (truths - said) - pulls * weights)
    return weights
