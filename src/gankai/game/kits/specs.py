"""Skills, effects and statuses at one rank, in compiled fields, with their defaults worked out."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.game.effects import Effect
from gankai.game.kit_terms import Anchor, Dispel, Fact, Phase, Pick, ScalingPart
from gankai.game.kits.amounts import STAT_INDEX, ScalingSpec, requirements_at
from gankai.game.sheets import SkillSheet, at_rank, sheet_at_rank
from gankai.game.terms import (
    FOREVER,
    INSTANT,
    DamageType,
    EffectKind,
    Hits,
    Kind,
    Recipient,
    Stat,
    Targeting,
    Trigger,
)
from gankai.game.trait_table import HAS_AMOUNT, TraitTable
from gankai.game.traits import StatusSheet

# The moments of a cast, as bits, since one pulse can be several of them.
RELEASE: Final = 1
START: Final = 2
EACH: Final = 4
FIRST_TOUCH: Final = 8
END: Final = 16
INTERRUPTED: Final = 32
CALLED_OFF: Final = 256
BREAK: Final = 288
"""Either of those two."""
KILL: Final = 64
HELD: Final = 128
"""For as long as a unit is in a lasting skill."""
LANDING: Final = 14
"""All that the one hit of a skill which does not last is."""

MOST_LINKS: Final = 8
"""What a skill sets off may set off more, to this depth. Past it nothing goes off."""

_PHASES: Final = {
    Phase.START: START,
    Phase.EACH: EACH,
    Phase.FIRST_TOUCH: FIRST_TOUCH,
    Phase.END: END,
    Phase.BREAK: BREAK,
    Phase.KILL: KILL,
    Phase.CALLED_OFF: CALLED_OFF,
    Phase.INTERRUPTED: INTERRUPTED,
}
_CHAINED: Final = (
    EffectKind.CAST,
    EffectKind.SUMMON,
    EffectKind.CONVERT,
    EffectKind.GOLD,
    EffectKind.EXPERIENCE,
)
NEED_A_DURATION: Final = (
    EffectKind.STUN,
    EffectKind.SLOW,
    EffectKind.ROOT,
    EffectKind.SILENCE,
    EffectKind.BUFF,
    EffectKind.STATUS,
)


def lasts(sheet: SkillSheet) -> bool:
    """Whether the skill stays in play after it lands."""
    return any(sheet.duration) or sheet.toggle or sheet.trigger is Trigger.AURA


def is_timed(effect: Effect) -> bool:
    """Whether the effect says for how long it lasts."""
    scales = any(term.adds_to is ScalingPart.DURATION for term in effect.scaling)
    return any(effect.duration) or effect.permanent or scales


def is_held(effect: Effect, in_a_lasting_skill: bool) -> bool:
    """Whether it is on a unit for just as long as that is in the skill."""
    untimed = effect.kind in NEED_A_DURATION and not is_timed(effect)
    return in_a_lasting_skill and untimed and effect.when is None


@final
class EffectSpec:
    """An `Effect` at one rank."""

    def __init__(
        self, index: int, effect: Effect, rank: int, traits: TraitTable, lasting: bool
    ) -> None:
        kind = effect.kind
        is_once = effect.on in (Recipient.SELF, Recipient.CARRIER) or kind is EffectKind.ADJUST
        usual = HELD if is_held(effect, lasting) else RELEASE if is_once else EACH
        spreads = is_timed(effect) or usual == HELD
        names = effect.status if kind is EffectKind.STATUS else ""
        self.index: Final = index
        self.kind: Final[EffectKind] = kind
        self.traits: Final = traits.effect_of(kind, names, spreads)
        self.on: Final[Recipient] = effect.on
        self.is_once: Final = is_once
        """Whether it goes to one unit, whoever is hit."""
        self.phase: Final[i64] = usual if effect.when is None else _PHASES[effect.when]
        self.amount: Final = float(at_rank(effect.amount, rank))
        self.duration: Final = float(at_rank(effect.duration, rank))
        self.attack_ratio: Final = float(effect.attack_ratio)
        self.power_ratio: Final = float(effect.power_ratio)
        self.health_ratio: Final = float(effect.health_ratio)
        self.target_health_ratio: Final = float(effect.target_health_ratio)
        self.missing_health_ratio: Final = float(effect.missing_health_ratio)
        self.damage_type: Final[DamageType] = effect.damage_type
        self.stat: Final[Stat | None] = effect.stat
        self.stat_index: Final[int] = -1 if effect.stat is None else STAT_INDEX[effect.stat]
        self.stacks: Final[int] = effect.stacks
        self.scaling: Final = [ScalingSpec(term, rank) for term in effect.scaling]
        self.scales_duration: Final = any(it.part is ScalingPart.DURATION for it in self.scaling)
        self.requires: Final = requirements_at(effect.only_if, effect.unless, rank)
        self.reads: Final = bool(effect.scaling or effect.only_if or effect.unless)
        """Whether it needs a `Reading`."""
        self.on_structures: Final = any(one.is_a is Fact.STRUCTURE for one in effect.only_if)
        self.permanent: Final[bool] = effect.permanent
        self.separate: Final[bool] = effect.separate
        self.drain: Final = float(at_rank(effect.drain, rank))
        self.lethal: Final[bool] = effect.lethal
        self.status: Final[str] = effect.status
        self.resource: Final[str] = effect.resource
        self.skill: Final[str] = effect.skill
        self.unit: Final[str] = effect.unit
        self.removes: Final[Dispel | None] = effect.removes
        self.place: Final[Anchor | None] = effect.place
        self.speed: Final = float(effect.speed)
        self.at_skill: Final[str] = effect.at_skill
        self.absorbs: Final[DamageType | None] = effect.absorbs
        self.counts_stacks: Final = kind is EffectKind.STATUS and not self.traits.has(HAS_AMOUNT)
        """Whether its size is the stacks that it adds, since its status has no amount."""
        self.is_chained: Final = kind in _CHAINED
        """Whether it works whatever has become of its recipient."""
        scales_size = any(it.part is not ScalingPart.DURATION for it in self.scaling)
        self.is_counted: Final = not (effect.amount or scales_size)
        """Whether it gives no size, so that a count of stacks or summons is 1."""

    def own_size(self, attack: float, power: float, health: float) -> float:
        """Its amount, with its ratios of the caster's stats."""
        return (
            self.amount
            + self.attack_ratio * attack
            + self.power_ratio * power
            + self.health_ratio * health
        )

    def size_on(self, own_size: float, full_health: float, health: float) -> float:
        """That, with its ratios of the recipient's health."""
        size = own_size + self.target_health_ratio * full_health
        return size + self.missing_health_ratio * (full_health - health)

    def count(self, size: float) -> int:
        """The stacks that it adds or takes, or the units that it summons."""
        return 1 if self.is_counted else int(max(0.0, min(1000.0, size + INSTANT)))


