"""Skills as numbers: the damage that a hero can be expected to deal in one gank window."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.knowledge.seen import Hero, Seen
from gankai.bots.knowledge.skills import Part, Skill, Slot
from gankai.bots.params.resolved import Params
from gankai.game.terms import DamageType, Stat, Trigger


@final
@mypyc_attr(acyclic=True)
class Damage:
    """Damage before resistance, by type."""

    def __init__(self) -> None:
        self.physical = 0.0
        self.magic = 0.0
        self.true = 0.0

    def add(self, type: DamageType, amount: float) -> None:
        if type is DamageType.PHYSICAL:
            self.physical += amount
        elif type is DamageType.MAGIC:
            self.magic += amount
        else:
            self.true += amount

    def total(self) -> float:
        return self.physical + self.magic + self.true

    def against(self, victim: Seen) -> float:
        """What is left of it after the victim's armours."""
        return self.physical * victim.physical_taken + self.magic * victim.magic_taken + self.true


@final
class Window:
    """The gank window, and the reckoning of damage within it."""

    def __init__(self, params: Params, crit_bonus: float) -> None:
        self.params: Final = params
        self.seconds: Final[float] = params.threat.window
        self.attacks: Final[float] = params.threat.attacks
        self._stun_bonus: Final[float] = params.threat.stun_bonus
        self._ready_within: Final[float] = params.threat.ready_within
        self._wounds: Final[float] = params.threat.wounds
        self._opaque_attacks: Final[float] = params.threat.opaque_attacks
        self._crit_bonus: Final = crit_bonus

    def combo(self, hero: Hero, victim: Seen, now: float) -> Damage:
        """Everything that the hero has ready, with its basic attacks."""
        damage = Damage()
        attacks = self.attacks * (hero.rate / hero.type.rate if hero.type.rate > 0 else 1.0)
        damage.physical = attacks * self._swing(hero)
        missing = max(victim.max_hp - victim.hp, victim.max_hp * self._wounds)
        mana = hero.mana
        casts = 0
        stun = 0.0
        for slot in hero.slots:
            skill = slot.skill
            if skill.passive or slot.ready_at > now + self._ready_within or slot.cost > mana:
                continue
            if skill.harms or skill.boosts:
                mana -= slot.cost
                stun += skill.stun
                casts += 1 if skill.harms else 0
                self._add_cast(damage, hero, slot, victim, missing)
                for part in skill.boosts:
                    uptime = min(1.0, part.duration / self.seconds)
                    damage.physical += self._boost(hero, part, attacks) * uptime
        for slot in hero.slots:
            if slot.skill.passive:
                self._add_passive(damage, hero, slot.skill, victim, attacks, casts)
        # A stunned victim can neither dodge nor walk away, so more of everything lands.
        bonus = 1.0 + self._stun_bonus * stun
        damage.physical *= bonus
        damage.magic *= bonus
        damage.true *= bonus
        return damage

    def threat(self, hero: Hero, now: float) -> float:
        """Its combo against nobody in particular: a hero of its own size."""
        return self.combo(hero, hero, now).total()

    def fire(self, unit: Seen) -> float:
        """The threat of a tower or a minion, which attacks throughout."""
        return unit.damage * unit.rate * self.seconds

    def attack(self, hero: Hero, victim: Seen) -> float:
        """One basic attack, after armour."""
        return self._swing(hero) * victim.physical_taken

    def cast(self, hero: Hero, slot: Slot, victim: Seen) -> float:
        """One skill now, after armours."""
        damage = Damage()
        self._add_cast(damage, hero, slot, victim, victim.max_hp - victim.hp)
        return damage.against(victim)

    def _swing(self, hero: Hero) -> float:
        return hero.damage * (1.0 + min(1.0, hero.crit) * self._crit_bonus)

    def _add_cast(
        self, damage: Damage, hero: Hero, slot: Slot, victim: Seen, missing: float
    ) -> None:
        skill = slot.skill
        if slot.damage >= 0:
            damage.add(skill.blows[0].damage_type if skill.blows else DamageType.MAGIC, slot.damage)
        elif skill.opaque and skill.harms:
            damage.physical += hero.damage * self._opaque_attacks
        else:
            for part in skill.blows:
                damage.add(part.damage_type, self._blow(hero, part, victim, missing))

    def _blow(self, hero: Hero, part: Part, victim: Seen, missing: float) -> float:
        whole = _size(hero, part) + part.target_health_ratio * victim.max_hp
        whole += part.missing_health_ratio * missing
        return whole * self.seconds / part.duration if part.duration > self.seconds else whole

    def _boost(self, hero: Hero, part: Part, attacks: float) -> float:
        """The damage that a buff adds to the window's attacks, if it lasts throughout."""
        size = _size(hero, part)
        if part.stat is Stat.ATTACK_DAMAGE:
            return attacks * size * (1.0 + min(1.0, hero.crit) * self._crit_bonus)
        if part.stat is Stat.CRIT_CHANCE:
            return attacks * hero.damage * size * self._crit_bonus
        if part.stat is Stat.ATTACK_SPEED and hero.type.rate > 0:
            size /= hero.type.rate
        return self.attacks * size * self._swing(hero)

    def _add_passive(
        self, damage: Damage, hero: Hero, skill: Skill, victim: Seen, attacks: float, casts: int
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
            missing = victim.max_hp - victim.hp
            damage.add(part.damage_type, fits * self._blow(hero, part, victim, missing))
        for part in skill.boosts:
            mean_stacks = min(float(part.stacks), max(0.0, times - 1.0) / 2)
            damage.physical += self._boost(hero, part, attacks) * mean_stacks


def _size(hero: Hero, part: Part) -> float:
    return (
        part.amount
        + part.attack_ratio * hero.damage
        + part.power_ratio * hero.power
        + part.health_ratio * hero.max_hp
    )
