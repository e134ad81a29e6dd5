"""What can be wrong with a description that has the right shape, whatever game it is of."""

from gankai.errors import InputError, Problem
from gankai.game.check.flaws import Flaw, KeyPath, Reference, dangling, listed
from gankai.game.check.maps import MAX_WALL_POINTS, link_flaws, map_flaws, map_references
from gankai.game.check.rules import action_flaws, objective_flaws, recovery_flaws, victory_flaws
from gankai.game.check.sheets import (
    MAX_RECIPE_PARTS,
    recipe_flaws,
    sheet_flaws,
    sheet_references,
    unit_flaws,
    unit_references,
)
from gankai.game.description import Description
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
    "recipe_flaws",
    "require_sound",
    "sheet_flaws",
    "sheet_references",
    "unit_flaws",
    "unit_references",
]


def problems(description: Description) -> list[Flaw]:
    """Every dangling reference and impossible sheet, map or rule, by key path."""
    heroes, skills, items = description.heroes, description.skills, description.items
    defined = {"units": description.units.keys(), "skills": skills.keys(), "items": items.keys()}
    defined["statuses"] = (STATUSES | description.statuses).keys()
    layout, units = description.map, description.units
    on_map = [
        *dangling(map_references(layout), defined),
        *map_flaws(layout),
        *objective_flaws(layout, units),
    ]
    return [
        *dangling(sheet_references(heroes, skills, items), defined),
        *sheet_flaws(heroes, skills, items, description.statuses),
        *dangling(unit_references(units), defined),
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
