"""The last hits that one hero could still take, and what they come to if it takes them in turn."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.waves import MinionFate
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, INSTANT

LIKELY: Final = 0.88
"""The chance of a last hit that lies ahead, and that nothing is known to stand in the way of."""

TIE: Final = 0.6
"""The chance of a last hit whose attack lands in the same tick as the blow that decides it."""

_DOUBT: Final = 0.1
"""Each second until a minion's death takes this much off the trust in its forecast."""

_LEAST_TRUST: Final = 0.4

_PREPARABLE: Final = 0.5
"""How well a last hit fits that needs one more attack beforehand."""


@final
@mypyc_attr(acyclic=True)
class Prospect:
    """A minion that the hero could last-hit or deny, and the window in which its attack kills."""

    def __init__(self, fate: MinionFate, price: float, damage: float, stand: Vec2) -> None:
        self.fate: Final = fate
        self.price: Final = price
        self.damage: Final = damage
        """Of one attack, after armour."""
        self.stand: Final = stand
        """Where the hero would attack it from."""
        self.risk = 0.0
        """The price of stepping there, which has been taken off `price`."""
        self.flight = 0.0
        self.walk = 0.0
        """Seconds until the hero could be in range."""
        self.earliest = -FOREVER
        """No attack on it may land before this, as the game allows no deny yet."""
        self.rival_kills_at = 0.0
        """The health at which an enemy hero could take it first. 0 if none could."""
        self.rival_lag = 0.0
        """Seconds that the rival's attack would need."""
        self.opens = FOREVER
        self.closes = FOREVER
        self.opens_if_prepared = FOREVER

    def find_window(self, dealt: float, now: float) -> None:
        """Sets the window, for a minion that has first taken `dealt` from the hero."""
        fate = self.fate
        self.opens = max(self.earliest, fate.falls_to(dealt + self.damage))
        self.closes = fate.falls_to(dealt)
        if self.rival_kills_at > 0:
            contested = max(now, fate.falls_to(dealt + self.rival_kills_at)) + self.rival_lag
            self.closes = min(self.closes, contested)
        self.opens_if_prepared = (
            FOREVER if fate.unit.ours else fate.falls_to(dealt + 2 * self.damage)
        )


@final
class Schedule:
    """Takes last hits by earliest deadline, as attack speed and the walks between them allow."""

    def __init__(
        self, me: HeroInfo, prospects: list[Prospect], start: float, tick: float, step: float
    ) -> None:
        """Commands take effect at `start`, and every `step` seconds after that."""
        self._me: Final = me
        self._start: Final = start
        self._tick: Final = tick
        self._step: Final = step
        self._period: Final = 1.0 / me.attack_speed
        self._due: Final[list[Prospect]] = []
        """Those that die within the forecast, soonest first."""
        for prospect in prospects:
            if prospect.closes < FOREVER:
                at = len(self._due)
                while at > 0 and self._due[at - 1].closes > prospect.closes:
                    at -= 1
                self._due.insert(at, prospect)
        self._place: Vec2 = me
        self._walks_from = 0.0
        self._strikes_from = 0.0
        self.first: Prospect | None = None
        """The first last hit of the latest `value`, which strikes at `first_strikes_at`."""
        self.first_strikes_at = FOREVER

    def same_tick(self, one: float, other: float) -> bool:
        """Whether the game may settle the hero's hit at one time together with one at the other."""
        # An attack with no wind-up is over before anything else in its tick.
        if abs(one - other) >= self._tick or self._me.type.windup <= 0:
            return False
        now = self._me.time + INSTANT
        return math.ceil((one - now) / self._tick) == math.ceil((other - now) / self._tick)

    def value(
        self, place: Vec2, walks_from: float, strikes_from: float, changed: Prospect | None
    ) -> float:
        """The expected pay, less what it would be if every last hit were `LIKELY`.

        The hero is at `place` until `walks_from`. `changed` has had its window moved.
        """
        self._place, self._walks_from, self._strikes_from = place, walks_from, strikes_from
        self.first, self.first_strikes_at = None, FOREVER
        waiting = changed if changed is not None and changed.closes < FOREVER else None
        value = 0.0
        for prospect in self._due:
            if waiting is not None and waiting.closes <= prospect.closes:
                value -= self._loss(waiting)
                waiting = None
            if prospect is not changed:
                value -= self._loss(prospect)
        return value if waiting is None else value - self._loss(waiting)

    def _loss(self, prospect: Prospect) -> float:
        """Fits in the next last hit if it can, and returns the pay that it expects to miss."""
        me, unit = self._me, prospect.fate.unit
        walk = prospect.walk
        if self._place is not me:
            gap = unit.span(self._place) - me.range - unit.radius
            walk = (
                self._tick * math.ceil(gap / max(me.speed, 1e-6) / self._tick) if gap > 0 else 0.0
            )
        soonest = (
            max(self._strikes_from, self._walks_from + walk + me.type.windup) + prospect.flight
        )
        lands = soonest
        if FOREVER > prospect.opens > soonest + INSTANT:
            # An attack that is held back begins only at a decision.
            ordered_now = self._start + me.type.windup + prospect.flight
            decisions = math.ceil((prospect.opens - ordered_now) / self._step - INSTANT)
            lands = ordered_now + decisions * self._step
        fit = 0.0
        if prospect.opens <= lands + INSTANT < prospect.closes:
            fit = 1.0
        elif prospect.opens <= prospect.closes and (
            self.same_tick(lands, prospect.closes)
            or (lands > soonest and self.same_tick(lands - self._step, prospect.opens))
        ):
            fit = TIE
        if fit > 0:
            strikes = lands - prospect.flight
            if self.first is None:
                self.first, self.first_strikes_at = prospect, strikes
            self._place = prospect.stand if walk > 0 else self._place
            self._walks_from, self._strikes_from = strikes, strikes + self._period
        if (
            fit < _PREPARABLE
            and max(prospect.opens_if_prepared, soonest + self._period) < prospect.closes
        ):
            fit = _PREPARABLE
        trust = max(_LEAST_TRUST, 1.0 - _DOUBT * (prospect.closes - me.time))
        return prospect.price * LIKELY * min(1.0, trust) * (1.0 - fit)
