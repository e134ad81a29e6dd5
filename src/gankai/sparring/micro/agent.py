"""One hero of a sparring team, and the task that its team's plan has given it."""

# mypyc: compile

import math
from enum import Enum
from random import Random
from typing import Final, final

from gankai.game.observation import HeroState, Unit
from gankai.sparring.micro.controls import Controls
from gankai.sparring.micro.seen_unit import SeenUnit, or_default
from gankai.sparring.micro.style import PlayStyle
from gankai.sparring.micro.terrain import LaneState, Point
from gankai.sparring.micro.world_model import WorldModel

_BLANK: Final = HeroState()


class Duty(Enum):
    """What the team's plan has a hero do while it is not fighting."""

    FARM = "farm"
    """Take the last hits of a lane, no farther along it than `limit`."""
    PUSH = "push"
    """The same, with the towers first."""
    GUARD = "guard"
    """Get to a place quickly, and clear the minions there."""
    CAMP = "camp"
    HIDE = "hide"
    """Wait unseen at a place until an enemy is close."""
    LURE = "lure"
    """Farm a lane in plain sight, and lead whoever comes to a place."""


@final
class Agent:
    """One scripted hero: its task, its controls and what it remembers. Times are in seconds."""

    def __init__(self, unit: Unit, world: WorldModel, style: PlayStyle, seed: int) -> None:
        terrain = world.terrain
        self.id: Final = unit.id
        self.style: Final = style
        self.kit: Final = world.kits.of(unit.name)
        self.controls: Final = Controls(unit.id, world.description.actions, terrain, style.commands)
        self.rng: Final = Random(f"{seed} {unit.id}")
        self.unit = unit
        """As it is now: a player knows their own place, cooldowns and purse without looking."""
        self.me = SeenUnit(unit, world.traits, terrain.scale, 0.0, 0.0)
        """As it was seen, but in its present place."""
        self.state: HeroState = unit.hero or _BLANK
        self.alive = False

        self.task = Duty.FARM
        self.lane: LaneState = terrain.middle
        self.limit = math.inf
        self.place: Point = terrain.home

        self.going_home = False
        self.wary_until = 0.0
        self.fighting_until = 0.0
        self.victim = -1
        self.dodging_until = 0.0
        self.last_dodged = -1.0
        self.toggles_until = 0.0
        """Until when a toggle that is on has had a use."""
        self.toggle_shows_at = -math.inf
        """When the last toggle that it pressed will be seen to be on."""
        self.shop_at = 0.0
        """When it will next look at the shop."""
        self.wants_item = True
        """Whether anything was left to buy."""
        self.via: Point = terrain.home
        self.via_for: Point = terrain.home
        self.via_until = 0.0
        self.reckless = False
        self.hp_error = 0.0
        self.errors_until = 0.0

    def update(self, unit: Unit, world: WorldModel) -> None:
        """Takes the hero's present state, and every few seconds draws new mistakes."""
        self.unit, self.state, self.alive = unit, unit.hero or _BLANK, False
        for ally in world.allies:
            if ally.id == unit.id and unit.hp > 0:
                self.me, self.alive = ally, True
                ally.x, ally.y = unit.x * world.terrain.scale, unit.y * world.terrain.scale
        if world.now >= self.errors_until:
            # A mistake lasts a while, or it would be put right at the next decision.
            self.errors_until = world.now + 4.0
            self.reckless = not self.roll(self.style.tower_caution)
            self.hp_error = self.jitter(self.style.last_hit_error)

    def work(self, task: Duty, lane: LaneState, limit: float = math.inf) -> None:
        """Gives it a task in a lane, no farther along it than the distance `limit`."""
        self.task, self.lane, self.limit = task, lane, limit

    def go(self, task: Duty, x: float, y: float) -> None:
        """Gives it a task at a place."""
        self.task, self.place = task, (x, y)

    def roll(self, chance: float) -> bool:
        """True with that chance, from 0 to 1."""
        return chance >= 1 or (chance > 0 and self.rng.random() < chance)

    def jitter(self, most: float) -> float:
        """A uniform random number between `-most` and `most`."""
        return most * (2 * self.rng.random() - 1) if most > 0 else 0.0

    def gold(self) -> float:
        """Its gold, or 0 if the game does not say."""
        return or_default(self.state.gold, 0.0)

    def mana(self) -> float:
        """As a share, and full in a game without mana."""
        return (
            or_default(self.state.mana / self.state.max_mana, 1.0)
            if self.state.max_mana > 0
            else 1.0
        )

    def is_ranged(self) -> bool:
        """Whether it attacks from a distance."""
        return self.me.range > 300

    def attack_wait(self, now: float) -> float:
        """Seconds until it can begin another attack."""
        return or_default(self.unit.strikes_at, now) - self.kit.windup - now
