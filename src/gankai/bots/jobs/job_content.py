"""What the jobs read from the content packs: the two fitted models, and the lapses' styles."""

from functools import lru_cache
from typing import NamedTuple

from gankai.bots.jobs.balance import FEATURES
from gankai.bots.jobs.lapses import LAPSES
from gankai.bots.jobs.model import Model, read_model
from gankai.bots.jobs.outlook import WORTH
from gankai.bots.jobs.player_watch import SIGNS
from gankai.bots.params.settings import Overrides, read_settings
from gankai.bots.playbook import Playbook
from gankai.errors import InputError, Problem, suggest

_MODELS = ("chance", "level")


class JobContent(NamedTuple):
    """The models and styles that the warm match and the takeover use."""

    chance: Model
    """From the match's outlook to the team's chance of winning, in log-odds."""
    level: Model
    """From a player's regrets and statistics to a skill."""
    lapses: dict[str, Overrides]


@lru_cache(maxsize=8)
def job_content(playbook: Playbook) -> JobContent:
    """Reads them from the playbook's packs. Raises InputError."""
    content = playbook.content
    documents, profiles = content.documents("models"), content.documents("profiles")
    for name, document in documents.items():
        if name not in _MODELS:
            fix, file = suggest(name, _MODELS), document.sources[-1].name
            raise InputError(Problem("is no model that bots use", fix, file))
    return JobContent(
        read_model(documents["chance"], (WORTH, *FEATURES)),
        read_model(documents["level"], SIGNS),
        {name: read_settings(profiles[style]).changes for name, style in LAPSES.items()},
    )
