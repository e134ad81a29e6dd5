"""Smooth surfaces through noisy measurements: Gaussian processes.

A few games say little about one setting. But the effects of parameters mostly add up, so every
game tells of each parameter, whatever the others were. And a game tells more than who won it.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[np.float64]
Places = Sequence[Sequence[float]]
"""Each has a position from 0 to 1 for every parameter."""
Estimates = list[tuple[float, float]]
"""At each place, a value and its standard error."""

_REACH = 0.5
"""How far along a parameter's range one score tells of another."""
_REACHES = (0.3, 0.5, 1.0)
"""The same for a rate. Rates are steady enough to choose."""
_LEVEL, _ALONE, _TOGETHER = 4.0, 3.0, 0.3
"""Variances before any game: of the whole surface's height, of the sum of what the parameters do
alone, and of what they do only together."""
_WEIGHT = 0.5
"""The same, of the log-odds that one standard deviation of a lead is worth."""
_OWN_PARTS = (1.0, 0.3, 0.1, 0.03)
"""Shares of the parameters' effects that the leads may leave unexplained."""
_NEWTON_STEPS = 8
_ROUGHNESS = 0.01
"""The variance, in log-odds, of what no smooth surface follows. It matters only in long trials."""
_SIZES = (1.0, 0.3, 0.1, 0.03, 0.01)
"""How much of those variances a rate may have: the parameters may do nothing to it."""
_NOISES = (0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.85, 1.0)
"""Shares of the rates' variance that may be luck."""


class Rates:
    """Measurements whose noise must be told from the measurements themselves."""

    def __init__(self, places: Places, rates: Sequence[float]) -> None:
        self._places = np.array(places)
        self._mean, self._spread = float(np.mean(rates)), float(np.std(rates))
        values = (np.array(rates) - self._mean) / (self._spread or 1.0)
        _, self._reach, self._size, noise = min(
            choice for reach in _REACHES for choice in self._choices(values, reach)
        )
        self._fit = _Fit(values, self._near(self._places) + noise * np.eye(len(rates)))

    def at(self, places: Places) -> Estimates:
        values, errors = self.standard(np.array(places))
        return _listed(self._mean + self._spread * values, self._spread * errors)

    def standard(self, places: _Array) -> tuple[_Array, _Array]:
        """In standard deviations of the measurements, from their mean."""
        values, explained = self._fit.at(self._near(places))
        errors = np.sqrt(np.maximum(self._size * (_LEVEL + _ALONE + _TOGETHER) - explained, 0))
        return values, errors * bool(self._spread)

    def _near(self, places: _Array) -> _Array:
        return self._size * (_LEVEL + _likeness(places, self._places, self._reach))

    def _choices(self, values: _Array, reach: float) -> Iterator[tuple[float, float, float, float]]:
        """Each a misfit, as `_Fit` has it, and its reach, size and noise."""
        spreads, axes = np.linalg.eigh(_LEVEL + _likeness(self._places, self._places, reach))
        squares = (values @ axes) ** 2
        for size, noise in product(_SIZES, _NOISES):
            variances = size * spreads + noise
            misfit = float((squares / variances + np.log(variances)).sum())
            yield round(misfit, 6), reach, size, noise


class Scores:
    """Shares of so many `games` each. It is their log-odds that add up.

    A win is one coin flip, and `leads` in gold or kills are far steadier. So the log-odds are a
    weighted sum of those surfaces, and one of their own. The wins alone decide the weights, and how
    much is left to that last surface: a lead that wins no games counts for nothing.
    """

    def __init__(
        self, places: Places, scores: Sequence[float], games: int, leads: Sequence[Rates] = ()
    ) -> None:
        self._places, self._leads = np.array(places), list(leads)
        self._weigh(np.array(scores), games)
        # Leads go together, so chance can make one seem harmful and another twice as good.
        while (self._weights < 0).any():
            del self._leads[self._weights.argmin()]
            self._weigh(np.array(scores), games)

    def _weigh(self, scores: _Array, games: int) -> None:
        self._known = known = self._leads_at(self._places)[0]
        shared, own = _LEVEL + _WEIGHT * known @ known.T, _likeness(self._places, self._places)
        # One linearisation serves for all, so that their likelihoods can be compared.
        values, noises = _linearised(shared + own, scores, games)
        fits = {part: _Fit(values, shared + part * own + noises) for part in _OWN_PARTS}
        self._part = min(fits, key=lambda part: fits[part].misfit) if known.any() else 1.0
        self._fit = fits[self._part]
        self._weights = self._fit.at(_WEIGHT * known.T)[0].round(6)

    def at(self, places: Places) -> Estimates:
        asked = np.array(places)
        leads, doubts = self._leads_at(asked)
        own = self._part * _likeness(asked, self._places)
        odds, explained = self._fit.at(_LEVEL + _WEIGHT * leads @ self._known.T + own)
        whole = _LEVEL + _WEIGHT * (leads * leads).sum(1) + self._part * (_ALONE + _TOGETHER)
        errors = np.sqrt(np.maximum(whole - explained, 0) + (doubts @ self._weights) ** 2)
        return _listed(_share(odds), (_share(odds + errors) - _share(odds - errors)) / 2)

    def _leads_at(self, places: _Array) -> tuple[_Array, _Array]:
        """Their values and their errors, with a row for each place."""
        found = np.array([lead.standard(places) for lead in self._leads])
        values, errors = found.reshape(len(self._leads), 2, len(places)).transpose(1, 2, 0)
        return values, errors


class _Fit:
    def __init__(self, values: _Array, covariance: _Array) -> None:
        self._values, self._inverse = values, np.linalg.inv(covariance)
        self.misfit = float(values @ self._inverse @ values + np.linalg.slogdet(covariance)[1])
        """Minus twice the logarithm of the likelihood, but for a constant."""

    def at(self, near: _Array) -> tuple[_Array, _Array]:
        """From covariances with the measurements: estimates, and the variance that they explain."""
        weights = near @ self._inverse
        return weights @ self._values, (weights * near).sum(1)


def _linearised(likeness: _Array, scores: _Array, games: int) -> tuple[_Array, _Array]:
    """Scores as measurements of the log-odds, and the covariance of their noise."""
    odds = np.zeros(len(scores))
    for _ in range(_NEWTON_STEPS):
        expected = _share(odds)
        slope = expected * (1 - expected)
        values = odds + (scores - expected) / slope
        noises = np.diag(1 / (games * slope) + _ROUGHNESS)
        odds = likeness @ np.linalg.solve(likeness + noises, values)
    return values, noises


def _likeness(these: _Array, those: _Array, reach: float = _REACH) -> _Array:
    """Matérn's 5/2, along each parameter."""
    distance = np.sqrt(5) * np.abs(these.T[:, :, None] - those.T[:, None, :]) / reach
    each = (1 + distance + distance * distance / 3) * np.exp(-distance)
    likeness: _Array = _ALONE * each.mean(0) + _TOGETHER * each.prod(0)
    return likeness


def _share(odds: _Array) -> _Array:
    share: _Array = 1 / (1 + np.exp(-np.clip(odds, -12, 12)))
    return share


def _listed(values: _Array, errors: _Array) -> Estimates:
    """Rounded, so that another machine's last digits hardly ever change a choice."""
    return list(zip(values.round(6).tolist(), errors.round(6).tolist(), strict=True))
