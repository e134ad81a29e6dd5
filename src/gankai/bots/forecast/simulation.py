"""The next few seconds of a skirmish, played out in coarse steps."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.bots.forecast.fighters import Fighter
from gankai.bots.forecast.fire import Fire
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER

HORIZON: Final = 17.0
"""Seconds that a forecast looks ahead."""

SOON: Final = 2.5
"""The seconds in which a heal, a shield or a stun must come to be in time."""

MIDWAY: Final = 5.0
"""When it notes everyone's health, for comparing with what then happens."""

_BURST_TIME: Final = 1.5
"""Seconds that a hero takes to cast all that it has ready."""

_PENDING_TIME: Final = 2.0
"""Seconds over which shots in flight and effects over time are taken to land."""

_RUNS_BELOW: Final = 0.25
"""A hero under fire runs at this share of its health, unless its own victim has less left."""

_HEALS_BELOW: Final = 0.6

_WALK_COST: Final = 2.0
"""In choosing a victim, a second of walking counts as this many of fighting."""

_SHAKEN_OFF: Final = 1.5
"""Seconds of running after which minions and monsters give up on a hero."""


@final
@mypyc_attr(acyclic=True)
class Outcome:
    """What one run of the forecast leads to. Its lists go by `Fighter.index`."""

    def __init__(self) -> None:
        self.taken: Final[list[float]] = []
        """Health lost. A death counts for more than all of it, and an early one for the most."""
        self.soon: Final[list[float]] = []
        """Damage taken by `SOON`, before any healing, which is what a heal is priced against."""
        self.midway: Final[list[float]] = []
        """Health left at `MIDWAY`."""
        self.our_loss = -1.0
        """What it costs each side, in hero-seconds, once that has been worked out."""
        self.their_loss = -1.0


