"""An ability as a forecast in turns plays it."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.damage_model import DamageModel, amount_of
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.terms import Hits, Targeting
from gankai.game.trait_table import DAMAGES, DISPLACES, HEALS, SHIELDS, SLOWS, STOPS_WALKING


def fits_a_turn(ability: AbilityInfo, tick: float) -> bool:
    """Whether it is simple, lands in the turn of its cast, and does what `TurnSkill` knows."""
    if ability.typical is not None or ability.resource or ability.dashes:
        return False
    if ability.cast_time + ability.channel + ability.delay > tick:
        return False
    for effect in ability.on_enemy:
        if effect.traits.has(DAMAGES | DISPLACES | SLOWS | STOPS_WALKING):
            return True
    for effect in ability.on_friend:
        if effect.traits.has(HEALS | SHIELDS):
            return True
    return ability.opaque and ability.harms


@final
class TurnSkill:
    """One hero's ability. Times are in turns from the forecast's start."""

    def __init__(self, hero: HeroInfo, slot: AbilitySlot, model: DamageModel, tick: float) -> None:
        ability = slot.ability
        self._hero: Final = hero
        self._model: Final = model
        self._damage: Final[dict[int, float]] = {}
        self.slot: Final = slot
        self.harms: Final = ability.harms
        self.on_caster: Final = ability.targeting is Targeting.SELF
        self.helps_others: Final = ability.helps_others and (
            not self.on_caster or ability.radius > 0
        )
        self.hits_minions: Final = self.harms and ability.hits is not Hits.ENEMY_HEROES
        self.at_a_point: Final = ability.targeting is Targeting.POINT
        self.range: Final = 0.0 if self.on_caster else slot.range
        self.radius: Final = ability.radius if self.on_caster or self.at_a_point else 0.0
        self.cost: Final = slot.cost
        self.cooldown: Final = ability.cooldown / tick
        self.first_ready: Final = (slot.ready_at - hero.time) / tick
        self.ready_at = self.first_ready
        self.stun: Final = ability.stun / tick
        self.spread = 0.0
        """The turns over which its damage comes, or 0 if at once."""
        if ability.damage_effects:
            self.spread = min([effect.duration for effect in ability.damage_effects]) / tick
        self._whole: Final = max(1.0, self.spread * tick / model.seconds)
        """The model counts damage over time only as far as its window goes."""
        self.slow = self.slow_for = self.push = 0.0
        for effect in ability.on_enemy:
            if effect.traits.has(DISPLACES):
                self.push += effect.amount
            elif effect.traits.has(SLOWS | STOPS_WALKING):
                self.slow = min(1.0, effect.amount) if effect.traits.has(SLOWS) else 1.0
                self.slow_for = effect.duration / tick
        self.heal = self.shield = self.shield_for = 0.0
        for effect in ability.on_friend:
            if effect.traits.has(HEALS):
                self.heal += amount_of(hero, effect)
            elif effect.traits.has(SHIELDS):
                self.shield += amount_of(hero, effect)
                self.shield_for = effect.duration / tick

    def damage_to(self, victim: UnitInfo) -> float:
        """All its damage to that unit, after armours."""
        damage = self._damage.get(victim.id)
        if damage is None:
            damage = max(0.0, self._model.cast(self._hero, self.slot, victim)) * self._whole
            self._damage[victim.id] = damage
        return damage
