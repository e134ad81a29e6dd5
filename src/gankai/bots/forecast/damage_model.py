"""Abilities as numbers: the damage that a hero can be expected to deal in one gank window."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.casts import FOR_CERTAIN, damage_of, foresee, staged
from gankai.bots.forecast.recent_playouts import RecentPlayouts
from gankai.bots.params.resolved import Params
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot
from gankai.bots.world.damage import Combo
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.typical import TYPICAL_SECONDS
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.terms import DamageType, Stat, Trigger

READY_WITHIN: Final = 4.0
"""An ability counts as ready if its cooldown ends within this many seconds."""

_LEAST_MISSING_HEALTH: Final = 0.5
"""An ability that scales with missing health is expected to land with this share missing."""


@final
class DamageModel:
    """Estimates damage over one gank window, which lasts `threat.window` seconds."""

    def __init__(self, params: Params, crit_bonus: float) -> None:
        self.params: Final = params
        self._params_key: Final[object] = params.threat
        self.seconds: Final[float] = params.threat.window
        self.attacks: Final[float] = params.threat.attacks
        self.stun_bonus: Final[float] = params.threat.stun_bonus
        self.opaque_attacks: Final[float] = params.threat.opaque_attacks
        self.crit_bonus: Final = crit_bonus
        self._scratch: Final = Combo(0.0, None)

    def combo(self, hero: HeroInfo, victim: UnitInfo, now: float) -> float:
        """All that the hero has ready, with its basic attacks, after the victim's armours."""
        return self._deals(hero, victim, now, victim.physical_taken, victim.magic_taken)

    def raw(self, hero: HeroInfo, victim: UnitInfo, now: float) -> float:
        """The hero's combo before the victim's armours."""
        return self._deals(hero, victim, now, 1.0, 1.0)

    def threat(self, hero: HeroInfo, now: float) -> float:
        """The hero's raw combo against no target in particular: one of its own size."""
        return self.raw(hero, hero, now)

    def sustained(self, unit: UnitInfo) -> float:
        """The threat of a tower or a minion, which attacks throughout."""
        return unit.damage * unit.attack_speed * self.seconds

    def heals(self, hero: HeroInfo) -> float:
        """The healing and shielding that the hero had ready when it was seen."""
        total = 0.0
        for slot in hero.slots:
            if slot.ability.heals and hero.can_cast(slot, hero.time + READY_WITHIN):
                for effect in slot.ability.heals:
                    total += amount_of(hero, effect)
        return total

    def attack(self, hero: HeroInfo, victim: UnitInfo) -> float:
        """One basic attack, after armour."""
        return self.attack_damage(hero) * victim.physical_taken

    def cast(
        self,
        hero: HeroInfo,
        slot: AbilitySlot,
        victim: UnitInfo,
        recent: RecentPlayouts | None = None,
    ) -> float:
        """One ability now, after armours. With `recent`, a playout of a moment ago may serve."""
        typical = slot.ability.typical
        if typical is None or slot.damage >= 0:
            return self.usual_cast(hero, slot, victim)
        kept = None if recent is None else recent.of(hero, slot.ability, FOR_CERTAIN, victim)
        effects = None if kept is None else kept.effects
        if effects is None:
            effects = foresee(staged(typical.book, hero, victim, FOR_CERTAIN), [slot.ability])
            if kept is not None:
                kept.effects = effects
        return damage_of(effects, victim)

    def usual_cast(self, hero: HeroInfo, slot: AbilitySlot, victim: UnitInfo) -> float:
        """The same in a typical fight, whatever marks and stacks there are now."""
        combo = self._scratch.cleared()
        self.add_cast(combo, hero, slot, 1.0)
        missing = victim.max_hp - victim.hp
        return combo.deals(victim.max_hp, missing, victim.physical_taken, victim.magic_taken)

    def _deals(
        self, hero: HeroInfo, victim: UnitInfo, now: float, physical: float, magic: float
    ) -> float:
        combo = hero.combo
        if combo is None or combo.time != now or combo.params_key is not self._params_key:
            combo = hero.combo = self.ready(hero, now)
        missing = max(victim.max_hp - victim.hp, victim.max_hp * _LEAST_MISSING_HEALTH)
        return combo.deals(victim.max_hp, missing, physical, magic)

    def ready(self, hero: HeroInfo, now: float) -> Combo:
        """All the damage that the hero has ready, as mana allows, for any victim."""
        combo = Combo(now, self._params_key)
        attacks = self.attacks * (
            hero.attack_speed / hero.type.attack_speed if hero.type.attack_speed > 0 else 1.0
        )
        combo.flat.physical = attacks * self.attack_damage(hero)
        mana = hero.mana
        casts = 0
        for slot in hero.slots:
            ability = slot.ability
            if ability.passive or slot.ready_at > now + READY_WITHIN or slot.cost > mana:
                continue
            if ability.harms or ability.boosts:
                mana -= slot.cost
                # A stunned victim can neither dodge nor walk away, so more of everything lands.
                combo.bonus += self.stun_bonus * ability.stun
                casts += 1 if ability.harms else 0
                self.add_cast(combo, hero, slot, 1.0)
                for effect in ability.boosts:
                    uptime = min(1.0, effect.duration / self.seconds)
                    combo.flat.physical += self._boost(hero, effect, attacks) * uptime
        for slot in hero.slots:
            if slot.ability.passive:
                self._add_passive(combo, hero, slot.ability, attacks, casts)
        return combo

    def attack_damage(self, hero: HeroInfo) -> float:
        """One basic attack before armour, with its mean share of critical hits."""
        return hero.damage * (1.0 + min(1.0, hero.crit) * self.crit_bonus)

    def boost_rate(self, hero: HeroInfo, effect: EffectInfo) -> float:
        """The damage a second that a buff adds to the hero's attacks, over one window."""
        uptime = min(1.0, effect.duration / self.seconds)
        return self._boost(hero, effect, hero.attack_speed * self.seconds) * uptime / self.seconds

    def add_passives(self, steady: Combo, burst: Combo, hero: HeroInfo, casts: int) -> None:
        """Adds what passives deal: on attacks to a second's damage, and on casts to the burst."""
        for slot in hero.slots:
            ability = slot.ability
            if ability.passive and ability.trigger is Trigger.ATTACK:
                window = self._scratch.cleared()
                self._add_passive(window, hero, ability, hero.attack_speed * self.seconds, 0)
                steady.add(window, 1 / self.seconds)
            elif ability.trigger is Trigger.AURA:
                for effect in ability.damage_effects:
                    self._add_damage(steady, hero, effect, 1 / TYPICAL_SECONDS)
            elif ability.passive:
                self._add_passive(burst, hero, ability, 0.0, casts)

    def add_cast(self, combo: Combo, hero: HeroInfo, slot: AbilitySlot, times: float) -> None:
        """Adds the damage of so many casts of an ability."""
        ability = slot.ability
        if slot.damage >= 0:
            type = (
                ability.damage_effects[0].damage_type
                if ability.damage_effects
                else DamageType.MAGIC
            )
            combo.flat.add(type, slot.damage * times)
        elif ability.opaque and ability.harms:
            combo.flat.physical += hero.damage * self.opaque_attacks * times
        else:
            for effect in ability.damage_effects:
                self._add_damage(combo, hero, effect, times)

    def _add_damage(self, combo: Combo, hero: HeroInfo, effect: EffectInfo, times: float) -> None:
        if effect.duration > self.seconds:
            times *= self.seconds / effect.duration
        combo.flat.add(effect.damage_type, times * amount_of(hero, effect))
        combo.of_health.add(effect.damage_type, times * effect.target_health_ratio)
        combo.of_missing.add(effect.damage_type, times * effect.missing_health_ratio)

    def _boost(self, hero: HeroInfo, effect: EffectInfo, attacks: float) -> float:
        """The damage that a buff adds to the window's attacks, if it lasts throughout."""
        size = amount_of(hero, effect)
        if effect.stat is Stat.ATTACK_DAMAGE:
            return attacks * size * (1.0 + min(1.0, hero.crit) * self.crit_bonus)
        if effect.stat is Stat.CRIT_CHANCE:
            return attacks * hero.damage * size * self.crit_bonus
        if effect.stat is Stat.ATTACK_SPEED and hero.type.attack_speed > 0:
            size /= hero.type.attack_speed
        return self.attacks * size * self.attack_damage(hero)

    def _add_passive(
        self, combo: Combo, hero: HeroInfo, ability: AbilityInfo, attacks: float, casts: int
    ) -> None:
        # A passive that is always on is in the hero's stats already.
        if ability.trigger is Trigger.ATTACK:
            times = attacks * ability.spec.chance / ability.every
        elif ability.trigger is Trigger.SKILL_HIT or ability.trigger is Trigger.CAST:
            times = casts / ability.every
        elif ability.goes_by_blows and ability.trigger is not Trigger.ATTACKED:
            times = self.attacks * ability.spec.chance / ability.every
        else:
            return
        if ability.cooldown > 0:
            times = min(times, max(1.0, self.seconds / ability.cooldown))
        for effect in ability.damage_effects:
            # Damage over time is renewed, not stacked, so only so much of it fits the window.
            fits = (
                min(times, max(1.0, self.seconds / effect.duration)) if effect.duration else times
            )
            self._add_damage(combo, hero, effect, fits)
        for effect in ability.boosts:
            mean_stacks = min(float(effect.stacks), max(0.0, times - 1.0) / 2)
            combo.flat.physical += self._boost(hero, effect, attacks) * mean_stacks


def amount_of(hero: HeroInfo, effect: EffectInfo) -> float:
    """The size of an effect when that hero casts it, less what depends on whom it hits."""
    return (
        effect.amount
        + effect.attack_ratio * hero.damage
        + effect.power_ratio * hero.power
        + effect.health_ratio * hero.max_hp
    )
