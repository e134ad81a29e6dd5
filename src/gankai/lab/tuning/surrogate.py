"""The tuning's surrogate models: Gaussian processes, fitted to noisy measurements.

A few games say little about one setting. But the effects of parameters mostly add up, so every
game tells of each parameter, whatever the others were. And a game tells more than who won it.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[np.float64]
Points = Sequence[Sequence[float]]
"""Each has a position from 0 to 1 for every parameter."""
Estimates = list[tuple[float, float]]
"""At each point, a value and its standard error."""

_LENGTH_SCALE = 0.5
"""How far along a parameter's range one score tells of another."""
_LENGTH_SCALES = (0.3, 0.5, 1.0)
"""The same for a rate. Rates are steady enough to choose."""
_CONSTANT, _ADDITIVE, _INTERACTION = 4.0, 3.0, 0.3
"""Variances before any game: of the whole surface's height, of the sum of what the parameters do
alone, and of what they do only together."""
_WEIGHT = 0.5
"""The same, of the log-odds that one standard deviation of a lead is worth."""
_OWN_PARTS = (1.0, 0.3, 0.1, 0.03)
"""Shares of the parameters' effects that the leads may leave unexplained."""
_NEWTON_STEPS = 8
_ROUGHNESS = 0.01
"""The variance, in log-odds, of what no smooth surface follows. It matters only in long trials."""
_AMPLITUDES = (1.0, 0.3, 0.1, 0.03, 0.01)
"""How much of those variances a rate may have: the parameters may do nothing to it."""
_NOISES = (0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.85, 1.0)
"""Shares of the rates' variance that may be luck."""


class RateModel:
    """A Gaussian process over a rate, such as faults per match. It fits its own noise level."""

    def __init__(self, points: Points, rates: Sequence[float]) -> None:
        self._points = np.array(points)
        self._mean, self._spread = float(np.mean(rates)), float(np.std(rates))
        values = (np.array(rates) - self._mean) / (self._spread or 1.0)
        _, self._length_scale, self._amplitude, noise = min(
            choice
            for length_scale in _LENGTH_SCALES
            for choice in self._choices(values, length_scale)
        )
        self._fit = _Posterior(values, self._covariance(self._points) + noise * np.eye(len(rates)))

    def at(self, points: Points) -> Estimates:
        """The predicted rate at each point, with its standard error."""
        values, errors = self.standard(np.array(points))
        return _listed(self._mean + self._spread * values, self._spread * errors)

    def standard(self, points: _Array) -> tuple[_Array, _Array]:
        """The same, in standard deviations from the measurements' mean."""
        values, explained = self._fit.at(self._covariance(points))
        errors = np.sqrt(
            np.maximum(self._amplitude * (_CONSTANT + _ADDITIVE + _INTERACTION) - explained, 0)
        )
        return values, errors * bool(self._spread)

    def _covariance(self, points: _Array) -> _Array:
        return self._amplitude * (_CONSTANT + _kernel(points, self._points, self._length_scale))

    def _choices(
        self, values: _Array, length_scale: float
    ) -> Iterator[tuple[float, float, float, float]]:
        """Each a misfit, as `_Posterior` has it, and its length scale, amplitude and noise."""
        spreads, axes = np.linalg.eigh(
            _CONSTANT + _kernel(self._points, self._points, length_scale)
        )
        squares = (values @ axes) ** 2
        for amplitude, noise in product(_AMPLITUDES, _NOISES):
            variances = amplitude * spreads + noise
            misfit = float((squares / variances + np.log(variances)).sum())
            yield round(misfit, 6), length_scale, amplitude, noise


