"""Every client against `gankai serve`."""

import math
import runpy
from contextlib import ExitStack
from pathlib import Path

import msgspec
import pytest
from probes import DUEL, UNITS, plain

from gankai import Description, Match, Replay, Team
from gankai.match.drawn import draw_game
from gankai.server import to_wire

TOKEN = "a-long-enough-token-for-a-test-0123"


@pytest.fixture(params=["python", "csharp", "csharp_newtonsoft", "cpp_address", "cpp_thread"])
def language(request):
    return request.param


def test_a_whole_match_with_every_setting(client, server, new_recordings):
    client.open(server, lockstep=True)
    assert ("attack", 1) in client.duel()
    assert any(reason.get("hero") == 0 and reason["branch"] for reason in client.reasons())
    order = {"hero": 0, "kind": "help", "until": 99, "lane": "mid", "changes": {"flee.health": 0.5}}
    settings = {
        "Order": order,
        "SetProfile": {"profile": "classic,stage=2", "hero": 0},
        "SetLevel": {"hero": 0, "skill": 0.5},
        "Favour": {"hero": 1},
        "SetWinChance": {"value": 0},
    }
    states = [client.status()["resume"]]
    for time, (type, setting) in enumerate(settings.items(), 2):
        client.set(type=type, setting=setting)
        client.see(time, units=UNITS)
        assert client.answered(time=time)
        states.append(client.status()["resume"])
    assert len(set(states)) == len(states)
    client.close(winner="blue")
    assert (client.status()["state"], client.problems()) == ("closed", [])
    assert [Replay.open(path).result.winner for path in new_recordings()] == [Team.BLUE]


@pytest.mark.parametrize("start", [-200, 1.8e9 + 0.125])
def test_an_odd_clock_and_odd_units_lose_no_observation(client, server, start):
    tower = {"id": 7, "kind": "tower", "team": "red", "x": 70, "y": 0, "hp": 900}
    lost = {"id": 8, "kind": "minion", "team": "red", "x": math.nan, "y": -math.inf, "hp": 9}
    players = [{"hero": 0, "team": "blue"}]
    unknown = {"win_chance": math.nan, "blue_score": math.nan}
    times = [start, start + 1e8, *(start + step / 2 for step in range(1, 5))]
    client.open(server, lockstep=True)
    for moment in times:
        client.see(moment, units=[*UNITS, tower, tower, lost], players=players, **unknown)
    assert client.answered(time=max(times))
    commands = client.commands(now=times[-1])
    assert client.problems() == []
    assert {command["answers"] for command in commands} <= set(times)
    assert "attack" in {command["kind"] for command in commands}


def test_a_hero_is_handed_over_and_back(client, server):
    client.open(server, lockstep=True)
    for start, seat in enumerate(["human", "bot"]):
        players = [{"hero": 0, "team": "blue", "seat": seat, "seated_at": 2 * start}]
        for step in range(4):
            client.see(2 * start + step / 2, units=UNITS, players=players)
        assert client.answered(time=9)
        assert bool(client.commands(now=0)) is (seat == "bot")


@pytest.fixture(scope="module")
def restart(serving):
    """Kills a server and starts another in its place. It has that server's `address`."""
    with ExitStack() as running:

        def restart():
            running.close()
            running.enter_context(serving(again=restart.address))

        restart.address = running.enter_context(serving())
        yield restart


@pytest.mark.parametrize("language", ["python", "csharp", "cpp_address", "cpp_thread"])
def test_an_order_outlives_a_killed_server(client, restart):
    client.open(restart.address, lockstep=True)
    retreat = {"hero": 0, "kind": "retreat", "until": 99, "x": 0, "y": 0, "reason": "told before"}
    client.set(type="Order", setting=retreat)
    client.duel()
    client.reasons()
    restart()
    client.duel(start=2)
    assert any("told before" in reason["text"] for reason in client.reasons())


@pytest.fixture(scope="module")
def guarded(serving, certificates, tmp_path_factory):
    """A server with TLS and a token."""
    token = tmp_path_factory.mktemp("token") / "token"
    token.write_text(TOKEN, encoding="utf-8")
    tls = ["--certificate", certificates / "server.pem", "--key", certificates / "server.key"]
    with serving(*map(str, ["--token-file", token, *tls])) as address:
        yield address


def test_over_tls_the_right_token_plays_and_a_wrong_one_is_reported(client, guarded, certificates):
    ca_file = str(certificates / "ca.pem")
    client.open(guarded, token=TOKEN, ca_file=ca_file, lockstep=True)
    assert ("attack", 1) in client.duel()
    client.open(guarded, token=TOKEN.upper(), ca_file=ca_file)
    assert "401" in client.first_problem()["message"]


@pytest.mark.parametrize("language", ["csharp", "cpp_address"])
def test_a_bad_description_ends_the_client_and_names_the_field(client, server):
    client.open(server, description={"map": {"lanes": []}})
    assert client.first_problem()["field"] == "description.map.lanes"
    assert client.status()["state"] == "failed"


def test_a_bad_open_ends_the_client_and_names_the_field(client, server):
    client.open(server, profile="clasic")
    client.see(0)
    assert client.answered(time=0) is False
    assert "profile: " in client.first_problem()["message"]


@pytest.mark.parametrize(("trait", "attacks"), [("blocks_damage", False), ("harmful", True)])
def test_the_bots_respect_a_status_that_the_game_defines(client, server, trait, attacks):
    rows = {
        "statuses": {"Stasis": {"traits": [trait], "look": "stars"}},
        "commands": {"ward": {"traits": ["needs_place"], "stopped_by": ["stops_items"]}},
    }
    client.open(server, lockstep=True, description=DUEL | rows)
    units = [UNITS[0], {**UNITS[1], "statuses": [{"kind": "other", "name": "Stasis"}]}]
    assert (("attack", 1) in client.duel(units=units)) == attacks
    assert client.problems() == []


@pytest.fixture
def recorded(client, server, new_recordings):
    """Plays the observations in a match of their own, and opens its recording."""

    def play(description, observations):
        client.open(server, lockstep=True, description=description)
        for observation in observations:
            client.observe(observation=observation)
        assert client.answered(time=observations[-1]["time"])
        client.close(winner="blue")
        assert client.problems() == []
        [path] = new_recordings()
        return Replay.open(path)

    return play


def test_every_rule_and_the_score_reach_the_server(recorded):
    checks = Path(__file__).parents[1] / "game" / "test_rule_checks.py"
    rules = runpy.run_path(str(checks))["EVERY_RULE"]
    replay = recorded(rules, [{"time": 0, "units": UNITS, "blue_score": 12.5, "red_score": 0}])
    assert replay.description == msgspec.convert(rules, Description)
    assert (replay.observation(0).blue_score, replay.observation(0).red_score) == (12.5, 0)


def test_a_drawn_game_with_composed_kits_reaches_the_server(recorded):
    drawn = draw_game(1, kits=True).describe()
    assert recorded(plain(drawn), [{"time": 0, "units": UNITS}]).description == drawn


def test_the_fields_of_composed_kits_reach_the_server(
    recorded, kit_fight, casts_everything, kit_fields
):
    seen = []
    match = Match(kit_fight, casts_everything, casts_everything, minutes=0.2)
    match.watchers.append(lambda views, _: seen.append(views[Team.BLUE]))
    match.run()
    replay = recorded(plain(match.description), [plain(to_wire.observation(one)) for one in seen])
    assert replay.description == match.description
    assert all(kit_fields(frame.observation() for frame in replay.frames()).values())
