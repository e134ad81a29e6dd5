"""The environment's public names. The number rises whenever what an agent sees or earns changes."""

from gankai.rl.rewards import Rewards

try:
    from gankai.rl.aec import ArenaAECEnv, env
    from gankai.rl.env import ArenaEnv
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium", "numpy"):
        raise
    fix = "Install the rl extra: pip install 'gankai[rl]'"
    raise ModuleNotFoundError(f"gankai.rl needs {error.name}. {fix}", name=error.name) from None

parallel_env = ArenaEnv
raw_env = ArenaAECEnv

__all__ = ["ArenaEnv", "Rewards", "env", "parallel_env", "raw_env"]
