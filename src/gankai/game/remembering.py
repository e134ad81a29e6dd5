"""Keeps what is worked out from a description, for every later match of the same game."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from msgspec import msgpack

from gankai.game.description import Description

_Result = TypeVar("_Result")

_GAMES = 8


def once_a_game(work: Callable[[Description], _Result]) -> Callable[[Description], _Result]:
    """Caches by what a description says. `work` gets a copy, whose tables nobody else can edit."""

    @lru_cache(_GAMES)
    def from_bytes(data: bytes) -> _Result:
        return work(msgpack.decode(data, type=Description))

    return lambda game: from_bytes(msgpack.encode(game))
