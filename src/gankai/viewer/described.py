"""A game's description as a page gets it: with defaults, traits and tooltips spelled out.

So the page needs no copy of any of them. `web/game/types.js` has the shape.
"""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct, structs

from gankai.game import Description, Effect, EffectKind, SkillSheet, Stat, Stats, Trait
from gankai.game.kits.specs import lasts
from gankai.game.tooltips import Paragraph, TooltipWriter
from gankai.game.tooltips.words import by_rank, stat_name, stat_unit
from gankai.game.trait_table import mask_of, traits_of
from gankai.game.traits import STATUSES

_SKILL_KEYS = """targeting name hits hits_structures projectile_speed dash_speed cost cooldown
levels ultimate resource charges duration interval channel toggle drift trap wall angle inner_radius
end_radius across scatter shots spread returns bounce_range cast_time
delay offset min_range ends_at_aim""".split()  # noqa: SIM905
"""Those that a page reads. The rest of a sheet is in its tooltip."""
_RANKED_KEYS = ("range", "radius", "leash")
_MAX_EFFECTS = 64
"""Of one skill, with those that it brings, from which a page chooses its icon and colour."""
_MASKS = {trait: mask_of([trait]) for trait in Trait}


def spelled_out(value: object) -> object:
    """Plain data for a page, in which a Struct has all of its fields."""
    if isinstance(value, Description):
        return _description(value)
    if isinstance(value, Stats):
        return {stat: amount for stat, amount in structs.asdict(value).items() if amount}
    if isinstance(value, Struct):
        value = structs.asdict(value)
    if isinstance(value, dict):
        return {key: spelled_out(entry) for key, entry in value.items()}
    return [spelled_out(it) for it in value] if isinstance(value, list | tuple) else value


def _description(game: Description) -> object:
    writer, traits = TooltipWriter(game), traits_of(game)
    paragraphs: dict[Paragraph, int] = {}

    def numbered(tooltip: list[Paragraph]) -> list[int]:
        return [paragraphs.setdefault(paragraph, len(paragraphs)) for paragraph in tooltip]

    def skill(id: str, sheet: SkillSheet) -> dict[str, object]:
        done = islice(_brought(game, sheet), _MAX_EFFECTS)
        rows = dict.fromkeys((it.kind, it.damage_type, traits.effect(it).mask) for it in done)
        effects = [
            {
                "kind": kind,
                "damage_type": damage_type,
                "traits": [trait for trait, bit in _MASKS.items() if mask & bit],
            }
            for kind, damage_type, mask in rows
        ]
        return (
            {key: getattr(sheet, key) for key in _SKILL_KEYS}
            | {key: by_rank(sheet, key) for key in _RANKED_KEYS}
            | {"effects": effects, "lasts": lasts(sheet), "tooltip": numbered(writer.skill(id))}
            | {"starts_channel": any(it.channel for it in (sheet, *_casts(game, sheet)))}
        )

    skills = {id: skill(id, sheet) for id, sheet in game.skills.items()}
    statuses = {
        id: {key: getattr(sheet, key) for key in ("traits", "name", "look", "colour", "stacks")}
        | {"is_kind": traits.statuses[id].kind.value == id, "tooltip": numbered(writer.status(id))}
        for id, sheet in (STATUSES | game.statuses).items()
    }
    stats = {stat.value: (stat_name(stat), stat_unit(stat)) for stat in Stat}
    added = {"skills": skills, "statuses": statuses, "stat_words": stats}
    return spelled_out(structs.asdict(game) | added | {"paragraphs": list(paragraphs)})


def _casts(game: Description, sheet: SkillSheet) -> list[SkillSheet]:
    ids = (effect.skill for effect in sheet.effects if effect.kind is EffectKind.CAST)
    return [game.skills[id] for id in ids if id in game.skills]


def _brought(game: Description, sheet: SkillSheet) -> Iterator[Effect]:
    """Its own effects, then those of the skills that it casts and the statuses that it applies."""
    yield from sheet.effects
    for other in _casts(game, sheet):
        yield from other.effects
    for effect in sheet.effects:
        if effect.kind is EffectKind.STATUS and effect.status in game.statuses:
            yield from game.statuses[effect.status].effects
