"""What a player makes of the skill sheets: what each ability is for, and which to learn next."""

# mypyc: compile

from typing import Final, final

from gankai.game.kits.book import SkillBook
from gankai.game.kits.specs import SkillSpec
from gankai.game.observation import HeroState
from gankai.game.sheets import HeroSheet, at_rank
from gankai.game.terms import Purpose, Recipient, Role, Targeting
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    DAMAGES,
    DISPLACES,
    HEALS,
    SHIELDS,
    STOPS_WALKING,
    TraitTable,
)

_FIGHT: Final = 9.0
"""Seconds. An ability counts once in a fight, and again as far as its cooldown allows."""

_USUAL_HEALTH: Final = 1500.0
_HOLD_WORTH: Final = 120.0
"""The damage that a second of stun or root is thought to be worth."""


@final
class KitAbility:
    """One ability as a sparring opponent reads it from its sheet: reach, timing and effects."""

    def __init__(self, spec: SkillSpec, traits: TraitTable, scale: float) -> None:
        sheet = spec.sheet
        ranks = range(1, max(1, len(sheet.levels)) + 1)
        amounts = [0.0 for _ in ranks]
        attack_ratio = power_ratio = hold = 0.0
        heals = shields = repels = False
        for effect in sheet.effects:
            row = traits.effect(effect)
            if row.has(DAMAGES) and effect.on is Recipient.HIT:
                shares = effect.health_ratio + effect.target_health_ratio
                shares += effect.missing_health_ratio / 2
                for rank in ranks:
                    amounts[rank - 1] += at_rank(effect.amount, rank) + shares * _USUAL_HEALTH
                attack_ratio += effect.attack_ratio
                power_ratio += effect.power_ratio
            if row.has(STOPS_WALKING):
                hold = max(hold, at_rank(effect.duration, 1))
            heals = heals or row.has(HEALS)
            shields = shields or row.has(SHIELDS | BLOCKS_DAMAGE)
            repels = repels or (row.has(DISPLACES) and at_rank(effect.amount, 1) > 0)
        hits_others = any(effect.on is Recipient.HIT for effect in sheet.effects)
        opaque = not sheet.effects and Purpose.HEAL not in sheet.purposes
        self.spec: Final = spec
        self.id: Final = spec.id
        self.aim: Final = sheet.targeting
        self.range: Final = sheet.range * scale
        self.radius: Final = sheet.radius * scale
        self.wait: Final = float(sheet.cast_time + sheet.delay)
        """Seconds from the start of the cast until it goes off."""
        self.speed: Final = (sheet.dash_speed or sheet.projectile_speed) * scale
        self.dashes: Final = sheet.dash_speed > 0
        self.pierces: Final = spec.pierces
        self.ultimate: Final = sheet.ultimate
        self.for_allies: Final = not spec.hits_enemies
        self.harms: Final = spec.hits_enemies and (hits_others or opaque)
        self.hits_minions: Final = spec.hits_enemies and not spec.heroes_only
        self.heals: Final = heals or Purpose.HEAL in sheet.purposes
        self.shields: Final = shields
        self.repels: Final = repels
        self.hold: Final = hold
        """Seconds for which it stuns or roots, at rank 1."""
        self.levels: Final = list(sheet.levels)
        self.attack_ratio: Final = attack_ratio
        self.power_ratio: Final = power_ratio
        self.rate: Final = max(0.7, _FIGHT / max(at_rank(sheet.cooldown, 2), 3.0)) / _FIGHT
        """Casts a second in a fight."""
        self._amounts: Final = amounts

    def damage(self, rank: int, attack: float, power: float) -> float:
        """Its damage before resistance, with that attack damage and ability power."""
        amount = self._amounts[min(rank, len(self._amounts)) - 1]
        return amount + self.attack_ratio * attack + self.power_ratio * power

    def top_rank(self, level: int) -> int:
        """The highest rank that a hero of this level may have."""
        rank = 0
        for needed in self.levels:
            if needed <= level:
                rank += 1
        return rank


@final
class Kit:
    """One hero's abilities, as anyone who has read its sheet knows them."""

    def __init__(self, sheet: HeroSheet, abilities: dict[str, KitAbility], scale: float) -> None:
        own = [abilities[id] for id in sheet.skills if id in abilities]
        self.sheet: Final = sheet
        self.role: Final[Role] = sheet.role
        self.windup: Final = float(sheet.windup)
        self.shot_speed: Final = sheet.projectile_speed * scale
        self.abilities: Final = [ability for ability in own if ability.aim is not Targeting.PASSIVE]

    def ability_dps(self, level: int, attack: float, power: float) -> float:
        """With the ranks that such a level usually has."""
        total = 0.0
        for ability in self.abilities:
            rank = ability.top_rank(level) if ability.levels else 1
            if rank > 0:
                rank = rank if ability.ultimate else max(1, min(rank, level * 4 // 9))
                worth = ability.damage(rank, attack, power) + ability.hold * _HOLD_WORTH
                # A heal or a buff is taken to be worth a plain damage ability.
                total += (
                    worth if ability.harms else 40.0 + 12.0 * level + power / 2
                ) * ability.rate
        return total

    def next_to_learn(self, state: HeroState) -> str:
        """The ultimate, then a rank in everything, then whatever adds most damage."""
        best, most = "", -1.0
        for slot in state.abilities or ():
            for ability in self.abilities:
                if ability.id == slot.id and slot.rank < ability.top_rank(state.level):
                    worth = ability.damage(slot.rank + 1, 0.0, 0.0) * ability.rate
                    if slot.rank > 0:
                        worth -= ability.damage(slot.rank, 0.0, 0.0) * ability.rate
                    if ability.ultimate:
                        worth += 2000.0
                    elif slot.rank == 0:
                        worth += 1000.0
                    if worth > most:
                        best, most = ability.id, worth
        return best


@final
class Kits:
    """Every hero's kit and every ability of a game, by id."""

    def __init__(self, book: SkillBook, scale: float) -> None:
        description = book.game
        abilities = {
            id: KitAbility(book.skill(id, 1), book.traits, scale) for id in description.skills
        }
        self._book: Final = book
        self._scale: Final = scale
        self._ranked: Final[dict[tuple[str, int], KitAbility]] = {}
        self._kits: Final = {
            id: Kit(sheet, abilities, scale) for id, sheet in description.heroes.items()
        }
        self._blank: Final = Kit(HeroSheet(), abilities, scale)

    def ability(self, id: str, rank: int) -> KitAbility | None:
        """That ability with the reach and timing of that rank, if the game describes it."""
        ability = self._ranked.get((id, rank))
        if ability is None and id in self._book.game.skills:
            spec = self._book.skill(id, rank)
            ability = self._ranked[id, rank] = KitAbility(spec, self._book.traits, self._scale)
        return ability

    def of(self, hero: str) -> Kit:
        """The kit of the hero with this sheet id, or an empty one."""
        return self._kits.get(hero, self._blank)
