"""What the jobs read from the content packs: the two fitted models, and two styles."""

from functools import lru_cache
from typing import NamedTuple

from gankai.bots.hero.playbook import Playbook
from gankai.bots.jobs.balance import FEATURES
from gankai.bots.jobs.habits import HABITS
from gankai.bots.jobs.model import Model, read_model
from gankai.bots.params.settings import Overrides, read_settings
from gankai.errors import InputError, Problem, suggest

_MODELS = ("chance", "level")


class Fitted(NamedTuple):
    chance: Model
    """From a balance to the team's chance of winning, in log-odds."""
    level: Model
    """From a player's habits to a skill."""
    yielding: Overrides
    reckless: Overrides


@lru_cache(maxsize=8)
def fitted(playbook: Playbook) -> Fitted:
    """Those of the packs that the playbook was read from. Raises InputError."""
    content = playbook.content
    documents, profiles = content.documents("models"), content.documents("profiles")
    for name, document in documents.items():
        if name not in _MODELS:
            fix, file = suggest(name, _MODELS), document.sources[-1].name
            raise InputError(Problem("is no model that bots use", fix, file))
    return Fitted(
        read_model(documents["chance"], FEATURES),
        read_model(documents["level"], HABITS),
        read_settings(profiles["yielding"]).changes,
        read_settings(profiles["reckless"]).changes,
    )
