"""Which abilities each hero has ready: as the game shows them, or else as estimated."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.game_info import GameInfo, UnitType
from gankai.bots.world.units import HeroInfo
from gankai.game.observation import Ability
from gankai.game.terms import FOREVER, Targeting, known


def estimate_ranks(levels: list[tuple[int, ...]], ultimates: list[bool], level: int) -> list[int]:
    """Ranks at a level, with a point a level: ultimates when allowed, and the rest evenly.

    `levels` holds, for each ability, the hero level that each of its ranks needs.
    """
    ranks = [0 if needs else 1 for needs in levels]
    for _ in range(min(level, sum(len(needs) for needs in levels))):
        open_to = [
            (not ultimates[at], ranks[at], at)
            for at, needs in enumerate(levels)
            if ranks[at] < len(needs) and needs[ranks[at]] <= level
        ]
        if open_to:
            ranks[min(open_to)[2]] += 1
    return ranks


@final
class _Kit:
    """One hero's cached ability slots, with what they were made from."""

    def __init__(
        self, hero: HeroInfo, shown: list[Ability] | None, slots: list[AbilitySlot]
    ) -> None:
        self.type: Final = hero.type
        self.level: Final = hero.level
        self.items: Final[object] = hero.items
        self.shown: Final = shown
        self.slots: Final = slots

    def shows(self, abilities: tuple[Ability, ...] | None) -> bool:
        """Whether it was made from these very records."""
        if abilities is None or self.shown is None:
            return abilities is None and self.shown is None
        if len(abilities) != len(self.shown):
            return False
        for at, ability in enumerate(self.shown):
            if ability is not abilities[at]:
                return False
        return True


@final
class AbilityTracker:
    """Gives each hero's ability slots, estimating hidden cooldowns from the casts seen."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self._kits: Final[dict[int, _Kit]] = {}
        self._casts: Final[dict[tuple[int, str], float]] = {}
        self._ranks: Final[dict[tuple[UnitType, int], list[tuple[str, int]]]] = {}

    def saw_cast(self, hero: int, ability: str, time: float) -> None:
        """Notes a cast, which starts that ability's estimated cooldown."""
        if ability in self._rules.game.skills:
            self._casts[hero, ability] = time
            self._kits.pop(hero, None)

    def slots(self, hero: HeroInfo) -> list[AbilitySlot]:
        """The hero's learned abilities and those of its items. The list is shared."""
        state = hero.unit.hero
        shown = None if state is None else state.abilities
        kit = self._kits.get(hero.id)
        if (
            kit is None
            or not kit.shows(shown)
            or kit.level != hero.level
            or kit.type is not hero.type
            or (kit.items is not hero.items and kit.items != hero.items)
        ):
            slots = self._estimated(hero) if shown is None else self._shown(hero, shown)
            slots += self._from_items(hero, slots, shown is None)
            kit = _Kit(hero, None if shown is None else list(shown), slots)
            self._kits[hero.id] = kit
        return kit.slots

    def _slot(self, hero: HeroInfo, id: str, rank: int) -> AbilitySlot | None:
        ability = self._rules.ability(id, rank) if rank > 0 else None
        if ability is None:
            return None
        return AbilitySlot(ability, self._casts.get((hero.id, id), -FOREVER) + ability.cooldown)

    def _shown(self, hero: HeroInfo, abilities: tuple[Ability, ...]) -> list[AbilitySlot]:
        slots = []
        for ability in abilities:
            slot = self._slot(hero, ability.id, ability.rank)
            if slot is None:
                continue
            if known(ability.ready_at):
                slot.ready_at = ability.ready_at
            if not ability.castable:
                slot.ready_at = FOREVER
            slot.charges, slot.is_on = ability.charges, ability.active
            if known(ability.cost) and slot.ability.resource:
                slot.other_cost = ability.cost
            elif known(ability.cost):
                slot.cost = ability.cost
            if known(ability.range):
                slot.range = ability.range * self._rules.scale
            if known(ability.damage):
                slot.damage = ability.damage
            slots.append(slot)
        for id in hero.type.abilities:
            sheet = self._rules.game.skills.get(id)
            if sheet is not None and sheet.targeting is Targeting.PASSIVE and not _has(slots, id):
                rank = len([at for at in sheet.levels if at <= hero.level]) if sheet.levels else 1
                rank = _rank_shown(abilities, sheet.rank_of) if sheet.rank_of else rank
                slot = self._slot(hero, id, rank)
                slots += [] if slot is None else [slot]
        return slots

    def _estimated(self, hero: HeroInfo) -> list[AbilitySlot]:
        slots: list[AbilitySlot] = []
        for id, rank in self._likely_ranks(hero):
            slot = self._slot(hero, id, rank)
            if slot is not None:
                slots.append(slot)
        return slots

    def _likely_ranks(self, hero: HeroInfo) -> list[tuple[str, int]]:
        likely = self._ranks.get((hero.type, hero.level))
        if likely is None:
            sheets = self._rules.game.skills
            ids = [id for id in hero.type.abilities if id in sheets]
            levels = [sheets[id].levels for id in ids]
            ranks = estimate_ranks(levels, [sheets[id].ultimate for id in ids], hero.level)
            own = dict(zip(ids, ranks, strict=True))
            likely = [(id, own.get(sheets[id].rank_of, rank)) for id, rank in own.items()]
            self._ranks[hero.type, hero.level] = likely
        return likely

    def _from_items(
        self, hero: HeroInfo, own: list[AbilitySlot], actives_too: bool
    ) -> list[AbilitySlot]:
        slots: list[AbilitySlot] = []
        for item in hero.items:
            sheet = self._rules.game.items.get(item)
            for id in () if sheet is None else sheet.skills:
                slot = self._slot(hero, id, 1)
                new = not _has(own, id) and not _has(slots, id)
                if slot is not None and new and (actives_too or slot.ability.passive):
                    slots.append(slot)
        return slots


def _rank_shown(abilities: tuple[Ability, ...], id: str) -> int:
    for ability in abilities:
        if id in (ability.id, ability.replaces):
            return ability.rank
    return 1


def _has(slots: list[AbilitySlot], id: str) -> bool:
    return any(slot.ability.id == id for slot in slots)
