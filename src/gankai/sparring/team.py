"""The controller: a plan for the team, and an agent for each hero that carries it out."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.command import Command
from gankai.game.description import Description
from gankai.game.observation import Observation
from gankai.game.terms import BOT, INSTANT, Kind, Team
from gankai.sparring.micro.agent import Agent
from gankai.sparring.micro.odds import estimate_fights
from gankai.sparring.micro.style import PlayStyle
from gankai.sparring.micro.turn import take_turn
from gankai.sparring.micro.world_model import WorldModel
from gankai.sparring.plans.plan import TeamPlan

_PLAN_EVERY: Final = 1.0


@final
class SparringTeam:
    """Plays the heroes of `team` that are in `seat`."""

    def __init__(
        self,
        plan: TeamPlan,
        style: PlayStyle,
        description: Description,
        team: Team,
        seed: int,
        seat: str,
    ) -> None:
        self._plan: Final = plan
        self._style: Final = style
        self._seed: Final = seed
        self._seat: Final = seat
        self._world: Final = WorldModel(description, team)
        self._holds_keys: Final = not description.actions.persist
        self._delayed: Final[list[Observation]] = []
        self._known: Final[dict[int, Agent]] = {}
        self._heroes: list[Agent] = []
        self._decide_at = -math.inf
        self._plan_at = -math.inf

    def step(self, observation: Observation) -> list[Command]:
        """Answers with commands, decided from an observation one reaction time old."""
        now = observation.time
        commands: list[Command] = []
        seen = self._noticed(observation)
        if seen is not None and now >= self._decide_at - INSTANT:
            self._decide_at = now + self._style.think_interval
            self._decide(seen, observation)
        elif not self._holds_keys:
            return commands
        for hero in self._heroes:
            if self._is_ours(hero.id, observation):
                hero.controls.finish(commands)
        return commands

    def _noticed(self, observation: Observation) -> Observation | None:
        """The newest observation that there has been time to take in."""
        delayed = self._delayed
        delayed.append(observation)
        latest = observation.time - self._style.reaction + INSTANT
        while len(delayed) > 1 and delayed[1].time <= latest:
            delayed.pop(0)
        return delayed[0] if delayed[0].time <= latest else None

    def _decide(self, seen: Observation, present: Observation) -> None:
        world, now = self._world, present.time
        world.update(seen, now)
        heroes: list[Agent] = []
        for unit in present.units:
            ours = unit.kind is Kind.HERO and unit.team is world.team
            if ours and self._is_ours(unit.id, present):
                hero = self._known.get(unit.id)
                if hero is None:
                    hero = self._known[unit.id] = Agent(unit, world, self._style, self._seed)
                hero.update(unit, world)
                hero.controls.begin(now)
                heroes.append(hero)
        self._heroes = heroes
        estimate_fights(world)
        if heroes and now >= self._plan_at - INSTANT:
            self._plan_at = now + _PLAN_EVERY
            world.update_map()
            self._plan.assign_tasks(world, heroes)
        for hero in heroes:
            take_turn(hero, world)

    def _is_ours(self, hero: int, observation: Observation) -> bool:
        for player in observation.players:
            if player.hero == hero:
                return player.seat == self._seat
        return self._seat == BOT
