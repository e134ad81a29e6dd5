import json

import jsonschema
import msgspec
import pytest

from gankai import FOREVER, Arena, Match, Team, game
from gankai.server import from_wire, messages, records, to_wire
from gankai.server.encoding import decode_reply, decode_request, encode
from gankai.server.schemas import schemas

KINDS = [
    "Unit",
    "HeroState",
    "Ability",
    "Resource",
    "Status",
    "Shot",
    "Player",
    "Event",
    "Command",
    "Rejection",
]


def plain(value):
    """A record of `gankai.game` as text, in which unknown equals unknown."""
    if type(value).__name__ in (*KINDS, "Observation"):
        return {name: plain(getattr(value, name)) for name in dir(value) if name[0] != "_"}
    return [*map(plain, value)] if isinstance(value, list | tuple) else repr(value)


@pytest.fixture(scope="module")
def observations():
    seen = []
    match = Match(Arena(), seed=1, minutes=1.5)
    match.step(600)
    match.watchers.append(lambda views, _: seen.append(views[Team.RED]))
    match.run()
    return seen[::20]


@pytest.mark.parametrize("kind", KINDS)
def test_the_wire_has_every_field_of_the_game_s_record(kind):
    fields = {name for name in dir(getattr(game, kind)) if name[0] != "_"}
    assert set(getattr(records, f"Wire{kind}").__struct_fields__) >= fields


@pytest.mark.parametrize("packed", [False, True])
def test_an_observation_arrives_as_it_was_sent(observations, packed):
    command = game.Command(game.CommandKind.CUSTOM, 4, x=0.1, y=2.0, name="é", tags=("a",))
    state = game.HeroState(abilities=(game.Ability("zap", 0, FOREVER, castable=False, cost=0.0),))
    statuses = (game.Status(game.StatusKind.ROOT),)
    hero = game.Unit(
        2**63 - 1,
        game.Kind.HERO,
        Team.RED,
        1 / 3,
        -0.0,
        1.0,
        owner=3,
        tags=("b",),
        statuses=statuses,
        hero=state,
    )
    rare = game.Observation(
        1e9,
        Team.RED,
        [hero],
        players=(game.Player(1, Team.RED, seat="", seated_at=-5.0, respawn_at=FOREVER),),
        rejections=[game.Rejection(command, game.Refusal.NO_MANA)],
    )
    assert any(seen.shots and seen.events for seen in observations)
    for seen in [*observations, rare]:
        arrived = decode_request(encode(to_wire.observation(seen), packed))
        assert plain(from_wire.observation(arrived, Team.RED)) == plain(seen)


def test_a_command_from_a_later_version_is_skipped_and_the_rest_are_kept():
    commands = [{"kind": "teleport", "hero": 0}, {"kind": "stop", "hero": 1}]
    reply = decode_reply(json.dumps({"type": "commands", "time": 1, "commands": commands}).encode())
    assert reply.commands == [records.WireCommand(game.CommandKind.STOP, 1)]


def test_real_messages_fit_the_schemas_and_wrong_ones_do_not(observations, server):
    client, served = (jsonschema.Draft202012Validator(json.loads(s)) for s in schemas().values())
    opening = messages.Open(version=1, description=Arena().describe(), team=Team.RED)
    seen = to_wire.observation(observations[-1])
    seen.reasons = True
    talker = server.connect()
    for message in (opening, seen, messages.Favour(hero=1), opening, messages.Close()):
        sent = json.loads(msgspec.json.encode(message))
        client.validate(sent)
        served.validate(talker.ask(sent))
    assert client.is_valid(talker.observation(0, from_a_later_version=1))
    assert not client.is_valid(talker.observation(0, units=[{"id": 1}]))
    assert not served.is_valid({"type": "commands", "time": 0})
