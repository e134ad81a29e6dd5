"""Composed kits over the protocol."""

import msgspec
import pytest

from gankai import Bots, Description, InputError, Match, RemoteBots, Team
from gankai.server import from_wire, limits, messages, to_wire
from gankai.server.encoding import decode_request, encode


class Relayed:
    """Bots that get the description and each observation through an encoding."""

    def __init__(self, description, packed):
        opening = messages.Open(version=1, description=description, team=Team.BLUE)
        arrived = decode_request(encode(opening, packed)).description
        assert arrived == description
        self._bots, self._packed = Bots(arrived, Team.BLUE), packed
        self.seen = []

    def step(self, observation):
        sent = to_wire.observation(observation)
        self.seen.append(
            from_wire.observation(decode_request(encode(sent, self._packed)), Team.BLUE)
        )
        assert to_wire.observation(self.seen[-1]) == sent
        return self._bots.step(self.seen[-1])


@pytest.mark.parametrize("packed", [False, True])
def test_each_encoding_carries_every_field(kit_fight, casts_everything, kit_fields, packed):
    relay = Relayed(kit_fight.describe(), packed)
    match = Match(kit_fight, casts_everything, casts_everything, minutes=0.2)
    match.watchers.append(lambda views, _: relay.step(views[Team.BLUE]))
    match.run()
    assert all(kit_fields(relay.seen).values())


def test_the_match_is_the_same_in_either_encoding_and_through_the_server(
    kit_fight, casts_everything, serve
):
    def result(blue):
        return Match(kit_fight, lambda *_: blue, casts_everything, minutes=0.3).run().hash

    game = kit_fight.describe()
    expected = result(Bots(game, Team.BLUE))
    assert expected != result(casts_everything(game, Team.BLUE, 0))
    assert result(Relayed(game, packed=False)) == result(Relayed(game, packed=True)) == expected
    with RemoteBots(serve(rate=100_000).url, game, Team.BLUE) as remote:
        assert result(remote) == expected


def lists_by_rank(ranks):
    many = [1] * ranks
    damage = {"kind": "damage", "amount": [1]}
    level = {"by": "level", "of": "caster"}
    return [
        {"charges": many},
        {"by_rank": {"range": many}},
        {"duration": [1], "upkeep": many},
        {"only_if": [level | {"at_least": many}]},
        {"effects": [{"kind": "stun", "duration": many}]},
        {"effects": [damage | {"scaling": [level | {"ratio": many}]}]},
    ]


@pytest.mark.parametrize("at", range(6))
def test_every_list_by_rank_has_the_limit(kit_fight, server, at):
    def open_with(ranks):
        game = msgspec.json.decode(msgspec.json.encode(kit_fight.describe()))
        game["skills"]["long"] = {"targeting": "unit", "range": 9} | lists_by_rank(ranks)[at]
        RemoteBots(server.url, msgspec.convert(game, Description), Team.BLUE).close()

    open_with(limits.LIST)
    with pytest.raises(InputError, match=r"skills\.long: has more than 64 ranks"):
        open_with(limits.LIST + 1)
