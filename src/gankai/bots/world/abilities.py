"""An ability's sheet at one rank, read into the numbers and uses that a bot asks about."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.game.effects import Effect
from gankai.game.sheets import SkillSheet, at_rank
from gankai.game.terms import Hits, Purpose, Recipient, Stat, Targeting
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CROWD_CONTROL,
    DAMAGES,
    DISPLACES,
    HARMFUL,
    HEALS,
    SHIELDS,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_WALKING,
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
_OFFENSIVE: Final = (Stat.ATTACK_DAMAGE, Stat.ATTACK_HASTE, Stat.ATTACK_SPEED, Stat.CRIT_CHANCE)


@final
class EffectInfo:
    """One effect at one rank."""

    def __init__(self, effect: Effect, rank: int, traits: TraitTable) -> None:
        self.traits: Final = traits.effect(effect)
        self.on_self: Final = effect.on is Recipient.SELF
        self.amount: Final = at_rank(effect.amount, rank)
        self.duration: Final = at_rank(effect.duration, rank)
        self.attack_ratio: Final = effect.attack_ratio
        self.power_ratio: Final = effect.power_ratio
        self.health_ratio: Final = effect.health_ratio
        self.target_health_ratio: Final = effect.target_health_ratio
        self.missing_health_ratio: Final = effect.missing_health_ratio
        self.damage_type: Final = effect.damage_type
        self.stat: Final = effect.stat
        self.stacks: Final = effect.stacks


@final
class AbilityInfo:
    """One ability at one rank, in bot units and seconds."""

    def __init__(self, id: str, sheet: SkillSheet, rank: int, traits: TraitTable) -> None:
        self.id: Final = id
        self.rank: Final = rank
        self.targeting: Final = sheet.targeting
        self.hits: Final = sheet.hits
        self.hits_structures: Final = sheet.hits_structures
        self.range: Final = sheet.range
        self.radius: Final = sheet.radius
        self.cast_time: Final = sheet.cast_time
        self.delay: Final = sheet.delay
        self.speed: Final = sheet.projectile_speed
        self.pierces: Final = sheet.pierces
        self.dashes: Final = sheet.dash_speed > 0
        self.dash_speed: Final = sheet.dash_speed
        self.cost: Final = at_rank(sheet.cost, rank)
        self.cooldown: Final = at_rank(sheet.cooldown, rank)
        self.ultimate: Final = sheet.ultimate
        self.passive: Final = sheet.targeting is Targeting.PASSIVE
        self.trigger: Final = sheet.trigger
        self.every: Final = sheet.every
        effects = [EffectInfo(effect, rank, traits) for effect in sheet.effects]
        on_enemy = [
            effect for effect in effects if not effect.on_self and sheet.hits is not Hits.ALLIES
        ]
        on_friend = [effect for effect in effects if effect not in on_enemy]
        self.on_enemy: Final = on_enemy
        self.on_friend: Final = on_friend
        """The effects on its caster, and on the allies that it hits."""
        self.helps_others: Final = sheet.hits is Hits.ALLIES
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
        self.uses: Final = _uses(sheet, on_enemy, on_friend)
        self.harms: Final = bool(on_enemy) or (
            not effects and (AbilityUse.DAMAGE in self.uses or AbilityUse.FINISH in self.uses)
        )
        self.engages: Final = AbilityUse.ENGAGE in self.uses or AbilityUse.CONTROL in self.uses
        self.opaque: Final = not effects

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


def _uses(
    sheet: SkillSheet, on_enemy: list[EffectInfo], on_friend: list[EffectInfo]
) -> list[AbilityUse]:
    uses = [_BY_PURPOSE[purpose] for purpose in sheet.purposes]
    pulls = any(effect.traits.has(DISPLACES) and effect.amount < 0 for effect in on_enemy)
    for effect in on_enemy:
        uses.extend(_uses_on_enemy(effect, pulls or sheet.dash_speed > 0))
    for effect in on_friend:
        if effect.traits.has(SHIELDS | BLOCKS_DAMAGE):
            uses.append(AbilityUse.SHIELD)
        elif effect.traits.has(HEALS) and not on_enemy:
            uses.append(AbilityUse.HEAL)
        elif effect.stat in _OFFENSIVE and not on_enemy:
            uses.append(AbilityUse.BOOST)
        elif effect.stat in (Stat.MOVE_SPEED, Stat.MOVE_HASTE):
            uses.append(AbilityUse.ESCAPE)
    if sheet.dash_speed > 0:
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

    def reach(self) -> float:
        """How far from the caster it can touch an enemy's edge."""
        targeting = self.ability.targeting
        if targeting is Targeting.SELF:
            return self.ability.radius
        if targeting is Targeting.POINT:
            # The rim of an area is too easily left to count on.
            return self.range + self.ability.radius / 2
        return self.range
