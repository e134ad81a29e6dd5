"""Training data for the models: matches of bots at random skills, and recorded matches."""

from functools import partial
from pathlib import Path
from random import Random

from gankai.audit.replays import require_sound_game
from gankai.bots import Bots, load_profile
from gankai.bots.jobs.skill_controller import quantize
from gankai.game import Description, Kind, Team
from gankai.match import Match
from gankai.match.fixture import MatchSetup
from gankai.replay import Replay

TEAMS = (Team.BLUE, Team.RED)

FOLDS = 5
"""Of the cross-validation: each match is predicted by a model fitted on the other folds."""

_TEAM_SPREAD = 0.5
_HERO_SPREAD = 0.3


def mixed_skill_match(setup: MatchSetup, seed: int) -> tuple[Match, dict[int, float]]:
    """A match of bots at random, similar skills from 0 to 1, and the skills by hero id."""
    random = Random(f"levels/{seed}")
    game = setup.game(seed)
    game.reset(seed)
    middle = random.random()
    skills: dict[int, float] = {}
    for team in TEAMS:
        usual = _near(middle, _TEAM_SPREAD, random)
        for unit in game.observe(team).units:
            if unit.kind is Kind.HERO and unit.team is team:
                skills[unit.id] = quantize(_near(usual, _HERO_SPREAD, random))
    entrant = partial(_bots, setup, skills)
    return Match(game, entrant, entrant, seed=seed, minutes=setup.fixture.minutes), skills


def open_replay(path: Path) -> Replay:
    """Opens a replay. Raises InputError if its game's description is not valid."""
    replay = Replay.open(path)
    require_sound_game(replay)
    return replay


def _near(skill: float, most: float, random: Random) -> float:
    """Reflected at 0 and 1, which keeps an even spread even."""
    return 1 - abs(1 - abs(skill + random.uniform(-most, most)))


def _bots(
    setup: MatchSetup, skills: dict[int, float], game: Description, team: Team, seed: int
) -> Bots:
    profile = load_profile("medium", setup.content)
    bots = Bots(game, team, profile, seed=seed, playbook=setup.playbook)
    for hero, skill in skills.items():
        bots.set_level(hero, skill)
    return bots
