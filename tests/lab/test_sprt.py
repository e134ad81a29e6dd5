import math
from random import Random

import pytest

from gankai.errors import InputError
from gankai.lab.sprt import Sprt


def test_with_only_won_and_lost_seeds_it_is_walds_test():
    test = Sprt(0.5, 0.6)
    for score in (1, 1, 0, 1, 0, 1, 1):
        verdict = test.add(score)
    assert verdict.llr == pytest.approx(5 * math.log(0.6 / 0.5) + 2 * math.log(0.4 / 0.5))
    assert verdict.accepted is None


@pytest.mark.parametrize(("score", "seeds", "accepted"), [(1, 17, "h1"), (0, 14, "h0")])
def test_a_sweep_ends_once_the_odds_pass_19_to_1(score, seeds, accepted):
    # 1.2 ** 16 < 19 < 1.2 ** 17, and 1.25 ** 13 < 19 < 1.25 ** 14.
    test = Sprt(0.5, 0.6)
    assert [test.add(score).accepted for _ in range(seeds)] == [None] * (seeds - 1) + [accepted]


def independent(random, mean):
    return ((random.random() < mean) + (random.random() < mean)) / 2


def always_alike(random, mean):
    return float(random.random() < mean)


def mostly_decided_by_the_line_up(random, mean):
    return 0.5 if random.random() < 0.6 else float(random.random() < (mean - 0.3) / 0.4)


@pytest.mark.parametrize("pair", [independent, always_alike, mostly_decided_by_the_line_up])
@pytest.mark.parametrize(("mean", "wrong"), [(0.5, "h1"), (0.65, "h0")])
def test_it_errs_one_time_in_twenty_however_a_pairs_games_hang_together(pair, mean, wrong):
    random, runs, errors = Random(1), 300, 0
    for _ in range(runs):
        test = Sprt(0.5, 0.65)
        while not test.add(pair(random, mean)).accepted:
            pass
        errors += test.verdict.accepted == wrong
    assert errors / runs <= 0.05 + 2 * math.sqrt(0.05 * 0.95 / runs)


@pytest.mark.parametrize("bounds", [(0.5, 0.5), (0.6, 0.5), (0, 0.5), (0.5, 1), (math.nan, 0.5)])
def test_bounds_that_make_no_sense_are_refused(bounds):
    with pytest.raises(InputError, match="between 0 and 1"):
        Sprt(*bounds)
