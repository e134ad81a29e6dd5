"""A fitted weighted sum of features, which still answers when a game lacks some of them."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from gankai.documents import Document, convert
from gankai.errors import InputError, Problem, suggest
from gankai.game import known

MOST_SPREADS = 4.0
"""A feature farther than this from its mean counts as this far: the fit saw nothing like it."""

_JITTER = 0.01
"""Added to each variance, so that two features that always agree can be told apart."""

_Number = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Feature(Struct, frozen=True, forbid_unknown_fields=True):
    """One input of a model, with its mean and standard deviation in the fitted data."""

    name: str
    mean: _Number
    spread: Annotated[float, Meta(ge=1e-9, le=1e6)]
    weight: _Number
    """For each `spread` from the `mean`."""
    correlations: tuple[Annotated[float, Meta(ge=-1, le=1)], ...]
    """With each feature of the model, in order."""

    def standard(self, value: float) -> float:
        """The value in standard deviations from the mean, up to `MOST_SPREADS`."""
        return max(-MOST_SPREADS, min(MOST_SPREADS, (value - self.mean) / self.spread))


class Fit(Struct, frozen=True, forbid_unknown_fields=True):
    """A model's file."""

    bias: _Number
    features: Annotated[tuple[Feature, ...], Meta(max_length=64)]
    fitted_on: str = ""


class Model:
    """A linear model over standardised features. Call it with their values by name."""

    def __init__(self, fit: Fit) -> None:
        self.fit = fit
        self._weights: dict[tuple[int, ...], list[float]] = {}

    def __call__(self, values: Mapping[str, float]) -> float:
        """A feature that is absent or unknown is taken to be what the others suggest."""
        features = self.fit.features
        present = tuple(
            at for at, one in enumerate(features) if one.name in values and known(values[one.name])
        )
        if present not in self._weights:
            self._weights[present] = self._passed_on(present)
        total = self.fit.bias
        for at, weight in zip(present, self._weights[present], strict=True):
            total += weight * features[at].standard(values[features[at].name])
        return total

    def _passed_on(self, present: tuple[int, ...]) -> list[float]:
        """Each missing feature's weight goes to those from which it is best predicted."""
        features = self.fit.features
        missing = [at for at in range(len(features)) if at not in present]
        among = [[features[a].correlations[b] for b in present] for a in present]
        owed = [
            dot(
                [features[a].correlations[m] for m in missing],
                [features[m].weight for m in missing],
            )
            for a in present
        ]
        extra = solve(among, owed, _JITTER)
        return [features[at].weight + more for at, more in zip(present, extra, strict=True)]


def read_model(document: Document, names: Collection[str]) -> Model:
    """The model in a file, which may use the features in `names`. Raises InputError."""
    fit = convert(document, Fit)
    count = len(fit.features)
    problems: list[Problem] = []
    for at, one in enumerate(fit.features):
        if one.name not in names:
            cause, fix = f"'{one.name}' is no feature of this model", suggest(one.name, names)
            problems.append(document.problem(["features", at, "name"], cause, fix))
        if len(one.correlations) != count:
            cause = f"has {len(one.correlations)} numbers for {count} features"
            place = ("features", at, "correlations")
            problems.append(document.problem(place, cause, "Write the file with gankai fit."))
    if not problems:
        try:
            solve([one.correlations for one in fit.features], [0.0] * count, _JITTER / 2)
        except ArithmeticError:
            cause, fix = "no data could have these correlations", "Write the file with gankai fit."
            problems.append(document.problem(["features"], cause, fix))
    if problems:
        raise InputError(*problems)
    return Model(fit)


def chance_of(lead: float) -> float:
    """The probability for a lead in log-odds."""
    return (1 + math.tanh(lead / 2)) / 2


def dot(a: Sequence[float], b: Sequence[float]) -> float:
    """Not `sum`, which rounds differently from Python 3.12 on, and so would change matches."""
    total = 0.0
    for x, y in zip(a, b, strict=True):
        total += x * y
    return total


def solve(matrix: Sequence[Sequence[float]], right: Sequence[float], ridge: float) -> list[float]:
    """For a symmetric matrix, of which the upper half is read, with `ridge` on its diagonal.

    Raises ArithmeticError unless that is positive definite.
    """
    size = len(right)
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for at, row in enumerate(rows):
        row[at] += ridge
        if row[at] <= 0:
            raise ArithmeticError("the matrix is not positive definite")
        for below in range(at + 1, size):
            factor = row[below] / row[at]
            for column in range(below, size + 1):
                rows[below][column] -= factor * row[column]
    found: list[float] = []
    for at in reversed(range(size)):
        row = rows[at]
        found.insert(0, (row[size] - dot(row[at + 1 : size], found)) / row[at])
    return found
