import runpy
from pathlib import Path

import pytest

from gankai.game import Event, EventKind, Kind, Observation, Team, Unit
from gankai.lab.forecasts.checks import CheckedForecast, CheckedSkirmish, check_skirmishes
from gankai.lab.forecasts.hero_log import HeroLog
from gankai.lab.forecasts.report import ForecastBin, summarize
from gankai.lab.forecasts.skirmishes import find_skirmishes
from gankai.match.fixture import Fixture
from gankai.reasons import Expectation

FOOTBRIDGE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "footbridge.py"))
BLUE, RED = Team.BLUE, Team.RED
TEAMS = {1: BLUE, 2: BLUE, 3: RED, 4: RED}
TOWER, PET = 8, 9


def played(hits, events=True, apart=1):
    """A turn a second. `hits` gives each turn's (source, victim, damage), of 100 health."""
    log, health = HeroLog(FOOTBRIDGE["DESCRIPTION"]), dict.fromkeys(TEAMS, 100)
    for time in range(60):
        now = hits.get(time, [])
        for _, victim, damage in now:
            health[victim] -= damage
        told = [Event(EventKind.DAMAGE, time, *hit) for hit in now] if events else []
        units = [
            Unit(id, Kind.HERO, team, apart * (team is RED), 0, health[id], max_hp=100)
            for id, team in TEAMS.items()
            if health[id] > 0
        ]
        units.append(Unit(PET, Kind.SUMMON, BLUE, 0, 0, 10, owner=2))
        log.add(*(Observation(time, team, units, events=told) for team in (BLUE, RED)))
    return log


DUEL = {10: [(3, 1, 10)], 11: [(1, 3, 20)], 12: [(1, 3, 20)], 16: [(PET, 3, 60)]}


def test_a_skirmish_starts_before_its_first_blow_and_the_side_with_fewer_deaths_wins():
    [skirmish] = find_skirmishes(played(DUEL))
    assert (skirmish.start, skirmish.openers, skirmish.heroes) == (9, {1, 3}, {1, 2, 3})
    assert skirmish.winner is BLUE


@pytest.mark.parametrize(
    ("more", "winners"),
    [
        ({20: [(TOWER, 1, 90)]}, [None]),
        ({22: [(TOWER, 1, 90)]}, [BLUE]),
        ({20: [(TOWER, 4, 100), (TOWER, 1, 90), (TOWER, 2, 100)]}, [RED]),
        ({30: [(2, 4, 5), (4, 2, 100)]}, [BLUE, RED]),
    ],
)
def test_any_death_of_its_heroes_counts_until_it_has_been_calm_for_five_seconds(more, winners):
    assert [it.winner for it in find_skirmishes(played(DUEL | more))] == winners


@pytest.mark.parametrize(
    "hits",
    [
        {time: [(1, 3, 9), (3, 1, 9)] for time in range(10, 18)},
        {10: [(1, 3, 100)]},
        {10: [(TOWER, 3, 100), (TOWER, 1, 50)]},
    ],
    ids=["poking", "no blow in return", "towers"],
)
def test_what_is_no_skirmish(hits):
    assert find_skirmishes(played(hits)) == []


def test_two_skirmishes_become_the_older_when_a_blow_joins_them():
    two = {10: [(1, 3, 40), (3, 1, 5)], 12: [(2, 4, 40), (4, 2, 5)]}
    assert [it.start for it in find_skirmishes(played(two))] == [9, 11]
    [joined] = find_skirmishes(played(two | {14: [(4, 1, 95)]}))
    assert (joined.start, joined.heroes, joined.winner) == (9, set(TEAMS), RED)


@pytest.mark.parametrize(("apart", "winners"), [(1, [BLUE]), (1000, [])])
def test_with_no_events_a_loss_of_health_is_put_down_to_the_enemies_near(apart, winners):
    assert [it.winner for it in find_skirmishes(played(DUEL, False, apart))] == winners


def fight(chance, *heroes):
    return Expectation("fight", 7, [(hero, 0.25) for hero in heroes], chance)


def test_the_forecast_is_the_last_one_about_its_heroes_from_before_it_began():
    blue = [(7, fight(0.1, 1, 3)), (9, fight(0.2, 2, 4)), (9, fight(0.8, 1, 3))]
    blue.append((10, fight(0.3, 1, 3)))
    red = [(5, fight(0.4, 1, 3)), (9, fight(0.5, 2, 3))]
    [checked] = check_skirmishes(played(DUEL), {BLUE: blue, RED: red})
    [forecast] = checked.forecasts
    assert (forecast.team, forecast.chance) == (BLUE, 0.8)
    assert forecast.losses == [pytest.approx((0.75, 0.1)), (0.75, 1)]


def test_the_report_counts_each_teams_forecast_and_an_even_chance_names_nobody():
    def said(team, chance):
        return CheckedForecast(team, chance, 1 if team is BLUE else -1, [(0.5, 0.25)])

    report = summarize(
        Fixture(),
        1,
        [
            CheckedSkirmish(0, BLUE, [said(BLUE, 0.9), said(RED, 0.1)]),
            CheckedSkirmish(0, RED, [said(BLUE, 0.9), said(RED, 0.5)]),
            CheckedSkirmish(0, RED, [said(RED, 0.9)]),
            CheckedSkirmish(0, RED, []),
            CheckedSkirmish(0, None, [said(RED, 0.9)]),
        ],
    )
    assert (report.skirmishes, report.decided, report.unforeseen, report.forecasts) == (5, 4, 1, 5)
    assert report.low < report.named == 3 / 5 < report.high
    assert report.named_by_health == 2 / 5
    assert report.brier == pytest.approx((3 * 0.1**2 + 0.9**2 + 0.5**2) / 5)
    assert [(it.happened, it.count) for it in report.chances] == [(0, 1), (1, 1), (2 / 3, 3)]
    assert (report.losses, report.loss_error) == ([ForecastBin(0.5, 0.25, 6)], 0.25)
