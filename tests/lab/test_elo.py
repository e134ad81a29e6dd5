import math
from itertools import combinations
from random import Random

import pytest

from gankai.lab.elo import ratings


def expected(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def test_scores_that_follow_the_elo_curve_give_the_ratings_back():
    true = [250, -50, -200]
    seeds = {(a, b): [expected(true[a] - true[b])] * 5000 for a, b in combinations(range(3), 2)}
    assert [elo.value for elo in ratings(3, seeds)] == pytest.approx(true, abs=0.5)


def test_a_sweep_is_finite_and_uncertain():
    winner, loser = ratings(2, {(0, 1): [1.0] * 10})
    assert winner.value - loser.value == pytest.approx(400 * math.log10(10.5 / 0.5), abs=0.1)
    assert 0 < winner.low < winner.value < winner.high < math.inf


def test_seeds_that_always_split_are_surer_than_seeds_that_go_either_way():
    split, _ = ratings(2, {(0, 1): [0.5] * 40})
    either, _ = ratings(2, {(0, 1): [0.0, 1.0] * 20})
    assert split.value == either.value == 0
    assert 0 < 3 * split.high < either.high


def test_intervals_hold_the_true_rating_nineteen_times_in_twenty():
    random, runs, held = Random(1), 60, 0
    for _ in range(runs):
        games = [random.random() < expected(100) for _ in range(40)]
        elo, _ = ratings(2, {(0, 1): [sum(games[at : at + 2]) / 2 for at in range(0, 40, 2)]})
        held += elo.low <= 50 <= elo.high
    assert held / runs >= 0.95 - 2 * math.sqrt(0.05 * 0.95 / runs)
