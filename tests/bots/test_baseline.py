"""`classic` is the baseline of every strength figure, so how it plays is pinned.

A commit that changes one of these hashes says why, and reruns the figures that it outdates.
"""

import pytest

from gankai import Arena, Match


@pytest.mark.parametrize(
    ("map", "spec", "seed", "minutes", "digest"),
    [
        ("5v5", "classic", 1, 60, "14ea98dbc32b4711"),
        ("5v5", "classic", 2, 60, "5a0ee38a9552bc76"),
        ("5v5", "classic,stage=1", 3, 12, "ce5966a94adaab34"),
        ("10v10", "classic", 4, 12, "0606c49bcd0a5ac6"),
    ],
)
def test_classic_plays_as_it_always_has(map, spec, seed, minutes, digest):
    assert Match(Arena(map), spec, spec, seed=seed, minutes=minutes).run().hash == digest