@final
class SkillSpec:
    """A `SkillSheet` at one rank."""

    def __init__(self, id: str, written: SkillSheet, rank: int, traits: TraitTable) -> None:
        sheet = sheet_at_rank(written, rank)
        hits = sheet.hits
        self.id: Final = id
        self.rank: Final = rank
        self.sheet: Final = sheet
        self.targeting: Final[Targeting] = sheet.targeting
        self.passive: Final = sheet.targeting is Targeting.PASSIVE
        self.hits: Final[Hits] = hits
        self.hits_enemies: Final = hits is not Hits.ALLIES and hits is not Hits.ALLIED_UNITS
        self.hits_allies: Final = hits is not Hits.ENEMIES and hits is not Hits.ENEMY_HEROES
        self.heroes_only: Final = hits in (Hits.ENEMY_HEROES, Hits.ALLIES, Hits.HEROES)
        self.hits_structures: Final = sheet.hits_structures and hits is not Hits.ALLIES
        self.range: Final = float(sheet.range)
        self.radius: Final = float(sheet.radius)
        self.cast_time: Final = float(sheet.cast_time)
        self.delay: Final = float(sheet.delay)
        self.projectile_speed: Final = float(sheet.projectile_speed)
        self.pierces: Final = sheet.pierces or sheet.angle > 0
        self.dash_speed: Final = float(sheet.dash_speed)
        self.cost: Final = float(at_rank(sheet.cost, rank))
        self.cooldown: Final = float(at_rank(sheet.cooldown, rank))
        self.levels: Final[tuple[int, ...]] = sheet.levels
        self.ultimate: Final[bool] = sheet.ultimate
        self.resource: Final[str] = sheet.resource
        self.charges: Final = int(at_rank(sheet.charges, rank))
        requires = requirements_at(sheet.only_if, sheet.unless, rank)
        self.picks: Final = [one for one in requires if one.is_of_target]
        """What a unit must meet to be hit. `gates` must be met for it to go off at all."""
        self.gates: Final = [one for one in requires if not one.is_of_target]
        self.pierces_immunity: Final[bool] = sheet.pierces_immunity
        self.dispellable: Final[bool] = sheet.dispellable

        self.lasts: Final = lasts(sheet)
        self.duration: Final = float(at_rank(sheet.duration, rank) if sheet.duration else FOREVER)
        self.interval: Final = float(sheet.interval)
        self.channel: Final[bool] = sheet.channel
        self.toggle: Final[bool] = sheet.toggle
        self.upkeep: Final = float(at_rank(sheet.upkeep, rank))
        self.stays: Final[bool] = sheet.stays or sheet.drift > 0
        self.drift: Final = float(sheet.drift)
        self.leash: Final = float(sheet.leash)
        self.trap: Final[bool] = sheet.trap
        self.wall: Final[bool] = sheet.wall
        self.reveals: Final[bool] = sheet.reveals

        self.angle: Final = float(sheet.angle)
        self.inner_radius: Final = float(sheet.inner_radius)
        self.end_radius: Final = float(
            sheet.radius if sheet.end_radius is None else sheet.end_radius
        )
        self.across: Final = float(sheet.across)
        self.scatter: Final = float(sheet.scatter)
        self.shots: Final = max(1, int(at_rank(sheet.shots, rank)))
        self.spread: Final = float(sheet.spread)
        self.returns: Final[bool] = sheet.returns
        self.sweeps: Final[bool] = sheet.sweeps
        self.most_targets: Final = int(at_rank(sheet.most_targets, rank))
        """0 is any number."""
        self.pick: Final[Pick] = sheet.pick
        self.bounces: Final = int(at_rank(sheet.bounces, rank))
        self.bounce_range: Final = float(sheet.bounce_range)
        self.revisits: Final[bool] = sheet.revisits
        self.falloff: Final = float(at_rank(sheet.falloff, rank))

        self.rank_of: Final[str] = sheet.rank_of
        self.min_range: Final = float(sheet.min_range)
        self.offset: Final = float(sheet.offset)
        self.ends_at_aim: Final[bool] = sheet.ends_at_aim
        self.orbit: Final = float(sheet.orbit)
        self.sight: Final = float(sheet.sight)
        self.sight_time: Final = float(sheet.sight_time)

        self.trigger: Final[Trigger] = sheet.trigger
        self.every: Final[int] = sheet.every
        self.threshold: Final = float(sheet.threshold)
        self.chance: Final = float(at_rank(sheet.chance, rank)) if sheet.chance else 1.0
        self.after: Final[tuple[str, ...]] = sheet.after
        has_no_ally = hits is Hits.ALLIES and sheet.trigger not in _MAY_BE_AN_ALLY
        self.around_self: Final = (
            sheet.around_self or has_no_ally or sheet.trigger not in HIT_THE_OTHER
        )

        effects = [
            EffectSpec(at, effect, rank, traits, lasts(sheet))
            for at, effect in enumerate(sheet.effects)
        ]
        self.effects: Final = effects
        self.hits_others: Final = any(not effect.is_once for effect in effects)
        self.moves_caster: Final = sheet.dash_speed > 0 or any(
            effect.kind is EffectKind.TELEPORT and effect.on is not Recipient.HIT
            for effect in effects
        )
        phases: i64 = 0
        for effect in effects:
            phases |= effect.phase
        self.phases: Final[i64] = phases
        """All at which it has an effect."""

    def can_hit(self, kind: Kind, is_ally: bool) -> bool:
        """Whether it can hit a unit of that kind and side, requirements aside."""
        if not (self.hits_allies if is_ally else self.hits_enemies):
            return False
        if kind is Kind.TOWER or kind is Kind.CORE:
            return self.hits_structures
        if kind is Kind.PICKUP or kind is Kind.POINT or kind is Kind.WARD:
            return False
        return kind is Kind.HERO or not self.heroes_only

    def pulse_at(self, index: int) -> float:
        """Seconds from its landing to a pulse, counted from 0. `FOREVER` if there is none such."""
        if self.interval <= 0.0:
            return 0.0 if index == 0 else FOREVER
        # An aura is there from the start, so an early first pulse could be had again and again.
        time = float(index + 1 if self.trigger is Trigger.AURA else index) * self.interval
        return time if time == 0.0 or time < self.duration - INSTANT else FOREVER

    def length_to(self, distance: float) -> float:
        """How long its line is, when it is aimed at a point so far from its unit."""
        return max(0.0, min(self.range, distance - self.offset)) if self.ends_at_aim else self.range

    def radius_after(self, seconds: float) -> float:
        """That of a lasting area, so long after it landed."""
        if self.end_radius == self.radius or math.isinf(self.duration) or self.duration <= 0.0:
            return self.radius
        return self.radius + (self.end_radius - self.radius) * min(1.0, seconds / self.duration)


