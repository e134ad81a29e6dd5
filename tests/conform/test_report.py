import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gankai import (
    Ability,
    Arena,
    Command,
    CommandKind,
    Event,
    EventKind,
    HeroState,
    InputError,
    Kind,
    MatchInfo,
    Observation,
    Recorder,
    Replay,
    Team,
    Unit,
)
from gankai.cli.app import run
from gankai.conform import examine

GAME = Arena().describe()
NUMBERS = st.sampled_from([0.0, 1.0, -1.0, 1e300, 1e-300, math.nan, math.inf, -math.inf])
IDS = st.integers(0, 2)
NAMES = st.sampled_from(["", *list(GAME.skills)[:3]])
ABILITIES = st.builds(Ability, NAMES, st.integers(-1, 9), NUMBERS, damage=NUMBERS)
UNITS = st.builds(
    Unit,
    IDS,
    st.sampled_from([Kind.HERO, Kind.TOWER]),
    st.sampled_from([Team.BLUE, Team.RED]),
    NUMBERS,
    NUMBERS,
    st.sampled_from([1.0, 50.0, math.nan]),
    max_hp=NUMBERS,
    move_speed=NUMBERS,
    attack_speed=NUMBERS,
    attack_range=NUMBERS,
    hero=st.none() | st.builds(HeroState, mana=NUMBERS, abilities=st.tuples(ABILITIES)),
)
EVENTS = st.builds(Event, st.just(EventKind.DAMAGE), st.just(0.0), IDS, IDS, NUMBERS, NAMES)
COMMANDS = st.builds(
    Command, st.sampled_from(CommandKind), IDS, x=NUMBERS, y=NUMBERS, target=IDS, name=NAMES
)
FRAMES = st.tuples(
    st.sampled_from([0.0, 1e-300, 0.1, 5.0]),
    *(st.lists(part, max_size=4) for part in (UNITS, EVENTS, COMMANDS)),
)


def record(path, frames, team=Team.BLUE):
    with Recorder(path, GAME, MatchInfo(), team, exact=True) as recorder:
        for time, units, events, commands in frames:
            recorder.add({team: Observation(time, team, units, events=events)}, {team: commands})
        recorder.finish(None, "")
    return Replay.open(path)


@settings(max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(FRAMES, min_size=2, max_size=5))
def test_any_numbers_at_all_get_a_report(tmp_path, frames):
    assert examine(record(tmp_path / "odd.replay", frames)).observations == len(frames)


def test_a_spectator_s_view_alone_cannot_be_examined(tmp_path):
    with pytest.raises(InputError, match="holds no team's observations"):
        examine(record(tmp_path / "a.replay", [(0.0, [], [], [])], Team.NEUTRAL))


def test_a_file_that_is_no_replay_is_bad_input(tmp_path, capfd):
    (tmp_path / "notes.txt").write_text("hello")
    assert run(["conform", str(tmp_path / "notes.txt")]) == 2
    assert "notes.txt" in capfd.readouterr().err
