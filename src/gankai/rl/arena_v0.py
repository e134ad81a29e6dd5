"""The environment's public names. The number rises whenever what an agent sees or earns changes."""

from gankai.rl.rewards import Rewards

try:
    from gankai.rl.env import ArenaEnv
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium", "numpy"):
        raise
    fix = "Install the rl extra: pip install 'gankai[rl]'"
    raise ModuleNotFoundError(f"gankai.rl needs {error.name}. {fix}", name=error.name) from None

parallel_env = ArenaEnv

__all__ = ["ArenaEnv", "Rewards", "parallel_env"]
