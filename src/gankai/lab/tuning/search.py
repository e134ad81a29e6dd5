"""Chooses the settings to try, and in the end the best. It plays no match itself.

Optuna's TPE proposes settings near those that did well. Given raw scores of a few games it would
chase luck, so it is given each setting's estimate from a surface through all the games so far.
"""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import optuna
from optuna.distributions import BaseDistribution, FloatDistribution

from gankai.bots.params.declare import Value
from gankai.lab.tuning.knobs import Knob
from gankai.lab.tuning.surface import Rates, Scores

Setting = tuple[Value, ...]
"""A value for each knob."""

_BLIND_ROUNDS = 3
_SCATTER = 0.2
"""Of each range, for up to three knobs. More knobs share the same distance."""
_TRIES = 6
_STOPS = 100
_NO_GAIN = 0.005
"""Of score. A knob that gains no more than this is left where it was."""


class Outcome(NamedTuple):
    score: float
    faults: tuple[float, ...]
    """A match, for each limit."""
    leads: tuple[float, ...] = ()
    """Whatever else may tell how well the games went."""


class Search:
    def __init__(
        self,
        knobs: Sequence[Knob],
        games: int,
        target: float | None,
        limits: Sequence[float],
        seed: int,
    ) -> None:
        """`games` are those of one trial. With no `target` for the score, higher is better."""
        self._games = games
        self._knobs, self._target, self._limits, self._seed = knobs, target, limits, seed
        self._settings: list[Setting] = []
        self._outcomes: list[Outcome] = []
        self._surfaces: list[Scores | Rates] = []
        self._rounds = 0
        optuna.logging.set_verbosity(optuna.logging.ERROR)

    def ask(self, count: int) -> list[Setting]:
        """One round's settings. The same outcomes always lead to the same ones."""
        seed = (self._seed * 1000 + self._rounds) % 2**32
        space: dict[str, BaseDistribution] = {it.key: FloatDistribution(0, 1) for it in self._knobs}
        if self._rounds < _BLIND_ROUNDS:
            study = optuna.create_study(sampler=optuna.samplers.RandomSampler(seed))
            settings = [self._setting(study.ask(space).params) for _ in range(count)]
            return settings if self._rounds else [self._start, *settings[1:]]
        # With few candidates to choose from, TPE huddles less.
        sampler = optuna.samplers.TPESampler(
            seed=seed, multivariate=True, n_startup_trials=0, n_ei_candidates=2, constant_liar=False
        )
        study = optuna.create_study(sampler=sampler)
        losses = self._losses(self._settings, doubt=-1.0)
        for setting, loss in zip(self._settings, losses, strict=True):
            params = dict(zip(space, self._place(setting), strict=True))
            study.add_trial(optuna.create_trial(params=params, distributions=space, value=loss))
        random = Random(seed)
        return [self._near(study.ask(space).params, random) for _ in range(count)]

    def tell(self, settings: Sequence[Setting], outcomes: Sequence[Outcome]) -> None:
        self._settings += settings
        self._outcomes += outcomes
        self._rounds += 1
        places = list(map(self._place, self._settings))
        scores, *faults = zip(*((it.score, *it.faults) for it in self._outcomes), strict=True)
        leads = [Rates(places, it) for it in zip(*(it.leads for it in self._outcomes), strict=True)]
        self._surfaces = [Scores(places, scores, self._games, leads)]
        self._surfaces += [Rates(places, rates) for rates in faults]

    def best(self) -> Setting:
        """The best that is well known, and not the luckiest."""
        losses = self._losses(self._settings, doubt=1.0)
        best = self._settings[losses.index(min(losses))]
        # No trial need have had the best value of every knob at once.
        for at, knob in enumerate(self._knobs):
            values = (best[at], *(knob.value(step / _STOPS) for step in range(_STOPS + 1)))
            line = [(*best[:at], value, *best[at + 1 :]) for value in values]
            losses = self._losses(line, doubt=1.0)
            best = line[losses.index(min(losses))]
        [least] = self._losses([best], doubt=1.0, of_score=False)
        for at, start in enumerate(self._start):
            plainer = (*best[:at], start, *best[at + 1 :])
            if self._losses([plainer], doubt=1.0, of_score=False)[0] <= least + _NO_GAIN:
                best = plainer
        return best

    @property
    def _start(self) -> Setting:
        """As near to the profile as the ranges allow."""
        return tuple(it.declared.type(min(max(it.start, it.low), it.high)) for it in self._knobs)

    def _near(self, proposed: Mapping[str, float], random: Random) -> Setting:
        """A surface needs slopes to tell where the top is."""
        scatter = _SCATTER * math.sqrt(min(1, 3 / len(self._knobs)))
        tries = []
        for _ in range(_TRIES):
            positions = {key: random.gauss(at, scatter) for key, at in proposed.items()}
            # One knob goes anywhere, or bad luck in the first rounds would rule its top out.
            positions[random.choice(self._knobs).key] = random.random()
            tries.append(self._setting(positions))
        losses = self._losses(tries, doubt=-2.0)
        return tries[losses.index(min(losses))]

    def _setting(self, positions: Mapping[str, float]) -> Setting:
        return tuple(it.value(min(max(positions[it.key], 0.0), 1.0)) for it in self._knobs)

    def _place(self, setting: Setting) -> list[float]:
        return [min(it.position(at), 1.0) for it, at in zip(self._knobs, setting, strict=True)]

    def _losses(
        self, settings: Sequence[Setting], doubt: float, of_score: bool = True
    ) -> list[float]:
        """`doubt` is how many standard errors count against a setting. Below 0, it explores.

        It always applies to the rates of faults, and to the score only with `of_score`.
        """
        places = list(map(self._place, settings))
        estimates = (surface.at(places) for surface in self._surfaces)
        losses = []
        for (score, error), *faults in zip(*estimates, strict=True):
            miss = 1 - score if self._target is None else abs(score - self._target)
            excess = sum(
                max(0.0, rate + doubt * rate_error - most) / (most + 1)
                for (rate, rate_error), most in zip(faults, self._limits, strict=True)
            )
            # Any setting within the limits is better than any outside them.
            losses.append(2 + excess if excess > 1e-3 else miss + doubt * error * of_score)
        return losses
