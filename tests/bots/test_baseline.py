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
        ("5v5", "classic", "classic", 1, 60, "14ea98dbc32b4711"),
        ("5v5", "classic", "classic", 2, 60, "5a0ee38a9552bc76"),
        ("5v5", "classic,stage=1", "classic,stage=1", 3, 12, "ce5966a94adaab34"),
        ("5v5", "classic,stage=2", "classic,stage=3", 6, 12, "ae20207bca35ed86"),
        ("10v10", "classic", "classic", 4, 12, "0606c49bcd0a5ac6"),
        ("5v5", "master", "master", 1, 60, "0d8b9703bfd79de9"),
        ("10v10", "master", "master", 2, 8, "e61c3c4bb5e8060f"),
        ("5v5", "hard", "hard", 3, 15, "3d4355a6c9705b55"),
        ("5v5", "warm", "easy,player=sparring:casual", 4, 15, "9e46513d02c1ee1e"),
        ("5v5", LEAVER, "medium", 5, 10, "731d52400c522aa0"),
    ],
)
def test_the_bots_play_the_pinned_match(map, blue, red, seed, minutes, digest):
    assert Match(Arena(map), blue, red, seed=seed, minutes=minutes).run().hash == digest
