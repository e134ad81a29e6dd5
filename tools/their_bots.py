"""One team's bots for one match of `against_release.py`, run by another commit's interpreter.

It reads and writes pickles on its standard streams. They hold messages of the server's protocol,
which that commit decodes as its server would. So use only what every commit since the release has.
With `--unreadable` it only reads a description, and answers which of its sheets are too new.
"""

import pickle
import sys
from itertools import count
from typing import Any

from msgspec import ValidationError, convert, inspect, msgpack

from gankai import Bots, Description, InputError, Unit
from gankai.server import from_wire, messages, to_wire
from gankai.server.encoding import decode_request, encode, ignored_in

SEARCHED_EVERY = 97
"""Which observations are searched for unknown fields, since that costs more than playing them."""


def reply(answer: object) -> None:
    """Sends one answer."""
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def drop_unknown(value: Any, kind: inspect.Type, path: str) -> list[str]:
    """Removes the fields that this commit would refuse in a description, and names them."""
    dropped: list[str] = []
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        known = {field.encode_name: field.type for field in kind.fields}
        for key in list(value):
            if key in known:
                dropped += drop_unknown(value[key], known[key], f"{path}.{key}")
            else:
                del value[key]
                dropped.append(f"{path}.{key}: unknown field")
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            dropped += drop_unknown(value, member, path)
    elif isinstance(kind, inspect.DictType):
        for item in value.values():
            dropped += drop_unknown(item, kind.value_type, path)
    elif isinstance(kind, inspect.VarTupleType):
        for item in value or ():
            dropped += drop_unknown(item, kind.item_type, path)
    return dropped


def unreadable(description: dict[str, Any]) -> list[tuple[str, str]]:
    """The table and the id of each sheet with a key or a word that this commit does not know."""
    found: list[tuple[str, str]] = []
    for table in ("heroes", "units", "skills", "items", "statuses"):
        for id, sheet in description.get(table, {}).items():
            alone = {
                "map": {"lanes": [{"name": "a", "points": [[0, 0], [1, 1]]}]},
                table: {id: sheet},
            }
            try:
                convert(alone, Description)
            except ValidationError:
                found.append((table, id))
    return found


def main() -> None:
    """Takes an `open`, and then observations until its input ends.

    Each comes with the ids of all its units, and holds only those that have changed. Each answer
    is a `commands` message with the fields that were ignored, or at first any refusal's text.
    """
    plain = msgpack.decode(pickle.load(sys.stdin.buffer))
    dropped = drop_unknown(plain["description"], inspect.type_info(Description), "description")
    data = msgpack.encode(plain)
    opening = decode_request(data)
    assert isinstance(opening, messages.Open)
    assert opening.profile is not None
    ignored = ignored_in(data, opening)
    try:
        bots = Bots(opening.description, opening.team, opening.profile, seed=opening.seed or 0)
    except InputError as error:
        reply(str(error))
        return
    reply("")
    units: dict[int, Unit] = {}
    for tick in count():
        try:
            data, ids = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        sent = decode_request(data)
        if tick % SEARCHED_EVERY == 0:
            ignored += ignored_in(data, sent)
        view = from_wire.observation(sent, opening.team)  # type: ignore[arg-type]
        units.update({unit.id: unit for unit in view.units})
        view.units[:] = [units[id] for id in ids]
        commands = [to_wire.command(command) for command in bots.step(view)]
        answer = encode(messages.Commands(time=view.time, commands=commands), True)
        reply((answer, [f"{one.field}: {one.cause}" for one in ignored] + dropped))
        ignored, dropped = [], []


if __name__ == "__main__":
    if sys.argv[1:] == ["--unreadable"]:
        reply(unreadable(msgpack.decode(sys.stdin.buffer.read())))
    else:
        main()
