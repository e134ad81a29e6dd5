"""What one phase of a tick leaves for a later one, so that no unit acts before another."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.arena.abilities import Part
from gankai.arena.body import Body
from gankai.arena.hero import Cast, Hero
from gankai.game.event import Event
from gankai.game.observation import Shot
from gankai.game.terms import DamageType, Trigger

_GRAIN: Final = 4294967296.0


@final
@mypyc_attr(acyclic=True)
class Blow:
    """Damage about to be dealt, after resistance."""

    def __init__(
        self, source: Body | None, target: Body, raw: float, type: DamageType, name: str
    ) -> None:
        self.source = source
        self.target = target
        if type is DamageType.PHYSICAL:
            raw *= 1.0 - target.physical_resist
        elif type is DamageType.MAGIC:
            raw *= 1.0 - target.magic_resist
        # Rounded to about a millionth, blows add up to the same sum in any order.
        self.amount = (raw + _GRAIN) - _GRAIN
        self.name = name
        """Empty for a basic attack."""
        self.lingering = False
        """Whether it comes from damage over time, which draws no aggro."""


@final
@mypyc_attr(acyclic=True)
class Impact:
    """Any effect but instant damage, about to be applied."""

    def __init__(
        self, cast: Cast, effect: Part, target: Body, size: float, duration: float
    ) -> None:
        self.source = cast.caster
        self.name = cast.skill.id
        self.effect = effect
        self.target = target
        self.size = size
        self.duration = duration


@final
@mypyc_attr(acyclic=True)
class Cue:
    """Something that may set off a hero's passives."""

    def __init__(self, hero: Hero, trigger: Trigger, other: Body | None) -> None:
        self.hero = hero
        self.trigger = trigger
        self.other = other


@final
@mypyc_attr(acyclic=True)
class Flight:
    """An attack or an ability on its way."""

    def __init__(self, source: Body, shot: Shot, target: Body | None, cast: Cast | None) -> None:
        self.source = source
        self.shot = shot
        self.target = target
        self.target_arrivals: i64 = 0 if target is None else target.arrivals
        self.cast = cast
        """None for a basic attack."""
        self.is_line = False
        self.flown = 0.0
        """The fraction of its line that a skillshot has swept."""
        self.struck: list[Body] | None = None
        self.launch_seen: i64 = source.seen if source.alive else source.side
        """The sides that saw where it came from."""
        self.blue_view: Shot | None = None
        """What blue has seen of it without seeing its source. `red_view` is the same."""
        self.red_view: Shot | None = None


@final
@mypyc_attr(acyclic=True)
class Happening:
    """An event in full, before fog is applied to it."""

    def __init__(self, event: Event, source: Body | None, target: Body | None) -> None:
        self.event = event
        self.source = source
        self.target = target
