"""A fitted weighted sum of features, which still answers when a game lacks some of them."""

import math
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from gankai.documents import Document, convert
from gankai.errors import InputError, Problem, suggest
from gankai.game import known

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

MOST_SPREADS = 4.0
"""A feature farther than this from its mean counts as this far: the fit saw nothing like it."""

_JITTER = 0.01
"""Added to each variance, so that two features that always agree can be told apart."""

_DIGITS = 6
"""Decimals kept of a solved weight. The last ones differ between machines, and matches must not."""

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
    """A fitted linear model as its file stores it: the bias and the features."""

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
        import numpy as np

        weights = np.array([one.weight for one in self.fit.features])
        missing = np.delete(np.arange(len(weights)), present)
        rows = _correlations(self.fit)[list(present)]
        among = rows[:, list(present)] + _JITTER * np.eye(len(present))
        extra = np.linalg.solve(among, rows[:, missing] @ weights[missing])
        return list(map(float, weights[list(present)] + extra.round(_DIGITS)))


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
    if not problems and not _has_possible_correlations(fit):
        cause, fix = "no data could have these correlations", "Write the file with gankai fit."
        problems.append(document.problem(["features"], cause, fix))
    if problems:
        raise InputError(*problems)
    return Model(fit)


def chance_of(lead: float) -> float:
    """The probability for a lead in log-odds."""
    return (1 + math.tanh(lead / 2)) / 2


def _correlations(fit: Fit) -> "NDArray[float64]":
    """The correlation matrix, made symmetric from its upper half."""
    import numpy as np  # Here, so that bots that use no model never load it.

    count = len(fit.features)
    given = np.array([one.correlations for one in fit.features], float).reshape(count, count)
    return np.triu(given) + np.triu(given, 1).T


def _has_possible_correlations(fit: Fit) -> bool:
    import numpy as np

    return bool((np.linalg.eigvalsh(_correlations(fit)) > -_JITTER / 2).all())
