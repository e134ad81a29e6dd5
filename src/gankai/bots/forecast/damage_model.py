"""Skills as numbers: the damage that a hero can be expected to deal in one gank window."""

# mypyc: compile

from typing import Final, final

from gankai.bots.params.resolved import Params
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot, EffectInfo
from gankai.bots.world.damage import Combo
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.terms import DamageType, Stat, Trigger

_READY_WITHIN: Final = 4.0
"""An ability counts as ready if its cooldown ends within this many seconds."""

_LEAST_MISSING_HEALTH: Final = 0.5
"""An ability that scales with missing health is expected to land with this share missing."""


@final
class DamageModel:
    """The gank window, and the reckoning of damage within it."""

    def __init__(self, params: Params, crit_bonus: float) -> None:
        self.params: Final = params
        self._reckoning: Final[object] = params.threat
        self.seconds: Final[float] = params.threat.window
        self.attacks: Final[float] = params.threat.attacks
        self._stun_bonus: Final[float] = params.threat.stun_bonus
        self._opaque_attacks: Final[float] = params.threat.opaque_attacks
        self._crit_bonus: Final = crit_bonus

    def combo(self, hero: HeroInfo, victim: UnitInfo, now: float) -> float:
        """All that the hero has ready, with its basic attacks, after the victim's armours."""
        return self._deals(hero, victim, now, victim.physical_taken, victim.magic_taken)

    def raw(self, hero: HeroInfo, victim: UnitInfo, now: float) -> float:
        """The same before them."""
        return self._deals(hero, victim, now, 1.0, 1.0)

    def threat(self, hero: HeroInfo, now: float) -> float:
        """Its combo against nobody in particular: a hero of its own size."""
        return self.raw(hero, hero, now)

    def sustained(self, unit: UnitInfo) -> float:
        """The threat of a tower or a minion, which attacks throughout."""
        return unit.damage * unit.attack_speed * self.seconds

    def heals(self, hero: HeroInfo) -> float:
        """The healing and shielding that it had ready when it was seen."""
        total = 0.0
        for slot in hero.slots:
            if slot.ability.heals and hero.can_cast(slot, hero.time + _READY_WITHIN):
                for part in slot.ability.heals:
                    total += _size(hero, part)
        return total

    def attack(self, hero: HeroInfo, victim: UnitInfo) -> float:
        """One basic attack, after armour."""
        return self._swing(hero) * victim.physical_taken

    def cast(self, hero: HeroInfo, slot: AbilitySlot, victim: UnitInfo) -> float:
        """One skill now, after armours."""
        combo = Combo(0.0, None)
        self._add_cast(combo, hero, slot)
        missing = victim.max_hp - victim.hp
        return combo.deals(victim.max_hp, missing, victim.physical_taken, victim.magic_taken)

    def _deals(
        self, hero: HeroInfo, victim: UnitInfo, now: float, physical: float, magic: float
    ) -> float:
        combo = hero.combo
        if combo is None or combo.time != now or combo.reckoning is not self._reckoning:
            combo = hero.combo = self.ready(hero, now)
        missing = max(victim.max_hp - victim.hp, victim.max_hp * _LEAST_MISSING_HEALTH)
        return combo.deals(victim.max_hp, missing, physical, magic)

    def ready(self, hero: HeroInfo, now: float) -> Combo:
        combo = Combo(now, self._reckoning)
        attacks = self.attacks * (
            hero.attack_speed / hero.type.attack_speed if hero.type.attack_speed > 0 else 1.0
        )
        combo.flat.physical = attacks * self._swing(hero)
        mana = hero.mana
        casts = 0
        for slot in hero.slots:
            skill = slot.ability
            if skill.passive or slot.ready_at > now + _READY_WITHIN or slot.cost > mana:
                continue
            if skill.harms or skill.boosts:
                mana -= slot.cost
                # A stunned victim can neither dodge nor walk away, so more of everything lands.
                combo.bonus += self._stun_bonus * skill.stun
                casts += 1 if skill.harms else 0
                self._add_cast(combo, hero, slot)
                for part in skill.boosts:
                    uptime = min(1.0, part.duration / self.seconds)
                    combo.flat.physical += self._boost(hero, part, attacks) * uptime
        for slot in hero.slots:
            if slot.ability.passive:
                self._add_passive(combo, hero, slot.ability, attacks, casts)
        return combo

    def _swing(self, hero: HeroInfo) -> float:
        return hero.damage * (1.0 + min(1.0, hero.crit) * self._crit_bonus)

    def _add_cast(self, combo: Combo, hero: HeroInfo, slot: AbilitySlot) -> None:
        skill = slot.ability
        if slot.damage >= 0:
            type = skill.blows[0].damage_type if skill.blows else DamageType.MAGIC
            combo.flat.add(type, slot.damage)
        elif skill.opaque and skill.harms:
            combo.flat.physical += hero.damage * self._opaque_attacks
        else:
            for part in skill.blows:
                self._add_blow(combo, hero, part, 1.0)

    def _add_blow(self, combo: Combo, hero: HeroInfo, part: EffectInfo, times: float) -> None:
        if part.duration > self.seconds:
            times *= self.seconds / part.duration
        combo.flat.add(part.damage_type, times * _size(hero, part))
        combo.of_health.add(part.damage_type, times * part.target_health_ratio)
        combo.of_missing.add(part.damage_type, times * part.missing_health_ratio)

    def _boost(self, hero: HeroInfo, part: EffectInfo, attacks: float) -> float:
        """The damage that a buff adds to the window's attacks, if it lasts throughout."""
        size = _size(hero, part)
        if part.stat is Stat.ATTACK_DAMAGE:
            return attacks * size * (1.0 + min(1.0, hero.crit) * self._crit_bonus)
        if part.stat is Stat.CRIT_CHANCE:
            return attacks * hero.damage * size * self._crit_bonus
        if part.stat is Stat.ATTACK_SPEED and hero.type.attack_speed > 0:
            size /= hero.type.attack_speed
        return self.attacks * size * self._swing(hero)

    def _add_passive(
        self, combo: Combo, hero: HeroInfo, skill: AbilityInfo, attacks: float, casts: int
    ) -> None:
        # A passive that is always on is in the hero's stats already.
        if skill.trigger is Trigger.ATTACK:
            times = attacks / skill.every
        elif skill.trigger is Trigger.SKILL_HIT or skill.trigger is Trigger.CAST:
            times = casts / skill.every
        else:
            return
        if skill.cooldown > 0:
            times = min(times, max(1.0, self.seconds / skill.cooldown))
        for part in skill.blows:
            # Damage over time is renewed, not stacked, so only so much of it fits the window.
            fits = min(times, max(1.0, self.seconds / part.duration)) if part.duration else times
            self._add_blow(combo, hero, part, fits)
        for part in skill.boosts:
            mean_stacks = min(float(part.stacks), max(0.0, times - 1.0) / 2)
            combo.flat.physical += self._boost(hero, part, attacks) * mean_stacks


def _size(hero: HeroInfo, part: EffectInfo) -> float:
    return (
        part.amount
        + part.attack_ratio * hero.damage
        + part.power_ratio * hero.power
        + part.health_ratio * hero.max_hp
    )
