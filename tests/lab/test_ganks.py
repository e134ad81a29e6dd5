import pytest

from gankai.bots import Bots
from gankai.errors import InputError
from gankai.lab.ganks import GankLog, measure_ganks
from gankai.match.fixture import Fixture
from gankai.match.scenario import MID, Scenario


def logged(scenario, seconds):
    scene = scenario.start(lambda game, team, seed: GankLog(Bots(game, team, "classic,stage=3")))
    health = scene.theirs().hp
    scene.run(seconds)
    return scene.controllers[scene.side], health


def test_a_gank_that_kills_deals_all_that_the_target_had():
    scenario = Scenario().ours("teska", "wrenna", near=MID, level=6)
    log, health = logged(scenario.theirs("ilvane", at=MID, hp=200), 6)
    (gank,), (lock,) = log.ganks, log.locks
    assert (gank.kills, gank.deaths, gank.squad) == (1, 0, {0, 1})
    assert lock.expected == pytest.approx(health, abs=5)
    assert lock.dealt == pytest.approx(health, abs=10)


def test_locks_that_follow_one_another_are_one_gank():
    heroes = "korrum", "brindle", "wrenna", "solenne"
    scenario = Scenario(fog=False).ours(*heroes, near=MID, mana=0.0)
    log, _ = logged(scenario.theirs("tobbin", at=MID, items=["oathstone"] * 4), 7)
    assert (len(log.ganks), len(log.locks)) == (1, 2)


def test_a_team_with_no_squads_has_no_ganks():
    report = measure_ganks(Fixture(a="classic,stage=2", minutes=2), 1)
    assert (report.ganks_per_match, report.kill_share, report.dealt) == (0, None, None)


def test_the_report_counts_the_first_team():
    report = measure_ganks(Fixture(a="classic", b="classic,stage=2", minutes=5), 2, jobs=2)
    assert report.ganks_per_match > 0
    assert 0 < report.dealt < 2 * report.expected


def test_a_team_that_is_not_bots_is_refused():
    with pytest.raises(InputError, match="no director"):
        measure_ganks(Fixture(a="sparring:idle"), 1)
