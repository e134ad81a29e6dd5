import json
from pathlib import Path

import msgspec
import pytest

from gankai import Activity, CommandKind, EventKind, Kind, Refusal, StatusKind
from gankai.server.refusals import ErrorCode
from gankai.server.wire_types import Message, Record

DOCS = Path(__file__).parents[2] / "docs"
ANY_RESUME = {"resume": None}
"""Each match has a random number in its resume state."""


def test_the_manual_s_match_goes_as_it_says(server):
    script = (DOCS / "protocol.md").read_text(encoding="utf-8").split("```text\n")[1]
    client = server.connect()
    for line in script.partition("```")[0].splitlines():
        if line.startswith(">"):
            client.send(line[1:])
        else:
            got, said = client.read(), json.loads(line[1:])
            assert got.keys() == said.keys()
            changing = {"server": None, "resume": None}
            assert got | changing == said | changing
    assert client.close_code() == 1000


def test_a_draft_is_answered_before_any_observation(server):
    client = server.connect()
    game = client.opening()["description"]
    knight = game["heroes"]["knight"]
    heroes = {"knight": knight, "squire": knight, "witch": knight | {"role": "mage"}}
    client.open(description=game | {"heroes": heroes})
    drafted = client.ask({"type": "draft", "id": 4, "ours": ["knight"]})
    assert drafted == {"type": "drafted", "id": 4, "hero": "witch"}
    assert (
        client.ask({"type": "draft", "ban": True, "theirs": ["witch"], "banned": ["knight"]})[
            "hero"
        ]
        == "squire"
    )
    error = client.ask({"type": "draft", "theirs": ["wich"]})
    assert (error["code"], error["field"], error["fatal"]) == ("invalid", "theirs", False)


def test_messagepack_is_answered_in_kind_and_json_in_text(server):
    packed, plain = server.connect(), server.connect()
    packed.send(msgspec.msgpack.encode(packed.opening()))
    plain.send(b"\xef\xbb\xbf" + json.dumps(plain.opening(), indent=2).encode())
    assert msgspec.msgpack.decode(packed.socket.recv())["type"] == "opened"
    assert isinstance(plain.socket.recv(), str)
    answer = packed.ask(msgspec.msgpack.encode(packed.observation(0)))
    assert answer | ANY_RESUME == plain.see(0) | ANY_RESUME


def test_null_is_the_same_as_leaving_out(server):
    sparse, nulls = server.open(), server.connect()
    description = nulls.opening()["description"] | {"shop": None, "actions": None}
    nulls.open(description=description, seed=None, profile=None)
    units = [unit | {"max_hp": None, "hero": None} for unit in nulls.observation(0)["units"]]
    answer = nulls.see(0, units=units, events=None, id=None)
    assert answer | ANY_RESUME == sparse.see(0) | ANY_RESUME


@pytest.mark.parametrize("encoding", [msgspec.json, msgspec.msgpack], ids=["json", "msgpack"])
def test_a_whole_float_is_an_integer_as_in_json_schema(server, encoding):
    def session(client, number):
        opening = client.opening(version=1, seed=3, id=0)
        messages = [opening, *(client.observation(t, id=t) for t in range(3))]
        messages += [{"type": "level", "hero": 0, "skill": 1, "id": 8}, {"type": "close", "id": 9}]
        sent = json.loads(json.dumps(messages), parse_int=number)
        answers = [client.ask(encoding.encode(message)) for message in sent]
        return [answer | ANY_RESUME for answer in answers]

    answers = session(server.connect(), float)
    assert repr(answers) == repr(session(server.connect(), int))
    assert [answer["type"] for answer in answers] == ["opened", *["commands"] * 3, "ok", "closed"]


def test_unknown_fields_and_words_are_ignored_with_one_warning_each(server):
    client = server.connect()
    client.open(description=client.opening()["description"] | {"respawnes": True})
    warning = client.read()
    assert (warning["type"], warning["field"]) == ("warning", "description.respawnes")
    assert "Did you mean 'respawns'?" in warning["message"]

    units = client.observation(0)["units"]
    units += [units[1] | {"id": 2, "kind": "Tower", "max_health": 5}]
    client.send(client.observation(0, units=units))
    warnings, answer = [client.read(), client.read()], client.read()
    assert {warning["field"] for warning in warnings} == {"units[].kind", "units[].max_health"}
    assert answer["commands"][0]["kind"] == "attack"
    assert client.see(1, units=units)["type"] == "commands"


def unit(**fields):
    return {"id": 0, "kind": "hero", "team": "blue", "x": 0, "y": 0, "hp": 1} | fields


def seeing(*units, **fields):
    return {"type": "observation", "id": 9, "time": 9, "units": list(units)} | fields


