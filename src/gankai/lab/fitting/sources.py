"""What models are fitted on: matches of bots at levels drawn by lot, and recorded matches."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from gankai.bots import Bots, load_profile
from gankai.bots.jobs.skill_controller import quantize
from gankai.errors import InputError, Problem
from gankai.game import Description, Kind, Team
from gankai.game.check import require_sound
from gankai.lab.duel import schedule
from gankai.lab.workers import Study, study_all
from gankai.match import Match
from gankai.match.fixture import Fixture, Venue
from gankai.replay import Replay

TEAMS = (Team.BLUE, Team.RED)

FOLDS = 5
"""Each match is judged by a model fitted on the matches of the other folds."""

_TEAMS_APART = 0.5
_HEROES_APART = 0.3

_T = TypeVar("_T")


def mixed_match(venue: Venue, seed: int) -> tuple[Match, dict[int, float]]:
    """Returns each hero's skill too. They lie evenly from 0 to 1, and near one another."""
    random = Random(f"levels/{seed}")
    game = venue.game(seed)
    game.reset(seed)
    middle = random.random()
    skills: dict[int, float] = {}
    for team in TEAMS:
        usual = _near(middle, _TEAMS_APART, random)
        for unit in game.observe(team).units:
            if unit.kind is Kind.HERO and unit.team is team:
                skills[unit.id] = quantize(_near(usual, _HEROES_APART, random))
    entrant = partial(_bots, venue, skills)
    return Match(game, entrant, entrant, seed=seed, minutes=venue.fixture.minutes), skills


def gather(
    fixture: Fixture,
    games: int,
    study: Study[_T],
    seed: int,
    jobs: int | None,
    played: Callable[[], None],
) -> list[_T]:
    """What `study` finds in each of so many matches, in the order of their seeds."""
    found: dict[int, _T] = {}
    with closing(study_all(schedule(fixture, games, seed, paired=False), study, jobs)) as results:
        for index, result in results:
            found[index] = result
            played()
    return [found[index] for index in sorted(found)]


def open_replay(path: Path) -> Replay:
    replay = Replay.open(path)
    try:
        require_sound(replay.description)
    except InputError as error:
        cause = f"describes a game that is not sound: {error.problems[0]}"
        raise InputError(Problem(cause, file=replay.name)) from None
    return replay


def _near(skill: float, most: float, random: Random) -> float:
    """Reflected at 0 and 1, which keeps an even spread even."""
    return 1 - abs(1 - abs(skill + random.uniform(-most, most)))


def _bots(venue: Venue, skills: dict[int, float], game: Description, team: Team, seed: int) -> Bots:
    profile = load_profile("medium", venue.content)
    bots = Bots(game, team, profile, seed=seed, playbook=venue.playbook)
    for hero, skill in skills.items():
        bots.set_level(hero, skill)
    return bots
