"""What one phase of a tick leaves for a later one, so that no unit acts before another."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.arena.abilities import CompiledEffect
from gankai.arena.actor import ActiveCast, Actor, ArenaHero
from gankai.game.event import Event
from gankai.game.observation import Shot
from gankai.game.terms import DamageType, Trigger

_ROUNDING: Final = 4294967296.0


@final
@mypyc_attr(acyclic=True)
class DamageEvent:
    """Damage about to be dealt, after resistance."""

    def __init__(
        self, source: Actor | None, target: Actor, raw: float, type: DamageType, name: str
    ) -> None:
        self.source = source
        self.target = target
        if type is DamageType.PHYSICAL:
            raw *= 1.0 - target.physical_resist
        elif type is DamageType.MAGIC:
            raw *= 1.0 - target.magic_resist
        # Rounded to about a millionth, hits add up to the same sum in any order.
        self.amount = (raw + _ROUNDING) - _ROUNDING
        self.name = name
        """Empty for a basic attack."""
        self.over_time = False
        """Whether it comes from damage over time, which draws no aggro."""


@final
@mypyc_attr(acyclic=True)
class PendingEffect:
    """Any effect but instant damage, about to be applied."""

    def __init__(
        self, cast: ActiveCast, effect: CompiledEffect, target: Actor, size: float, duration: float
    ) -> None:
        self.source = cast.caster
        self.name = cast.ability.id
        self.effect = effect
        self.target = target
        self.size = size
        self.duration = duration


@final
@mypyc_attr(acyclic=True)
class TriggerEvent:
    """Something that may set off a hero's passives."""

    def __init__(self, hero: ArenaHero, trigger: Trigger, other: Actor | None) -> None:
        self.hero = hero
        self.trigger = trigger
        self.other = other


@final
@mypyc_attr(acyclic=True)
class Projectile:
    """An attack or an ability on its way."""

    def __init__(
        self, source: Actor, shot: Shot, target: Actor | None, cast: ActiveCast | None
    ) -> None:
        self.source = source
        self.shot = shot
        self.target = target
        self.target_teleports: i64 = 0 if target is None else target.teleports
        self.cast = cast
        """None for a basic attack."""
        self.is_line = False
        self.flown = 0.0
        """The fraction of its line that a skillshot has swept."""
        self.struck: list[Actor] | None = None
        self.launch_seen_by: i64 = source.seen_by if source.alive else source.side
        """The sides that saw where it came from."""
        self.blue_view: Shot | None = None
        """What blue has seen of it without seeing its source. `red_view` is the same."""
        self.red_view: Shot | None = None


@final
@mypyc_attr(acyclic=True)
class RawEvent:
    """An event in full, before fog is applied to it."""

    def __init__(self, event: Event, source: Actor | None, target: Actor | None) -> None:
        self.event = event
        self.source = source
        self.target = target
