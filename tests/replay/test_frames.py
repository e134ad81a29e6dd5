import math
import random

import pytest

from gankai import game
from gankai.errors import InputError
from gankai.game import Command, Kind, Observation, Team, Unit
from gankai.replay import MatchInfo, RecordedResult, limits


def minion(id=1, x=0.0, hp=100.0, **more):
    return Unit(id, Kind.MINION, Team.BLUE, x, 0.0, hp, **more)


def spectated(time, *units):
    return Observation(time, Team.NEUTRAL, list(units))


@pytest.mark.parametrize("seed", range(6))
def test_every_field_of_every_view_comes_back_and_commands_exactly(made_up, record, seed):
    match = made_up.match(seed, 60)
    replay = record(match)
    assert len(replay.summaries) > 1
    for frame, (seen, given, _) in zip(replay.frames(), match, strict=True):
        for team, observation in seen.items():
            made_up.assert_same_observation(frame.observation(team), observation)
            made_up.assert_same((Command,), frame.commands(team), given.get(team, ()))


def test_any_moment_can_be_sought_in_any_order(made_up, record):
    match = made_up.match(9, 80)
    replay = record(match)
    for seen, _, _ in random.Random(0).sample(match, len(match)):
        for team, observation in seen.items():
            found = replay.observation(observation.time + 0.0005, team)
            made_up.assert_same_observation(found, observation)


def test_header_and_footer_come_back(made_up, record):
    replay = record([spectated(5.0), spectated(65.0)])
    assert replay.description == made_up.description
    assert replay.info == MatchInfo(7, "classic", "hard")
    assert replay.result == RecordedResult(Team.RED, "f00d")
    assert (replay.start, replay.end, replay.duration) == (5, 65, 60)
    assert (replay.truncated, replay.warning) == (False, "")


def test_a_time_finds_the_latest_frame_at_or_before_it_within_the_match(record):
    replay = record([spectated(tick * 0.1, minion(tick)) for tick in range(250)])
    times = {-1: 0, 0.29: 2, 0.3: 3, 9.99: 99, 10: 100, math.inf: 249}
    assert {time: replay.observation(time).units[0].id for time in times} == times
    assert [frame.time for frame in replay.frames(24.75)] == [t * 0.1 for t in (247, 248, 249)]
    with pytest.raises(InputError, match="not a number"):
        replay.observation(math.nan)


def test_a_clock_that_runs_backwards_is_stored_as_it_was(record):
    times = [0.0, 11.0, 11.0, 3.0, 12.0, 30.0]
    replay = record([spectated(time) for time in times])
    assert [frame.time for frame in replay.frames()] == times
    assert replay.observation(12.5).time == 12


def test_a_team_that_was_not_observed_in_a_frame_keeps_its_last_view(record):
    ticks = [(0.0, Team.BLUE), (1.0, Team.RED), (15.0, Team.BLUE), (16.0, Team.RED)]
    replay = record([Observation(time, team, []) for time, team in ticks])
    assert [replay.observation(time, Team.RED).time for time in (0, 15, 16)] == [1, 1, 16]
    with pytest.raises(InputError, match="no red view at 0 s"):
        next(replay.frames()).observation(Team.RED)


@pytest.mark.parametrize(
    ("known", "step"),
    [
        ({"scale": 64.0}, 0.01),
        ({"heroes": {"a": game.HeroSheet(stats=game.Stats(move_speed=5))}}, 0.01),
        ({}, 0.001),
        ({"scale": 1.0}, 1),
    ],
)
def test_lengths_are_rounded_to_the_games_scale(record, known, step):
    strip = game.Map(lanes=(game.Lane(name="mid", points=((0, 0), (60, 0))),))
    replay = record([spectated(0.0, minion(x=7.4 * step))], game.Description(map=strip, **known))
    assert replay.observation(0).units[0].x == pytest.approx(7 * step)


def test_rounding_neither_kills_nor_revives(record):
    units = record([spectated(0.0, minion(1, hp=1e-6), minion(2, hp=0.0))]).observation(0).units
    assert [unit.hp for unit in units] == [0.1, 0]


def test_what_does_not_change_costs_nothing(record, tmp_path):
    def size(ticks, x):
        record(spectated(t * 0.1, *(minion(i, x(i)) for i in range(200))) for t in range(ticks))
        return (tmp_path / "match.replay").stat().st_size

    clock = 99 * 10
    assert size(100, float) < size(1, float) + clock
    rng = random.Random(0)
    assert size(100, lambda _: rng.uniform(0, 256)) > 200 * 100


def test_a_crowded_or_fast_game_gets_shorter_chunks(record):
    fast = record(spectated(tick / 500) for tick in range(limits.FRAMES + 1))
    assert [summary.frames for summary in fast.summaries] == [limits.FRAMES, 1]
    wordy = record(spectated(t / 10, minion(name=f"{t:>200000}")) for t in range(20))
    assert [summary.frames for summary in wordy.summaries] == [2] * 10
    assert wordy.observation(2).units[0].name.strip() == "19"