HIT_THE_OTHER: Final = (
    Trigger.ATTACK,
    Trigger.ATTACKED,
    Trigger.SKILL_HIT,
    Trigger.DAMAGED,
    Trigger.DEALS_DAMAGE,
    Trigger.TARGETED,
    Trigger.HEALED,
    Trigger.NEARBY_CAST,
    Trigger.INCOMING,
    Trigger.OUTGOING,
    Trigger.LAUNCH,
)
"""The triggers whose passives hit the other unit, and not round their owner."""
ANSWER_DAMAGE: Final = (Trigger.DAMAGED, Trigger.DEALS_DAMAGE, Trigger.INCOMING, Trigger.OUTGOING)
"""The damage of a passive with one of these triggers sets off none of them."""
BY_BLOWS: Final = (Trigger.ATTACK, Trigger.ATTACKED, Trigger.LAUNCH, *ANSWER_DAMAGE)
"""Those that basic attacks set off."""
_MAY_BE_AN_ALLY: Final = (Trigger.HEALED, Trigger.NEARBY_CAST)


@final
class StatusSpec:
    """What a status does beyond its traits, at the rank of the skill that applied it."""

    def __init__(
        self, id: str, sheet: StatusSheet, rank: int, traits: TraitTable, skills: list[SkillSpec]
    ) -> None:
        self.id: Final = id
        self.rank: Final = rank
        self.stacks: Final[int] = sheet.stacks
        self.effects: Final = [
            EffectSpec(at, effect, rank, traits, True) for at, effect in enumerate(sheet.effects)
        ]
        self.skills: Final = skills
        self.replaces: Final[dict[str, str]] = sheet.replaces
