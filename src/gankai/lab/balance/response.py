"""How a hero's win rate answers to its knobs, and the smallest setting that makes it a half."""

from collections.abc import Sequence

import numpy as np

from gankai.lab.balance.win_model import LineupResult, Roster, Vector, WinEstimate, contrast, design

_SPREAD = 0.5
"""Of one match's score."""
_OTHERS, _OWN = 0.08, 0.25
"""How far from a half the win rates are thought to be before any match: the rest's, and its own."""
_SLOPE_SPREAD = 0.15
"""Likewise how far off a knob's usual slope may be. One error is all knobs', and one is its own."""
_LEAST_SLOPE = 0.02
"""Which way a knob works is known, so a slope below this is taken for noise."""
_BISECTIONS = 60


class KnobResponse:
    """A Bayesian linear fit, in which every match has a setting of its own."""

    def __init__(
        self,
        roster: Roster,
        hero: str,
        outcomes: Sequence[LineupResult],
        settings: Sequence[Sequence[float]],
        usual_slopes: Sequence[float],
    ) -> None:
        rows, own, knobs = design(roster, outcomes), list(roster).index(hero), len(settings[0])
        self._against_rest = contrast(roster, hero, roster, rows)
        rows = np.hstack([rows, rows[:, [own]] * np.array(settings)])
        spreads = [_OWN if it == hero else _OTHERS for it in roster] + [_OTHERS]
        prior = np.diag(np.square([*spreads, *[_SLOPE_SPREAD] * knobs]))
        prior[-knobs:, -knobs:] += _SLOPE_SPREAD**2
        believed = np.array([0.0] * len(spreads) + list(usual_slopes))
        surprises = np.array([it.score - 0.5 for it in outcomes]) - rows @ believed
        self._covariance = np.linalg.inv(np.linalg.inv(prior) + rows.T @ rows / _SPREAD**2)
        self._weights = believed + self._covariance @ rows.T @ surprises / _SPREAD**2
        self.slopes: Vector = np.maximum(self._weights[-knobs:], _LEAST_SLOPE)

    def at(self, setting: Sequence[float]) -> WinEstimate:
        """The hero's win rate less a half, at that setting."""
        row = np.concatenate([self._against_rest, setting])
        return WinEstimate(float(row @ self._weights), float(np.sqrt(row @ self._covariance @ row)))

    def smallest(self, spans: Sequence[tuple[float, float]], near: Sequence[float]) -> list[float]:
        """The setting with the least sum of squares that gives a half, or else comes nearest.

        That moves each knob in proportion to its slope. `near` is where the fit is surest.
        """
        lows, highs = np.array(spans).T
        surplus = self.at(near).value - self.slopes @ np.array(near)
        far = np.abs(spans).max() / _LEAST_SLOPE
        low, high = -far, far
        for _ in range(_BISECTIONS):
            middle = (low + high) / 2
            is_over = surplus + self.slopes @ np.clip(middle * self.slopes, lows, highs) > 0
            low, high = (low, middle) if is_over else (middle, high)
        return [round(float(it), 4) for it in np.clip(low * self.slopes, lows, highs)]