@pytest.mark.parametrize(
    ("message", "code", "field"),
    [
        (
            seeing(unit(), {"id": 1, "kind": "hero", "team": "red", "x": 0, "y": 0}),
            "invalid",
            "units[1].hp",
        ),
        (seeing(unit(x="3")), "invalid", "units[0].x"),
        (seeing(unit(x=1e30)), "invalid", "units[0].x"),
        (seeing(unit(id=0.5)), "invalid", "units[0].id"),
        (seeing(unit(id=0.0, x="NaN", y="3")), "invalid", "units[0].y"),
        (seeing(time="NaN"), "invalid", "time"),
        (seeing(unit(id=-1)), "invalid", "units[0].id"),
        (seeing(unit(team="Blue")), "invalid", "units[0].team"),
        (seeing(unit(hero={"abilities": [{}]})), "invalid", "units[0].hero.abilities[0].id"),
        (seeing(unit(name="n" * 201)), "limit", "units[0].name"),
        (seeing(*[unit()] * 1001), "limit", "units"),
        (seeing(team="red"), "invalid", "team"),
        (seeing(time=-5), "out_of_order", "time"),
        (seeing(win_chance=70), "invalid", "win_chance"),
        (seeing(type="observe"), "unknown_type", "type"),
        ({"type": "profile", "id": 9, "profile": "clasic"}, "invalid", "profile"),
        ({"type": "level", "id": 9, "hero": 0, "skill": 2}, "invalid", "skill"),
        ({"type": "order", "id": 9, "hero": 0, "kind": "go"}, "invalid", "until"),
        (
            {"type": "order", "id": 9, "hero": 0, "kind": "help", "until": 5, "lane": "top"},
            "invalid",
            "lane",
        ),
        ({"type": "order", "id": 9, "hero": 0, "kind": "go", "until": 5, "x": 1}, "invalid", "x"),
        (
            {"type": "order", "id": 9, "hero": 0, "kind": "go", "until": 5, "changes": {"a": 1}},
            "invalid",
            "changes",
        ),
        (
            {"type": "order", "id": 9, "hero": 0, "kind": "go", "until": 5}
            | {"changes": {"flee.health": 10**30}},
            "invalid",
            "changes[...]",
        ),
    ],
)
def test_an_error_names_the_field_and_the_match_goes_on(server, message, code, field):
    client = server.open()
    client.see(1)
    error = client.ask(message)
    assert (error["code"], error["field"], error["fatal"], error["id"]) == (code, field, False, 9)
    assert error["message"].startswith(f"{field}: ")
    assert client.see(2)["type"] == "commands"


@pytest.mark.parametrize(
    "data",
    [
        "",
        "hello",
        "[1]",
        '{"type": 3}',
        '{"a":' * 100_000,
        b"\xff\xfe{\0}\0",
        b"\x81\x80\x01",
        b'{"type":"\xff"}',
    ],
    ids=range(8),
)
def test_what_is_no_message_is_malformed(server, data):
    assert server.connect().ask(data)["code"] == "malformed"
    assert server.open().ask(data)["code"] == "malformed"


LANE = {"name": "mid", "points": [[0, 0], [9, 0]]}


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"version": 2, "description": "of another shape"}, "version", "version"),
        ({"version": None}, "version", "version"),
        ({"type": "observation"}, "out_of_order", "type"),
        ({"team": "neutral"}, "invalid", "team"),
        ({"description": {}}, "invalid", "description.map"),
        (
            {"description": {"map": {"lanes": [LANE, LANE]}}},
            "invalid",
            "description.map.lanes[1].name",
        ),
        (
            {"description": {"map": {"lanes": [LANE]}, "skills": {"zap": {"targeting": "cone"}}}},
            "invalid",
            "description.skills.zap.targeting",
        ),
        (
            {
                "description": {
                    "map": {"lanes": [LANE]},
                    "skills": {"zap": {"targeting": "unit", "cost": [1] * 65}},
                }
            },
            "limit",
            "description.skills.zap",
        ),
        ({"profile": "classic,stage=99"}, "invalid", "profile"),
        ({"resume": "1.!!"}, "invalid", "resume"),
        ({"resume": "one.gA=="}, "invalid", "resume"),
        ({"seed": 2**64}, "invalid", "seed"),
        ({"resume": "2.gA=="}, "version", "resume"),
    ],
)
def test_a_bad_open_is_fatal(server, fields, code, field):
    client = server.connect()
    error = client.ask(client.opening(**fields))
    assert (error["code"], error["field"], error["fatal"]) == (code, field, True)
    assert "retry" not in error
    assert client.close_code() == 1008


def test_a_connection_plays_one_match(server):
    client = server.open()
    assert client.ask(client.opening())["code"] == "out_of_order"


def test_a_hero_is_handed_over_and_back_by_its_seat(server):
    client = server.open()

    def seated(seat, time):
        return [{"hero": 0, "team": "blue", "seat": seat, "seated_at": time}]

    assert client.plays(0, players=seated("human", 0)) == set()
    assert client.plays(2, players=seated("bot", 2)) == {"attack"}
    assert server.open(seat="human").plays(players=seated("human", 0)) == {"attack"}


def test_reasons_come_only_when_asked_for(server):
    assert "reasons" not in server.open().see(0)
    reason = next(one for one in server.open().see(0, reasons=True)["reasons"] if "hero" in one)
    assert reason["hero"] == 0
    assert len(reason["branch"]) > 1
    assert reason["branch"][-1] in reason["text"]


def test_the_manual_names_every_field_word_and_code():
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("protocol.md", "records.md"))
    names = {code.value for code in ErrorCode}
    for record in (*Record.__subclasses__(), *Message.__subclasses__()):
        names.update(record.__struct_fields__)
    for words in (Kind, StatusKind, Activity, EventKind, Refusal, CommandKind):
        names.update(word.value for word in words)
    assert {name for name in names if f"`{name}`" not in manual} == set()
