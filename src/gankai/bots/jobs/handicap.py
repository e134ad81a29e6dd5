"""Ways for bots to hold back. All are ordinary parameters."""

from typing import Final

from gankai.bots.params.declare import Value
from gankai.bots.params.errors import ErrorsParams
from gankai.bots.params.levels import LEVELS
from gankai.bots.params.profile import Profile
from gankai.bots.params.resolved import Changes, Params
from gankai.game import Player

_FULL_HARDSHIP: Final = 3.0
"""A player with this many more deaths than takedowns gets all the help there is."""

NO_HUNTING: Changes = (("dive.enabled", False), ("ambush.walk", 0.0))
"""For a favoured player who keeps dying: nobody hunts them."""

_NOT_TRYING: Final = ("dawdles", "wayward")
"""The errors that look like giving up once they are worse than a beginner's."""

_PLAIN: Final = ("errors.dawdles", "errors.forgets", "errors.hesitation")
"""The errors that set how often a hero attacks and casts, which anybody can see."""


def at_skill(profile: Profile, skill: float, effort: float = -1.0) -> Params:
    """The profile at that skill, but attacking and casting at least as often as at `effort`."""
    values = _values(profile, skill)
    # `beginner` does nothing but farm its lanes, and that takes towers.
    values["stage"] = _values(profile, max(skill, LEVELS["easy"]))["stage"]
    if effort > skill:
        keen = _values(profile, effort)
        values |= {key: keen[key] for key in _PLAIN}
    return Params(values)


def _values(profile: Profile, skill: float) -> dict[str, Value]:
    """Below 0, errors keep growing as from `easy` to `beginner`."""
    values = dict(profile.at_skill(max(0.0, skill)).values)
    if skill < 0:
        easy = profile.at_skill(LEVELS["easy"]).values
        for declared in ErrorsParams.parameters:
            if declared.name not in _NOT_TRYING:
                key = ErrorsParams.prefix + declared.name
                worst = values[key]
                values[key] = declared.clamp(worst + (easy[key] - worst) * skill / LEVELS["easy"])
    return values


def hardship(player: Player) -> float:
    """How badly the player is doing, from 0 to 1, by deaths less takedowns."""
    behind = player.deaths - player.kills - player.assists / 2
    return max(0.0, min(1.0, behind / _FULL_HARDSHIP))
