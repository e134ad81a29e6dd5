"""A game's skills and statuses at any rank, each worked out once."""

# mypyc: compile

from typing import Final, final

from gankai.game.description import Description
from gankai.game.kits.specs import SkillSpec, StatusSpec
from gankai.game.trait_table import traits_of
from gankai.game.traits import STATUSES


@final
class SkillBook:
    """Looks skills and statuses up by id. The description must be sound. Keep the book."""

    def __init__(self, game: Description) -> None:
        self.game: Final = game
        self.traits: Final = traits_of(game)
        self._skills: Final[dict[tuple[str, int], SkillSpec]] = {}
        self._statuses: Final[dict[tuple[str, int], StatusSpec]] = {}

    def skill(self, id: str, rank: int) -> SkillSpec:
        """That skill at that rank."""
        spec = self._skills.get((id, rank))
        if spec is None:
            spec = self._skills[id, rank] = SkillSpec(id, self.game.skills[id], rank, self.traits)
        return spec

    def status(self, id: str, rank: int) -> StatusSpec:
        """That status, as a skill of that rank applies it."""
        spec = self._statuses.get((id, rank))
        if spec is None:
            sheet = self.game.statuses.get(id) or STATUSES[id]
            skills = [self.skill(skill, rank) for skill in sheet.skills]
            spec = self._statuses[id, rank] = StatusSpec(id, sheet, rank, self.traits, skills)
        return spec
