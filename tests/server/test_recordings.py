import pytest

from gankai import InputError, Replay, Team
from gankai.server import limits
from gankai.server.recordings import Recordings


def test_only_the_server_names_the_file(serve, tmp_path):
    client = serve(recordings=Recordings(tmp_path / "kept")).open(label="../../escaped")
    client.plays()
    client.ask({"type": "close", "winner": "red"})
    (file,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert file == tmp_path / "kept" / client.opened["recording"]
    assert "escaped" not in file.name
    replay = Replay.open(file)
    assert (replay.view, replay.result.winner, replay.end) == (Team.BLUE, Team.RED, 1.5)


def test_a_match_with_no_observation_leaves_no_file(serve, tmp_path):
    serve(recordings=Recordings(tmp_path)).open().ask({"type": "close"})
    assert not list(tmp_path.iterdir())


def test_a_full_folder_stops_recording_and_no_match(serve, tmp_path):
    server = serve(recordings=Recordings(tmp_path, 1000 / limits.MEGABYTE))
    first = server.open()
    for start in (0, 20, 40, 60):
        first.plays(start)
    assert first.see(80)["type"] == "commands"
    file = tmp_path / first.opened["recording"]
    assert Replay.open(file).truncated
    second = server.open()
    assert "recording" not in second.opened
    assert second.plays() == {"attack"}
    assert server.metric("recordings_stopped_total") == 2
    file.unlink()
    assert "recording" in server.open().opened


def test_a_folder_that_has_gone_stops_no_match(serve, tmp_path):
    server = serve(recordings=Recordings(tmp_path / "kept"))
    (tmp_path / "kept").rmdir()
    assert server.open().plays() == {"attack"}


def test_a_folder_that_cannot_be_made_is_bad_input(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot hold recordings"):
        Recordings(tmp_path / "file")


def test_a_recording_is_still_written_every_ten_seconds_after_a_wild_time(serve, tmp_path):
    client = serve(recordings=Recordings(tmp_path)).open()
    for time in (0, 1e8, *range(1, 25)):
        client.see(time)
    (partial,) = tmp_path.iterdir()
    assert [frame.time for frame in Replay.open(partial).frames()] == [0, 1e8, *range(1, 21)]
