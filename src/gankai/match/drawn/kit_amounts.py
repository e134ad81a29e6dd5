"""Drawn stats, quantities, scaling and requirements, each of a size that a designer might write."""

from gankai.game import DamageType, Fact, Measure, ScalingPart, Stat, Trait, Who
from gankai.game.kits.amounts import MEASURES_OF_A_HIT
from gankai.match.drawn.heroes import Table
from gankai.match.drawn.kit_draft import KitDraft

_SHARE = 0.2
_BUFFS = {
    Stat.HEALTH: 150.0,
    Stat.MANA: 80.0,
    Stat.HEALTH_REGEN: 8.0,
    Stat.MANA_REGEN: 3.0,
    Stat.ATTACK_DAMAGE: 20.0,
    Stat.ABILITY_POWER: 40.0,
    Stat.ARMOUR: 20.0,
    Stat.MAGIC_RESIST: 20.0,
    Stat.ATTACK_RANGE: 60.0,
    Stat.MOVE_SPEED: 40.0,
    Stat.DAMAGE_TAKEN: -_SHARE,
    Stat.PHYSICAL_TAKEN: -_SHARE,
    Stat.MAGIC_TAKEN: -_SHARE,
    Stat.ATTACK_BLOCK: 15.0,
    Stat.CAST_RANGE: 100.0,
    Stat.VISION: 250.0,
    Stat.SHOT_SPEED: 400.0,
}
"""A usual change for the better. Any other stat is a share."""
_STAT_IN_BUFFS = 5.0
"""About how many such changes a hero's whole stat is."""
_NEAR = (Measure.ENEMY_HEROES_NEAR, Measure.ALLIED_HEROES_NEAR, Measure.ENEMIES_NEAR)
_MEASURES = {
    Measure.LEVEL: 6.0,
    Measure.CURRENT_HEALTH: 700.0,
    Measure.MISSING_HEALTH: 300.0,
    Measure.CURRENT_MANA: 200.0,
    Measure.MISSING_MANA: 100.0,
    Measure.SINCE_HURT: 3.0,
    Measure.DISTANCE: 400.0,
    Measure.FROM_CENTRE: 120.0,
    Measure.TRAVELLED: 200.0,
    Measure.ELAPSED: 1.5,
    Measure.HITS: 2.0,
    Measure.TARGETS: 2.0,
    Measure.TRIGGER_AMOUNT: 60.0,
    Measure.DAMAGE_SINCE: 100.0,
    **dict.fromkeys(_NEAR, 1.5),
}
"""A usual reading. Any other measure is from 0 to 1."""
_FORMS = {"quantity": (4, 0.7), "is_a": (5, 0.4), "trait": (2, 0.25), "damage_type": (0.5, 0.3)}
"""How often each sort of requirement is drawn, and the share of those that are `only_if`."""
_BUILT_IN = ("stun", "slow", "root")


def draw_stat(draft: KitDraft) -> tuple[str, float]:
    """Any stat, and a usual change to it for the better."""
    stat = draft.rng.choice(list(Stat))
    return stat.value, _BUFFS.get(stat, _SHARE)


def draw_resource(draft: KitDraft) -> str:
    """The id of one of the hero's resources, which may be new."""
    if draft.resources and (len(draft.resources) > 1 or draft.chance(0.7)):
        return draft.rng.choice(list(draft.resources))
    stat, change = draw_stat(draft)
    rate = draft.near(draft.rng.choice([8, 8, -1]))
    sheet = {"start": draft.rng.choice([40, 100]), "most": 100, "per_second": rate}
    sheet |= draft.some(0.4, name="Focus", growth=draft.near(2), stats={stat: change / 100})
    id = draft.new_id("resource")
    draft.resources[id] = sheet
    return id


def draw_scaling(draft: KitDraft, size: float, duration: float) -> Table:
    """A term for an effect of about that size and duration. It at most doubles either."""
    term, usual = _quantity(draft)
    if term.get("by") not in [measure.value for measure in MEASURES_OF_A_HIT]:
        term["of"] = draft.member(Who)
    wholes = {ScalingPart.AMOUNT: size, ScalingPart.MULTIPLIER: 1.0 if size else 0.0}
    wholes[ScalingPart.DURATION] = duration
    part = draft.rng.choice([part for part, whole in wholes.items() if whole])
    ratios = [float(f"{share * wholes[part] / usual:.3g}") for share in draft.ranked(0.4)]
    term |= {"ratio": ratios, "most": abs(wholes[part]), "adds_to": part.value}
    return term | draft.some(0.2, above=draft.near(usual / 3), step=draft.near(usual / 3))


def draw_requirements(draft: KitDraft, share: float) -> Table:
    """With that chance, `only_if` or `unless`. A test that is seldom met is mostly the second."""
    if not draft.chance(share):
        return {}
    [form] = draft.rng.choices(list(_FORMS), [often for often, _ in _FORMS.values()])
    if form == "quantity":
        test, usual = _quantity(draft)
        bounds = {"at_least": draft.ranked(usual / 2), "below": draft.ranked(usual * 2)}
        test |= draft.some(0.55, **bounds)
    elif form == "is_a":
        test = {"is_a": draft.member(Fact)}
        if test["is_a"] == Fact.NEAR_WALL.value:
            test["radius"] = draft.near(300)
        if test["is_a"] == Fact.FACING.value:
            test |= draft.some(0.5, angle=draft.near(120))
    elif form == "damage_type":
        test = {form: draft.member(DamageType)}
    else:
        test = {"trait": draft.member(Trait)}
    test |= draft.some(0.35, of=draft.member(Who))
    _, only_if = _FORMS[form]
    return {"only_if" if draft.chance(only_if) else "unless": [test]}


def _quantity(draft: KitDraft) -> tuple[Table, float]:
    """Its keys, and a usual reading."""
    [key] = draft.rng.choices(["by", "stat", "status", "resource"], [6, 2, 2, 1])
    if key == "stat":
        stat, change = draw_stat(draft)
        return {key: stat}, abs(change) * _STAT_IN_BUFFS
    if key == "status":
        return {key: draft.rng.choice(draft.status_ids or _BUILT_IN)}, 2.0
    if key == "resource":
        return {key: draw_resource(draft)}, 50.0
    measure = draft.rng.choice(list(Measure))
    radius = {"radius": draft.near(600)} if measure in _NEAR else {}
    return {key: measure.value, **radius}, _MEASURES.get(measure, 0.5)
