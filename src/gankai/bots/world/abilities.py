"""An ability's sheet at one rank, read into the numbers and uses that a bot asks about."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.typical import TypicalUse
from gankai.game.kit_terms import Anchor
from gankai.game.kits.specs import BY_BLOWS, SkillSpec
from gankai.game.sheets import SkillSheet
from gankai.game.terms import EffectKind, Hits, Purpose, Recipient, Stat, Targeting
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CROWD_CONTROL,
    DAMAGES,
    DISPLACES,
    HARMFUL,
    HEALS,
    INVISIBLE,
    SHIELDS,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_WALKING,
    UNTARGETABLE,
    TraitTable,
    stuns,
)


class AbilityUse(Enum):
    """What an ability is good for."""

    DAMAGE = "damage"
    CONTROL = "control"
    """Stuns, roots, silences or pulls."""
    ENGAGE = "engage"
    """Closes the gap to an enemy."""
    FINISH = "finish"
    """Is best kept for a wounded enemy."""
    BOOST = "boost"
    """Makes the caster's attacks stronger."""
    HEAL = "heal"
    SHIELD = "shield"
    ESCAPE = "escape"
    """Carries the caster away."""
    HINDER = "hinder"
    """Keeps a pursuer back, and does not move the caster to it."""


_BY_PURPOSE: Final = {
    Purpose.ENGAGE: AbilityUse.ENGAGE,
    Purpose.ESCAPE: AbilityUse.ESCAPE,
    Purpose.FINISH: AbilityUse.FINISH,
    Purpose.HEAL: AbilityUse.HEAL,
    Purpose.POKE: AbilityUse.DAMAGE,
}
_PROTECTS: Final = HEALS | SHIELDS | BLOCKS_DAMAGE
_BLINK: Final = 100_000.0
"""The speed of a teleport."""
_LONGEST_CHANNEL: Final = 10.0
_OFFENSIVE: Final = (Stat.ATTACK_DAMAGE, Stat.ATTACK_HASTE, Stat.ATTACK_SPEED, Stat.CRIT_CHANCE)


@final
class AbilityInfo:
    """One ability at one rank, in bot units and seconds."""

    def __init__(
        self,
        id: str,
        written: SkillSheet,
        rank: int,
        traits: TraitTable,
        typical: TypicalUse | None = None,
    ) -> None:
        spec = SkillSpec(id, written, rank, traits) if typical is None else typical.spec
        sheet = spec.sheet
        self.id: Final = id
        self.rank: Final = rank
        self.spec: Final = spec
        self.typical: Final = typical
        """None for a simple skill, whose effects are just those that it lists."""
        self.targeting: Final = sheet.targeting
        self.hits: Final = sheet.hits
        self.hits_structures: Final = sheet.hits_structures
        self.range: Final = sheet.range
        self.radius: Final = sheet.radius if typical is None else _radius_of(typical)
        self.cast_time: Final = sheet.cast_time
        self.channel: Final = min(spec.duration, _LONGEST_CHANNEL) if spec.channel else 0.0
        """Seconds for which its caster stands after it has gone off."""
        self.delay: Final = sheet.delay
        self.speed: Final = sheet.projectile_speed
        self.pierces: Final = spec.pierces or spec.lasts or spec.most_targets > 1
        dash_speed = sheet.dash_speed or (_BLINK if _blinks(spec) else 0.0)
        self.dashes: Final = dash_speed > 0
        self.dash_speed: Final = dash_speed
        self.resource: Final = "" if spec.resource == "mana" else spec.resource
        """What it costs, if that is not mana. Then `cost` is 0."""
        self.cost: Final = 0.0 if spec.resource not in ("", "mana") else spec.cost
        self.cooldown: Final = spec.cooldown
        self.ultimate: Final = sheet.ultimate
        self.passive: Final = sheet.targeting is Targeting.PASSIVE
        self.trigger: Final = sheet.trigger
        self.goes_by_blows: Final = sheet.trigger in BY_BLOWS
        """Whether it goes off about once for each blow of a fight."""
        self.every: Final = sheet.every
        if typical is None:
            effects = [EffectInfo(effect) for effect in spec.effects]
            on_enemy = [one for one in effects if not one.on_self and sheet.hits is not Hits.ALLIES]
        else:
            on_enemy = typical.on_enemy
            effects = on_enemy + typical.on_caster + typical.on_ally
        on_friend = [effect for effect in effects if effect not in on_enemy]
        self.on_enemy: Final = on_enemy
        self.on_friend: Final = on_friend
        """The effects on its caster, and on the allies that it hits."""
        self.helps_others: Final = sheet.hits is Hits.ALLIES or bool(typical and typical.on_ally)
        self.is_consumed = False
        """Whether casting it uses up the item that gives it."""
        self.damage_effects: Final = [effect for effect in on_enemy if effect.traits.has(DAMAGES)]
        self.boosts: Final = [
            effect for effect in effects if effect.on_self and effect.stat in _OFFENSIVE
        ]
        self.heals: Final = [effect for effect in on_friend if effect.traits.has(_PROTECTS)]
        self.immobile_for: Final = max(
            [0.0] + [p.duration for p in on_enemy if p.traits.has(STOPS_WALKING)]
        )
        """Seconds for which it keeps its victim from walking."""
        self.stun: Final = max([0.0] + [p.duration for p in on_enemy if stuns(p.traits.mask)])
        self.uses: Final = _uses(sheet, dash_speed > 0, on_enemy, on_friend)
        self.harms: Final = bool(on_enemy) or (
            not effects and (AbilityUse.DAMAGE in self.uses or AbilityUse.FINISH in self.uses)
        )
        self.engages: Final = AbilityUse.ENGAGE in self.uses or AbilityUse.CONTROL in self.uses
        self.opaque: Final = not effects and not sheet.effects

    def lands_in(self, distance: float) -> float:
        """Seconds from the cast until it hits what is so far away."""
        speed = self.dash_speed if self.dashes else self.speed
        return self.cast_time + self.delay + (distance / speed if speed > 0 else 0.0)

    def serves(self, use: AbilityUse) -> bool:
        """Whether it is good for that use."""
        for own in self.uses:
            if own is use:
                return True
        return False


