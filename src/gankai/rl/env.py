"""The environment: agents and bots in one match of the arena."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from gankai.arena import Arena
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.content import load_content
from gankai.errors import InputError, Problem, suggest
from gankai.game import Command, Description, Observation, Team
from gankai.match import Match, Result
from gankai.match.runner import DEFAULT_MINUTES, ControllerSource, check_minutes
from gankai.match.scenario import Scenario
from gankai.rl.actions import ActionTable
from gankai.rl.features import FeatureEncoder
from gankai.rl.render import MapRenderer, scoreboard
from gankai.rl.rewards import Rewards, scores
from gankai.rl.seats import AGENT, SeatAssignment
from gankai.rl.slots import SIDES, AgentSlots, SlotLayout, TeamView

AgentObservation = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]

MAX_TICKS: Final = 600
MAX_CYCLES: Final = 2**63 - 1
MAX_SEED: Final = 2**64 - 1


class AgentController:
    """The controller of a team's agents. It hands the match what they last chose, once."""

    def __init__(self) -> None:
        self.chosen: list[Command] = []

    def __call__(self, description: Description, team: Team, seed: int) -> "AgentController":
        return self

    def step(self, observation: Observation) -> list[Command]:
        """The commands that were chosen since the last step."""
        chosen, self.chosen = self.chosen, []
        return chosen


