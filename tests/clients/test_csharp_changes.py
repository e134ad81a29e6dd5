"""What the C# client's generated code writes and reads: changes, numbers and drafts."""

import copy
import random

import msgspec
import pytest

STUN = {"kind": "stun", "until": 3}
VALUES = {
    "x": [0, -31, -33, 200, 40_000, 0.5, 0.1, -1e300],
    "kind": ["minion", "hero"],
    "target": [None, -1, 2**40],
    "name": [None, "é" * 40],
    "tags": [None, [], ["a"], ["a"] * 20],
    "statuses": [None, [], [STUN], [STUN | {"until": 4}]],
    "hero": [None, {}, {"mana": 1}, {"mana": 2}, {"abilities": [{"id": "q", "rank": 1}]}],
}
SHOT = {"team": "red", "x": 1, "y": 2, "to_x": 3, "to_y": 4, "started_at": 0}


def drawn_observations(count):
    rng = random.Random(1)
    units, players = [], [{"hero": 0, "team": "blue"}, {"hero": 1, "team": "red"}]
    for time in range(count):
        units = [unit for unit in copy.deepcopy(units) if rng.random() > 0.08]
        if (id := rng.randrange(12)) not in [unit["id"] for unit in units] or rng.random() < 0.05:
            new = {"id": id, "kind": "hero", "team": "red", "x": 0, "y": 0, "hp": 1}
            units.insert(rng.choice([0, 99, 99]), new)
        for unit in units:
            name = rng.choice([*VALUES])
            unit[name] = rng.choice(VALUES[name])
        units = [{key: value for key, value in one.items() if value is not None} for one in units]
        players = copy.deepcopy(players[:: rng.choice([1] * 20 + [-1])])
        players[0]["kills"] = rng.randrange(3)
        if rng.random() < 0.05:
            del players[0]["kills"]
        shots = [SHOT | {"lands_at": at} for at in rng.sample(range(4), 2)]
        yield {"time": time, "units": units, "players": players, "shots": shots}


def applied(old, changes):
    """As docs/protocol.md says."""
    units = {unit["id"]: unit for unit in old["units"] if unit["id"] not in changes.get("gone", ())}
    for change in changes.get("units", ()):
        unit = units[change["id"]]
        hero = {"hero": unit["hero"] | change["hero"]} if "hero" in change else {}
        assert all(unit.get(key) != change[key] for key in change.keys() - {"id", "hero"})
        units[change["id"]] = unit | change | hero
    units |= {unit["id"]: unit for unit in changes.get("added", ())}
    players = {change["hero"]: change for change in changes.get("players", ())}
    return {
        "time": changes["time"],
        "units": [units[id] for id in changes.get("order", units)],
        "players": [player | players.get(player["hero"], {}) for player in old["players"]],
        "shots": [old["shots"][one] if isinstance(one, int) else one for one in changes["shots"]],
    }


def opened(client, puppet, **fields):
    client.open(puppet.address, **fields)
    line = puppet.accept(opened=False)
    line.say("opened", changes=True)
    return line


def test_the_changes_add_up_to_each_observation(client, puppet):
    line, last, used = opened(client, puppet), None, []
    for whole in drawn_observations(300):
        client.observe(observation=whole)
        line.answer(heard := line.hear())
        if heard["type"] == "changes":
            assert heard["since"] == heard["id"] - 1
            assert applied(last, heard) == whole
            used += heard
        else:
            assert heard == whole | {"type": "observation", "id": heard["id"]}
        last = whole
    assert used.count("since") > 150
    assert {"units", "added", "gone", "order", "players"} <= set(used)


def test_a_refusal_is_reported_once_and_no_event_is_lost_or_repeated(client, puppet):
    line, heard = opened(client, puppet), []
    for time in range(3):
        client.see(time, events=[{"kind": "ping", "time": time}])
        heard.append(line.hear())
    line.answer(heard[0])
    line.say("error", id=1, code="invalid", message="bad", field="units[0].hp", fatal=False)
    line.say("error", id=2, code="out_of_order", message="lost", field="since", fatal=False)
    assert client.answered(time=2)
    client.see(3)
    heard.append(line.hear())
    assert [one["type"] for one in heard] == ["observation", "changes", "changes", "observation"]
    assert [event["time"] for event in heard[3]["events"]] == [1]
    assert [problem["message"] for problem in client.problems()] == ["bad"]


@pytest.mark.parametrize(("is_answered", "sent"), [(True, "changes"), (False, "observation")])
def test_in_lockstep_changes_rest_only_on_what_was_answered(client, puppet, is_answered, sent):
    line = opened(client, puppet, lockstep=True)
    client.see(0)
    first = line.hear()
    if is_answered:
        line.answer(first)
        assert client.answered(time=0)
    client.see(1)
    assert line.hear()["type"] == sent


def test_a_reply_is_read_past_values_of_every_format(client, puppet):
    line = opened(client, puppet)
    client.see(0)
    sizes = (1, 2, 3, 16, 20, 40, 300, 70_000)
    later = [None, True, 0.1, *(sign * 2**bits for sign in (1, -1) for bits in range(0, 63, 3))]
    for size in sizes:
        later += ["x" * size, bytes(size), [0] * size, dict.fromkeys(range(size))]
        later.append(msgspec.msgpack.Ext(1, bytes(size)))
    move = {"kind": "move", "hero": 2**40, "x": -129, "y": 0.1, "target": -2, "tags": ["é"] * 20}
    line.answer(line.hear(), {"later": later, "name": None} | move)
    assert client.answered(time=0)
    assert client.commands(now=0) == [move | {"answers": 0}]


def test_a_draft_gives_a_hero_or_says_why_not(client, server):
    client.open(server)
    assert client.draft(draft={}) == "Sir_Knight"
    assert client.draft(draft={"banned": ["Sir_Knight"]}) is None
    assert [problem["code"] for problem in client.problems()] == ["invalid"]
    client.close()
    assert client.draft(draft={}) is None
