"""One team's bots for one match of `against_release.py`, run by another commit's interpreter.

It reads and writes pickles on its standard streams. They hold messages of the server's protocol,
which that commit decodes as its server would. So use only what every commit since the release has.
"""

import pickle
import sys
from itertools import count

from gankai import Bots, InputError, Unit
from gankai.server import from_wire, messages, to_wire
from gankai.server.encoding import decode_request, encode, ignored_in

SEARCHED_EVERY = 97
"""Which observations are searched for unknown fields, since that costs more than playing them."""


def reply(answer: object) -> None:
    """Sends one answer."""
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main() -> None:
    """Takes an `open`, and then observations until its input ends.

    Each comes with the ids of all its units, and holds only those that have changed. Each answer
    is a `commands` message with the fields that were ignored, or at first any refusal's text.
    """
    data = pickle.load(sys.stdin.buffer)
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
        reply((answer, [f"{finding.field}: {finding.cause}" for finding in ignored]))
        ignored = []


if __name__ == "__main__":
    main()
