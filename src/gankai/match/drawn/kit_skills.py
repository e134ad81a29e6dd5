"""Drawn skills: how each is set off, whom it hits, and whether it lasts."""

from gankai.game import Hits, Pick, RankedValues, Trigger
from gankai.game.kits.specs import HIT_THE_OTHER
from gankai.match.drawn.heroes import Table
from gankai.match.drawn.kit_amounts import draw_requirements, draw_resource, draw_stat
from gankai.match.drawn.kit_draft import KitDraft
from gankai.match.drawn.kit_effects import Occasion, draw_adjustment, draw_effect

OF_A_STATUS = (Trigger.FULL_STACKS, Trigger.EXPIRY, Trigger.REMOVAL)
OF_ANY_UNIT = tuple(it for it in Trigger if it not in OF_A_STATUS and it is not Trigger.ALWAYS)

_HITS = dict.fromkeys(Hits, 1) | {Hits.ENEMIES: 8, Hits.ENEMY_HEROES: 3, Hits.ALLIES: 2}
"""How often each is drawn."""
_ALLIED = (Hits.ALLIES.value, Hits.ALLIED_UNITS.value)
_BOTH_SIDES = (Hits.HEROES.value, Hits.UNITS.value)
_NAME_A_SKILL = (Trigger.CAST, Trigger.SKILL_HIT, Trigger.DEALS_DAMAGE, Trigger.KILL)


def draw_active(draft: KitDraft, cooldown: float = 9.0) -> Table:
    """One that a hero casts and pays for."""
    skill = _delivery(draft, can_dash=True)
    skill |= {"cast_time": draft.rng.choice([0, 0.1, 0.3, 0.6]), "cooldown": draft.ranked(cooldown)}
    if draft.chance(0.25):
        skill["resource"] = "health" if draft.chance(0.35) else draw_resource(draft)
    pays = draft.has_mana or "resource" in skill
    skill |= {"cost": draft.ranked(25 if "resource" in skill else 45)} if pays else {}
    if "duration" in skill:
        skill |= draft.rng.choice([{}, {}, {"channel": True}, {"toggle": True}])
        if pays:
            skill |= draft.some(0.8 if "toggle" in skill else 0.15, upkeep=draft.ranked(10))
        if {"toggle", "upkeep"} <= skill.keys() and not {"end_radius", "wall"} & skill.keys():
            del skill["duration"]
    skill |= draft.some(0.12, charges=draft.counts(2, 3))
    return _finished(draft, skill)


def draw_follow_up(draft: KitDraft) -> Table:
    """One that another skill casts."""
    return _finished(draft, _delivery(draft, can_dash=draft.chance(0.3)), 0.6)


def draw_passive(draft: KitDraft, trigger: Trigger) -> Table:
    """One with that trigger."""
    skill: Table = {"targeting": "passive", "trigger": trigger.value}
    if trigger is Trigger.ALWAYS:
        stat, change = draw_stat(draft)
        buff = {"kind": "buff", "on": "self", "stat": stat, "amount": draft.ranked(change / 2)}
        return skill | {"effects": [buff]}
    skill["hits"] = _hits(draft)
    if trigger in (Trigger.INCOMING, Trigger.OUTGOING):
        sign = -1 if trigger is Trigger.INCOMING else 1
        return skill | {"hits": "enemies", "effects": [draw_adjustment(draft, sign)]}
    if trigger is Trigger.AURA:
        skill |= {"radius": draft.near(400)} | draft.some(0.7, interval=draft.near(1.5))
        return _finished(draft, skill | draft.some(0.15, reveals=True), 0.4)
    skill |= draft.some(0.3 if trigger in HIT_THE_OTHER else 0.7, radius=draft.near(250))
    skill |= draft.some(0.15, around_self=True, chance=draft.ranked(0.4), every=3)
    skill |= draft.some(0.5, cooldown=draft.ranked(4))
    if trigger in (Trigger.FATAL, Trigger.LOW_HEALTH):
        skill["cooldown"] = draft.ranked(50)
    if trigger is Trigger.LOW_HEALTH:
        skill["threshold"] = draft.near(0.3)
    if trigger in (Trigger.NEARBY_CAST, Trigger.NEARBY_DEATH):
        skill["range"] = draft.near(700)
    if trigger in _NAME_A_SKILL and draft.actives:
        skill |= draft.some(0.5, after=[draft.rng.choice(draft.actives)])
    if draft.chance(0.12):
        skill |= _lasting(draft, skill)
    elif trigger in HIT_THE_OTHER and draft.chance(0.15):
        skill |= _bounces(draft)
    return _finished(draft, skill, 0.5 if "cooldown" in skill else 0.25)


def _hits(draft: KitDraft) -> str:
    return draft.rng.choices(list(_HITS), list(_HITS.values()))[0].value


def _delivery(draft: KitDraft, can_dash: bool) -> Table:
    """Its aim, its shape, its flight and any time that it lasts."""
    aim = draft.rng.choice(["self", "unit", "point", "direction"])
    skill: Table = {"targeting": aim, "hits": _hits(draft)}
    radius = draft.near({"self": 320, "direction": 80}.get(aim, 220))
    skill |= draft.some({"self": 0.75, "unit": 0.3}.get(aim, 1), radius=radius)
    lasts = draft.chance(0.35)
    if aim != "self":
        skill["range"] = draft.near(600)
        flights: list[Table] = [{}, {"projectile_speed": draft.near(1500)}]
        skill |= draft.rng.choice(flights * 2 + [{"dash_speed": draft.near(1400)}] * can_dash)
    if "dash_speed" in skill:
        if not lasts and "radius" in skill and draft.chance(0.5):
            skill |= {"sweeps": True} | draft.some(0.5, pierces=True)
    else:
        skill |= draft.some(0.3, delay=draft.near(0.6)) | _shape(draft, skill, lasts)
    skill |= _lasting(draft, skill) if lasts else {}
    return skill | _placing(draft, skill, lasts)


