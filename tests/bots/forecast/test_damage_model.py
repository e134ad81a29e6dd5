"""A hero of 100 attack damage makes three attacks in the window: 300."""

import pytest

from gankai.bots.perception.abilities import estimate_ranks
from gankai.game import (
    Ability,
    DamageType,
    Effect,
    EffectKind,
    Event,
    EventKind,
    HeroState,
    Hits,
    Purpose,
    Recipient,
    SkillSheet,
    Stat,
    Targeting,
    Trigger,
)


def damage(*amount, **more):
    return Effect(kind=EffectKind.DAMAGE, amount=amount, **more)


def skill(*effects, targeting=Targeting.UNIT, **more):
    return SkillSheet(targeting=targeting, range=600, cooldown=(10.0,), effects=effects, **more)


def combo(field, sheet, rank=1, ready_at=0.0, mana=100.0):
    field.skills = {"it": sheet}
    state = HeroState(mana=mana, ability_power=50.0, abilities=(Ability("it", rank, ready_at),))
    field.ours(5000, name="skilled", hero=state)
    field.theirs(5400)
    nearby = field.nearby()
    ready = nearby.damage_model.ready(nearby.me, 0.0)
    flat = ready.flat
    return pytest.approx([part * ready.bonus for part in (flat.physical, flat.magic, flat.true)])


def test_attack_speed_adds_attacks_in_proportion(field):
    field.ours(5000, attack_speed=0.6 * 1.5)
    nearby = field.nearby()
    assert nearby.damage_model.threat(nearby.me, 0.0) == pytest.approx(450)


def test_an_ability_counts_by_rank_ratio_and_type(field):
    magic = damage(100.0, 200.0, damage_type=DamageType.MAGIC, power_ratio=0.6)
    true = damage(10.0, damage_type=DamageType.TRUE, attack_ratio=0.5)
    assert combo(field, skill(magic, true), rank=2) == (300, 200 + 0.6 * 50, 10 + 0.5 * 100)


@pytest.mark.parametrize(
    ("state", "counts"),
    [
        ({"ready_at": 4.0}, True),
        ({"ready_at": 4.1}, False),
        ({"mana": 60.0}, True),
        ({"mana": 59.0}, False),
        ({"rank": 0}, False),
    ],
)
def test_an_ability_counts_only_if_it_can_be_cast(field, state, counts):
    sheet = skill(damage(100.0), cost=(60.0,))
    assert combo(field, sheet, **state) == (400 if counts else 300, 0, 0)


@pytest.mark.parametrize(("lasts", "inside"), [(5.0, 200), (8.0, 200 * 5 / 8)])
def test_damage_over_time_counts_for_the_part_inside_the_window(field, lasts, inside):
    assert combo(field, skill(damage(200.0, duration=(lasts,)))) == (300 + inside, 0, 0)


@pytest.mark.parametrize("seconds", [1.0, 2.0])
def test_a_stun_adds_15_percent_a_second(field, seconds):
    stun = Effect(kind=EffectKind.STUN, duration=(seconds,))
    assert combo(field, skill(stun)) == (300 * (1 + 0.15 * seconds), 0, 0)


def test_a_buff_counts_as_what_it_adds_to_the_attacks_while_it_lasts(field):
    haste = Effect(
        kind=EffectKind.BUFF,
        on=Recipient.SELF,
        stat=Stat.ATTACK_HASTE,
        amount=(0.5,),
        duration=(4.0,),
    )
    assert combo(field, skill(haste, targeting=Targeting.SELF)) == (300 + 150 * 4 / 5, 0, 0)


def test_critical_strikes_count_at_their_mean(field):
    field.ours(5000, hero=HeroState(crit_chance=0.25))
    nearby = field.nearby()
    assert nearby.damage_model.threat(nearby.me, 0.0) == pytest.approx(300 * 1.25)


def test_a_passive_counts_as_often_as_the_attacks_set_it_off(field):
    sheet = SkillSheet(
        targeting=Targeting.PASSIVE, trigger=Trigger.ATTACK, every=2, effects=(damage(40.0),)
    )
    assert combo(field, sheet) == (300 + 40 * 3 / 2, 0, 0)


def test_an_ability_that_only_helps_allies_counts_as_nothing(field):
    heal = Effect(kind=EffectKind.HEAL, amount=(500.0,))
    assert combo(field, skill(heal, hits=Hits.ALLIES)) == (300, 0, 0)


def test_an_opaque_ability_counts_as_two_attacks(field):
    assert combo(field, skill(purposes=(Purpose.POKE,))) == (500, 0, 0)


@pytest.mark.parametrize(("cast_ago", "threat"), [(5.9, 300), (6.0, 500)])
def test_an_enemys_ranks_come_from_its_level_and_its_cooldowns_from_casts(field, cast_ago, threat):
    field.skills = {"it": skill(damage(100.0, 200.0, 300.0), levels=(1, 3, 5))}
    field.time = 60.0
    field.ours(5000)
    enemy = field.theirs(5400, name="skilled", hero=HeroState(level=4))
    field.events = [Event(EventKind.CAST, 60.0 - cast_ago, enemy, name="it")]
    nearby = field.nearby()
    assert nearby.damage_model.threat(nearby.enemies[0], 60.0) == threat


@pytest.mark.parametrize(("level", "ranks"), [(1, [1, 0, 0]), (3, [2, 1, 0]), (4, [2, 1, 1])])
def test_estimated_ranks_are_even_with_the_ultimate_first(level, ranks):
    levels = [(1, 3, 5), (1, 3, 5), (4, 8)]
    assert estimate_ranks(levels, [False, False, True], level) == ranks


@pytest.mark.parametrize(("health", "missing"), [(1000, 500), (200, 800)])
def test_a_finisher_counts_on_half_the_health_being_gone_at_least(field, health, missing):
    field.skills = {"it": skill(damage(target_health_ratio=0.1, missing_health_ratio=0.2))}
    field.ours(5000, name="skilled")
    field.theirs(5400, hp=health, physical_resist=0.5)
    nearby = field.nearby()
    dealt = nearby.damage_model.combo(nearby.me, nearby.enemies[0], 0.0)
    assert dealt == pytest.approx((300 + 0.1 * 1000 + 0.2 * missing) * 0.5)
