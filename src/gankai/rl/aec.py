"""The environment under PettingZoo's agent environment cycle (AEC) API."""

from typing import Any

from pettingzoo.utils.conversions import parallel_to_aec_wrapper
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from gankai.rl.env import AgentObservation, ArenaEnv


class ArenaAECEnv(parallel_to_aec_wrapper[str, AgentObservation, int]):
    """Agents act in turn, and the match moves on after the last. See `ArenaEnv` for arguments."""

    metadata = ArenaEnv.metadata

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(ArenaEnv(*arguments, **settings))  # type: ignore[arg-type]


def env(
    *arguments: Any, **settings: Any
) -> OrderEnforcingWrapper[str, AgentObservation, int | None]:
    """An `ArenaAECEnv` that refuses calls in the wrong order, such as `step` before `reset`."""
    return OrderEnforcingWrapper(ArenaAECEnv(*arguments, **settings))