@final
@mypyc_attr(acyclic=True)
class Simulation:
    """Plays a skirmish: each hero goes for the victim that it can best remove, or runs home.

    Walls are ignored, and every chance is replaced by its average.
    """

    def __init__(
        self,
        ours: list[Fighter],
        theirs: list[Fighter],
        fires: list[Fire],
        home: Vec2,
        their_home: Vec2,
        lands: float,
    ) -> None:
        self._ours: Final = ours
        self._theirs: Final = theirs
        self._all: Final = ours + theirs
        self._fires: Final = fires
        self._home: Final = home
        self._their_home: Final = their_home
        self._lands: Final = lands
        """The share of abilities' damage and control that lands."""
        self._dives = False

    def run(self, dives: bool) -> Outcome:
        """Plays it from the fighters' `restart`. With `dives`, ours follow under towers."""
        self._dives = dives
        outcome = Outcome()
        time = 0.0
        while time < HORIZON:
            step = 0.5 if time < 3.0 else 1.0 if time < 9.0 else 2.0
            busy = self._play(time, step)
            time += step
            if time == SOON or (not busy and time < SOON):
                for fighter in self._all:
                    outcome.soon.append(_lost(fighter) + fighter.healed)
            if time == MIDWAY or (not busy and time < MIDWAY):
                for fighter in self._all:
                    outcome.midway.append(max(0.0, fighter.left))
            if not busy:
                break
        for fighter in self._all:
            outcome.taken.append(_lost(fighter))
        return outcome

    def _play(self, time: float, step: float) -> bool:
        """One step. False once nothing more can happen."""
        busy = time < _PENDING_TIME
        # Those who run move first, so that a pursuer must keep up to hit them.
        for fighter in self._all:
            if fighter.left > 0 and (fighter.flees or time >= fighter.leaves_at):
                self._run_away(fighter, time, step)
        for fighter in self._all:
            if fighter.left > 0 and not fighter.flees:
                busy = self._attack(fighter, time, step) or busy
        for fire in self._fires:
            if time >= fire.starts_at:
                busy = self._shoot(fire, step) or busy
        for fighter in self._all:
            if fighter.left > 0:
                self._suffer(fighter, time, step)
        for fighter in self._all:
            if fighter.left < _RUNS_BELOW * fighter.hero.max_hp and fighter.left < fighter.health:
                victim = fighter.victim
                fighter.flees = fighter.flees or victim < 0 or self._all[victim].left > fighter.left
        return busy

    def _attack(self, fighter: Fighter, time: float, step: float) -> bool:
        """Whether it hits or gains on its victim."""
        fighter.provokes = fighter.is_idle = False
        free = min(step, time + step - fighter.acts_at)
        if free <= 0:
            return True
        last = None if fighter.victim < 0 else self._all[fighter.victim]
        if last is None or last.left <= 0 or last.flees or time % 2.0 == 1.0:
            self._choose_victim(fighter, time)
            if fighter.victim < 0:
                fighter.is_idle = True
                return False
        victim = self._all[fighter.victim]
        distance = fighter.distance(victim) - victim.hero.radius
        gap = distance - fighter.range
        hitting = free
        gains = False
        if gap > 0 or victim.flees:
            walking = max(0.0, min(free, time + step - fighter.walks_at))
            stride = fighter.speed * walking
            if fighter.has_dash and walking > 0 and stride < gap <= stride + fighter.dash:
                stride += fighter.dash
                fighter.has_dash = False
            # Between attacks it can walk, so only their wind-ups cost it ground on a runner.
            standing = fighter.standing if victim.flees else 1.0
            if gap > 0:
                hitting = max(0.0, min(free, (stride - gap) / fighter.speed / standing))
            stride -= hitting * standing * fighter.speed
            stride = max(min(gap, fighter.speed * walking), min(stride, gap + fighter.range / 2))
            if stride > 0 and self._approach(fighter, victim, stride):
                distance -= stride
                gains = not victim.flees or fighter.speed > victim.speed or victim.walks_at > time
            elif gap > 0:
                hitting = 0.0
                gains = walking < free
        if victim.immune_for > time:
            return True
        damage = fighter.victim_rate * hitting
        in_reach = hitting > 0 or distance <= fighter.reach
        if (
            in_reach
            and fighter.burst_left > 0
            and time >= max(fighter.silenced_for, victim.warded_for)
        ):
            share = min(fighter.burst_left, free / _BURST_TIME)
            fighter.burst_left -= share
            damage += fighter.victim_burst * share * self._lands
            self._control(fighter, victim, time + step)
        victim.hit += damage
        fighter.provokes = damage > 0
        fighter.is_idle = not gains and damage <= 0
        return gains or damage > 0

    def _approach(self, fighter: Fighter, victim: Fighter, length: float) -> bool:
        """Moves it that far towards its victim, unless that leads under a tower."""
        share = length / max(fighter.distance(victim), 1e-6)
        x = fighter.x + (victim.x - fighter.x) * share
        y = fighter.y + (victim.y - fighter.y) * share
        if not (self._dives and fighter.ours):
            for fire in self._fires:
                if fire.is_tower and fire.ours != fighter.ours:
                    dx, dy = x - fire.x, y - fire.y
                    inside = dx * dx + dy * dy < fire.reach * fire.reach
                    if inside and not fire.within(fire.reach, fighter):
                        return False
        fighter.x = x
        fighter.y = y
        return True

    def _choose_victim(self, fighter: Fighter, time: float) -> None:
        """The enemy whose death removes the most threat for the time that it takes."""
        best: i64 = -1
        most = 0.0
        for enemy in self._theirs if fighter.ours else self._ours:
            if enemy.left <= 0 or enemy.immune_for > time + 2.0:
                continue
            gap = max(0.0, fighter.distance(enemy) - enemy.hero.radius - fighter.range)
            closing = fighter.speed
            if enemy.flees and enemy.walks_at <= time:
                closing = max(fighter.speed - enemy.speed, fighter.speed / 8)
            walk = gap / closing
            killing = enemy.left / max(fighter.threat * enemy.hero.physical_taken, 1e-6)
            appeal = (enemy.threat + 1e-6) / (1.0 + killing / 2 + walk * _WALK_COST)
            if appeal > most:
                best, most = enemy.index, appeal
        if best != fighter.victim and best >= 0:
            fighter.victim_rate = fighter.rate_on(self._all[best].hero)
            fighter.victim_burst = fighter.burst_on(self._all[best].hero)
        fighter.victim = best

    def _control(self, fighter: Fighter, victim: Fighter, time: float) -> None:
        """Spends its stuns, roots and slows on the victim, after those that it is under."""
        if fighter.has_control:
            fighter.has_control = False
            if fighter.stun > 0:
                victim.acts_at = max(victim.acts_at, time) + fighter.stun * self._lands
            held = (fighter.stun + fighter.hold) * self._lands
            victim.walks_at = max(victim.walks_at, time) + held

    def _run_away(self, fighter: Fighter, time: float, step: float) -> None:
        fighter.flees = True
        fighter.provokes = False
        fighter.leaves_at = min(fighter.leaves_at, time)
        stride = fighter.speed * max(0.0, min(step, time + step - fighter.walks_at))
        if stride > 0 and time >= fighter.silenced_for:
            if fighter.has_dash:
                stride += fighter.escape
                fighter.has_dash = False
            if fighter.has_control:
                self._hinder_pursuer(fighter, time)
        home = self._home if fighter.ours else self._their_home
        dx, dy = home.x - fighter.x, home.y - fighter.y
        far = math.sqrt(dx * dx + dy * dy)
        if far > 0:
            fighter.x += dx * min(1.0, stride / far)
            fighter.y += dy * min(1.0, stride / far)

    def _hinder_pursuer(self, fighter: Fighter, time: float) -> None:
        for enemy in self._theirs if fighter.ours else self._ours:
            if enemy.provokes and enemy.left > 0 and enemy.within(fighter.reach, fighter):
                self._control(fighter, enemy, time)
                return

    def _shoot(self, fire: Fire, step: float) -> bool:
        """Hits the hero that it was on, or else one that provokes it, or else the nearest."""
        best: Fighter | None = None
        least = FOREVER
        for fighter in self._theirs if fire.ours else self._ours:
            if fighter.left <= 0 or (fire.starts_at > 0 and fighter.flees):
                continue
            rank = fire.distance(fighter) - fighter.hero.radius
            if rank <= fire.reach:
                rank -= 3 * fire.reach if fighter.hero.id == fire.target else 0.0
                rank -= fire.reach if fighter.provokes else 0.0
                if rank < least:
                    best, least = fighter, rank
        if best is None:
            return False
        rate = fire.rate if best.provokes or best.hero.id == fire.target else fire.idle_rate
        best.hit += rate * step * best.hero.physical_taken
        if fire.is_tower and rate > 0 and not (self._dives and best.ours and not best.is_idle):
            # Nobody stays under a tower for a victim who is far from dead.
            victim = best.victim
            best.flees = best.flees or victim < 0 or self._all[victim].left > best.left / 2
        elif best.is_idle and rate > 0:
            best.flees = True
        return fire.is_tower and rate > 0

    def _suffer(self, fighter: Fighter, time: float, step: float) -> None:
        """Takes the step's damage, and is healed if it needs to be and anyone can."""
        damage = fighter.hit
        fighter.hit = 0.0
        if time < _PENDING_TIME:
            damage += (fighter.pending - fighter.mending) * step / _PENDING_TIME
        if time < min(fighter.leaves_at, MIDWAY) + _SHAKEN_OFF:
            damage += fighter.harried * step
        if damage <= 0 or fighter.immune_for > time:
            return
        fighter.left -= damage
        full = fighter.hero.max_hp
        if 0 < fighter.left < _HEALS_BELOW * full:
            self._heal(fighter, time)
        if fighter.left <= 0:
            fighter.dead_at = time

    def _heal(self, fighter: Fighter, time: float) -> None:
        for healer in self._ours if fighter.ours else self._theirs:
            if healer.heals_left <= 0 or healer.left <= 0 or healer.acts_at > time:
                continue
            if healer is fighter or (
                healer.heals_others and healer.within(2 * healer.speed, fighter)
            ):
                fighter.left += healer.heals_left
                fighter.healed += healer.heals_left
                healer.heals_left = 0.0


def _lost(fighter: Fighter) -> float:
    if fighter.dead_at < FOREVER:
        return fighter.health * (1.5 - 0.45 * fighter.dead_at / HORIZON)
    return max(0.0, fighter.health - fighter.left)
