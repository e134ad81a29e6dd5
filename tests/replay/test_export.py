import json
import math

import pytest

from gankai.errors import InputError
from gankai.game import Activity, Event, EventKind, HeroState, Kind, Observation, Team, Unit
from gankai.replay import Replay, limits
from gankai.replay.export import json_lines


def exported(replay, every):
    lines = list(json_lines(replay, every))
    assert all(line.count(b"\n") == 1 and line.endswith(b"\n") for line in lines)
    return [json.loads(line, parse_constant=pytest.fail) for line in lines]


def ticking(count):
    for tick in range(count):
        yield Observation(tick * 0.1, Team.NEUTRAL, [], events=[Event(EventKind.CAST, 0.0, tick)])


def test_a_header_then_the_living_with_unknown_numbers_as_null(record):
    state = HeroState(level=2, gold=75.0, items=("boots",), activity=Activity.MOVING)
    units = [
        Unit(1, Kind.HERO, Team.BLUE, 3.0, 4.0, 50.0, name="影", max_hp=60.0, hero=state),
        Unit(2, Kind.HERO, Team.RED, 0.0, 0.0, 0.0),
        Unit(3, Kind.MINION, Team.RED, 5.0, 6.0, 7.0),
    ]
    events = [Event(EventKind.DEATH, 0.0, 1, 2)]
    header, frame = exported(record([Observation(0.0, Team.NEUTRAL, units, events=events)]), 1)
    assert header.items() >= {"version": 1, "seed": 7, "winner": "red", "hash": "f00d"}.items()
    hero, minion = frame["units"]
    place = {"id": 1, "kind": "hero", "team": "blue", "x": 3, "y": 4, "hp": 50, "max_hp": 60}
    more = {"hero": "影", "gold": 75, "items": ["boots"], "activity": "moving"}
    assert hero.items() >= (place | more).items()
    assert (minion["kind"], minion["max_hp"], "hero" in minion) == ("minion", None, False)
    assert frame["events"][0].items() >= {"kind": "death", "source": 1, "target": 2}.items()


@pytest.mark.parametrize(
    ("every", "ticks"),
    [(0, range(126)), (0.1, range(126)), (5, [0, 50, 100, 125]), (999, [0, 125])],
)
def test_frames_are_sampled_but_the_last_and_every_event_are_kept(record, every, ticks):
    _, *frames = exported(record(ticking(126)), every)
    assert [frame["t"] for frame in frames] == [tick / 10 for tick in ticks]
    assert [event["source"] for frame in frames for event in frame["events"]] == list(range(126))


def test_a_truncated_replay_says_so_in_the_header(record, tmp_path):
    record(ticking(5))
    header, *frames = exported(Replay((tmp_path / "match.replay").read_bytes()[:-1]), 0)
    assert (header["truncated"], header["winner"], len(frames)) == (True, None, 5)


@pytest.mark.parametrize("every", [-1, math.nan, math.inf])
def test_a_senseless_interval_is_refused_before_anything_is_written(record, every):
    with pytest.raises(InputError, match="--every"):
        json_lines(record(ticking(1)), every)


def test_a_small_replay_cannot_make_an_endless_line(record):
    unit = Unit(1, Kind.MINION, Team.RED, 0.0, 0.0, 1.0, name="m" * limits.MEGABYTE)
    replay = record([Observation(0.0, Team.NEUTRAL, [unit] * limits.RECORDS)])
    with pytest.raises(InputError, match="over the limit"):
        exported(replay, 0)


def test_a_frame_has_the_scores_that_are_known_and_a_point_with_no_health(record):
    point = Unit(1, Kind.POINT, Team.NEUTRAL, 0.0, 0.0, 0.0)
    _, frame = exported(record([Observation(0.0, Team.NEUTRAL, [point], blue_score=7.5)]), 0)
    assert (frame["blue_score"], "red_score" in frame) == (7.5, False)
    assert [unit["kind"] for unit in frame["units"]] == ["point"]