def _blinks(spec: SkillSpec) -> bool:
    """Whether it sets its caster down where it is aimed, or throws it that way."""
    for effect in spec.effects:
        goes = effect.place is Anchor.AIM or effect.place is Anchor.TARGET
        leaps = (
            effect.kind is EffectKind.PUSH
            and effect.place in (Anchor.AHEAD, Anchor.FACING)
            and effect.amount > 0
        )
        is_own = effect.on is not Recipient.HIT and spec.targeting is not Targeting.SELF
        if is_own and ((effect.kind is EffectKind.TELEPORT and goes) or leaps):
            return True
    return False


def _radius_of(typical: TypicalUse) -> float:
    """The radius of a simple skill that would cover about the same ground."""
    spec = typical.spec
    if spec.passive or spec.targeting is Targeting.SELF:
        return max(spec.radius, typical.reach)
    if spec.targeting is Targeting.DIRECTION:
        fan = min(90.0, max(spec.angle, spec.spread)) / 180.0 * spec.range
        return max((spec.radius + spec.end_radius) / 2, fan)
    radius = max(spec.radius + spec.scatter + spec.across / 4, spec.bounce_range * 0.7)
    for cast in typical.links.skills:
        radius = max(radius, 0.0 if cast.targeting is Targeting.DIRECTION else cast.radius)
    return min(radius, max(spec.radius, 600.0))


def _uses(
    sheet: SkillSheet, dashes: bool, on_enemy: list[EffectInfo], on_friend: list[EffectInfo]
) -> list[AbilityUse]:
    uses = [_BY_PURPOSE[purpose] for purpose in sheet.purposes]
    pulls = any(effect.traits.has(DISPLACES) and effect.amount < 0 for effect in on_enemy)
    for effect in on_enemy:
        uses.extend(_uses_on_enemy(effect, pulls or dashes))
    for effect in on_friend:
        if effect.traits.has(SHIELDS | BLOCKS_DAMAGE | UNTARGETABLE | INVISIBLE):
            uses.append(AbilityUse.SHIELD)
        elif effect.traits.has(HEALS) and not on_enemy:
            uses.append(AbilityUse.HEAL)
        elif effect.stat in _OFFENSIVE and not on_enemy:
            uses.append(AbilityUse.BOOST)
        elif effect.stat in (Stat.MOVE_SPEED, Stat.MOVE_HASTE):
            uses.append(AbilityUse.ESCAPE)
    if dashes:
        uses.append(AbilityUse.ENGAGE)
        if sheet.targeting is not Targeting.UNIT:
            uses.append(AbilityUse.ESCAPE)
    return uses


def _uses_on_enemy(effect: EffectInfo, closes: bool) -> list[AbilityUse]:
    traits = effect.traits
    hinders = [] if closes else [AbilityUse.HINDER]
    if traits.has(DISPLACES):
        return hinders if effect.amount > 0 else [AbilityUse.CONTROL, AbilityUse.ENGAGE]
    uses: list[AbilityUse] = []
    if traits.has(DAMAGES | HARMFUL):
        uses.append(AbilityUse.FINISH if effect.missing_health_ratio > 0 else AbilityUse.DAMAGE)
    if traits.has(CROWD_CONTROL):
        uses.append(AbilityUse.CONTROL)
    return uses + hinders if traits.has(STOPS_WALKING | STOPS_ATTACKING | SLOWS) else uses


@final
class AbilitySlot:
    """An ability that one hero has, with its cooldown, cost and range as they are now."""

    def __init__(self, ability: AbilityInfo, ready_at: float) -> None:
        self.ability: Final = ability
        self.ready_at = ready_at
        self.cost = ability.cost
        self.range = ability.range
        self.damage = -1.0
        """The game's own figure for its damage, or negative to go by the sheet."""
        self.other_cost = ability.spec.cost if ability.resource else 0.0
        """In the ability's `resource`."""
        self.charges = 0
        self.is_on = False
        """Whether it is a toggle that is on."""

    def reach(self) -> float:
        """How far from the caster it can touch an enemy's edge."""
        targeting = self.ability.targeting
        if targeting is Targeting.SELF:
            return self.ability.radius
        if targeting is Targeting.POINT:
            # The rim of an area is too easily left to count on.
            return self.range + self.ability.radius / 2
        return self.range
