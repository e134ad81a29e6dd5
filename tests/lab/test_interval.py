from math import comb, sqrt

import pytest

from gankai.lab.interval import score_interval

Z = 1.959964


def width(groups):
    found = score_interval(groups)
    return found.high - found.low


def test_single_games_get_agresti_and_coulls_margin():
    games = 50 + Z**2
    centre = (30 + Z**2 / 2) / games
    margin = Z * sqrt(centre * (1 - centre) / games)
    assert score_interval([[1]] * 30 + [[0]] * 20) == pytest.approx(
        (0.6, centre - margin, 0.6 + margin)
    )


def test_a_pair_that_always_goes_one_way_counts_as_one_game():
    assert score_interval([[1, 1]] * 7 + [[0, 0]] * 3) == pytest.approx(
        score_interval([[1]] * 7 + [[0]] * 3)
    )


def test_pairs_that_cancel_say_more_than_the_same_games_unpaired():
    assert 0 < width([[1, 0]] * 50) < width([[1], [0]] * 50) / 2


def test_a_sweep_is_not_certainty():
    # Even teams sweep three pairs one time in eight, if each pair goes one way.
    assert score_interval([[1, 1]] * 3).low < 0.5
    assert 0.5 < score_interval([[1, 1]] * 10).low < 0.025 ** (1 / 10)
    assert score_interval([[1, 1]] * 10).high == 1
    assert score_interval([[0, 0]] * 10).low == 0


def test_an_odd_game_counts_as_one_game():
    assert score_interval([[1, 1], [0]]).value == pytest.approx(2 / 3)


@pytest.mark.parametrize("pairs", [1, 3, 10, 40])
@pytest.mark.parametrize(
    ("sweep", "split"), [(0.25, 0.5), (0.5, 0), (0.05, 0.95), (0.49, 0.42), (0.9, 0.1), (0.97, 0)]
)
def test_the_interval_holds_the_truth_about_95_times_in_100(pairs, sweep, split):
    truth, lose = sweep + split / 2, max(0, 1 - sweep - split)
    covered = 0.0
    for won in range(pairs + 1):
        for tied in range(pairs - won + 1):
            lost = pairs - won - tied
            found = score_interval([[1, 1]] * won + [[1, 0]] * tied + [[0, 0]] * lost)
            ways = comb(pairs, won) * comb(pairs - won, tied)
            covered += (
                ways * sweep**won * split**tied * lose**lost * (found.low <= truth <= found.high)
            )
    assert covered > 0.94
