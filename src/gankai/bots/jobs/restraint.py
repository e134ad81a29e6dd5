"""Ways to hold back that are all ordinary parameters, so that none looks like throwing."""

from typing import NamedTuple

from gankai.bots.jobs.warm import Warmth
from gankai.bots.params.declare import Value
from gankai.bots.params.errors import Errors
from gankai.bots.params.jobs import Warm
from gankai.bots.params.levels import LEVELS
from gankai.bots.params.profile import Profile
from gankai.bots.params.resolved import Changes, Params
from gankai.bots.params.sheet import Changeset, in_range, tunables
from gankai.game import Player

SPARING: Changes = (("plan.core", 0.0), ("plan.breach", 0.0), ("plan.bolder", 0.0))
"""The team fights and takes towers, but makes no plan to end the match."""

MERCY: Changes = (("dive.enabled", False), ("ambush.walk", 0.0))
"""For a favoured player who keeps dying: nobody hunts them."""


class Restraint(NamedTuple):
    """The share of each style that is laid on, in tenths."""

    yielding: float = 0.0
    reckless: float = 0.0


NO_RESTRAINT = Restraint()


def restraint(warmth: Warmth, towers_lost: float, kills: float, warm: Warm) -> Restraint:
    """`towers_lost` is the favoured team's share, and `kills` the bots' lead, if that is known."""
    # Errors alone lose no match against a team that cannot finish one: the lanes push themselves.
    sated = warm.sated if warmth.turned is not None and towers_lost >= warm.towers else 0.0
    share = round(min(1.0, max(sated, warmth.sunk)), 1)
    # Dying ends a match soonest, but dying too often makes it a rout.
    return Restraint(share, share if kills > 0 or towers_lost >= warm.danger else 0.0)


def at_skill(profile: Profile, skill: float) -> Params:
    """Below 0, each error goes on growing as it does from `easy` to `beginner`."""
    if skill >= 0:
        return profile.at_skill(skill).params
    beginner, easy = profile.at_skill(0), profile.at_skill(LEVELS["easy"])
    values: dict[str, Value] = dict(beginner.values)
    for declared in Errors.tunables:
        key = Errors.prefix + declared.name
        worst, better = values.get(key, declared.default), easy.values.get(key, declared.default)
        values[key] = in_range(declared, worst + (better - worst) * skill / LEVELS["easy"])
    return Params(values)


def partly(style: Changeset, share: float, params: Params) -> Params:
    """With that share of the way to what the style would make of them."""
    if not share:
        return params
    values, known = dict(params.values), tunables()
    for key, styled in style.on(values).items():
        plain = values.get(key, known[key].default)
        values[key] = in_range(known[key], plain + (styled - plain) * share)
    return Params(values)


def hardship(player: Player, warm: Warm) -> float:
    """From 0 to 1: how bad a time the player is having."""
    behind = player.deaths - player.kills - player.assists / 2
    return max(0.0, min(1.0, behind / warm.hardship))
