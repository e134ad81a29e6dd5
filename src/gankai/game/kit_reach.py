"""The skills that come with a skill: those that it casts, or its statuses and summons give."""

from collections.abc import Iterable

from gankai.game.description import Description
from gankai.game.terms import EffectKind


def skills_with(game: Description, ids: Iterable[str]) -> list[str]:
    """Those of these skills that the game has, and all that they bring along, each once."""
    found = [id for id in dict.fromkeys(ids) if id in game.skills]
    seen = set(found)
    for id in found:
        for effect in game.skills[id].effects:
            brought = [effect.skill] if effect.kind in (EffectKind.CAST, EffectKind.PUSH) else []
            status, unit = game.statuses.get(effect.status), game.units.get(effect.unit)
            if status is not None and effect.kind is not EffectKind.REMOVE:
                brought += [*status.skills, *status.replaces.values()]
            for other in [*brought, *(unit.skills if unit else ())]:
                if other in game.skills and other not in seen:
                    seen.add(other)
                    found.append(other)
    return found