def _placing(draft: KitDraft, skill: Table, lasts: bool) -> Table:
    """Where it starts and ends, and what its caster's team sees round it."""
    aim, keys = skill["targeting"], draft.some(0.1, sight=draft.near(400))
    keys |= draft.some(0.5, sight_time=draft.near(2)) if keys else {}
    if aim == "point":
        keys |= draft.some(0.1, min_range=skill["range"] / 4)
    if aim == "direction" and not lasts:
        keys |= draft.some(0.15, ends_at_aim=True)
    if aim in ("self", "direction") and "radius" in skill and "dash_speed" not in skill:
        keys |= draft.some(0.15, offset=draft.near(draft.rng.choice([150, 150, -100])))
    if lasts and (aim == "direction" or "offset" in keys):
        keys |= draft.some(0.25, orbit=draft.near(120))
    return keys


def _shape(draft: KitDraft, skill: Table, lasts: bool) -> Table:
    aim = skill["targeting"]
    if aim == "direction":
        fan = {"shots": draft.counts(2, 4), "spread": draft.near(40)}
        cone = {"angle": draft.near(60)} | draft.some(0.3, inner_radius=skill["range"] / 4)
        shapes: list[Table] = [{}, fan, cone, {"returns": True}, {"end_radius": draft.near(200)}]
        return draft.rng.choice(shapes) | draft.some(0.5, pierces=True)
    if aim == "unit" and not lasts and draft.chance(0.4):
        return _bounces(draft)
    if aim == "point" and draft.chance(0.2):
        return {"across": draft.near(500), "radius": draft.near(60)}
    return draft.some(0.15, inner_radius=skill["radius"] * 0.6) if "radius" in skill else {}


def _bounces(draft: KitDraft) -> Table:
    keys = {"bounces": draft.counts(1, 4), "bounce_range": draft.near(450)}
    return keys | draft.some(0.5, revisits=True, pick=draft.member(Pick))


def _lasting(draft: KitDraft, skill: Table) -> Table:
    keys = {"duration": draft.ranked(3)} | draft.some(0.75, interval=draft.near(0.6))
    twists: list[Table] = [{}, {"stays": True}, {"leash": draft.near(900)}, {"reveals": True}]
    twists += [{"drift": draft.near(200)}]
    if "radius" in skill and skill["targeting"] != "direction":
        twists += [{"scatter": draft.near(200)}, {"end_radius": draft.near(350)}]
    if skill["targeting"] == "point":
        twists += [{"trap": True, "duration": draft.ranked(15)}, {"wall": True}] * 2
    keys |= draft.rng.choice(twists)
    if "trap" in keys:
        keys.pop("interval", None)
    return keys


def _finished(draft: KitDraft, skill: Table, strength: float = 1.0) -> Table:
    """The skill with its effects, and the keys that go with any delivery."""
    passive = skill["targeting"] == "passive"
    lasts = "duration" in skill or "toggle" in skill or skill.get("trigger") == Trigger.AURA.value
    occasion = Occasion(
        lasts, lasts and "trap" not in skill, strength * (0.35 if "interval" in skill else 1)
    )
    alone = skill["targeting"] == "self" and "radius" not in skill
    effects = [] if alone else _hit_effects(draft, skill["hits"], occasion)
    for _ in range(draft.rng.randint(1, 2) if alone else draft.chance(0.4)):
        ons = ["self"] * 3 + ["self_per_hit"] * (not alone) + ["carrier"] * 2 * passive
        effects.append(draw_effect(draft, occasion, False, draft.rng.choice(ons)))
    skill = skill | {"effects": effects} | draw_requirements(draft, 0.1)
    skill |= draft.some(0.08, hits_structures=True, pierces_immunity=True, dispellable=False)
    skill |= draft.some(0.1, falloff=draft.ranked(draft.rng.choice([0.2, 0.2, -0.02])))
    if "radius" in skill and draft.chance(0.15):
        skill |= {"most_targets": draft.counts(1, 3), "pick": draft.member(Pick)}
    return skill | _by_rank(draft, skill)


def _hit_effects(draft: KitDraft, hits: str, occasion: Occasion) -> list[Table]:
    if hits not in _BOTH_SIDES:
        count = draft.rng.randint(1, 3)
        return [draw_effect(draft, occasion, hits not in _ALLIED) for _ in range(count)]
    effects = [draw_effect(draft, occasion, harms) for harms in (True, False)]
    for effect, side in zip(effects, ("enemy", "ally"), strict=True):
        effect["only_if"] = [{"is_a": side}, *effect.get("only_if", ())]
    return effects


def _by_rank(draft: KitDraft, skill: Table) -> Table:
    def rising(key: str) -> list[float]:
        step = 1 if key == "every" else skill[key] / 10
        return [round(skill[key] + step * rank, 3) for rank in range(draft.ranks)]

    keys = [key for key in RankedValues.__struct_fields__ if skill.get(key)]
    if not keys or draft.ranks == 1 or not draft.chance(0.3):
        return {}
    return {"by_rank": {key: rising(key) for key in keys if draft.chance(0.6)}}
