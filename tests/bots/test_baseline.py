"""Pins how the bots play, so that no change to it goes unnoticed.

A commit that changes one of these hashes says why, and reruns the figures that it outdates.
`classic` is the baseline of every strength figure.
"""

import pytest

from gankai import Match

LEAVER = "takeover,player=sparring:casual,hero=1,leaves=4:00"


@pytest.mark.parametrize(
    ("map", "blue", "red", "seed", "minutes", "digest"),
    [
        ("5v5", "classic", "classic", 1, 60, "46062df59db8534c"),
        ("5v5", "classic", "classic", 2, 60, "720635ddbb7dc2a3"),
        ("5v5", "classic,stage=1", "classic,stage=1", 3, 12, "88a28009b24e769a"),
        ("5v5", "classic,stage=2", "classic,stage=3", 6, 12, "cfb4fb4c05658d8a"),
        ("10v10", "classic", "classic", 4, 12, "95a68b3c2469d931"),
        ("5v5", "master", "master", 1, 60, "a867cd4866e32add"),
        ("10v10", "master", "master", 2, 8, "d5211c2bd983e5c4"),
        ("5v5", "hard", "hard", 3, 15, "b5a8b03d7bf5875f"),
        ("5v5", "warm", "easy,player=sparring:casual", 4, 15, "1c4bd083514c1008"),
        ("5v5", LEAVER, "medium", 5, 10, "f50b20f9b975fd11"),
    ],
)
def test_the_bots_play_the_pinned_match(pinned_arena, map, blue, red, seed, minutes, digest):
    match = Match(pinned_arena(map, seed), blue, red, seed=seed, minutes=minutes)
    assert match.run().hash == digest
