import math
import os
import subprocess
import sys

import msgspec
import pytest

from gankai.errors import InputError
from gankai.game import Command, CommandKind, Kind, Observation, Team, Unit
from gankai.reasons import Reason
from gankai.replay import MatchInfo, Recorder, Replay, blocks, limits

EARLIER = blocks.PREAMBLE + b"an earlier match"


def seen(time, units=()):
    return {Team.NEUTRAL: Observation(float(time), Team.NEUTRAL, list(units))}


def play_until(error, path, description, seconds=15):
    with Recorder(path, description, MatchInfo()) as recorder:
        for second in range(seconds):
            recorder.add(seen(second), {})
        raise error


def test_a_file_is_replaced_only_when_the_recording_finishes(made_up, tmp_path):
    path = tmp_path / "match.replay"
    path.write_bytes(EARLIER)
    with Recorder(path, made_up.description, MatchInfo()) as recorder:
        for second in range(15):
            recorder.add(seen(second), {})
        assert path.read_bytes() == EARLIER
        recorder.finish(None, "")
    assert list(tmp_path.iterdir()) == [path]
    assert not Replay.open(path).truncated
    with pytest.raises(ValueError, match="has ended"):
        recorder.add(seen(15), {})


@pytest.mark.parametrize("error", [RuntimeError, KeyboardInterrupt])
@pytest.mark.parametrize("existing", [False, True])
def test_a_match_that_dies_leaves_all_that_was_played(made_up, tmp_path, error, existing):
    path = tmp_path / "match.replay"
    if existing:
        path.write_bytes(EARLIER)
    with pytest.raises(error) as caught:
        play_until(error, path, made_up.description)
    if existing:
        assert path.read_bytes() == EARLIER
    (saved,) = tmp_path.glob("match.*.partial.replay" if existing else "*")
    assert (saved == path) is not existing
    assert str(saved) in caught.value.__notes__[0]
    replay = Replay.open(saved)
    assert (replay.truncated, replay.end) == (True, 14)


def test_a_match_that_dies_before_its_first_tick_leaves_nothing(made_up, tmp_path):
    with pytest.raises(RuntimeError):
        play_until(RuntimeError, tmp_path / "match.replay", made_up.description, seconds=0)
    assert not list(tmp_path.iterdir())


def test_a_tick_that_fails_half_way_is_left_out_and_ends_the_recording(made_up, tmp_path):
    def minion(x):
        return Unit(1, Kind.MINION, Team.RED, x, 0.0, 1.0)

    with Recorder(tmp_path / "match.replay", made_up.description, MatchInfo()) as recorder:
        recorder.add(seen(0, [minion(5.0)]), {})
        flood = [Command(CommandKind.STOP, 1)] * (limits.RECORDS + 1)
        with pytest.raises(InputError, match="20,001 records"):
            recorder.add(seen(1, [minion(6.0)]), {Team.RED: flood})
        with pytest.raises(ValueError, match="has ended"):
            recorder.add(seen(2), {})
    frames = Replay.open(recorder.saved_to).frames()
    assert [frame.observation().units[0].x for frame in frames] == [5]


def test_a_killed_process_leaves_its_whole_chunks_beside_the_target(tmp_path):
    script = """if True:
        import os, sys
        from gankai.game import Description, Lane, Map, Observation, Team
        from gankai.replay import MatchInfo, Recorder
        strip = Map(lanes=(Lane(name="mid", points=((0, 0), (9, 0))),))
        recorder = Recorder(sys.argv[1], Description(map=strip), MatchInfo())
        for second in range(25):
            recorder.add({Team.BLUE: Observation(float(second), Team.BLUE, [])}, {})
        os._exit(9)
    """
    path = tmp_path / "match.replay"
    assert subprocess.run([sys.executable, "-c", script, path], check=False).returncode == 9
    (partial,) = tmp_path.iterdir()
    assert partial != path
    assert Replay.open(partial).end == 19


