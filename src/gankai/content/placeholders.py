"""Placeholders for broken sheets, so that the builds and trees that name them still get checked."""

from collections.abc import Mapping

from msgspec.structs import replace

from gankai.documents import fold
from gankai.game import HeroSheet, ItemSheet, ResourceSheet, SkillSheet, Targeting
from gankai.game.check import MAX_RECIPE_PARTS

SKILL = SkillSheet(targeting=Targeting.SELF)


def hero(data: object) -> HeroSheet:
    """A hero with only the skills and the resources that its broken sheet lists."""
    listed = data.get("resources") if isinstance(data, dict) else None
    resources = dict.fromkeys(listed if isinstance(listed, dict) else (), ResourceSheet())
    return HeroSheet(skills=_names(data, "skills"), resources=resources)


def item(data: object) -> ItemSheet:
    """A free item with only the parts and skills that its broken sheet lists."""
    return ItemSheet(price=0.0, parts=_names(data, "parts"), skills=_names(data, "skills"))


def with_sound_recipes(items: Mapping[str, ItemSheet]) -> dict[str, ItemSheet]:
    """The items, less each part that is unknown, closes a cycle or makes a recipe too large."""
    sizes: dict[str, int] = {}
    sound = dict(items)
    for root in items:
        stack = {} if root in sizes else {root: iter(items[root].parts)}
        while stack:
            id = next(reversed(stack))
            part = next(stack[id], None)
            if part is None:
                del stack[id]
                parts = tuple(part for part in items[id].parts if part in sizes)
                size = sum(1 + sizes[part] for part in parts)
                parts, sizes[id] = (parts, size) if size <= MAX_RECIPE_PARTS else ((), 0)
                sound[id] = replace(items[id], parts=parts)
            elif part in items and part not in sizes and part not in stack:
                stack[part] = iter(items[part].parts)
    return sound


def borrowers(data: object) -> set[str]:
    """The skills that a broken skill, status or unit casts or gives."""
    effects = data.get("effects") if isinstance(data, dict) else None
    cast = (
        [it.get("skill") for it in effects if isinstance(it, dict)]
        if isinstance(effects, list)
        else []
    )
    return {id for id in cast if isinstance(id, str)} | set(_names(data, "skills"))


def _names(data: object, key: str) -> tuple[str, ...]:
    for written, value in data.items() if isinstance(data, dict) else ():
        is_list = isinstance(value, list) and all(isinstance(name, str) for name in value)
        if fold(written) == key and is_list:
            return tuple(value)
    return ()
