from functools import cache
from random import Random
from statistics import fmean

import pytest
from msgspec import structs

from gankai.errors import InputError
from gankai.game import Team
from gankai.lab import sprt
from gankai.lab.duel import DuelMatch, duel, summarise
from gankai.lab.run import Run
from gankai.lab.sprt import Sprt
from gankai.lab.workers import schedule
from gankai.match import HeroScore, TowerCounts
from gankai.match.fixture import Fixture

BLUE, RED = Team.BLUE, Team.RED
SHORT = Fixture(a="sparring:walker", b="sparring:idle", minutes=0.5)


def played(seed, a_team, winner, minutes, kills):
    hero = HeroScore(
        team=BLUE, hero="h", level=1, kills=kills, deaths=0, assists=0, last_hits=0, gold_earned=0
    )
    return DuelMatch(
        winner=winner,
        seconds=minutes * 60,
        cpu_seconds=0,
        compiled=False,
        hash="",
        towers_destroyed=TowerCounts(0, 0),
        heroes=(hero,),
        timed_out=winner is None,
        ticks=0,
        seed=seed,
        map="",
        blue="",
        red="",
        a_team=a_team,
    )


def test_pairs_share_a_seed_and_unpaired_games_do_not():
    def games(paired):
        return [(game.seed, game.a_team) for game in schedule(SHORT, 3, 7, paired=paired)]

    assert games(paired=True) == [(7, BLUE), (7, RED), (8, BLUE)]
    assert games(paired=False) == [(7, BLUE), (8, RED), (9, BLUE)]


def test_the_summary_counts_from_as_side_and_a_draw_as_half():
    matches = [
        played(0, BLUE, BLUE, 10, kills=5),
        played(0, RED, RED, 40, kills=20),
        played(1, BLUE, None, 60, kills=0),
        played(1, RED, RED, 50, kills=15),
    ]
    summary = summarise("a", "b", matches, paired=True)
    assert (summary.wins, summary.draws, summary.losses) == (3, 1, 0)
    assert (summary.score, summary.blue_share) == (3.5 / 4, 1.5 / 4)
    assert (summary.decided, summary.decided_in_40_minutes) == (3 / 4, 2 / 4)
    assert (summary.median_seconds, summary.kills_per_minute) == (45 * 60, 40 / 160)
    [hero] = summary.heroes
    assert (hero.hero, hero.games, hero.win_rate, hero.kills) == ("h", 4, 1.5 / 4, 10)


def test_a_pair_keeps_the_line_ups_and_exchanges_the_controllers():
    first, second, third = duel(SHORT, 3, jobs=1).matches
    assert (first.blue, first.red) == (second.red, second.blue) == (SHORT.a, SHORT.b)
    assert [hero.hero for hero in first.heroes] == [hero.hero for hero in second.heroes]
    assert [hero.hero for hero in first.heroes] != [hero.hero for hero in third.heroes]


def test_the_number_of_jobs_changes_nothing():
    def timeless(jobs):
        told = []
        result = duel(SHORT, 5, seed=3, run=Run(jobs, on_match=told.append))
        assert len(told) == 5
        return [structs.replace(match, cpu_seconds=0) for match in result.matches]

    assert timeless(1) == timeless(2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_sequential_test_stops_at_the_same_game_on_any_number_of_cores(jobs):
    # Every pair is drawn. A mean of 0.8 gives that 0.4 at best, and 0.4 ** 4 < 1 / 19 < 0.4 ** 3.
    result = duel(SHORT, 1000, sprt=(0.5, 0.8), jobs=jobs)
    assert (result.games, result.sprt.accepted) == (8, "h0")
    assert [match.seed for match in result.matches] == [0, 0, 1, 1, 2, 2, 3, 3]


def test_a_sequential_test_that_runs_out_of_games_is_undecided():
    assert duel(SHORT, 7, sprt=(0.5, 0.8), jobs=1).sprt.accepted is None


def test_no_games_is_refused():
    with pytest.raises(InputError, match="from 1 to"):
        duel(SHORT, 0)


@cache
def won_by(winner, seed, a_team):
    match = played(seed, a_team, winner, 1, kills=0)
    return structs.replace(match, heroes=(structs.replace(match.heroes[0], team=a_team),))


@pytest.fixture
def quick_sprt(monkeypatch):
    """Simulated duels pass through the same tallies again and again."""
    solve = sprt._evidence_against
    solved = cache(lambda mean, seen: solve(mean, dict(seen)))
    monkeypatch.setattr(
        sprt, "_evidence_against", lambda mean, seen: solved(mean, frozenset(seen.items()))
    )


def coin_flips(random, true_score, paired):
    """Endless matches. In a pair, both games go the same way, which is the hardest case."""
    for pair in range(10_000):
        won = random.random() < true_score
        for game, a_team in enumerate((BLUE, RED)):
            won = won if paired else random.random() < true_score
            winner = a_team if won else RED if a_team is BLUE else BLUE
            yield won_by(winner, pair if paired else 2 * pair + game, a_team)


@pytest.mark.usefixtures("quick_sprt")
@pytest.mark.parametrize("paired", [True, False])
@pytest.mark.parametrize("true_score", [0.4, 0.5, 0.575, 0.65, 0.75])
def test_a_stopped_duels_score_is_unbiased_and_its_interval_holds(true_score, paired):
    random, runs = Random(1), 400
    duels = [
        summarise("a", "b", coin_flips(random, true_score, paired), paired, Sprt(0.5, 0.65))
        for _ in range(runs)
    ]
    plain_bias = fmean(it.wins / it.games for it in duels) - true_score
    bias = fmean(it.score for it in duels) - true_score
    coverage = fmean(it.low <= true_score <= it.high for it in duels)
    print(f"{true_score=} {paired=} {plain_bias=:+.3f} {bias=:+.3f} {coverage=:.3f}")
    # A score's standard deviation is about 0.1, so the mean of 400 is good to 0.005.
    assert abs(bias) < 3 * 0.005
    assert abs(plain_bias) > 3 * 0.005 or true_score == 0.575  # Midway, the two ends cancel.
    assert coverage >= 0.95 - 2 * (0.05 * 0.95 / runs) ** 0.5
    assert fmean(it.high - it.low for it in duels) < 0.45
    for it in duels:  # The one hero always plays for A.
        assert (it.heroes[0].win_rate, it.heroes[0].low) == pytest.approx((it.score, it.low))


def test_a_sweep_that_stops_the_test_still_scores_1():
    result = summarise("a", "b", coin_flips(Random(1), 1, True), True, Sprt(0.5, 0.6))
    assert (result.games, result.score, result.high, result.blue_share) == (34, 1, 1, 0.5)


def test_a_mirrors_repeated_match_narrows_no_interval():
    winners = [BLUE, RED, BLUE, BLUE, RED] * 4
    once = [played(seed, BLUE, winner, 10, 0) for seed, winner in enumerate(winners)]
    twice = [structs.replace(match, a_team=team) for match in once for team in (BLUE, RED)]
    single, double = summarise("a", "a", once, False), summarise("a", "a", twice, True)
    assert (double.blue_low, double.blue_high) == pytest.approx((single.blue_low, single.blue_high))
    assert double.heroes[0].low == pytest.approx(single.heroes[0].low)
