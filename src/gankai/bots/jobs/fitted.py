"""The two fitted models, as the content packs have them in `models/`."""

from functools import lru_cache
from typing import NamedTuple

from gankai.bots.hero.playbook import Playbook
from gankai.bots.jobs.balance import FEATURES
from gankai.bots.jobs.habits import HABITS
from gankai.bots.jobs.model import Model, read_model
from gankai.errors import InputError, Problem, suggest


class Fitted(NamedTuple):
    chance: Model
    """From a balance to the team's chance of winning, in log-odds."""
    level: Model
    """From a player's habits to a skill."""


@lru_cache(maxsize=8)
def fitted(playbook: Playbook) -> Fitted:
    """Those of the packs that the playbook was read from. Raises InputError."""
    documents = playbook._content.documents("models")
    for name, document in documents.items():
        if name not in Fitted._fields:
            fix, file = suggest(name, Fitted._fields), document.sources[-1].name
            raise InputError(Problem("is no model that bots use", fix, file))
    return Fitted(read_model(documents["chance"], FEATURES), read_model(documents["level"], HABITS))
