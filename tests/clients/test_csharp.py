"""What only the C# client has: its classes, its framework and its guide."""

import enum
import re
from pathlib import Path

import pytest

from gankai import OrderKind, game
from gankai.game import effects
from gankai.server import changes, messages, records
from gankai.server.wire_types import Message

ROOT = Path(__file__).parents[2]
RENAMED = {"GameEvent": "Event", "SetProfile": "Profile", "SetLevel": "Level"}
RENAMED["SetWinChance"] = "WinChance"
CLIENTS_OWN = {
    *("BotClient", "ClientOptions", "ClientState", "ISerializer", "Problem"),
    *("Request", "Setting", "Reply", "Ids", "Seats", "Victories", "BuiltInSerializer"),
}


@pytest.fixture
def language():
    return "csharp"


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


def test_every_class_has_the_fields_and_every_enum_the_words_of_the_protocol(csharp):
    shapes = csharp.shapes()
    shared = {RENAMED.get(name, name): set(shapes[name]) for name in shapes.keys() - CLIENTS_OWN}
    assert shared == {name: python_words(name) for name in shared}
    requests = {kind.__name__.removesuffix("Message") for kind in messages.Request.__args__}
    assert requests - shared.keys() == {"Inspect"}
    assert set(shapes["Reply"]) <= {
        word for kind in messages.Reply.__args__ for word in python_words(kind.__name__)
    }


def test_the_client_is_built_against_net_standard(csharp):
    if csharp.framework().startswith(".NETCoreApp"):
        pytest.skip("this .NET SDK has no reference pack for .NET Standard 2.1, as SDK 8 has")
    assert csharp.framework() == ".NETStandard,Version=v2.1"


def test_the_guide_shows_the_code_that_is_tested_and_its_first_program_plays(csharp, server):
    page = (ROOT / "docs" / "csharp.md").read_text(encoding="utf-8")
    (shown,) = re.findall(r"```csharp\n(.*?)```", page, re.S)
    tested = (ROOT / "tests" / "clients" / "Probe" / "Guide.cs").read_text(encoding="utf-8")
    assert "".join(shown.split()) in "".join(tested.split())
    assert csharp.guide(server=server)["hero"] == 0


def test_one_victory_is_written_and_read_as_a_plain_value(csharp):
    assert csharp.victories() == [["towers"], ["core", "score"], "towers", True]
