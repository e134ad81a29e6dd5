"""The fifteen skills as sheets. What each does is said here, and its numbers are the source's."""

import re
from typing import Any

from gankai import Effect, EffectKind, Hits, Purpose, Recipient, SkillSheet, Stat, Targeting
from puffer.engine import Engine

TICK = 0.2
"""Seconds. The game's own client shows a tick for 12 frames, at 60 a second."""
RADIUS = 0.5
"""Of every unit, which fills a cell. A range to a cell's edge is that much less than its cells."""

NEEDS_CREEP = "assassin_aoe_minions"
"""It works only while the nearest enemy is a creep or a neutral."""

_AT_ONCE = 1000.0
"""A dash's speed, where it is a teleport."""


def number(pattern: str, code: str) -> float:
    """The first number in `code` that stands where `pattern` has its `#`."""
    return float(re.findall(pattern.replace("#", r"(\d+(?:\.\d+)?)"), code)[0])


def kits(engine: Engine) -> dict[str, tuple[str, ...]]:
    """Each hero's skills by button, in the order of a team's ids."""
    found: dict[str, tuple[str, ...]] = {}
    for id in re.findall(r"\] = skill_(\w+);", engine.source):
        hero = id.partition("_")[0]
        found[hero] = (*found.get(hero, ()), id)
    return found


def skill_sheet(engine: Engine, id: str, reach: float) -> SkillSheet:
    """The sheet of the function `skill_<id>`. A skill's rank is its hero's level."""
    code = engine.function(f"skill_{id}")
    levels = tuple(range(1, len(engine.table("XP_FOR_LEVEL")) + 1))
    formulas = re.findall(r"(\d[\d.]*) ?[+-] ?(?:([\d.]+)\*)?player->level", code)

    def by_level(formula: int = 0, times: float = 1.0) -> tuple[float, ...]:
        base, gain = formulas[formula]
        return tuple((float(base) + float(gain or 1) * level) * times for level in levels)

    def damage() -> Effect:
        return Effect(kind=EffectKind.DAMAGE, amount=by_level())

    def stun() -> Effect:
        return Effect(kind=EffectKind.STUN, duration=by_level(-1, TICK))

    def slow(duration: tuple[float, ...]) -> Effect:
        lost = 1 - number("move_modifier = #", code)
        return Effect(kind=EffectKind.SLOW, amount=(lost,), duration=duration)

    def lasts() -> tuple[float, ...]:
        return (number("move_timer = #", code) * TICK,)

    def own(kind: EffectKind, amount: tuple[float, ...], **more: Any) -> Effect:
        return Effect(kind=kind, on=Recipient.SELF, amount=amount, **more)

    def sheet(targeting: Targeting, *effects: Effect, times: int = 1, **more: Any) -> SkillSheet:
        cooldown = number(">[qwe]_timer = #", code) if re.search(">[qwe]_timer", code) else 1
        area = number(r"aoe_attack\(\w+, \w+, \w+, #", code) if "aoe_attack" in code else RADIUS
        return SkillSheet(
            targeting=targeting,
            hits_structures=any(effect.kind is EffectKind.DAMAGE for effect in effects),
            range=reach if targeting is Targeting.UNIT else 0.0,
            radius=area - RADIUS,
            cost=(number("mana_cost = #", code) * times,),
            cooldown=(cooldown * TICK,),
            levels=levels,
            effects=effects,
            **more,
        )

    match id:
        case "support_hook":  # Despite its name, it moves the caster a step towards the target.
            return sheet(Targeting.UNIT, own(EffectKind.PUSH, by_level(times=-1)))
        case "support_aoe_heal":
            heal = Effect(kind=EffectKind.HEAL, amount=by_level())
            return sheet(Targeting.SELF, heal, hits=Hits.ALLIES)
        case "support_stun":
            return sheet(Targeting.UNIT, damage(), stun())
        case "assassin_tp_damage":
            return sheet(Targeting.UNIT, damage(), dash_speed=_AT_ONCE)
        case "assassin_move_buff":
            haste = (number("move_modifier = #", code) - 1,)
            buff = own(EffectKind.BUFF, haste, stat=Stat.MOVE_HASTE, duration=lasts())
            return sheet(Targeting.SELF, buff)
        case "burst_nuke":
            return sheet(Targeting.UNIT, damage())
        case "burst_aoe_stun":
            return sheet(Targeting.SELF, stun())
        case "tank_self_heal":
            return sheet(Targeting.SELF, own(EffectKind.HEAL, by_level()))
        case "tank_engage_aoe":
            return sheet(Targeting.UNIT, dash_speed=_AT_ONCE, purposes=(Purpose.ENGAGE,))
        case "carry_retreat_slow":  # It leaps back several times, and pays for each.
            leaps = int(number("i < #", code))
            back = own(EffectKind.PUSH, by_level(times=leaps))
            return sheet(Targeting.UNIT, slow(lasts()), back, times=leaps)
        case "carry_slow_damage":
            return sheet(Targeting.UNIT, damage(), slow(by_level(1, TICK)))
        case "assassin_aoe_minions" | "burst_aoe" | "tank_aoe_dot" | "carry_aoe":
            return sheet(Targeting.SELF, damage())
    raise KeyError(id)
