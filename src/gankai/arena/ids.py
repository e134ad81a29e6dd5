"""The ids of the arena's units. They are fixed in advance, so that none gives away a secret."""

# mypyc: compile

from typing import Final

from gankai.game.terms import Team

MOST_HEROES: Final = 100
"""On one side."""
FIRST_POINT: Final = 300
FIRST_PICKUP: Final = 400
"""A pickup has the same id each time that it appears."""
FIRST_STRUCTURE: Final = 1000
FIRST_MONSTER: Final = 2000
"""A monster has the same id each time that it spawns."""
FIRST_MINION: Final = 10_000
FIRST_SUMMON: Final = 1_000_000_000


def hero_id(team: Team, index: int) -> int:
    """The id of the hero at this index in a team's line-up, counted from 0."""
    return index if team is Team.BLUE else MOST_HEROES + index
