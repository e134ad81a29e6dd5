import pytest

from gankai.bots.forecast.trades import benefit, poke


def harass_benefit(field):
    nearby = field.nearby()
    victim = nearby.enemies[0]
    return benefit(poke(nearby, victim, 100.0, 500.0, True), nearby.me, victim)


def test_benefit_is_their_share_lost_less_ours(field):
    field.ours(5000, hp=800)
    field.theirs(5500, hp=400)
    assert harass_benefit(field) == pytest.approx(100 / 400 - 100 / 800)


def test_an_enemy_that_is_outranged_gives_no_answer(field):
    field.ours(5000)
    field.theirs(5500, attack_range=150.0)
    assert harass_benefit(field) == pytest.approx(100 / 1000)


def test_its_allies_minions_and_tower_all_answer(field):
    field.ours(5000)
    field.theirs(5500)
    field.theirs(5500, 100)
    field.unit("minion", 5400, theirs=True)
    field.unit("tower", 5700, theirs=True)
    assert harass_benefit(field) == pytest.approx((100 - 100 - 100 - 10 - 2 * 100) / 1000)