class ScoreModel:
    """A Gaussian process over the log-odds of scores, each measured in `games` games.

    A win is one coin flip, and `leads` in gold or kills are far steadier. So the log-odds are a
    weighted sum of those surfaces, and one of their own. The wins alone decide the weights, and how
    much is left to that last surface: a lead that wins no games counts for nothing.
    """

    def __init__(
        self, points: Points, scores: Sequence[float], games: int, leads: Sequence[RateModel] = ()
    ) -> None:
        self._points, self._leads = np.array(points), list(leads)
        self._fit_weights(np.array(scores), games)
        # Leads go together, so chance can make one seem harmful and another twice as good.
        while (self._weights < 0).any():
            del self._leads[self._weights.argmin()]
            self._fit_weights(np.array(scores), games)

    def _fit_weights(self, scores: _Array, games: int) -> None:
        self._known = known = self._leads_at(self._points)[0]
        shared, own = _CONSTANT + _WEIGHT * known @ known.T, _kernel(self._points, self._points)
        # One linearisation serves for all, so that their likelihoods can be compared.
        values, noises = _linearised(shared + own, scores, games)
        fits = {part: _Posterior(values, shared + part * own + noises) for part in _OWN_PARTS}
        self._part = min(fits, key=lambda part: fits[part].misfit) if known.any() else 1.0
        self._fit = fits[self._part]
        self._weights = self._fit.at(_WEIGHT * known.T)[0].round(6)

    def at(self, points: Points) -> Estimates:
        """The predicted score at each point, with its standard error."""
        asked = np.array(points)
        leads, lead_errors = self._leads_at(asked)
        own = self._part * _kernel(asked, self._points)
        odds, explained = self._fit.at(_CONSTANT + _WEIGHT * leads @ self._known.T + own)
        whole = (
            _CONSTANT + _WEIGHT * (leads * leads).sum(1) + self._part * (_ADDITIVE + _INTERACTION)
        )
        errors = np.sqrt(np.maximum(whole - explained, 0) + (lead_errors @ self._weights) ** 2)
        return _listed(_sigmoid(odds), (_sigmoid(odds + errors) - _sigmoid(odds - errors)) / 2)

    def _leads_at(self, points: _Array) -> tuple[_Array, _Array]:
        """Their values and their errors, with a row for each point."""
        found = np.array([lead.standard(points) for lead in self._leads])
        values, errors = found.reshape(len(self._leads), 2, len(points)).transpose(1, 2, 0)
        return values, errors


class _Posterior:
    def __init__(self, values: _Array, covariance: _Array) -> None:
        self._values, self._inverse = values, np.linalg.inv(covariance)
        self.misfit = float(values @ self._inverse @ values + np.linalg.slogdet(covariance)[1])
        """Minus twice the logarithm of the likelihood, but for a constant."""

    def at(self, cross: _Array) -> tuple[_Array, _Array]:
        """From covariances with the measurements: estimates, and the variance that they explain."""
        weights = cross @ self._inverse
        return weights @ self._values, (weights * cross).sum(1)


def _linearised(kernel: _Array, scores: _Array, games: int) -> tuple[_Array, _Array]:
    """Scores as measurements of the log-odds, and the covariance of their noise."""
    odds = np.zeros(len(scores))
    for _ in range(_NEWTON_STEPS):
        expected = _sigmoid(odds)
        slope = expected * (1 - expected)
        values = odds + (scores - expected) / slope
        noises = np.diag(1 / (games * slope) + _ROUGHNESS)
        odds = kernel @ np.linalg.solve(kernel + noises, values)
    return values, noises


def _kernel(these: _Array, those: _Array, length_scale: float = _LENGTH_SCALE) -> _Array:
    """Matérn's 5/2, along each parameter."""
    distance = np.sqrt(5) * np.abs(these.T[:, :, None] - those.T[:, None, :]) / length_scale
    each = (1 + distance + distance * distance / 3) * np.exp(-distance)
    kernel: _Array = _ADDITIVE * each.mean(0) + _INTERACTION * each.prod(0)
    return kernel


def _sigmoid(odds: _Array) -> _Array:
    share: _Array = 1 / (1 + np.exp(-np.clip(odds, -12, 12)))
    return share


def _listed(values: _Array, errors: _Array) -> Estimates:
    """Rounded, so that another machine's last digits hardly ever change a choice."""
    return list(zip(values.round(6).tolist(), errors.round(6).tolist(), strict=True))
