"""Ways to hold back that are all ordinary parameters, so that none looks like throwing."""

from gankai.bots.params.declare import Value
from gankai.bots.params.errors import Errors
from gankai.bots.params.jobs import Warm
from gankai.bots.params.levels import LEVELS
from gankai.bots.params.profile import Profile
from gankai.bots.params.resolved import Changes, Params
from gankai.bots.params.sheet import in_range
from gankai.game import Player

MERCY: Changes = (("dive.enabled", False), ("ambush.walk", 0.0))
"""For a favoured player who keeps dying: nobody hunts them."""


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


def sparing(params: Params, warm: Warm, turned: bool) -> Changes:
    """The team fights and takes towers, but makes no plan to end the match."""
    caution = warm.caution if turned else 1.0
    return (
        ("plan.core", 0.0),
        ("plan.breach", 0.0),
        ("plan.bolder", 0.0),
        ("plan.odds", params.plan.odds * caution),
    )


def hardship(player: Player, warm: Warm) -> float:
    """From 0 to 1: how bad a time the player is having."""
    behind = player.deaths - player.kills - player.assists / 2
    return max(0.0, min(1.0, behind / warm.hardship))
