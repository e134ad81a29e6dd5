"""One hero under a sparring player's hands, and the job that its team's plan has given it."""

# mypyc: compile

import math
from enum import Enum
from random import Random
from typing import Final, final

from gankai.game.observation import HeroState, Unit
from gankai.sparring.body.ground import Place, Track
from gankai.sparring.body.habits import Habits
from gankai.sparring.body.hands import Hands
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece, given

_BLANK: Final = HeroState()


class Job(Enum):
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
class Hero:
    def __init__(self, unit: Unit, picture: Picture, habits: Habits, seed: int) -> None:
        ground = picture.ground
        self.id: Final = unit.id
        self.habits: Final = habits
        self.kit: Final = picture.kits.of(unit.name)
        self.hands: Final = Hands(unit.id, picture.description.actions, ground, habits.commands)
        self.dice: Final = Random(f"{seed} {unit.id}")
        self.unit = unit
        """As it is now: a player knows their own place, cooldowns and purse without looking."""
        self.me = Piece(unit, picture.traits, ground.scale, 0.0, 0.0)
        """As it was seen, but in its present place."""
        self.state: HeroState = unit.hero or _BLANK
        self.alive = False

        self.job = Job.FARM
        self.track: Track = ground.middle
        self.limit = math.inf
        self.place: Place = ground.home

        self.homing = False
        self.wary_until = 0.0
        self.fighting_until = 0.0
        self.victim = -1
        self.dodging_until = 0.0
        self.last_dodged = -1.0
        self.shop_at = 0.0
        """When it will next look at the shop."""
        self.has_wish = True
        """Whether anything was left to buy."""
        self.via: Place = ground.home
        self.via_for: Place = ground.home
        self.via_until = 0.0
        self.reckless = False
        self.misread = 0.0
        self.mood_until = 0.0

    def feel(self, unit: Unit, picture: Picture) -> None:
        self.unit, self.state, self.alive = unit, unit.hero or _BLANK, False
        for friend in picture.friends:
            if friend.id == unit.id and unit.hp > 0:
                self.me, self.alive = friend, True
                friend.x, friend.y = unit.x * picture.ground.scale, unit.y * picture.ground.scale
        if picture.now >= self.mood_until:
            # A mistake lasts a while, or it would be put right at the next glance.
            self.mood_until = picture.now + 4.0
            self.reckless = not self.happens(self.habits.heeds_towers)
            self.misread = self.stray(self.habits.misreads)

    def work(self, job: Job, track: Track, limit: float = math.inf) -> None:
        self.job, self.track, self.limit = job, track, limit

    def go(self, job: Job, x: float, y: float) -> None:
        self.job, self.place = job, (x, y)

    def happens(self, chance: float) -> bool:
        return chance >= 1 or (chance > 0 and self.dice.random() < chance)

    def stray(self, most: float) -> float:
        return most * (2 * self.dice.random() - 1) if most > 0 else 0.0

    def gold(self) -> float:
        return given(self.state.gold, 0.0)

    def mana(self) -> float:
        """As a share, and full in a game without mana."""
        return given(self.state.mana / self.state.max_mana, 1.0) if self.state.max_mana > 0 else 1.0

    def is_ranged(self) -> bool:
        return self.me.range > 300

    def reloading(self, now: float) -> float:
        """Seconds until it can begin another attack."""
        return given(self.unit.strikes_at, now) - self.kit.windup - now
