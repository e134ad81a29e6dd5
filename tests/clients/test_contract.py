"""The C# client against the real server and its types."""

import enum
import re
import runpy
import time
from pathlib import Path

import msgspec
import pytest

from gankai import Description, Match, OrderKind, Replay, Team, game
from gankai.game import effects
from gankai.match.drawn import draw_game
from gankai.server import changes, messages, records, to_wire
from gankai.server.wire_types import Message

ROOT = Path(__file__).parents[2]
UNITS = [
    {"id": 0, "kind": "hero", "team": "blue", "x": 30, "y": 0, "hp": 600, "name": "Sir_Knight"},
    {"id": 1, "kind": "hero", "team": "red", "x": 34, "y": 0, "hp": 40, "max_hp": 600},
]
RENAMED = {"GameEvent": "Event", "SetProfile": "Profile", "SetLevel": "Level"}
RENAMED["SetWinChance"] = "WinChance"
CLIENTS_OWN = {
    *("BotClient", "ClientOptions", "ClientState", "ISerializer", "Problem"),
    *("Request", "Setting", "Reply", "Ids", "Seats", "Victories", "BuiltInSerializer"),
}


def python_words(name):
    homes = [
        vars(messages),
        vars(records),
        vars(changes),
        vars(game),
        vars(effects),
        {"OrderKind": OrderKind},
    ]
    names = [f"Wire{name}", f"{name}Message", name]
    kind = next(home[one] for one in names for home in homes if one in home)
    if issubclass(kind, enum.Enum):
        return {member.value for member in kind}
    return {*kind.__struct_fields__, *(["type"] if issubclass(kind, Message) else [])}


def test_every_class_has_the_fields_and_every_enum_the_words_of_the_protocol(probe):
    shapes = probe.shapes()
    shared = {RENAMED.get(name, name): set(shapes[name]) for name in shapes.keys() - CLIENTS_OWN}
    assert shared == {name: python_words(name) for name in shared}
    requests = {kind.__name__.removesuffix("Message") for kind in messages.Request.__args__}
    assert requests - shared.keys() == {"Inspect"}
    assert set(shapes["Reply"]) <= {
        word for kind in messages.Reply.__args__ for word in python_words(kind.__name__)
    }


def test_the_client_is_built_against_net_standard(probe):
    if probe.framework().startswith(".NETCoreApp"):
        pytest.skip("this .NET SDK has no reference pack for .NET Standard 2.1, as SDK 8 has")
    assert probe.framework() == ".NETStandard,Version=v2.1"


def duel(client, start=0, units=UNITS):
    for step in range(4):
        client.see(start + step / 2, units=units, reasons=True)
    assert client.answered(time=start + 2)
    return [(command["kind"], command.get("target")) for command in client.commands(now=start)]


@pytest.mark.parametrize("newtonsoft", [False, True])
def test_a_whole_match_with_every_request(client, server, newtonsoft):
    client.open(server, lockstep=True, newtonsoft=newtonsoft)
    assert ("attack", 1) in duel(client)
    assert any(reason.get("hero") == 0 and reason["branch"] for reason in client.reasons())
    before = client.status()["resume"]
    order = {"hero": 0, "kind": "help", "until": 99, "lane": "mid", "changes": {"flee.health": 0.5}}
    client.set(type="Order", setting=order)
    client.set(type="SetProfile", setting={"profile": "classic,stage=2", "hero": 0})
    client.set(type="SetLevel", setting={"hero": 0, "skill": 0.5})
    client.set(type="Favour", setting={"hero": 1})
    client.set(type="SetWinChance", setting={"value": 0})
    client.close(winner="blue")
    assert client.status()["state"] == "closed"
    assert client.status()["resume"] != before
    assert client.problems() == []


@pytest.mark.parametrize("newtonsoft", [False, True])
@pytest.mark.parametrize("start", [-200, 1.8e9 + 0.125])
def test_an_odd_clock_and_odd_units_lose_no_observation(client, server, newtonsoft, start):
    tower = {"id": 7, "kind": "tower", "team": "red", "x": 70, "y": 0, "hp": 900}
    lost = {"id": 8, "kind": "minion", "team": "red", "x": "NaN", "y": "-Infinity", "hp": 9}
    players = [{"hero": 0, "team": "blue"}]
    unknown = {"win_chance": "NaN", "blue_score": "NaN"}
    times = [start, start + 1e8, *(start + step / 2 for step in range(1, 5))]
    client.open(server, lockstep=True, newtonsoft=newtonsoft)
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


def test_an_order_outlives_a_killed_server(client, tool):
    retreat = {"hero": 0, "kind": "retreat", "until": 99, "x": 0, "y": 0, "reason": "from C#"}
    with tool.serving() as address:
        client.open(address, lockstep=True)
        client.set(type="Order", setting=retreat)
        duel(client)
        client.reasons()
    with tool.serving(again=address):
        duel(client, start=2)
        assert any("from C#" in reason["text"] for reason in client.reasons())


