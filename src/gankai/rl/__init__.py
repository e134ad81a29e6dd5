"""The arena as a PettingZoo parallel environment, in `arena_v0`. It needs the `rl` extra."""
