"""The forecast of a skirmish. A plain hero has 1,000 health and deals 60 a second from 500 away."""

import pytest

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.params.profile import load_profile
from gankai.bots.worth.fights import battle_of, gain, loss, odds
from gankai.game import (
    Actions,
    Effect,
    Shot,
    SkillSheet,
    Status,
    StatusKind,
    Team,
    Trigger,
)


def forecast(field, hero=0):
    appraiser = field.appraiser()
    worth = appraiser.look()
    model = DamageModel(load_profile("master").params, 1.0)
    return battle_of(appraiser.world.ally(hero), appraiser.world, worth, model)


def left(battle, id, outcome=None):
    """Its health after five seconds."""
    return (outcome or battle.if_all_fight()).midway[battle.fighter(id).index]


def test_two_heroes_in_range_trade_their_attacks(field):
    me, enemy = field.ours(10_000), field.theirs(10_400, attack_damage=50.0)
    battle = forecast(field)
    assert left(battle, me) == pytest.approx(1000 - 5 * 30)
    assert left(battle, enemy) == pytest.approx(1000 - 5 * 60)


def test_armour_and_shields_count(field):
    field.ours(10_000)
    enemy = field.theirs(10_400, physical_resist=0.25, shield=200.0)
    assert left(forecast(field), enemy) == pytest.approx(1200 - 5 * 45)


def test_a_hero_who_is_arriving_counts_from_when_it_is_there(field):
    field.ours(10_000)
    field.ours(10_400 - 500 - 2 * 350)
    enemy = field.theirs(10_400)
    assert left(forecast(field), enemy) == pytest.approx(1000 - 5 * 60 - 3 * 60)


def test_a_hero_who_is_leaving_does_not_count(field):
    field.ours(10_000)
    leaver = field.ours(10_000, 50)
    enemy = field.theirs(10_400)
    battle = forecast(field)
    assert left(battle, enemy, battle.if_leaving(battle.fighter(leaver), True)) == pytest.approx(
        700
    )
    assert left(battle, enemy) == pytest.approx(400)


@pytest.mark.parametrize(
    ("status", "mine", "theirs"),
    [
        (Status(StatusKind.STUN, until=2), 1000 - 3 * 60, 700),
        (Status(StatusKind.INVULNERABLE, until=2), 700, 1000 - 3 * 60),
        (Status(StatusKind.DAMAGE_OVER_TIME, until=4, amount=25), 700, 700 - 100),
    ],
)
def test_an_enemys_statuses_count(field, status, mine, theirs):
    me, enemy = field.ours(10_000), field.theirs(10_400, statuses=(status,))
    battle = forecast(field)
    assert (left(battle, me), left(battle, enemy)) == pytest.approx((mine, theirs))


def test_a_shot_in_flight_lands(field):
    field.ours(10_000)
    enemy = field.theirs(10_400)
    field.shots = [Shot(Team.BLUE, 10_000, 0, 10_400, 0, 0, 0.5, target=enemy, damage=150)]
    assert left(forecast(field), enemy) == pytest.approx(700 - 150)


def test_abilities_and_passives_add_to_attacks(field):
    hurts = (Effect(kind="damage", amount=(100,)),)
    field.skills = {
        "bolt": SkillSheet(targeting="unit", range=600, cooldown=(60,), effects=hurts),
        "edge": SkillSheet(targeting="passive", trigger=Trigger.ATTACK, every=4, effects=hurts),
    }
    field.ours(10_000, name="skilled")
    enemy = field.theirs(10_400)
    lands = load_profile("master").params.odds.lands
    assert left(forecast(field), enemy) == pytest.approx(700 - 100 * lands - 5 * 0.6 * 100 / 4)


def test_minions_on_a_hero_hurt_it(field):
    me, _ = field.ours(10_000), field.theirs(10_400)
    for _ in range(3):
        field.unit("minion", 10_050, theirs=True, target=me)
    assert left(forecast(field), me) == pytest.approx(700 - 5 * 30)


def test_a_tower_turns_an_even_fight(field):
    field.ours(10_000)
    field.theirs(10_400)
    battle = forecast(field)
    assert odds(battle, battle.if_all_fight()) == pytest.approx(1, abs=0.1)
    field.unit("tower", 10_600, theirs=True)
    battle = forecast(field)
    assert gain(battle, battle.if_all_fight(True), 1.0) < -battle.fighter(0).bar_price / 2


@pytest.mark.parametrize(("speed", "escapes"), [(500.0, True), (200.0, False)])
def test_a_runner_gets_away_only_from_the_slower(field, speed, escapes):
    me = field.ours(10_000, hp=300, move_speed=speed)
    field.theirs(10_400, move_speed=420.0)
    battle = forecast(field)
    taken = battle.if_leaving(battle.fighter(me), True).taken[0]
    assert (taken < 100) if escapes else (taken > 300)


def test_where_an_attack_takes_the_turn_a_pursuer_cannot_also_keep_up(field):
    me = field.ours(10_000, hp=300)
    field.theirs(10_200, move_speed=360.0)
    taken = []
    for settings in ({}, {"tick": 1.0, "actions": Actions(per_turn=1, persist=False)}):
        field.settings = settings
        battle = forecast(field)
        taken.append(battle.if_leaving(battle.fighter(me), True).taken[0])
    assert taken[0] > 300 > taken[1]


def test_the_same_wound_costs_more_the_nearer_it_comes_to_killing(field):
    field.ours(10_000)
    healthy, hurt = field.theirs(10_400), field.theirs(10_400, 50, hp=220)
    battle = forecast(field)
    light, heavy = (loss(battle.fighter(id), 200) for id in (healthy, hurt))
    assert 0 < light < battle.fighter(healthy).bar_price / 5
    assert battle.fighter(hurt).life_price / 3 < heavy < battle.fighter(hurt).life_price


def test_heroes_side_by_side_share_one_forecast_and_a_crowd_is_bounded(field):
    for at in range(30):
        field.ours(10_000 - at)
        field.theirs(10_400 + at)
    appraiser = field.appraiser()
    worth, model = appraiser.look(), DamageModel(load_profile("master").params, 1.0)
    first, second, last = (
        battle_of(appraiser.world.ally(id), appraiser.world, worth, model) for id in (0, 1, 29)
    )
    assert first is second
    assert (len(first.all), last.fighter(29) is not None) == (16, True)


@pytest.mark.parametrize(("ours", "theirs", "counted"), [(9, 6, (9, 6)), (8, 24, (4, 12))])
def test_a_crowd_keeps_the_ratio_of_its_sides(field, ours, theirs, counted):
    for at in range(ours):
        field.ours(10_000 - at)
    for at in range(theirs):
        field.theirs(10_400 + at)
    battle = forecast(field)
    assert (len(battle.ours), len(battle.theirs)) == counted
