"""Drawn effects: of a skill, and those that a status holds."""

from typing import NamedTuple

from gankai.game import Anchor, DamageType, Dispel, EffectKind, Phase
from gankai.match.drawn.heroes import Table
from gankai.match.drawn.kit_amounts import (
    draw_requirements,
    draw_resource,
    draw_scaling,
    draw_stat,
)
from gankai.match.drawn.kit_draft import KitDraft

_K = EffectKind
_CONTROL = (_K.STUN, _K.ROOT, _K.SILENCE)
_EITHER = {_K.STATUS: 7, _K.BUFF: 3, _K.MANA: 1, _K.REMOVE: 1.5, _K.TELEPORT: 1, _K.CAST: 1.5}
_HARMS = {_K.DAMAGE: 12, _K.SLOW: 2, _K.PUSH: 2.5, _K.ATTACK: 1, _K.SUMMON: 0.5}
_HARMS |= {_K.CONVERT: 0.5}
_HARMS |= dict.fromkeys(_CONTROL, 1) | _EITHER
_HELPS = {_K.HEAL: 4, _K.SHIELD: 3, _K.REFRESH: 1.5, _K.SUMMON: 2.5, _K.PUSH: 0.5, _K.DAMAGE: 0.3}
_HELPS |= {_K.GOLD: 0.7, _K.EXPERIENCE: 0.7} | _EITHER
"""How often each kind is drawn."""
_DEBUFFS = ("knock_up", "sleep", "taunt", "fear", "charm", "disarm", "revealed")
_BOONS = ("invulnerable", "stealth", "untargetable", "immune", "unstoppable")
_RATIOS = {
    "attack_ratio": 0.005,
    "power_ratio": 0.006,
    "health_ratio": 0.0003,
    "target_health_ratio": 0.0003,
    "missing_health_ratio": 0.001,
}
"""A usual one, for each point of the effect's amount."""


class Occasion(NamedTuple):
    """What an effect must know of its skill."""

    lasts: bool
    holds: bool
    """Whether an effect can be on a unit for as long as that is in it."""
    strength: float
    """Under 1 for a skill that hits often."""


def draw_effect(draft: KitDraft, occasion: Occasion, harms: bool, on: str = "hit") -> Table:
    """One that harms or helps its recipient, with any of the keys that its kind takes."""
    weights = _HARMS if harms else _HELPS
    kinds = [kind for kind in weights if draft.room > 0 or kind is not _K.CAST]
    [kind] = draft.rng.choices(kinds, [weights[kind] for kind in kinds])
    effect = {"kind": kind.value, "on": on} | _keys(draft, kind, harms, occasion.strength)
    can_be_held = occasion.holds and kind in (*_CONTROL, _K.SLOW, _K.BUFF, _K.STATUS)
    if can_be_held and draft.chance(0.2 if kind in _CONTROL else 0.5):
        del effect["duration"]
    else:
        effect |= _timing(draft, effect, occasion)
        if effect.get("permanent"):
            del effect["duration"]
    return effect | _conditions(draft, effect)


def draw_adjustment(draft: KitDraft, sign: int) -> Table:
    """One that changes damage as it lands, by a share of it. Damage over time comes every tick."""
    share = {"by": "trigger_amount", "ratio": draft.ranked(0.2 * sign)}
    effect = {"kind": _K.ADJUST.value, "on": "self", "scaling": [share]}
    return effect | draw_requirements(draft, 0.4)


def draw_status_effect(draft: KitDraft, strength: float) -> Table:
    """One for a status to hold. `strength` is under 1 if that has stacks."""
    kinds = [_K.BUFF] * 5 + [_K.DAMAGE, _K.DAMAGE, _K.HEAL, _K.MANA, _K.SHIELD, _K.SLOW]
    kind = draft.rng.choice([*kinds, draft.rng.choice(_CONTROL)])
    per_second = kind in (_K.DAMAGE, _K.HEAL, _K.MANA)
    keys = _keys(draft, kind, draft.chance(0.4), strength / (5 if per_second else 1))
    keys.pop("duration", None)
    effect = {"kind": kind.value} | keys
    return effect | _conditions(draft, effect)


def _conditions(draft: KitDraft, effect: Table) -> Table:
    size, duration = (effect.get(key, [0])[0] for key in ("amount", "duration"))
    keys = draw_requirements(draft, 0.18)
    if (size or duration) and draft.chance(0.3):
        keys["scaling"] = [draw_scaling(draft, size, duration)]
    return keys


def _timing(draft: KitDraft, effect: Table, occasion: Occasion) -> Table:
    keys: Table = {}
    if draft.chance(0.45 if occasion.lasts else 0.12):
        phases = [Phase.START, Phase.EACH, Phase.FIRST_TOUCH, Phase.KILL]
        phases += [Phase.END] * (occasion.lasts or effect["on"] in ("self", "carrier"))
        phases += [Phase.END, Phase.BREAK, Phase.CALLED_OFF, Phase.INTERRUPTED] * occasion.lasts
        keys["when"] = draft.rng.choice(phases).value
    if "duration" not in effect:
        return keys
    if effect["kind"] == "buff" and draft.chance(0.15):
        slight = [round(amount / 20, 4) for amount in effect["amount"]]
        return keys | {"permanent": True, "stacks": 20, "amount": slight}
    if effect["kind"] in ("buff", "damage", "heal", "summon") and draft.chance(0.25):
        keys["stacks"] = draft.rng.randint(2, 4)
        if effect["kind"] != "summon":
            keys |= draft.some(0.5, separate=True)
    return keys


