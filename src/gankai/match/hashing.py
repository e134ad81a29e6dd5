"""The match's hash, and the seeds that derive from the match's. Neither depends on the process."""

import struct
from hashlib import blake2b

from gankai.game import Game, Inspectable, Observation, Team


def controller_seed(seed: int, team: Team, seat: str) -> int:
    """The seed for one seat's controller: 31 bits, which every random number generator takes."""
    digest = blake2b(f"{seed}/{team.value}/{seat}".encode(), digest_size=4).digest()
    return int.from_bytes(digest, "big") >> 1


def next_hash(previous: bytes, game: Game) -> bytes:
    """The hash of the match so far: all that came before, and the game's state now."""
    if isinstance(game, Inspectable):
        state = game.fingerprint()
    else:
        state = _packed(game.observe(Team.BLUE)) + _packed(game.observe(Team.RED))
    return blake2b(previous + state, digest_size=8).digest()


def _packed(view: Observation) -> bytes:
    """The fields that every game must send."""
    return struct.pack("<dq", view.time, len(view.units)) + b"".join(
        f"{unit.id} {unit.kind.value} {unit.team.value}".encode()
        + struct.pack("<3d", unit.x, unit.y, unit.hp)
        for unit in view.units
    )
