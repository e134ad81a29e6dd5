"""Ways for bots to hold back. All are ordinary parameters, so that none looks like throwing."""

from typing import Final, NamedTuple

from gankai.bots.jobs.skill_controller import DANGER_TOWERS_LOST, SkillController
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

NO_FINISHING: Changes = (("worth.finish", 0.0),)
"""The team fights and takes towers, but makes no plan to end the match."""

NO_HUNTING: Changes = (("dive.enabled", False), ("ambush.walk", 0.0))
"""For a favoured player who keeps dying: nobody hunts them."""


class Handicap(NamedTuple):
    """How far a warm match applies the yielding and reckless styles, each from 0 to 1 in tenths."""

    yielding: float = 0.0
    reckless: float = 0.0


NO_HANDICAP = Handicap()


def handicap_for(
    controller: SkillController, towers_lost: float, kills: float, warm: WarmParams
) -> Handicap:
    """The handicap for how the match stands. The arguments are as for the controller."""
    # Errors alone lose no match against a team that cannot finish one: the lanes push themselves.
    least = (
        _YIELD_AFTER_TURN
        if controller.turned_at is not None and towers_lost >= warm.towers
        else 0.0
    )
    share = round(min(1.0, max(least, controller.below_beginner)), 1)
    # Dying ends a match soonest, but dying too often makes it a rout.
    return Handicap(share, share if kills > 0 or towers_lost >= DANGER_TOWERS_LOST else 0.0)


def at_skill(profile: Profile, skill: float) -> Params:
    """The profile at that skill. Below 0, errors keep growing as from `easy` to `beginner`."""
    if skill >= 0:
        return profile.at_skill(skill).params
    beginner, easy = profile.at_skill(0), profile.at_skill(LEVELS["easy"])
    values: dict[str, Value] = dict(beginner.values)
    for declared in ErrorsParams.parameters:
        key = ErrorsParams.prefix + declared.name
        worst, better = values[key], easy.values[key]
        values[key] = declared.clamp(worst + (better - worst) * skill / LEVELS["easy"])
    return Params(values)


def blend_style(style: Overrides, share: float, params: Params) -> Params:
    """`params`, moved that share of the way to what the style would make of them."""
    if not share:
        return params
    values, known = dict(params.values), parameters()
    for key, styled in style.on(values).items():
        plain = values.get(key, known[key].default)
        values[key] = known[key].clamp(plain + (styled - plain) * share)
    return Params(values)


def hardship(player: Player) -> float:
    """How badly the player is doing, from 0 to 1, by deaths less takedowns."""
    behind = player.deaths - player.kills - player.assists / 2
    return max(0.0, min(1.0, behind / _FULL_HARDSHIP))
