"""Ways to hold back that are all ordinary parameters, so that none looks like throwing."""

from typing import Final, NamedTuple

from gankai.bots.jobs.warm import DANGER_TOWERS_LOST, Warmth
from gankai.bots.params.declare import Value
from gankai.bots.params.errors import ErrorsParams
from gankai.bots.params.jobs import WarmParams
from gankai.bots.params.levels import LEVELS
from gankai.bots.params.profile import Profile
from gankai.bots.params.resolved import Changes, Params
from gankai.bots.params.settings import Overrides, parameters
from gankai.game import Player

_YIELD_AFTER_TURN: Final = 0.5
"""The share of the style `yielding` after the turn, once the bots have their towers."""

_FULL_HARDSHIP: Final = 3.0
"""A player with this many more deaths than takedowns gets all the help there is."""

SPARING: Changes = (("plan.core", 0.0), ("plan.breach", 0.0), ("plan.bolder", 0.0))
"""The team fights and takes towers, but makes no plan to end the match."""

MERCY: Changes = (("dive.enabled", False), ("ambush.walk", 0.0))
"""For a favoured player who keeps dying: nobody hunts them."""


class Restraint(NamedTuple):
    """The share of each style that is laid on, in tenths."""

    yielding: float = 0.0
    reckless: float = 0.0


NO_RESTRAINT = Restraint()


def restraint(warmth: Warmth, towers_lost: float, kills: float, warm: WarmParams) -> Restraint:
    """`towers_lost` is the favoured team's share, and `kills` the bots' lead, if that is known."""
    # Errors alone lose no match against a team that cannot finish one: the lanes push themselves.
    sated = _YIELD_AFTER_TURN if warmth.turned is not None and towers_lost >= warm.towers else 0.0
    share = round(min(1.0, max(sated, warmth.sunk)), 1)
    # Dying ends a match soonest, but dying too often makes it a rout.
    return Restraint(share, share if kills > 0 or towers_lost >= DANGER_TOWERS_LOST else 0.0)


def at_skill(profile: Profile, skill: float) -> Params:
    """Below 0, each error goes on growing as it does from `easy` to `beginner`."""
    if skill >= 0:
        return profile.at_skill(skill).params
    beginner, easy = profile.at_skill(0), profile.at_skill(LEVELS["easy"])
    values: dict[str, Value] = dict(beginner.values)
    for declared in ErrorsParams.parameters:
        key = ErrorsParams.prefix + declared.name
        worst, better = values[key], easy.values[key]
        values[key] = declared.clamp(worst + (better - worst) * skill / LEVELS["easy"])
    return Params(values)


def partly(style: Overrides, share: float, params: Params) -> Params:
    """With that share of the way to what the style would make of them."""
    if not share:
        return params
    values, known = dict(params.values), parameters()
    for key, styled in style.on(values).items():
        plain = values.get(key, known[key].default)
        values[key] = known[key].clamp(plain + (styled - plain) * share)
    return Params(values)


def hardship(player: Player) -> float:
    """From 0 to 1: how bad a time the player is having."""
    behind = player.deaths - player.kills - player.assists / 2
    return max(0.0, min(1.0, behind / _FULL_HARDSHIP))