def _keys(draft: KitDraft, kind: EffectKind, harms: bool, strength: float) -> Table:
    """Those that belong to the kind."""
    sign = -1 if harms else 1
    if kind in (_K.DAMAGE, _K.HEAL, _K.SHIELD):
        return _health_keys(draft, kind, 110 * strength)
    if kind in _CONTROL:
        return {"duration": draft.ranked(strength)}
    if kind is _K.SLOW:
        return {"amount": draft.ranked(0.3 * max(0.4, strength)), "duration": draft.ranked(2)}
    if kind is _K.BUFF:
        stat, change = draw_stat(draft)
        of = {"stat": stat}
        if not harms and draft.chance(0.1):
            of, change = {"resource": draw_resource(draft)}, 15
        return of | {"amount": draft.ranked(sign * change * strength), "duration": draft.ranked(4)}
    if kind is _K.MANA:
        keys: Table = {"amount": draft.ranked(sign * 30 * strength)}
        keys |= {"resource": draw_resource(draft)} if not harms and draft.chance(0.6) else {}
        return keys | draft.some(0.25, duration=draft.ranked(3))
    if kind is _K.STATUS:
        return _status_keys(draft, harms, strength)
    if kind is _K.REMOVE:
        return _remove_keys(draft, harms)
    if kind is _K.SUMMON:
        return _summon_keys(draft)
    if kind is _K.CONVERT:
        return {"duration": draft.ranked(10)}
    if kind in (_K.PUSH, _K.TELEPORT, _K.CAST):
        keys = _place_keys(draft, kind, strength)
        if draft.actives and draft.chance(0.15):
            keys.pop("place", None)
            keys["at_skill"] = draft.rng.choice(draft.actives)
        return keys
    usual = {_K.REFRESH: 2, _K.ATTACK: 0.3, _K.GOLD: 10, _K.EXPERIENCE: 10}[kind]
    keys = {"amount": draft.ranked(usual * strength)}
    if kind is _K.REFRESH and draft.actives:
        keys |= draft.some(0.5, skill=draft.rng.choice(draft.actives))
    return keys


def _health_keys(draft: KitDraft, kind: EffectKind, usual: float) -> Table:
    keys: Table = {"amount": draft.ranked(usual)}
    ratio = draft.rng.choice(list(_RATIOS))
    keys |= draft.some(0.5, **{ratio: draft.near(_RATIOS[ratio] * usual)})
    keys |= draft.some(1 if kind is _K.SHIELD else 0.2, duration=draft.ranked(3))
    if kind is _K.DAMAGE:
        keys["damage_type"] = draft.member(DamageType)
        keys |= draft.some(0.1, drain=draft.ranked(0.4), lethal=False)
    if kind is _K.SHIELD:
        keys |= draft.some(0.25, absorbs=draft.member(DamageType))
    return keys


def _status_keys(draft: KitDraft, harms: bool, strength: float) -> Table:
    if draft.room > 0 and draft.chance(0.55):
        id = draft.want("status")
    elif draft.status_ids and draft.chance(0.55):
        id = draft.rng.choice(draft.status_ids)
    else:
        id = draft.rng.choice(_DEBUFFS if harms else _BOONS)
        return {"status": id, "duration": draft.ranked(1.2 * strength)}
    return {"status": id, "duration": draft.ranked(3)} | draft.some(0.2, amount=draft.counts(1, 2))


def _remove_keys(draft: KitDraft, harms: bool) -> Table:
    if draft.status_ids and draft.chance(0.45):
        id = draft.rng.choice(draft.status_ids)
        return {"status": id} | draft.some(0.4, amount=draft.counts(1, 2))
    if draft.actives and not harms and draft.chance(0.4):
        return {"skill": draft.rng.choice(draft.actives)}
    return {"removes": Dispel.BUFFS.value if harms else draft.member(Dispel)}


def _summon_keys(draft: KitDraft) -> Table:
    keys: Table = {"duration": draft.ranked(8)} | draft.some(0.4, amount=draft.counts(1, 2))
    if draft.room > 0 and draft.chance(0.7):
        keys["unit"] = draft.want("summon")
    if draft.status_ids:
        keys |= draft.some(0.25, status=draft.rng.choice(draft.status_ids))
    return keys | draft.some(0.3, place=draft.rng.choice(["caster", "target", "aim", "start"]))


def _place_keys(draft: KitDraft, kind: EffectKind, strength: float) -> Table:
    place = draft.member(Anchor)
    is_a_direction = Anchor(place) in (Anchor.AHEAD, Anchor.FACING)
    if kind is _K.CAST:
        aimed = {} if is_a_direction else draft.some(0.4, place=place)
        return {"skill": draft.want("cast")} | aimed
    if kind is _K.TELEPORT:
        beyond = 1 if is_a_direction else 0.3
        return {"place": place} | draft.some(beyond, amount=draft.ranked(200))
    keys: Table = {"amount": draft.ranked(draft.rng.choice([300, -300]) * strength)}
    keys |= draft.some(0.45, place=place, speed=draft.near(1200))
    return keys | ({"skill": draft.want("cast")} if draft.room > 0 and draft.chance(0.3) else {})