class ArenaEnv(ParallelEnv[str, AgentObservation, int], EzPickle):
    """`agents` play these heroes or sides, and `bots` the rest. See docs/pettingzoo.md."""

    metadata: dict[str, Any] = {
        "name": "gankai_arena_v0",
        "render_modes": ["human", "ansi", "rgb_array"],
        "render_fps": 5.0,
        "is_parallelizable": True,
    }

    def __init__(
        self,
        agents: str | Iterable[str] = "blue",
        bots: str | Mapping[str, str] = DEFAULT_PROFILE,
        *,
        map: str | None = None,
        blue_heroes: Sequence[str] | None = None,
        red_heroes: Sequence[str] | None = None,
        scenario: Scenario | None = None,
        content: Sequence[str | Path] = (),
        ticks: int = 2,
        minutes: float = DEFAULT_MINUTES,
        max_cycles: int | None = None,
        rewards: Rewards | None = None,
        render_mode: str | None = None,
    ) -> None:
        agents = agents if isinstance(agents, str) else list(agents)
        map_settings = {"map": map, "blue_heroes": blue_heroes, "red_heroes": red_heroes}
        # Compiled objects do not pickle, so a copy is made anew from the same arguments.
        EzPickle.__init__(
            self,
            agents,
            bots,
            **map_settings,
            scenario=scenario,
            content=content,
            ticks=ticks,
            minutes=minutes,
            max_cycles=max_cycles,
            rewards=rewards,
            render_mode=render_mode,
        )
        check_minutes(minutes)
        ticks = _checked_int(ticks, 1, MAX_TICKS, "a step cannot last {} ticks", "ticks")
        self.max_cycles = max_cycles
        """The most steps in an episode. A new value takes effect at the next `reset`."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            cause, fix = f"there is no mode {render_mode!r}", "Use 'human', 'ansi' or 'rgb_array'."
            raise InputError(Problem(cause, fix, place="render_mode"))
        packs = load_content(*(Path(pack) for pack in _as_list(content)))
        if scenario is None:
            self._arena = Arena(map or "5v5", packs, blue=blue_heroes, red=red_heroes)
        elif given := [name for name, value in map_settings.items() if value is not None]:
            cause = "a scenario has its own map and heroes"
            raise InputError(Problem(cause, "Set them on the scenario.", place=given[0]))
        else:
            self._arena = scenario.arena(packs)

        game, opening = self._arena.describe(), self._arena.spectate()
        self._seats: Final = SeatAssignment(opening.players, agents, bots, packs)
        sizes = [sum(player.team is team for player in opening.players) for team in SIDES]
        layout = SlotLayout(game, max(game.map.team_size, *sizes))
        self._features: Final = FeatureEncoder(layout)
        self._actions: Final = ActionTable(layout)
        self._ticks: Final = ticks
        self._step_seconds: Final = ticks * game.tick
        self._minutes: Final = float(minutes)
        self._episode_minutes()
        self._rewards: Final = rewards or Rewards()
        self._renderer: Final = (
            MapRenderer(game.map, self._features.extent) if render_mode == "rgb_array" else None
        )
        self._seeds = Random()
        self._match: Match | None = None
        teams = [self._seats.heroes[agent][0] for agent in self._seats.agents]
        self._buyers: Final = {team: teams.count(team) for team in teams}
        self._controllers: Final = {team: AgentController() for team in teams}
        self._slots: dict[str, AgentSlots] = {}
        self._masks: dict[str, bytearray] = {}
        self._scores: dict[int, float] = {}

        self.metadata = {**self.metadata, "render_fps": 1 / self._step_seconds}
        self.render_mode = render_mode
        self.possible_agents = list(self._seats.agents)
        self.agents = []
        self.feature_names: Final = tuple(self._features.names)
        self.action_names: Final = tuple(str(action) for action in self._actions.actions)
        self.state_space: Final = _box(len(self._features.encode_state(opening)))
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=_box(len(self.feature_names)),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def result(self) -> Result | None:
        """How the episode ended, once it has."""
        return None if self._match is None else self._match.result

    def observation_space(self, agent: str) -> spaces.Space[AgentObservation]:
        """A dict of the `observation` vector and the `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int]:
        """A `Discrete` space, whose actions `action_names` labels."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, AgentObservation], Infos]:
        """Starts an episode. With no seed, it takes the next in a series from the last one."""
        self.close()
        if seed is None:
            seed = self._seeds.randrange(2**31)
        else:
            seed = _checked_int(seed, -MAX_SEED, MAX_SEED, "there is no seed {}", "seed")
            self._seeds = Random(seed)
        options = options or {}
        self._match = Match(
            self._arena,
            *(self._entrants(team) for team in SIDES),
            seed=seed,
            minutes=self._episode_minutes(),
            replay=options.get("replay"),
            reasons=bool(options.get("reasons")),
        )
        for hero, seat in self._seats.seats.items():
            self._arena.hand_over(hero, seat)
        self.agents = list(self.possible_agents)
        if self.render_mode == "human":
            self.render()
        return self._observe(), {agent: {"seed": seed} for agent in self.agents}

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[
        dict[str, AgentObservation], dict[str, float], dict[str, bool], dict[str, bool], Infos
    ]:
        """Plays one step. An agent that is left out waits, as does one whose action is masked."""
        match, agents = self._match, self.agents
        if match is None or not agents:
            raise RuntimeError("no episode is under way: call reset()")
        numbers = {agent: self._number(agent, action) for agent, action in actions.items()}
        infos: Infos = {agent: {"refused": ""} for agent in agents}
        for agent in agents:
            number, slots = numbers.get(agent, 0), self._slots[agent]
            if not self._masks[agent][number]:
                infos[agent]["refused"] = "masked"
            elif (command := self._actions.command(slots, number)) is not None:
                self._controllers[slots.me.team].chosen.append(command)

        match.step()
        refusals = {
            rejection.command.hero: rejection.reason.value
            for rejection in self._arena.spectate().rejections
        }
        result = match.step(self._ticks - 1)

        before = self._scores
        observations = self._observe()
        rewards = {}
        for agent in agents:
            hero = self._slots[agent].me.id
            rewards[agent] = self._scores[hero] - before[hero]
            infos[agent]["refused"] = refusals.get(hero, infos[agent]["refused"])
        truncated = result is not None and result.timed_out
        terminated = result is not None and not result.timed_out
        if result is not None:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        ends = dict.fromkeys(agents, terminated), dict.fromkeys(agents, truncated)
        return observations, rewards, *ends, infos

    def state(self) -> NDArray[np.float32]:
        """The global state vector, without fog, for a central critic."""
        return _vector(self._features.encode_state(self._arena.spectate()))

    def render(self) -> NDArray[np.uint8] | str | None:
        """Returns the map for `rgb_array` and a scoreboard for `ansi`, which `human` prints."""
        view = self._arena.spectate()
        if self.render_mode == "ansi":
            return scoreboard(view)
        if self.render_mode == "human":
            print(scoreboard(view))
        return self._renderer.draw(view) if self._renderer else None

    def close(self) -> None:
        """Ends the episode. Its replay opens as far as it goes."""
        self.agents = []
        if self._match is not None:
            self._match.close()

    def _episode_minutes(self) -> float:
        """The match's own limit ends an episode, so that `max_cycles` leaves a result too."""
        if self.max_cycles is None:
            return self._minutes
        cause = "an episode cannot last {} steps"
        cycles = _checked_int(self.max_cycles, 1, MAX_CYCLES, cause, "max_cycles")
        return min(self._minutes, cycles * self._step_seconds / 60)

    def _entrants(self, team: Team) -> dict[str, ControllerSource]:
        """Agents come first, so that no bot spends shared gold that a mask has counted on."""
        own: dict[str, ControllerSource] = {}
        if team in self._controllers:
            own[AGENT] = self._controllers[team]
        return {**own, **self._seats.bots[team]}

    def _number(self, agent: str, action: int) -> int:
        if agent not in self._slots:
            fix = suggest(str(agent), self.agents)
            raise InputError(Problem(f"there is no agent {agent!r}", fix, place="actions"))
        return _checked_int(action, 0, len(self.action_names) - 1, "there is no action {}", agent)

    def _observe(self) -> dict[str, AgentObservation]:
        views = {team: TeamView(self._arena.observe(team)) for team in self._controllers}
        self._scores = {}
        for view in views.values():
            self._scores |= scores(self._rewards, view.view, self._arena.winner())
        observations: dict[str, AgentObservation] = {}
        for agent in self.agents:
            team, hero = self._seats.heroes[agent]
            slots = self._slots[agent] = AgentSlots(views[team], hero)
            mask = self._masks[agent] = self._actions.mask(slots, self._buyers[team])
            observations[agent] = {
                "observation": _vector(self._features.encode(slots)),
                "action_mask": np.frombuffer(mask.copy(), np.int8),
            }
        return observations


def _checked_int(value: int, least: int, most: int, cause: str, place: str) -> int:
    """A Python or NumPy integer in that range, as an `int`. `cause` has `{}` for a bad value."""
    with suppress(TypeError):
        if least <= (number := operator.index(value)) <= most:
            return number
    fix = f"Give a whole number from {least} to {most}."
    raise InputError(Problem(cause.format(repr(value)), fix, place=place))


def _vector(values: list[float]) -> NDArray[np.float32]:
    return np.fromiter(values, np.float32, len(values))


def _box(size: int) -> spaces.Box:
    return spaces.Box(-1, 1, (size,), np.float32)


def _as_list(content: Sequence[str | Path] | Path) -> Sequence[str | Path]:
    return [content] if isinstance(content, str | Path) else content
