"""A smooth surface through noisy measurements: a Gaussian process."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[np.float64]

_USUAL_REACH = 0.6
_REACHES = (0.15, 0.3, 0.6, 1.2, 2.4)
"""How far along a parameter's range one measurement may tell of another."""
_NOISES = (0.1, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99)
"""Shares of the measurements' variance that may be luck."""


class Surface:
    """A few games say little about one setting, but its neighbours' games say much."""

    def __init__(self, places: Sequence[Sequence[float]], measured: Sequence[float]) -> None:
        self._places = np.array(places)
        self._mean, self._spread = float(np.mean(measured)), float(np.std(measured))
        self._values = (np.array(measured) - self._mean) / (self._spread or 1.0)
        self._reaches = np.full(self._places.shape[1], _USUAL_REACH)
        self._noise = 0.7
        self._fit()
        self._inverse = np.linalg.inv(self._covariance(self._reaches, self._noise))

    def at(self, places: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
        """The estimate at each place, and its standard error."""
        near = (1 - self._noise) * _likeness(np.array(places), self._places, self._reaches)
        weights = near @ self._inverse
        estimates = self._mean + self._spread * (weights @ self._values)
        errors = self._spread * np.sqrt(np.maximum(1 - self._noise - (weights * near).sum(1), 0))
        # Rounded, so that another machine's last digits hardly ever change a choice.
        return list(zip(estimates.round(6).tolist(), errors.round(6).tolist(), strict=True))

    def _fit(self) -> None:
        """One setting at a time, to the value that best explains the measurements."""
        self._noise = min(_NOISES, key=lambda noise: self._misfit(self._reaches, noise))
        best = self._misfit(self._reaches, self._noise)
        for axis, reach in product(range(len(self._reaches)), _REACHES):
            tried = self._reaches.copy()
            tried[axis] = reach
            if (misfit := self._misfit(tried, self._noise)) < best - 1e-6:
                best, self._reaches = misfit, tried
        self._noise = min(_NOISES, key=lambda noise: self._misfit(self._reaches, noise))

    def _covariance(self, reaches: _Array, noise: float) -> _Array:
        likeness = _likeness(self._places, self._places, reaches)
        return (1 - noise) * likeness + noise * np.eye(len(likeness))

    def _misfit(self, reaches: _Array, noise: float) -> float:
        """Minus twice the logarithm of the posterior, but for a constant."""
        covariance = self._covariance(reaches, noise)
        fit = self._values @ np.linalg.solve(covariance, self._values)
        # Without evidence, a parameter is taken neither to be idle nor to be jagged.
        oddness = 2 * (np.log(reaches / _USUAL_REACH) ** 2).sum()
        return float(fit + np.linalg.slogdet(covariance)[1] + oddness)


def _likeness(these: _Array, those: _Array, reaches: _Array) -> _Array:
    """Matérn's 3/2, since a threshold can make a kink in a team's strength."""
    a, b = these / reaches, those / reaches
    squares = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
    distance = np.sqrt(3 * np.maximum(squares, 0))
    likeness: _Array = (1 + distance) * np.exp(-distance)
    return likeness
