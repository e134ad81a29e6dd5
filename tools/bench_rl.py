"""Measures the PettingZoo environment's agent steps a second. docs/pettingzoo.md has them."""

import sys
import time
from random import Random

from gankai.compiled import is_compiled
from gankai.rl.arena_v0 import ArenaEnv

SETUPS: dict[str, list[str]] = {
    "1 agent, 9 bots": ["blue_0"],
    "5 agents, 5 bots": ["blue"],
    "10 agents": ["blue", "red"],
}
MINUTES = 5


def agent_steps_a_second(env: ArenaEnv) -> float:
    """Agent steps per CPU second inside `step`, in one episode of random legal actions."""
    rng = Random(0)
    # Left to chance, heroes would stay in their fountain, where there is nothing to observe.
    odds = [30 if name == "move ne" else 1 for name in env.action_names]
    seen, _ = env.reset(seed=0)
    steps, seconds = 0, 0.0
    while env.agents:
        open_to = {agent: seen[agent]["action_mask"].nonzero()[0] for agent in env.agents}
        actions = {
            agent: rng.choices(numbers, [odds[number] for number in numbers])[0]
            for agent, numbers in open_to.items()
        }
        start = time.process_time()
        seen = env.step(actions)[0]
        seconds += time.process_time() - start
        steps += len(actions)
    return steps / seconds


if __name__ == "__main__":
    if not is_compiled():
        print("gankai is not compiled, so these are far below its speed.", file=sys.stderr)
    for title, agents in SETUPS.items():
        rate = agent_steps_a_second(ArenaEnv(agents, "classic", minutes=MINUTES))
        print(f"{title:18}{rate:8,.0f} agent steps a second")
