"""Pins how the bots play, so that no change to it goes unnoticed.

A commit that changes one of these hashes says why, and reruns the figures that it outdates.
`classic` is the baseline of every strength figure.
"""

import pytest

from gankai import Arena, Match

LEAVER = "takeover,player=sparring:casual,hero=1,leaves=4:00"


@pytest.mark.parametrize(
    ("map", "blue", "red", "seed", "minutes", "digest"),
    [
        ("5v5", "classic", "classic", 1, 60, "46062df59db8534c"),
        ("5v5", "classic", "classic", 2, 60, "720635ddbb7dc2a3"),
        ("5v5", "classic,stage=1", "classic,stage=1", 3, 12, "88a28009b24e769a"),
        ("5v5", "classic,stage=2", "classic,stage=3", 6, 12, "cfb4fb4c05658d8a"),
        ("10v10", "classic", "classic", 4, 12, "95a68b3c2469d931"),
        ("5v5", "master", "master", 1, 60, "959d5a61f002b425"),
        ("10v10", "master", "master", 2, 8, "3cfc81015c85860e"),
        ("5v5", "hard", "hard", 3, 15, "56dbe629aa613051"),
        ("5v5", "warm", "easy,player=sparring:casual", 4, 15, "ccc88cbde1e44fcb"),
        ("5v5", LEAVER, "medium", 5, 10, "7397f828bf9c6940"),
    ],
)
def test_the_bots_play_the_pinned_match(map, blue, red, seed, minutes, digest):
    assert Match(Arena(map), blue, red, seed=seed, minutes=minutes).run().hash == digest
