"""How long a dead hero stays dead. Apart from its record, since every price of a death asks."""

# mypyc: compile


def respawn_seconds(
    base: float, per_level: float, per_minute: float, most: float, level: int, time: float
) -> float:
    """The wait that the fields of a `Respawn` give, at that level and match time."""
    return min(most, base + per_level * max(0, level - 1) + per_minute * time / 60)
