"""Fits a player's level to their statistics, and checks it on matches that the fit has not seen."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from gankai.bots.jobs.model import Fit, Model
from gankai.bots.jobs.player_stats import STATISTICS, PlayerStats
from gankai.bots.jobs.takeover import estimate_skill
from gankai.bots.params.mates import MatesParams
from gankai.bots.world.game_info import GameInfo
from gankai.errors import InputError, Problem
from gankai.game import Description, Observation, Team
from gankai.lab.fitting.regression import Sample, regress
from gankai.lab.fitting.sources import FOLDS, TEAMS, mixed_skill_match, open_replay
from gankai.match.fixture import MatchSetup

TOLERANCE = 0.15
"""An estimate this near to the true skill is a good one."""

MINUTES = 8
"""Of each match that is played for a fit."""

_SAMPLE_TIMES = (180.0, 300.0, 470.0, 720.0, 1080.0, 1500.0)
"""Seconds of watching after which each player is a sample."""

_RIDGE = 10.0


class LevelAccuracy(Struct, frozen=True, kw_only=True):
    """How well the model predicts held-out matches: the keys of `gankai fit level --json`."""

    matches: int
    samples: int
    error: float
    """The mean distance from the true skill."""
    close: float
    """The share within 0.15 of it."""
    weights: dict[str, float]
    estimates: tuple[tuple[float, float], ...]
    """Each a true skill and its estimate."""


class _SampleCollector:
    """Watches every hero whose skill is known, from its own team's side."""

    def __init__(self, description: Description, skills: Mapping[int, float]) -> None:
        self._rules = {team: GameInfo(description, team) for team in TEAMS}
        self._skills = skills
        self.stats: dict[int, tuple[Team, PlayerStats]] = {}
        self.samples: list[Sample] = []
        self._due = list(_SAMPLE_TIMES)
        self._start: float | None = None

    def watch(self, views: Mapping[Team, Observation], commands: object = None) -> None:
        for team, view in views.items():
            if len(self.stats) < len(self._skills) and team in TEAMS:
                self._track_heroes(view)
            self._start = view.time if self._start is None else self._start
            if self._due and view.time - self._start >= self._due[0]:
                del self._due[0]
                self.sample()
        for team, stats in self.stats.values():
            if team in views:
                stats.see(views[team])

    def sample(self) -> None:
        for hero, (_, stats) in self.stats.items():
            self.samples.append(Sample(stats.read(), self._skills[hero]))

    def _track_heroes(self, view: Observation) -> None:
        for unit in view.units:
            if unit.team is view.team and unit.id in self._skills and unit.id not in self.stats:
                stats = PlayerStats(unit.id, self._rules[view.team], MatesParams.of({}).absent)
                self.stats[unit.id] = view.team, stats

    def finish(self) -> list[Sample]:
        if not self.samples:
            self.sample()
        return self.samples


def play_samples(setup: MatchSetup, seed: int, _: Team) -> list[Sample]:
    """Plays a match of bots at known skills, and samples each hero's statistics."""
    match, skills = mixed_skill_match(setup, seed)
    collector = _SampleCollector(match.description, skills)
    match.watchers.append(collector.watch)
    match.run()
    return collector.finish()


def read_samples(path: Path, skills: Mapping[int, float]) -> list[Sample]:
    """Samples the statistics of a replay's heroes, whose `skills` are given by unit id."""
    replay = open_replay(path)
    collector = _SampleCollector(replay.description, skills)
    for frame in replay.frames():
        collector.watch({team: frame.observation(team) for team in TEAMS if frame.shows(team)})
    if unseen := [hero for hero in skills if hero not in collector.stats]:
        cause = f"shows no hero {unseen[0]} from its own team's side"
        raise InputError(Problem(cause, "Give the id of the hero's unit.", str(path)))
    return collector.finish()


def fit_level(matches: Sequence[list[Sample]]) -> tuple[Fit, LevelAccuracy]:
    """Fits the model to the samples of each match, and cross-validates it."""
    matches = [samples for samples in matches if samples]
    if len(matches) < FOLDS:
        cause = f"a fit needs {FOLDS} matches with players in them, and there are {len(matches)}"
        raise InputError(Problem(cause, "Give more. A few hundred players make a good one."))
    pairs: list[tuple[float, float]] = []
    for fold in range(FOLDS):
        model = Model(_fit(one for at, one in enumerate(matches) if at % FOLDS != fold))
        for samples in matches[fold::FOLDS]:
            pairs += [(s.truth, round(estimate_skill(s.values, model), 3)) for s in samples]
    fit = _fit(matches)
    return fit, LevelAccuracy(
        matches=len(matches),
        samples=len(pairs),
        error=round(fmean(abs(a - b) for a, b in pairs), 4),
        close=round(fmean(abs(a - b) <= TOLERANCE for a, b in pairs), 4),
        weights={one.name: one.weight for one in fit.features},
        estimates=tuple(pairs),
    )


def _fit(matches: Iterable[list[Sample]]) -> Fit:
    samples = [sample for one in matches for sample in one]
    signs = {name: sign for name, (sign, _) in STATISTICS.items()}
    return regress(samples, signs, _RIDGE, logistic=False)
