"""What a hero does just after a cast: stands, channels, dashes, leaps back or speeds up."""

# mypyc: compile

from typing import Final

from gankai.describe.changes import PUSH
from gankai.describe.moment import Moment, gap
from gankai.describe.tracked_cast import CastOutcome, Change, EffectKey, Relation, TrackedCast
from gankai.game import Ability, Activity, EffectKind, Unit

_DASH: Final = 1.5
"""Times as far as the hero can walk."""
_BOOST: Final = 0.1
"""The share by which a stat must rise."""
_DIAGONAL: Final = 1.42


def follow_caster(moment: Moment, cast: TrackedCast) -> None:
    """Adds one step of its caster's doings to the cast."""
    was, now = moment.before.get(cast.caster.id), moment.units.get(cast.caster.id)
    if was is None or now is None or now.hero is None or any(it is was for it in moment.dead):
        cast.boost = None
        return
    waited = moment.time - cast.time - cast.cast_time
    if now.hero.channel == cast.skill:
        cast.is_channel = True
    # Only an unbroken stretch from the cast on, since a later cast looks the same.
    elif now.hero.activity is Activity.CASTING and waited < 1.5 * moment.step:
        cast.cast_time += moment.step
    ability = ability_of(now, cast.skill)
    cast.is_toggle = cast.is_toggle or (ability is not None and ability.active)
    is_prompt = waited < 2.5 * moment.step
    is_due = cast.dash_end == (was.x, was.y) or (cast.dash_end is None and is_prompt)
    if is_due and gap(was, now) > _DASH * max(stride(moment, was), stride(moment, now)):
        _read_dash(moment, cast, was, now)
    _read_boost(moment, cast, was, now, is_prompt)


def _read_dash(moment: Moment, cast: TrackedCast, was: Unit, now: Unit) -> None:
    target = cast.target
    if target and cast.dash_end is None and gap(now, target) - gap(was, target) > gap(was, now) / 2:
        leap = Change(PUSH, now, gap(was, now), 0.0)
        cast.outcomes.append(CastOutcome(leap, Relation.SELF, moment.time, None))
    else:
        cast.dash_speed = max(cast.dash_speed, gap(was, now) / moment.step)
        cast.dash_end = now.x, now.y


def _read_boost(moment: Moment, cast: TrackedCast, was: Unit, now: Unit, is_prompt: bool) -> None:
    if cast.boost is not None:
        boosted = cast.boost.unit
        if now.move_speed < boosted.move_speed or now.attack_damage < boosted.attack_damage:
            change = cast.boost._replace(duration=moment.time - cast.time)
            cast.outcomes.append(CastOutcome(change, Relation.SELF, cast.time, None))
            cast.boost = None
    elif (
        is_prompt
        and not was.statuses
        and not now.statuses
        and moment.level(was) == moment.level(now)
    ):
        if now.move_speed > (1 + _BOOST) * was.move_speed > 0:
            key = EffectKey(EffectKind.BUFF, "move_haste")
            cast.boost = Change(key, now, now.move_speed / was.move_speed - 1, 0.0)
        elif now.attack_damage > (1 + _BOOST) * was.attack_damage:
            key = EffectKey(EffectKind.BUFF, "attack_damage")
            cast.boost = Change(key, now, now.attack_damage - was.attack_damage, 0.0)


def ability_of(hero: Unit, id: str) -> Ability | None:
    """The hero's ability, if the game shows it."""
    for ability in (hero.hero and hero.hero.abilities) or ():
        if ability.id == id:
            return ability
    return None


def stride(moment: Moment, unit: Unit) -> float:
    """The farthest that the unit can walk in this step."""
    speed = unit.move_speed if unit.move_speed > 0 else moment.pace
    return speed * moment.step * (_DIAGONAL if moment.survey.ruler.grid else 1.0)