@pytest.mark.parametrize(("view", "leaks"), [(Team.BLUE, False), (Team.NEUTRAL, True)])
def test_one_teams_replay_holds_nothing_of_the_other_side(record, tmp_path, view, leaks):
    ours = Unit(1, Kind.HERO, Team.BLUE, 0.0, 0.0, 1.0)
    theirs = Unit(2, Kind.HERO, Team.RED, 0.0, 0.0, 1.0, name="secret hero")
    views = {Team.BLUE: [ours], Team.RED: [theirs], Team.NEUTRAL: [ours, theirs]}
    observations = {team: Observation(0.0, team, units) for team, units in views.items()}
    commands = {Team.RED: [Command(CommandKind.BUY, 2, name="secret item")]}
    reasons = [
        Reason(0.0, 1, None, None, order="farm"),
        Reason(0.0, 2, None, None, order="secret order"),
        Reason(0.0, -1, None, None, "red", "secret plan"),
    ]
    replay = record([(observations, commands, reasons)], view=view)
    data = (tmp_path / "match.replay").read_bytes()
    inflated = b"".join(block.inflate() for block in blocks.read_blocks(data, ""))
    assert inflated.count(b"secret") == (4 if leaks else 0)
    assert replay.reason(0, 1).order == "farm"
    assert replay.observation(0).team is view
    if not leaks:
        with pytest.raises(InputError, match=r"no red view\. Ask for the blue view"):
            replay.observation(0, Team.RED)


def test_a_path_that_cannot_take_a_replay_is_refused_at_once(made_up, tmp_path):
    paths = {tmp_path: "is a folder", tmp_path / "no" / "match": "cannot be written"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        paths[tmp_path / "pipe"] = "not an ordinary file"
    for path, cause in paths.items():
        with pytest.raises(InputError, match=cause):
            Recorder(path, made_up.description, MatchInfo())


def test_what_could_not_be_read_back_is_refused_when_it_is_given(made_up, record):
    with pytest.raises(InputError, match=r"tick: 0\.0 is out of range"):
        record([], msgspec.structs.replace(made_up.description, tick=0.0))
    with pytest.raises(InputError, match="time is nan"):
        record([(seen(math.nan), {})])
    tagged = Unit(1, Kind.WARD, Team.RED, 0.0, 0.0, 1.0, tags=("",) * (limits.LIST_TEXT + 1))
    with pytest.raises(InputError, match="100,000 characters"):
        record([(seen(0, [tagged]), {})])


def test_a_name_that_is_not_text_does_not_spoil_the_replay(made_up, tmp_path):
    with Recorder(tmp_path / "m", made_up.description, MatchInfo(blue="caf\udce9")) as recorder:
        recorder.finish(None, "")
    assert Replay.open(tmp_path / "m").info.blue == "caf?"


def test_notes_keep_their_places_among_the_frames(made_up, tmp_path):
    with Recorder(tmp_path / "a.replay", made_up.description, MatchInfo()) as recorder:
        for time in range(25):
            if time % 10 == 0:
                recorder.note(f"before {time}")
            recorder.add(seen(time), {})
        recorder.note("last")
        recorder.finish(None, "")
    notes = list(Replay.open(tmp_path / "a.replay").notes())
    assert notes == [(0, "before 0"), (10, "before 10"), (20, "before 20"), (25, "last")]


def test_a_file_of_another_kind_is_replaced_only_by_force(made_up, tmp_path):
    path = tmp_path / "notes.replay"
    path.write_text("precious")
    with pytest.raises(InputError, match=r"notes\.replay: is not a replay.*force=True"):
        Recorder(path, made_up.description, MatchInfo())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]
    Recorder(path, made_up.description, MatchInfo(seed=1), force=True).finish(None, "")
    Recorder(path, made_up.description, MatchInfo(seed=2)).finish(None, "")
    assert Replay.open(path).info.seed == 2
    path.chmod(0o444)
    with pytest.raises(InputError, match="is read-only"):
        Recorder(path, made_up.description, MatchInfo())


def test_a_file_that_appears_during_the_match_is_kept_and_so_is_the_match(made_up, tmp_path):
    path = tmp_path / "match.replay"
    recorder = Recorder(path, made_up.description, MatchInfo())
    recorder.add(seen(0), {})
    path.write_text("precious")
    with pytest.raises(InputError, match=r"The whole match is in .*partial\.replay"):
        recorder.finish(Team.RED, "")
    assert path.read_text() == "precious"
    assert Replay.open(recorder.saved_to).result.winner is Team.RED


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_it_writes_through_a_link_and_keeps_the_mode(made_up, tmp_path):
    real, link = tmp_path / "real.replay", tmp_path / "link.replay"
    Recorder(real, made_up.description, MatchInfo(seed=1)).finish(None, "")
    real.chmod(0o600)
    link.symlink_to(real)
    Recorder(link, made_up.description, MatchInfo(seed=2)).finish(None, "")
    assert link.is_symlink()
    assert (Replay.open(real).info.seed, real.stat().st_mode & 0o777) == (2, 0o600)
