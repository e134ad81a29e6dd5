"""Fits the chance of winning, and checks it on matches that the fit has not seen."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from gankai.bots.jobs.balance import FEATURES, MatchBalance
from gankai.bots.jobs.model import Fit, Model, chance_of
from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.lab.fitting.regression import Sample, regress
from gankai.lab.fitting.sources import FOLDS, TEAMS, mixed_match, open_replay
from gankai.match.fixture import Venue

_EVERY = 30.0
"""Seconds between samples. Closer ones would say the same."""

_RIDGE = 200.0
_BINS = 10
_STRUCTURES = ("towers", "base")


class Course(NamedTuple):
    """One match, from one team's side."""

    balances: list[dict[str, float]]
    won: bool


class Bin(Struct, frozen=True):
    said: float
    won: float
    moments: int


class Calibration(Struct, frozen=True, kw_only=True):
    matches: int
    moments: int
    brier: float
    """The mean squared error of the chance. Saying 50% throughout scores 0.25."""
    brier_from_structures: float
    """The same in a game that has no scoreboard."""
    bins: tuple[Bin, ...]
    weights: dict[str, float]


def play_course(venue: Venue, seed: int, team: Team) -> Course | None:
    """None for a match that nobody won."""
    match, _ = mixed_match(venue, seed)
    balance = MatchBalance(match.description)
    balances = []
    while (result := match.step(max(1, round(_EVERY / match.description.tick)))) is None:
        balances.append(balance.read(match.game.observe(team)))
    return None if result.winner is None else Course(balances, result.winner is team)


def read_course(path: Path) -> Course | None:
    """None for a match that nobody won, or whose end was not recorded."""
    replay = open_replay(path)
    winner = replay.result.winner if replay.result else None
    if winner not in TEAMS or not replay.summaries:
        return None
    team = Team.BLUE if replay.view is Team.NEUTRAL else replay.view
    balance = MatchBalance(replay.description)
    balances, due = [], replay.start
    for frame in replay.frames():
        if frame.time >= due and frame.shows(team):
            balances.append(balance.read(frame.observation(team)))
            due = frame.time + _EVERY
    return Course(balances, winner is team)


def fit_chance(found: Sequence[Course | None]) -> tuple[Fit, Calibration]:
    courses = [course for course in found if course and course.balances]
    if len(courses) < FOLDS:
        cause = f"a fit needs {FOLDS} matches that a team won, and there are {len(courses)}"
        raise InputError(Problem(cause, "Give more. A few hundred make a good one."))
    said: list[tuple[float, float]] = []
    bare: list[tuple[float, float]] = []
    for fold in range(FOLDS):
        model = Model(_fit([one for at, one in enumerate(courses) if at % FOLDS != fold]))
        for values, truth in _samples(courses[fold::FOLDS]):
            said.append((chance_of(model(values)), truth))
            bare.append((chance_of(model({name: values[name] for name in _STRUCTURES})), truth))
    fit = _fit(courses)
    groups = [[s for s in said if min(int(s[0] * _BINS), _BINS - 1) == at] for at in range(_BINS)]
    return fit, Calibration(
        matches=len(courses),
        moments=len(said) // 2,
        brier=_brier(said),
        brier_from_structures=_brier(bare),
        bins=tuple(
            Bin(round(fmean(p for p, _ in one), 4), round(fmean(t for _, t in one), 4), len(one))
            for one in groups
            if one
        ),
        weights={one.name: one.weight for one in fit.features},
    )


def _samples(courses: Sequence[Course]) -> list[Sample]:
    """Each moment from both sides, so that the model favours neither."""
    return [
        Sample({name: sign * x for name, x in balance.items()}, float(course.won == (sign > 0)))
        for course in courses
        for balance in course.balances
        for sign in (1, -1)
    ]


def _fit(courses: Sequence[Course]) -> Fit:
    return regress(_samples(courses), dict.fromkeys(FEATURES, 1), _RIDGE, logistic=True)


def _brier(said: list[tuple[float, float]]) -> float:
    return round(fmean((chance - truth) ** 2 for chance, truth in said), 4)
