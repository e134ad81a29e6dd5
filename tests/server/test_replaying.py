"""A server's recording is an ordinary replay, and plays again to the same commands."""

import json
from contextlib import ExitStack

import pytest

from gankai import Arena, Match, Order, OrderKind, Recorder, RemoteBots, Replay, Team
from gankai.cli.app import run
from gankai.conform import Mistake, examine
from gankai.server.recordings import Recordings


@pytest.fixture
def recorded(serve, tmp_path):
    """Blue's side of a match up to its first fights, steered on the way."""
    server, blue = serve(recordings=Recordings(tmp_path), rate=100_000), []
    with ExitStack() as stack:

        def remote(description, team, seed):
            blue.append(stack.enter_context(RemoteBots(server.url, description, team, seed=seed)))
            return blue[0]

        match = Match(arena := Arena(), remote, "classic", seed=2, minutes=1.25)
        hero = arena.spectate().players[0].hero
        match.step(155)
        blue[0].give(hero, Order(OrderKind.HELP, 60, lane="top"))
        match.step(400)
        blue[0].set_profile("classic,stage=2")
        match.run()
    (file,) = tmp_path.iterdir()
    return file, hero


def test_it_opens_in_conform_audit_and_explain(recorded, capfd, tmp_path):
    file, hero = recorded
    assert run(["conform", str(file), "--json"]) == 0
    report = json.loads(capfd.readouterr().out)
    assert report["findings"] == []
    assert report["rerun"]["same"]
    assert report["rerun"]["observations"] == report["observations"] == 750
    assert report["rerun"]["commands"] > 100

    assert run(["audit", str(file), "--json"]) == 0
    assert json.loads(capfd.readouterr().out)["matches"]
    assert run(["explain", str(file), "--at", "70", "--hero", str(hero)]) == 0
    assert "Tree: Hero" in capfd.readouterr().out

    replay = Replay.open(file)
    assert not examine(copied(replay, tmp_path / "no settings.replay", notes=1)).rerun.same


def copied(replay, path, notes):
    """With only its first notes."""
    with Recorder(path, replay.description, replay.info, Team.BLUE, exact=True) as recorder:
        for _, text in list(replay.notes())[:notes]:
            recorder.note(text)
        for frame in replay.frames():
            recorder.add({Team.BLUE: frame.observation()}, {Team.BLUE: frame.commands(Team.BLUE)})
        recorder.finish(None, "")
    return Replay.open(path)


def test_conform_names_what_the_server_refused_or_ignored(serve, tmp_path, capfd):
    client = serve(recordings=Recordings(tmp_path)).open()
    client.see(1, **{"\x1b[2Jevnts": []})
    client.read()
    client.see(0)
    client.see(2, units=[{"id": 0}])
    client.ask({"type": "close"})
    file = tmp_path / client.opened["recording"]
    found = {one.mistake: one.subject for one in examine(Replay.open(file)).findings}
    assert found == {
        Mistake.REFUSED_MESSAGES: "units[].kind",
        Mistake.IGNORED_FIELDS: "\x1b[2Jevnts",
        Mistake.TIME_RUNS_BACKWARDS: "",
    }
    assert run(["conform", str(file)]) == 3
    out = capfd.readouterr().out
    assert "units[].kind: is required" in out
    assert "\x1b" not in out
    assert out.endswith("3 mistakes found.\n")
