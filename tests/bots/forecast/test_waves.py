"""The forecast of a clash of minions. A minion has 400 health, and hits once a second."""

import pytest

from gankai.bots.forecast.strike_clock import StrikeClock
from gankai.bots.forecast.waves import WaveForecast
from gankai.game import FOREVER

X = 10_000


def fate(field, minion, clock=None):
    nearby = field.nearby()
    forecast = WaveForecast(nearby.me, nearby.world, [], clock or StrikeClock(), field.time + 5)
    return next(one for one in forecast.theirs + forecast.ours if one.unit.id == minion)


@pytest.mark.parametrize(("health", "dies_at"), [(400, 2.5), (10, FOREVER)])
def test_an_attacker_that_dies_hits_no_more(field, health, dies_at):
    field.ours(X)
    theirs = field.unit("minion", X + 300, theirs=True, hp=30, strikes_at=1.0)
    ours = field.unit("minion", X + 250, hp=health, target=theirs, strikes_at=0.5)
    field.change(theirs, target=ours)
    assert fate(field, theirs).dies_at == dies_at


@pytest.mark.parametrize(("x", "first_hit"), [(340, 1.5), (800, 2.0), (1400, FOREVER)])
def test_a_minion_whose_victim_dies_walks_to_the_next_if_that_is_near(field, x, first_hit):
    # The second is 450 out of range, which takes 1.5 s from the first's death at 0.5.
    field.ours(X)
    first = field.unit("minion", X + 300, theirs=True, hp=10, radius=0)
    second = field.unit("minion", X + x, theirs=True, radius=0)
    field.unit("minion", X + 250, target=first, strikes_at=0.5)
    assert fate(field, second).falls_to(399) == pytest.approx(first_hit)


@pytest.mark.parametrize(("strikes_at", "left"), [(0.1, 300), (1.2, 400)])
def test_only_the_attack_that_a_hero_has_begun_is_counted(field, strikes_at, left):
    field.ours(X)
    minion = field.unit("minion", X + 300)
    field.theirs(X + 600, target=minion, strikes_at=strikes_at)
    assert fate(field, minion).left == left


@pytest.mark.parametrize(("fall", "next_hit"), [(10, 1.2), (0, 0.9)])
def test_hidden_strike_times_are_read_from_the_falls_in_health(field, fall, next_hit):
    # A fall at 0.2 recurs a second later. With none, half a period from now is the best guess.
    field.ours(X)
    minion = field.unit("minion", X + 300, theirs=True)
    field.unit("minion", X + 250, target=minion)
    clock = StrikeClock()
    for time, health in [(0.0, 400), (0.2, 400 - fall), (0.4, 400 - fall)]:
        field.time = time
        field.change(minion, hp=health)
        steps = fate(field, minion, clock).steps
    assert steps[0].time == pytest.approx(next_hit)
