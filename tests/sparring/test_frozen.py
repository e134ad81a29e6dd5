"""Strength figures are measured against the six opponents, so how they play is pinned.

A commit that changes one of these hashes says why, and reruns the figures that it outdates.
"""

import pytest

from gankai import Match


@pytest.mark.parametrize(
    ("map", "blue", "red", "minutes", "digest"),
    [
        ("5v5", "rush", "turtle", 15, "ba7b239c7392585d"),
        ("5v5", "backdoor", "poke", 15, "d4622bac9e03f20c"),
        ("5v5", "bait", "invade", 15, "524b67d9ac44f2ea"),
        ("10v10", "turtle", "backdoor", 9, "54cf8ab0250ef14a"),
        ("10v10", "poke", "bait", 9, "fcf1820e94c309cb"),
        ("10v10", "invade", "rush", 9, "27b8d63ca35a1830"),
    ],
)
def test_the_opponents_play_as_they_always_have(pinned_arena, map, blue, red, minutes, digest):
    teams = f"sparring:{blue}", f"sparring:{red}"
    match = Match(pinned_arena(map, 1), *teams, seed=1, minutes=minutes)
    assert match.run().hash == digest
