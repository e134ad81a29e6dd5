"""The same match is audited on other clocks, and on faulty ones."""

import math

import pytest
from msgspec import structs

from gankai import Arena, Match
from gankai.audit import Auditor, Fault
from gankai.game import Observation, Team
from gankai.game.copying import event_since, player_since, shot_since, unit_since
from gankai.lab.heatmap import HeatmapRecorder, unpack_counts
from gankai.match.scenario import MID, Scenario


def record(arena, blue, red, minutes):
    match, ticks = Match(arena, blue, red, minutes=minutes), []
    match.watchers.append(
        lambda views, commands: ticks.append(({**views, Team.NEUTRAL: arena.spectate()}, commands))
    )
    match.run()
    return match.description, ticks


@pytest.fixture(scope="module")
def opening():
    return record(Arena("5v5"), "sparring:walker", "sparring:idle", 1)


@pytest.fixture(scope="module")
def fight():
    scenario = Scenario(clock=590, towers=False).ours("solenne", at=MID, health=0.38)
    arena = scenario.theirs("nyssel", at=MID.shifted(120), gold_earned=900).arena()
    return record(arena, "sparring:idle", "classic", 0.5)


def ahead(view, seconds):
    return Observation(
        view.time + seconds,
        view.team,
        [unit_since(-seconds, it) for it in view.units],
        players=[player_since(-seconds, it) for it in view.players],
        shots=[shot_since(-seconds, it) for it in view.shots],
        events=[event_since(-seconds, it) for it in view.events],
    )


def retimed(ticks, offset):
    """`offset` gives what each tick's clock is ahead by, from the tick's number."""
    for number, (views, commands) in enumerate(ticks):
        yield {team: ahead(view, offset(number)) for team, view in views.items()}, commands


def audit(recording, offset=lambda number: 0.0):
    auditor = Auditor(recording[0])
    for tick in retimed(recording[1], offset):
        auditor.watch(*tick)
    return auditor.finish(None)


@pytest.mark.parametrize(("start", "origin"), [(-90.0, 0), (1000.0, 0), (1.8e9, 1.8e9)])
def test_a_clock_may_start_anywhere(opening, start, origin):
    plain, found = audit(opening), audit(opening, lambda number: start)
    assert Fault.IDLE in [case.fault for case in plain.cases]
    assert plain.blue.minions > 0
    cases = [structs.replace(it, time=round(it.time + start, 3)) for it in plain.cases]
    assert found == structs.replace(plain, cases=cases, origin=origin)


@pytest.mark.parametrize(
    "offset",
    [
        pytest.param(lambda number: 1e8 * (number == 50), id="one wild reading"),
        pytest.param(lambda number: -1e8 * (number == 50), id="one wild reading below zero"),
        pytest.param(lambda number: -595.0 * (number == 50), id="one reading of zero"),
        pytest.param(lambda number: 1.8e9 * (number >= 20), id="another clock"),
        pytest.param(lambda number: -60.0 * (number >= 20), id="a long step back"),
        pytest.param(lambda number: -0.1001 * (number == 250), id="a step back by rounding"),
        pytest.param(lambda number: math.nan if number == 250 else 0.0, id="no number"),
    ],
)
def test_a_faulty_clock_changes_no_finding(fight, offset):
    plain = audit(fight)
    assert Fault.LATE_FLIGHT in [case.fault for case in plain.cases]
    assert plain.gold_leader is Team.RED
    assert audit(fight, offset) == plain


def test_a_heat_map_goes_on_after_a_wild_reading(fight):
    def visits(offset):
        watcher = HeatmapRecorder(fight[0].map)
        for views, commands in retimed(fight[1], offset):
            watcher.watch(views, commands)
        return unpack_counts(watcher.finish(views)[Team.RED].visits).total()

    assert visits(lambda number: 1e8 * (number == 5)) >= visits(lambda number: 0.0) > 10
