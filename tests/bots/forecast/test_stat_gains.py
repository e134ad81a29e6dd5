import pytest

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.stat_gains import stat_gain
from gankai.bots.params.profile import load_profile
from gankai.game import (
    Ability,
    DamageType,
    Effect,
    EffectKind,
    HeroState,
    ItemSheet,
    Purpose,
    SkillSheet,
    Stat,
    Stats,
    Targeting,
)

MODEL = DamageModel(load_profile("master").params, 1.0)


def gain(field, stat, amount):
    found = stat_gain(field.nearby().me, stat, amount, MODEL)
    return found.offence, found.defence, found.speed


def bolt(**more):
    hit = Effect(kind=EffectKind.DAMAGE, amount=(200,), power_ratio=1, damage_type=DamageType.MAGIC)
    return SkillSheet(targeting=Targeting.UNIT, cooldown=(5,), **{"effects": (hit,)} | more)


@pytest.mark.parametrize(
    ("stat", "amount", "expected"),
    [
        (Stat.ATTACK_DAMAGE, 20, (0.2, 0, 0)),
        (Stat.ATTACK_DAMAGE, -500, (-1, 0, 0)),
        (Stat.ATTACK_SPEED, 0.3, (0.5, 0, 0)),
        (Stat.ATTACK_HASTE, -0.25, (-0.25, 0, 0)),
        (Stat.CRIT_CHANCE, 3, (1, 0, 0)),
        (Stat.HEALTH, 100, (0, 0.1, 0)),
        (Stat.HEALTH_REGEN, 10, (0, 0.1, 0)),
        (Stat.LIFE_STEAL, 0.5, (0, 0.5 * 6 * 100 / 1000, 0)),
        (Stat.MOVE_SPEED, 35, (0, 0, 0.1)),
        (Stat.MOVE_HASTE, -0.4, (0, 0, -0.4)),
        (Stat.ABILITY_POWER, 100, (0, 0, 0)),
        (Stat.COOLDOWN_REDUCTION, 0.3, (0, 0, 0)),
        (Stat.MANA, 500, (0, 0, 0)),
    ],
)
def test_a_stat_of_a_hero_with_no_abilities(field, stat, amount, expected):
    field.ours(0)
    assert gain(field, stat, amount) == pytest.approx(expected)


@pytest.mark.parametrize("stat", Stat)
def test_every_stat_helps_a_hero_that_can_use_it_and_its_loss_hurts(field, stat):
    field.skills["bolt"] = bolt(cost=(100,))
    field.ours(0, name="skilled", hero=HeroState(max_mana=300, ability_power=50, crit_chance=0.3))
    more = -0.2 if stat in (Stat.DAMAGE_TAKEN, Stat.PHYSICAL_TAKEN, Stat.MAGIC_TAKEN) else 0.2
    assert sum(gain(field, stat, more)) > 0 > sum(gain(field, stat, -more))


@pytest.mark.parametrize(("points", "resisted"), [(100, 0.5), (5, 0.5), (5, 0.2)])
def test_a_point_of_armour_is_worth_what_those_held_are_seen_to_be(field, points, resisted):
    field.settings["items"] = {"mail": ItemSheet(price=1, stats=Stats(armour=points))}
    field.ours(0, physical_resist=resisted, magic_resist=0.0, hero=HeroState(items=("mail",)))
    twice = 1 / (1 + 2 * resisted / (1 - resisted))
    expected = (0.6 * (1 - resisted) + 0.4) / (0.6 * twice + 0.4) - 1
    assert gain(field, Stat.ARMOUR, points)[1] == pytest.approx(expected)


@pytest.mark.parametrize(("role", "scales"), [("marksman", False), ("mage", True)])
def test_an_opaque_ability_scales_with_power_for_a_caster(field, role, scales):
    field.skills["bolt"] = bolt(effects=(), purposes=(Purpose.POKE,))
    field.ours(0, name=role, hero=HeroState(abilities=(Ability("bolt", rank=1),)))
    assert (gain(field, Stat.ABILITY_POWER, 50)[0] > 0) is scales
