"""The built game, through ctypes. Places are in its own cells, and times in its ticks."""

import ctypes
import json
import re
from functools import cache
from struct import Struct
from typing import Any, NamedTuple

from puffer.fetching import fetch_and_build

SIDE = 128
"""Of the map, in cells."""
HERO, CREEP, NEUTRAL, TOWER = range(4)
_FAILED, _PLAYING = -2, -1


class Body(NamedTuple):
    """A living unit. The heroes have the first ten ids, and come first."""

    id: int
    type: int
    team: int
    target: int
    """Whom it hit in the last tick, or -1."""
    stunned_for: int
    speed_changed_for: int
    x: float
    y: float
    health: float
    speed: float


class Hero(NamedTuple):
    """What only a hero has. Its skills are Q, W and E."""

    level: int
    kills: int
    deaths: int
    last_hits: int
    attack_in: int
    q_in: int
    w_in: int
    e_in: int
    q_casts: int
    w_casts: int
    e_casts: int
    faces_creep: int
    """1 if the nearest enemy in reach is a creep or a neutral."""
    max_health: float
    mana: float
    max_mana: float
    damage: float


class Traits(NamedTuple):
    """A unit's numbers as they stand, and what a level adds to them."""

    tier: int
    experience: int
    attack_every: int
    home_x: float
    home_y: float
    health: float
    mana: float
    damage: float
    health_gain: float
    mana_gain: float
    damage_gain: float


_BODY, _HERO, _TRAITS = Struct("6i4f"), Struct("12i4f"), Struct("3i8f")


class Engine:
    """The game's state is global, so a process has one of these: see `load_engine`."""

    def __init__(self) -> None:
        files, library = fetch_and_build()
        self.source = (files / "moba.h").read_text(encoding="utf-8")
        self.ground = (files / "game_map.npy").read_bytes()
        """A byte for each cell, row by row, despite the file's name. 0 is open ground."""
        self.c = ctypes.CDLL(str(library))
        """The functions of shim.c, policy.c and walking.c."""
        self.c.steer.argtypes = self.c.walk.argtypes = ctypes.c_int, ctypes.c_float, ctypes.c_float
        self.c.policy_error.restype = ctypes.c_float
        self.c.load(self.ground, bytes(files / "moba_weights.bin"))
        self._buffer = ctypes.create_string_buffer(256 * _BODY.size)

    def step(self) -> int | None:
        """Plays a tick and lets go of the controls. Returns the winning team, or 2 for both."""
        outcome: int = self.c.step()
        if outcome == _FAILED:
            raise RuntimeError("PufferLib's MOBA failed one of its own checks")
        return None if outcome == _PLAYING else outcome

    def bodies(self) -> list[Body]:
        return list(map(Body._make, self._rows(_BODY, self.c.read_bodies(self._buffer))))

    def heroes(self) -> list[Hero]:
        return list(map(Hero._make, self._rows(_HERO, self.c.read_heroes(self._buffer))))

    def traits(self, id: int) -> Traits:
        return Traits(*self._rows(_TRAITS, self.c.read_traits(self._buffer, id))[0])

    def table(self, name: str) -> Any:
        """One of the source's constant arrays, as nested lists."""
        text = re.findall(rf"const \w+ {name}\[[^=]*= (.*?);", self.source)[0]
        return json.loads(text.replace("{", "[").replace("}", "]"))

    def function(self, name: str) -> str:
        """The body of one of the source's functions."""
        return str(re.findall(rf"(?s) {name}\([^)]*\) {{(.*?)\n}}", self.source)[0])

    def _rows(self, layout: Struct, count: int) -> list[tuple[Any, ...]]:
        return list(layout.iter_unpack(memoryview(self._buffer)[: count * layout.size]))


@cache
def load_engine() -> Engine:
    """This process's game, which is fetched and built if need be. Raises UnavailableError."""
    return Engine()
