"""The controller: a plan for the team, and a body for each hero that carries it out."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.command import Command
from gankai.game.description import Description
from gankai.game.observation import Observation
from gankai.game.terms import BOT, INSTANT, Kind, Team
from gankai.sparring.body.habits import Habits
from gankai.sparring.body.hero import Hero
from gankai.sparring.body.odds import size_up_foes
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.turn import take_turn
from gankai.sparring.plans.plan import Plan

_PLAN_EVERY: Final = 1.0


@final
class Side:
    """Plays the heroes of `team` that are in `seat`."""

    def __init__(
        self, plan: Plan, habits: Habits, description: Description, team: Team, seed: int, seat: str
    ) -> None:
        self._plan: Final = plan
        self._habits: Final = habits
        self._seed: Final = seed
        self._seat: Final = seat
        self._picture: Final = Picture(description, team)
        self._holds_keys: Final = not description.actions.persist
        self._unseen: Final[list[Observation]] = []
        self._known: Final[dict[int, Hero]] = {}
        self._heroes: list[Hero] = []
        self._decide_at = -math.inf
        self._plan_at = -math.inf

    def step(self, observation: Observation) -> list[Command]:
        now = observation.time
        commands: list[Command] = []
        seen = self._noticed(observation)
        if seen is not None and now >= self._decide_at - INSTANT:
            self._decide_at = now + self._habits.glance
            self._decide(seen, observation)
        elif not self._holds_keys:
            return commands
        for hero in self._heroes:
            if self._is_ours(hero.id, observation):
                hero.hands.finish(commands)
        return commands

    def _noticed(self, observation: Observation) -> Observation | None:
        """The newest observation that there has been time to take in."""
        unseen = self._unseen
        unseen.append(observation)
        latest = observation.time - self._habits.reaction + INSTANT
        while len(unseen) > 1 and unseen[1].time <= latest:
            unseen.pop(0)
        return unseen[0] if unseen[0].time <= latest else None

    def _decide(self, seen: Observation, present: Observation) -> None:
        picture, now = self._picture, present.time
        picture.take_in(seen, now)
        heroes: list[Hero] = []
        for unit in present.units:
            ours = unit.kind is Kind.HERO and unit.team is picture.team
            if ours and self._is_ours(unit.id, present):
                hero = self._known.get(unit.id)
                if hero is None:
                    hero = self._known[unit.id] = Hero(unit, picture, self._habits, self._seed)
                hero.feel(unit, picture)
                hero.hands.begin(now)
                heroes.append(hero)
        self._heroes = heroes
        size_up_foes(picture)
        if heroes and now >= self._plan_at - INSTANT:
            self._plan_at = now + _PLAN_EVERY
            picture.survey()
            self._plan.direct(picture, heroes)
        for hero in heroes:
            take_turn(hero, picture)

    def _is_ours(self, hero: int, observation: Observation) -> bool:
        for player in observation.players:
            if player.hero == hero:
                return player.seat == self._seat
        return self._seat == BOT