def test_the_right_token_plays_and_a_wrong_one_is_reported(client, tool, tmp_path):
    token = "a-long-enough-token-for-a-test-0123"
    (tmp_path / "token").write_text(token, encoding="utf-8")
    with tool.serving("--token-file", str(tmp_path / "token")) as address:
        client.open(address, token=token, lockstep=True)
        assert duel(client)
        client.open(address, token=token.upper())
        while not (problems := client.problems()):
            assert client.status()["state"] == "connecting"
            time.sleep(0.05)
        assert "401" in problems[0]["message"]


def test_a_bad_description_ends_the_client_and_names_the_field(client, server):
    client.open(server, description={"map": {"lanes": []}})
    client.see(0)
    assert client.answered(time=0) is False
    assert client.problems()[0]["field"] == "description.map.lanes"


def test_the_guide_shows_the_code_that_is_tested_and_its_first_program_plays(probe, server):
    page = (ROOT / "docs" / "csharp.md").read_text(encoding="utf-8")
    (shown,) = re.findall(r"```csharp\n(.*?)```", page, re.S)
    tested = (ROOT / "tests" / "clients" / "Probe" / "Guide.cs").read_text(encoding="utf-8")
    assert "".join(shown.split()) in "".join(tested.split())
    assert probe.guide(server=server)["hero"] == 0


@pytest.mark.parametrize(("trait", "attacks"), [("blocks_damage", False), ("harmful", True)])
def test_the_bots_respect_a_status_that_the_game_defines(client, server, trait, attacks):
    knight = {"health": 600, "attack_damage": 50, "attack_speed": 1, "attack_range": 5}
    game = {
        "tick": 0.5,
        "map": {"lanes": [{"name": "mid", "points": [[0, 0], [80, 0]]}]},
        "heroes": {"Sir_Knight": {"stats": {**knight, "move_speed": 3}}},
        "statuses": {"Stasis": {"traits": [trait], "look": "stars"}},
        "commands": {"ward": {"traits": ["needs_place"], "stopped_by": ["stops_items"]}},
    }
    client.open(server, lockstep=True, description=game)
    units = [UNITS[0], {**UNITS[1], "statuses": [{"kind": "other", "name": "Stasis"}]}]
    assert (("attack", 1) in duel(client, units=units)) == attacks
    assert client.problems() == []


def test_one_victory_is_written_and_read_as_a_plain_value(probe):
    assert probe.victories() == [["towers"], ["core", "score"], "towers", True]


def test_every_rule_and_the_score_reach_the_server(client, tool, tmp_path):
    rules = runpy.run_path(str(ROOT / "tests" / "game" / "test_rule_checks.py"))["EVERY_RULE"]
    with tool.serving("--record", str(tmp_path)) as address:
        for newtonsoft in (False, True):
            client.open(address, lockstep=True, newtonsoft=newtonsoft, description=rules)
            client.see(0, units=UNITS, blue_score=12.5, red_score=0)
            assert client.answered(time=0)
            client.close(winner="blue")
            assert client.problems() == []
    replays = [Replay.open(path) for path in tmp_path.glob("*.replay")]
    assert [one.description for one in replays] == [msgspec.convert(rules, Description)] * 2
    assert {(one.observation(0).blue_score, one.observation(0).red_score) for one in replays} == {
        (12.5, 0)
    }


@pytest.mark.parametrize("newtonsoft", [False, True])
def test_composed_kits_and_their_fields_reach_the_server(
    client, tool, tmp_path, kit_fight, casts_everything, kit_fields, newtonsoft
):
    def plain(message):
        return msgspec.json.decode(msgspec.json.encode(message))

    seen = []
    match = Match(kit_fight, casts_everything, casts_everything, minutes=0.2)
    match.watchers.append(lambda views, _: seen.append(views[Team.BLUE]))
    match.run()
    drawn = draw_game(1, kits=True).describe()
    with tool.serving("--record", str(tmp_path)) as address:
        for description, observations in ((match.description, seen), (drawn, [])):
            client.open(
                address, lockstep=True, newtonsoft=newtonsoft, description=plain(description)
            )
            for one in observations:
                client.observe(observation=plain(to_wire.observation(one)))
            client.see(99, units=UNITS)
            assert client.answered(time=99)
            client.close(winner="blue")
            assert client.problems() == []
    replays = [Replay.open(path) for path in tmp_path.glob("*.replay")]
    assert any(one.description == drawn for one in replays)
    [fight] = (one for one in replays if one.description == match.description)
    assert all(kit_fields(frame.observation() for frame in fight.frames()).values())


@pytest.mark.parametrize(("seat", "kept"), [("bot", 1), ("human", 0)])
def test_a_summon_is_commanded_only_from_its_owners_seat(client, puppet, seat, kept):
    client.open(puppet.address)
    line = puppet.accept()
    hound = {"id": 9, "kind": "summon", "team": "blue", "x": 0, "y": 0, "hp": 1, "owner": 0}
    client.see(0, units=[hound], players=[{"hero": 0, "team": "blue", "seat": seat}])
    line.answer(line.hear(), {"kind": "stop", "hero": 9})
    assert client.answered(time=0)
    assert len(client.commands(now=0)) == kept
