"""What one phase of a tick leaves for a later one, so that no unit acts before another."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.arena.actor import ActiveCast, Actor, Modifier
from gankai.arena.hero import HeroAbility
from gankai.game.event import Event
from gankai.game.kits.areas import Area
from gankai.game.kits.specs import LANDING, EffectSpec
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
        self.dealer = source
        self.source = source if source is None or source.owner is None else source.owner
        """Who has the credit: a summon's is its owner's."""
        self.target = target
        if target.rare is not None or (source is not None and source.rare is not None):
            raw *= _amplification(source, target, type, name)
        if type is DamageType.PHYSICAL:
            raw *= 1.0 - target.physical_resist
        elif type is DamageType.MAGIC:
            raw *= 1.0 - target.magic_resist
        self.amount = rounded(raw)
        self.absorbed = 0.0
        """What shields for its type have taken, which is then no part of `amount`."""
        self.type = type
        self.name = name
        """Empty for a basic attack."""
        self.over_time = False
        """Whether it comes from damage over time, which draws no aggro."""
        self.cast: ActiveCast | None = None
        self.drain = 0.0
        self.lethal = True


def rounded(damage: float) -> float:
    """To about a millionth, so that hits add up to the same sum in any order."""
    return (damage + _ROUNDING) - _ROUNDING


def _amplification(source: Actor | None, target: Actor, type: DamageType, name: str) -> float:
    """What penetration and the like multiply damage by, beyond the resistance that is shown."""
    factor = 1.0
    if type is DamageType.TRUE and target.rare is not None:
        factor = target.rare.true_factor
    rare = None if source is None else source.rare
    if rare is not None:
        factor *= rare.skill_factor if name else rare.attack_factor
        if type is DamageType.PHYSICAL:
            factor *= (1.0 + target.armour) / (
                1.0 + target.armour * (1.0 - rare.armour_penetration)
            )
        elif type is DamageType.MAGIC:
            factor *= (1.0 + target.warding) / (
                1.0 + target.warding * (1.0 - rare.magic_penetration)
            )
    return factor


@final
@mypyc_attr(acyclic=True)
class PendingEffect:
    """Any effect but instant damage, about to be applied."""

    def __init__(
        self, cast: ActiveCast, effect: EffectSpec, target: Actor, size: float, duration: float
    ) -> None:
        self.cast = cast
        self.source = cast.caster
        self.name = cast.spec.id
        self.effect = effect
        self.target = target
        self.size = size
        self.duration = duration
        self.x = 0.0
        """The place that its effect names, as it was when it hit."""
        self.y = 0.0
        self.ahead_x = cast.ahead_x
        """The direction that its effect names."""
        self.ahead_y = cast.ahead_y


@final
@mypyc_attr(acyclic=True)
class TriggerEvent:
    """Something that may set off a unit's passives."""

    def __init__(self, actor: Actor, trigger: Trigger, other: Actor | None) -> None:
        self.actor = actor
        self.trigger = trigger
        self.other = other
        self.modifiers: list[Modifier] = actor.modifiers
        """Those whose passives it may set off, though they have ended since."""
        self.cause: ActiveCast | None = None
        self.amount = 0.0
        self.damage_type: DamageType | None = None
        self.by_attack = False


@final
@mypyc_attr(acyclic=True)
class Projectile:
    """An attack or an ability on its way."""

    def __init__(
        self, source: Actor, shot: Shot, target: Actor | None, cast: ActiveCast | None
    ) -> None:
        self.source = source
        sender = self.sender = source if cast is None else cast.carrier
        """Whom it leaves: its source, or a summon or a unit under a status that casts for that."""
        self.shot = shot
        self.target = target
        self.target_teleports: i64 = 0 if target is None else target.teleports
        self.cast = cast
        """None for a basic attack."""
        self.is_line = False
        self.phase: i64 = LANDING
        self.area: Area | None = None
        """That of a cone or a line that widens."""
        self.is_returning = False
        self.flown = 0.0
        """The fraction of its line that a skillshot has swept."""
        self.struck: list[Actor] | None = None
        self.launch_seen_by: i64 = sender.seen_by if sender.alive else sender.side
        """The sides that saw where it came from."""
        self.blue_view: Shot | None = None
        """What blue has seen of it without seeing its source. `red_view` is the same."""
        self.red_view: Shot | None = None

    def place_at(self, time: float) -> tuple[float, float]:
        """Where it is at that time."""
        shot, target = self.shot, self.target
        seconds = shot.lands_at - shot.started_at
        flown = max(0.0, min(1.0, (time - shot.started_at) / seconds)) if seconds > 0.0 else 1.0
        to_x, to_y = (shot.to_x, shot.to_y) if target is None else (target.x, target.y)
        return shot.x + (to_x - shot.x) * flown, shot.y + (to_y - shot.y) * flown


@final
class Zone:
    """A skill that lasts: on the ground, on a unit, or round its caster."""

    def __init__(self, cast: ActiveCast, follows: Actor | None, starts_at: float) -> None:
        self.cast = cast
        self.follows = follows
        self.x = cast.x
        self.y = cast.y
        self.starts_at = starts_at
        self.ahead_x = cast.ahead_x
        """As it was aimed, before any orbit."""
        self.ahead_y = cast.ahead_y
        self.pulses = 0
        self.has_begun = False
        self.switch: HeroAbility | None = None
        """The toggle or the aura that is on for as long as it lasts."""
        self.source: Modifier | None = None
        """The status whose aura it is."""
        self.area: Area | None = None
        """None until its first tick."""
        self.shot: Shot | None = None
        self.seen_by: i64 = 0


@final
class Lookout:
    """A disc into which a skill lets one side see."""

    def __init__(self, side: i64, x: float, y: float, radius: float, until: float) -> None:
        self.side: i64 = side
        self.x = x
        self.y = y
        self.radius = radius
        self.until = until


@final
class Glide:
    """A push under way."""

    def __init__(self, pending: PendingEffect, ahead_x: float, ahead_y: float, left: float) -> None:
        self.pending = pending
        self.ahead_x = ahead_x
        self.ahead_y = ahead_y
        self.left = left
        """The distance still to go."""


@final
@mypyc_attr(acyclic=True)
class RawEvent:
    """An event in full, before fog is applied to it."""

    def __init__(self, event: Event, source: Actor | None, target: Actor | None) -> None:
        self.event = event
        self.is_aim_secret = False
        """Whether its place and its target are only for its source's side."""
        self.source = source
        self.target = target
