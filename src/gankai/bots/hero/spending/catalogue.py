"""The shop's items, read into what a plan asks about them."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.game_info import GameInfo
from gankai.game.sheets import ItemSheet
from gankai.game.terms import Trigger


@final
class ShopItem:
    """One item of the shop."""

    def __init__(self, id: str, index: int, sheet: ItemSheet, rules: GameInfo) -> None:
        self.id: Final = id
        self.index: Final = index
        """Its place in the catalogue."""
        self.price: Final[float] = sheet.price
        self.stats: Final = sheet.stats
        self.consumable: Final[bool] = sheet.consumable
        self.is_boots: Final[bool] = sheet.stats.move_speed > 0
        self.skills: Final = list(sheet.skills)
        self.parts: Final[list[ShopItem]] = []
        self.slots: Final[list[AbilitySlot]] = []
        """Its actives, and the passives that something sets off."""
        self.buffs: Final[list[EffectInfo]] = []
        """The effects that last for as long as it is held."""
        for skill in sheet.skills:
            ability = rules.ability(skill, 1)
            if ability is None:
                continue
            if ability.passive and ability.trigger is Trigger.ALWAYS:
                self.buffs.extend(ability.on_enemy + ability.on_friend)
            else:
                self.slots.append(AbilitySlot(ability, 0.0))

    def overlaps(self, other: "ShopItem") -> bool:
        """Whether both give something that counts only once: an ability, or the speed of boots."""
        if self.is_boots and other.is_boots:
            return True
        for skill in self.skills:
            if skill in other.skills:
                return True
        return False

    def components(self) -> list["ShopItem"]:
        """Its parts, their parts and so on, each once, and the dearest first."""
        found = list(self.parts)
        at = 0
        while at < len(found):
            for part in found[at].parts:
                if part not in found:
                    found.append(part)
            at += 1
        return sorted(dict.fromkeys(found), key=_dearest)


def _dearest(item: ShopItem) -> float:
    return -item.price


def read_catalogue(rules: GameInfo) -> dict[str, ShopItem]:
    """Every item of the game, by id."""
    sheets = rules.game.items
    items = {id: ShopItem(id, at, sheets[id], rules) for at, id in enumerate(sheets)}
    for id, item in items.items():
        item.parts.extend([items[part] for part in sheets[id].parts])
    return items


def parts_used(item: ShopItem, held: list[ShopItem]) -> list[int]:
    """The places in `held` of what buying the item would use up, as `quote` has it."""
    used: list[int] = []
    wanted = item.parts if held else []
    while wanted:
        deeper: list[ShopItem] = []
        for part in wanted:
            at = 0
            while at < len(held) and (held[at] is not part or at in used):
                at += 1
            if at < len(held):
                used.append(at)
            else:
                deeper.extend(part.parts)
        wanted = deeper
    return used
