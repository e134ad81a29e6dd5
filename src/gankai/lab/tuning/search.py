"""Chooses the parameter values to try, and in the end the best. It plays no match itself.

Optuna's TPE proposes candidates near those that did well. Given raw scores of a few games it would
chase luck, so it is given each one's estimate from a surrogate model of all the games so far.
"""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import optuna
from optuna.distributions import BaseDistribution, FloatDistribution

from gankai.bots.params.declare import Value
from gankai.lab.tuning.search_space import Dimension
from gankai.lab.tuning.surrogate import RateModel, ScoreModel

Candidate = tuple[Value, ...]
"""A value for each dimension."""

_RANDOM_ROUNDS = 3
_SCATTER = 0.2
"""The noise added to a proposal, as a share of each range. Past three dimensions it shrinks."""
_TRIES = 6
_LINE_SEARCH_STEPS = 100
_NO_GAIN = 0.005
"""Of score. A dimension that gains no more than this is left where it was."""


class TrialOutcome(NamedTuple):
    """What one candidate's games showed: its mean score, its faults and its leads."""

    score: float
    faults: tuple[float, ...]
    """Cases per match, for each limit."""
    leads: tuple[float, ...] = ()
    """Its leads in towers, gold and the like, which are less noisy than the score."""


class ParameterSearch:
    """An ask-and-tell optimiser of the score, within limits on faults."""

    def __init__(
        self,
        dimensions: Sequence[Dimension],
        games: int,
        target: float | None,
        limits: Sequence[float],
        seed: int,
    ) -> None:
        """`games` are those of one trial. With no `target` for the score, higher is better."""
        self._games = games
        self._dimensions, self._target, self._limits, self._seed = dimensions, target, limits, seed
        self._candidates: list[Candidate] = []
        self._outcomes: list[TrialOutcome] = []
        self._models: list[ScoreModel | RateModel] = []
        self._rounds = 0
        optuna.logging.set_verbosity(optuna.logging.ERROR)

    def ask(self, count: int) -> list[Candidate]:
        """One round's candidates. The same outcomes always lead to the same ones."""
        seed = (self._seed * 1000 + self._rounds) % 2**32
        space: dict[str, BaseDistribution] = {
            it.key: FloatDistribution(0, 1) for it in self._dimensions
        }
        if self._rounds < _RANDOM_ROUNDS:
            study = optuna.create_study(sampler=optuna.samplers.RandomSampler(seed))
            candidates = [self._candidate(study.ask(space).params) for _ in range(count)]
            return candidates if self._rounds else [self._start, *candidates[1:]]
        # With few candidates to choose from, TPE huddles less.
        sampler = optuna.samplers.TPESampler(
            seed=seed, multivariate=True, n_startup_trials=0, n_ei_candidates=2, constant_liar=False
        )
        study = optuna.create_study(sampler=sampler)
        losses = self._losses(self._candidates, caution=-1.0)
        for candidate, loss in zip(self._candidates, losses, strict=True):
            params = dict(zip(space, self._point(candidate), strict=True))
            study.add_trial(optuna.create_trial(params=params, distributions=space, value=loss))
        random = Random(seed)
        return [self._perturbed(study.ask(space).params, random) for _ in range(count)]

    def tell(self, candidates: Sequence[Candidate], outcomes: Sequence[TrialOutcome]) -> None:
        """Adds a round's outcomes, and fits the models again."""
        self._candidates += candidates
        self._outcomes += outcomes
        self._rounds += 1
        points = list(map(self._point, self._candidates))
        scores, *faults = zip(*((it.score, *it.faults) for it in self._outcomes), strict=True)
        leads = [
            RateModel(points, it) for it in zip(*(it.leads for it in self._outcomes), strict=True)
        ]
        self._models = [ScoreModel(points, scores, self._games, leads)]
        self._models += [RateModel(points, rates) for rates in faults]

    def best(self) -> Candidate:
        """The candidate whose pessimistic estimate is best, so that luck does not choose."""
        losses = self._losses(self._candidates, caution=1.0)
        best = self._candidates[losses.index(min(losses))]
        # No trial need have had the best value of every dimension at once.
        for at, dimension in enumerate(self._dimensions):
            values = (
                best[at],
                *(
                    dimension.value(step / _LINE_SEARCH_STEPS)
                    for step in range(_LINE_SEARCH_STEPS + 1)
                ),
            )
            line = [(*best[:at], value, *best[at + 1 :]) for value in values]
            losses = self._losses(line, caution=1.0)
            best = line[losses.index(min(losses))]
        [least] = self._losses([best], caution=1.0, of_score=False)
        for at, start in enumerate(self._start):
            plainer = (*best[:at], start, *best[at + 1 :])
            if self._losses([plainer], caution=1.0, of_score=False)[0] <= least + _NO_GAIN:
                best = plainer
        return best

    @property
    def _start(self) -> Candidate:
        """As near to the profile as the ranges allow."""
        return tuple(
            it.declared.type(min(max(it.start, it.low), it.high)) for it in self._dimensions
        )

    def _perturbed(self, proposed: Mapping[str, float], random: Random) -> Candidate:
        """A candidate near the proposal. The model needs spread-out samples to find a maximum."""
        scatter = _SCATTER * math.sqrt(min(1, 3 / len(self._dimensions)))
        tries = []
        for _ in range(_TRIES):
            positions = {key: random.gauss(at, scatter) for key, at in proposed.items()}
            # One dimension is uniform, or early bad luck could rule out its best value.
            positions[random.choice(self._dimensions).key] = random.random()
            tries.append(self._candidate(positions))
        losses = self._losses(tries, caution=-2.0)
        return tries[losses.index(min(losses))]

    def _candidate(self, positions: Mapping[str, float]) -> Candidate:
        return tuple(it.value(min(max(positions[it.key], 0.0), 1.0)) for it in self._dimensions)

    def _point(self, candidate: Candidate) -> list[float]:
        return [
            min(it.position(at), 1.0) for it, at in zip(self._dimensions, candidate, strict=True)
        ]

    def _losses(
        self, candidates: Sequence[Candidate], caution: float, of_score: bool = True
    ) -> list[float]:
        """`caution` is how many standard errors count against a candidate. Below 0, it explores.

        It always applies to the rates of faults, and to the score only with `of_score`.
        """
        points = list(map(self._point, candidates))
        estimates = (model.at(points) for model in self._models)
        losses = []
        for (score, error), *faults in zip(*estimates, strict=True):
            miss = 1 - score if self._target is None else abs(score - self._target)
            excess = sum(
                max(0.0, rate + caution * rate_error - most) / (most + 1)
                for (rate, rate_error), most in zip(faults, self._limits, strict=True)
            )
            # Any candidate within the limits is better than any outside them.
            losses.append(2 + excess if excess > 1e-3 else miss + caution * error * of_score)
        return losses
