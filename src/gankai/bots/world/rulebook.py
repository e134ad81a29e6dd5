"""A game's sheets in bot units and in compiled form. Both teams of every match share one."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.abilities import AbilityInfo
from gankai.bots.world.kits.links import is_composed
from gankai.bots.world.opaque import fill_in_opaque
from gankai.bots.world.scale import in_bot_units
from gankai.bots.world.typical import TypicalUse
from gankai.game.description import Description
from gankai.game.kits.book import SkillBook
from gankai.game.remembering import once_a_game

_MOST_RANKS: Final = 64


@final
class Rulebook:
    """Holds nothing of a match. Get it from `rulebook_for`."""

    def __init__(self, description: Description) -> None:
        self.game: Final = in_bot_units(description)
        self.book: Final = SkillBook(self.game)
        self._abilities: Final[dict[tuple[str, int], AbilityInfo]] = {}

    def ability(self, id: str, rank: int) -> AbilityInfo | None:
        """That ability at that rank, or None if the description has no such sheet."""
        ability = self._abilities.get((id, rank))
        if ability is None:
            sheet = self.game.skills.get(id)
            if sheet is None:
                return None
            typical = None
            if is_composed(self.book, sheet):
                level = max(1, min(rank, _MOST_RANKS))
                typical = TypicalUse(self.book, self.book.skill(id, level))
            else:
                listed = [len(sheet.levels), len(sheet.cost), len(sheet.cooldown), 1]
                most = max(listed + [len(effect.amount) for effect in sheet.effects])
                level = max(1, min(rank, most))
            ability = AbilityInfo(id, fill_in_opaque(sheet), level, self.book.traits, typical)
            items = self.game.items.values()
            ability.is_consumed = any(item.consumable and id in item.skills for item in items)
            if rank <= _MOST_RANKS:
                self._abilities[id, rank] = ability
        return ability


rulebook_for: Final = once_a_game(Rulebook)
