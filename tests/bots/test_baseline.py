"""`classic` is the baseline of every strength figure, so how it plays is pinned.

A commit that changes one of these hashes says why, and reruns the figures that it outdates.
"""

import pytest

from gankai import Arena, Match


@pytest.mark.parametrize(
    ("map", "spec", "seed", "minutes", "digest"),
    [
        ("5v5", "classic", 1, 60, "159bab6a9ea8c182"),
        ("5v5", "classic", 2, 60, "e85e8d1dff62384a"),
        ("5v5", "classic,stage=1", 3, 12, "844f4db630027b78"),
        ("10v10", "classic", 4, 12, "7c9475b5a5300d68"),
    ],
)
def test_classic_plays_as_it_always_has(map, spec, seed, minutes, digest):
    assert Match(Arena(map), spec, spec, seed=seed, minutes=minutes).run().hash == digest
