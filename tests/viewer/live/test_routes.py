"""A live match through its socket, as a page drives it."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gankai.bots.reloading import PackWatcher
from gankai.game import BOT, HUMAN, Command, CommandKind, Team
from gankai.replay import Replay
from gankai.viewer.live import setup, unattended
from gankai.viewer.live.human import MAX_QUEUED, HumanController


@pytest.fixture
def site(serve):
    return serve()


@pytest.fixture
def begin(site, ask):
    def begin(**setup):
        status, text, _ = ask(site, "/matches", json.dumps({"hero": "wrenna"} | setup), Origin=site)
        assert (status, json.loads(text)) == (200, {"url": "/play"})

    return begin


def join(site):
    address = site.replace("http", "ws") + "/play/socket"
    return connect(address, origin=site, proxy=None, max_queue=None)


def tell(socket, type, **fields):
    socket.send(json.dumps({"type": type, **fields}))


def until(socket, wanted):
    """Every message up to the first that is wanted, or is of that type."""
    messages = []
    while len(messages) < 2000:
        messages.append(message := json.loads(socket.recv(timeout=60)))
        if message["type"] == wanted or (callable(wanted) and wanted(message)):
            return messages
    pytest.fail("the message never came")


def test_a_player_is_sent_only_its_teams_view_and_the_match_is_saved(site, begin):
    def enemies(seen):
        return [unit for unit in seen["units"] if unit["hero"] and unit["team"] == "blue"]

    begin(team="red", opponents="sparring:walker")
    with join(site) as socket:
        tell(socket, "pace", pace=8)
        tell(socket, "act", kind="move", x=0, y=0)
        messages = until(socket, lambda said: said["type"] == "tick" and enemies(said["seen"]))
        tell(socket, "leave")
        ending = until(socket, "end")[-1]
    assert not ending["decided"]
    replay = Replay.open(ending["path"])
    views = [message["seen"] for message in messages if message["type"] == "tick"]
    assert {unit["hero"]["gold"] for unit in enemies(views[-1])} == {None}
    for seen in views[:-1]:
        known, everything = (replay.observation(seen["time"], t) for t in (Team.RED, Team.NEUTRAL))
        assert [unit["id"] for unit in seen["units"]] == [unit.id for unit in known.units]
        assert len(seen["units"]) < len(everything.units)
    [mine] = [player for player in replay.observation(1).players if player.seat == HUMAN]
    assert (mine.team, mine.name) == (Team.RED, "wrenna")
    given = [
        c for frame in replay.frames() for c in frame.commands(Team.RED) if c.hero == mine.hero
    ]
    assert [(command.kind, command.x) for command in given] == [(CommandKind.MOVE, 0)]


def test_a_refused_command_comes_back_with_its_reason(site, begin):
    begin()
    with join(site) as socket:
        tell(socket, "act", kind="buy", name="<nothing>")
        refused = until(socket, lambda said: said.get("refused"))[-1]["refused"]
    assert refused == [{"kind": "buy", "name": "<nothing>", "reason": "unknown_name"}]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"type":"act","kind":"move","hero":2}',
        '{"type":"pace","pace":1e3}',
        b"\xff",
        "[" * 4000,
    ],
    ids=["cut", "another hero", "too fast", "bytes", "deep"],
)
def test_a_bad_message_ends_the_connection_and_not_the_match(site, begin, text):
    begin()
    with join(site) as socket:
        socket.send(text)
        assert "cannot use a message" in until(socket, "refused")[-1]["cause"]
        with pytest.raises(ConnectionClosed):
            socket.recv(timeout=60)
    with join(site) as socket:
        assert until(socket, "pace")[-1]["pace"] == 1


def test_a_match_that_was_paused_waits_for_its_player_and_another_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr(unattended, "GRACE", 0)

    def left_at(pace):
        session = setup.session(
            setup.LobbySetup(), "wrenna", PackWatcher(), tmp_path / "left.replay"
        )
        session.pace = pace

        async def play_a_little():
            task = asyncio.create_task(unattended.play_unattended(session))
            while not task.done() and session.match.ticks < 5:
                await asyncio.sleep(0.01)

        with ThreadPoolExecutor() as pool:  # The browser's loop may have this thread.
            pool.submit(asyncio.run, play_a_little()).result()
        seen = session.match.game.observe(Team.BLUE)
        session.close()
        return session.match.ticks > 0, seen.players[0].seat

    assert left_at(0) == (False, HUMAN)
    assert left_at(8) == (True, BOT)


def test_a_second_tab_takes_over_and_a_second_match_ends_the_first(site, begin):
    begin()
    with join(site) as first:
        until(first, lambda said: said["type"] == "tick" and said["seen"]["time"] > 0)
        with join(site) as second:
            assert "Another tab" in until(first, "refused")[-1]["cause"]
            begin()
            assert Replay.open(until(second, "end")[-1]["path"]).truncated


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"opponents": "py:os:getcwd"}', "opponents: 'py:os:getcwd' is not on offer"),
        ('{"allies": "mine.toml"}', "allies: 'mine.toml' is not on offer"),
        ('{"map": "../5v5.toml"}', "map: '../5v5.toml' is not on offer"),
        ('{"hero": "wrena"}', "Did you mean 'wrenna'?"),
        ('{"style": "mine.toml"}', "style: 'mine.toml' is not on offer"),
        ('{"level": "hard,pack=."}', "level: 'hard,pack=.' is not on offer"),
        ('{"job": "cold"}', "$.job"),
        ('{"seed": -1}', "$.seed"),
        ("nonsense", "not a match's set-up"),
        (" " * 5000, "over the limit of 4,096 bytes"),
    ],
    ids=["code", "file", "map", "hero", "style", "level", "job", "seed", "nonsense", "large"],
)
def test_a_bad_set_up_is_refused(site, ask, body, message):
    status, text, _ = ask(site, "/matches", body, Origin=site)
    assert status == 422
    assert message in json.loads(text)["error"]
    assert ask(site, "/play")[2]["location"] == "/"


def test_a_match_that_is_played_out_names_its_winner(tmp_path):
    chosen = setup.LobbySetup(allies="sparring:idle", opponents="classic")
    session = setup.session(chosen, "wrenna", PackWatcher(), tmp_path / "lost.replay")
    while not session.is_over:
        session.step()
    ending = json.loads(session.ending())
    assert (ending["decided"], ending["winner"]) == (True, "red")
    assert Replay.open(ending["path"]).result.winner is Team.RED


def test_the_last_click_of_a_tick_counts_and_a_flood_is_dropped():
    human = HumanController()
    walk, cast, stop = (Command(CommandKind(kind), 0) for kind in ("move", "cast", "stop"))
    for command in (walk, cast, stop):
        human.give(command)
    assert human.step(None) == [cast, stop]
    for _ in range(100):
        human.give(cast)
    assert len(human.step(None)) == MAX_QUEUED
    assert human.step(None) == []
