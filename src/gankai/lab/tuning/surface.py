"""Smooth surfaces through noisy measurements: Gaussian processes.

A few games say little about one setting. But the effects of parameters mostly add up, so every
game tells of each parameter, whatever the others were.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[np.float64]
Places = Sequence[Sequence[float]]
"""Each has a position from 0 to 1 for every parameter."""
Estimates = list[tuple[float, float]]
"""At each place, a value and its standard error."""

_REACH = 0.5
"""How far along a parameter's range one measurement tells of another."""
_LEVEL, _ALONE, _TOGETHER = 4.0, 3.0, 0.3
"""Variances before any game: of the whole surface's height, of the sum of what the parameters do
alone, and of what they do only together."""
_NEWTON_STEPS = 8
_ROUGHNESS = 0.01
"""The variance, in log-odds, of what no smooth surface follows. It matters only in long trials."""
_NOISES = (0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.85, 1.0)
"""Shares of the rates' variance that may be luck."""


class Scores:
    """Shares of so many `games` each. It is their log-odds that add up."""

    def __init__(self, places: Places, scores: Sequence[float], games: int) -> None:
        odds = np.zeros(len(scores))
        likeness = _likeness(np.array(places), np.array(places))
        for _ in range(_NEWTON_STEPS):
            expected = _share(odds)
            slope = expected * (1 - expected)
            values = odds + (np.array(scores) - expected) / slope
            noises = 1 / (games * slope) + _ROUGHNESS
            odds = likeness @ np.linalg.solve(likeness + np.diag(noises), values)
        self._fit = _Fit(places, values, likeness + np.diag(noises))

    def at(self, places: Places) -> Estimates:
        odds, errors = self._fit.at(places)
        return _listed(_share(odds), (_share(odds + errors) - _share(odds - errors)) / 2)


class Rates:
    """Measurements whose noise must be told from the measurements themselves."""

    def __init__(self, places: Places, rates: Sequence[float]) -> None:
        self._mean, self._spread = float(np.mean(rates)), float(np.std(rates))
        values = (np.array(rates) - self._mean) / (self._spread or 1.0)
        likeness = _likeness(np.array(places), np.array(places))

        def misfit(covariance: _Array) -> float:
            """Minus twice the logarithm of the likelihood, but for a constant."""
            fit = values @ np.linalg.solve(covariance, values)
            return float(fit + np.linalg.slogdet(covariance)[1])

        covariances = (likeness + noise * np.eye(len(rates)) for noise in _NOISES)
        self._fit = _Fit(places, values, min(covariances, key=misfit))

    def at(self, places: Places) -> Estimates:
        values, errors = self._fit.at(places)
        return _listed(self._mean + self._spread * values, self._spread * errors)


class _Fit:
    def __init__(self, places: Places, values: _Array, covariance: _Array) -> None:
        self._places, self._values = np.array(places), values
        self._inverse = np.linalg.inv(covariance)

    def at(self, places: Places) -> tuple[_Array, _Array]:
        near = _likeness(np.array(places), self._places)
        weights = near @ self._inverse
        unexplained = _LEVEL + _ALONE + _TOGETHER - (weights * near).sum(1)
        return weights @ self._values, np.sqrt(np.maximum(unexplained, 0))


def _likeness(these: _Array, those: _Array) -> _Array:
    """Matérn's 5/2, along each parameter."""
    distance = np.sqrt(5) * np.abs(these.T[:, :, None] - those.T[:, None, :]) / _REACH
    each = (1 + distance + distance * distance / 3) * np.exp(-distance)
    likeness: _Array = _LEVEL + _ALONE * each.mean(0) + _TOGETHER * each.prod(0)
    return likeness


def _share(odds: _Array) -> _Array:
    share: _Array = 1 / (1 + np.exp(-np.clip(odds, -12, 12)))
    return share


def _listed(values: _Array, errors: _Array) -> Estimates:
    """Rounded, so that another machine's last digits hardly ever change a choice."""
    return list(zip(values.round(6).tolist(), errors.round(6).tolist(), strict=True))
