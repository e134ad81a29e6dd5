"""What can be wrong with a description that has the right shape, whatever game it is of."""

from collections.abc import Collection

from gankai.errors import InputError, Problem
from gankai.game.check.flaws import Flaw, KeyPath, Reference, dangling, listed
from gankai.game.check.maps import MAX_WALL_POINTS, link_flaws, map_flaws, map_references
from gankai.game.check.references import reached_from, respelled, sheet_references
from gankai.game.check.rules import action_flaws, objective_flaws, recovery_flaws, victory_flaws
from gankai.game.check.sheets import (
    MAX_RECIPE_PARTS,
    recipe_flaws,
    resource_ids,
    sheet_flaws,
    summon_flaws,
    unit_flaws,
)
from gankai.game.description import Description
from gankai.game.remembering import once_a_game
from gankai.game.traits import STATUSES

__all__ = [
    "MAX_RECIPE_PARTS",
    "MAX_WALL_POINTS",
    "Flaw",
    "KeyPath",
    "Reference",
    "dangling",
    "link_flaws",
    "listed",
    "map_flaws",
    "map_references",
    "objective_flaws",
    "problems",
    "reached_from",
    "recipe_flaws",
    "require_sound",
    "resource_ids",
    "respelled",
    "sheet_flaws",
    "sheet_references",
    "summon_flaws",
    "unit_flaws",
]


def problems(description: Description) -> list[Flaw]:
    """Every dangling reference and impossible sheet, map or rule, by key path."""
    return list(_flaws(description))


@once_a_game
def _flaws(description: Description) -> list[Flaw]:
    heroes, skills, items = description.heroes, description.skills, description.items
    defined: dict[str, Collection[str]] = {
        "units": description.units,
        "skills": skills,
        "items": items,
        "statuses": STATUSES | description.statuses,
        "resources": dict.fromkeys(resource_ids(heroes)),
    }
    layout, units, statuses = description.map, description.units, description.statuses
    references = sheet_references(
        skills=skills, heroes=heroes, items=items, units=units, statuses=statuses
    )
    on_map = [
        *dangling(map_references(layout), defined),
        *map_flaws(layout),
        *objective_flaws(layout, units),
    ]
    return [
        *dangling(references, defined),
        *sheet_flaws(heroes, skills, items, statuses),
        *summon_flaws(skills, units),
        *unit_flaws("heroes", heroes),
        *unit_flaws("units", units),
        *recipe_flaws(items),
        *(Flaw(("map", *path), cause, fix) for path, cause, fix in on_map),
        *victory_flaws(description),
        *recovery_flaws(description),
        *action_flaws(description.actions),
    ]


def require_sound(description: Description) -> None:
    """Raises InputError with all its `problems`, any of which could crash or hang a bot."""
    if not isinstance(description, Description):
        given = type(description).__name__
        raise TypeError(f"a Description is needed, such as a game's describe() gives, not {given}")
    found = [
        Problem(cause, fix, "the game's description", ".".join(map(str, path)))
        for path, cause, fix in problems(description)
    ]
    if found:
        raise InputError(*found)
