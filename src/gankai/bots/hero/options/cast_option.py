"""One cast that a hero could make."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.hero.casting import (
    cast_on,
    cast_towards,
)
from gankai.bots.hero.escaping import escape_point
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.positioning import retreat_point
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import NOBODY


@final
@mypyc_attr(acyclic=True)
class CastOption:
    """One ability at one hero, or with none away from the enemy, and its price less its cost."""

    def __init__(self, slot: AbilitySlot, target: HeroInfo | None, price: float) -> None:
        self.slot: Final = slot
        self.target: Final = target
        self.price = price
        self.step: Vec2 | None = None
        """Where the hero must first walk to."""

    def take(self, mind: Mind) -> bool:
        """Casts it, or steps towards casting it. False if nothing was done."""
        if self.step is not None:
            mind.hands.move(self.step)
            return True
        if self.target is not None:
            done = cast_on(mind, self.slot, self.target)
            mind.hands.cast_price = self.price
            return done
        corner = mind.rules.next_waypoint(mind.me, escape_point(mind, retreat_point(mind)))
        return cast_towards(mind, self.slot, mind.me.towards(corner, self.slot.range))

    def describe(self, mind: Mind, chosen: bool) -> None:
        """Tells a listener of it."""
        verb = "cast" if self.step is None else "step in for"
        where = " away" if self.target is None else ""
        target = NOBODY if self.target is None else self.target.id
        mind.consider(f"{verb} {self.slot.ability.id}{where}", target, self.price, chosen)
