"""Kits drawn from all the parts that they can be composed of, as the tables of a pack."""

from random import Random
from typing import NamedTuple

from gankai.game import Trait, Trigger
from gankai.game.trait_table import EFFECTS_ONLY, HAS_AMOUNT, mask_of
from gankai.match.drawn.heroes import Table, draw_heroes
from gankai.match.drawn.kit_draft import KitDraft
from gankai.match.drawn.kit_effects import draw_status_effect
from gankai.match.drawn.kit_skills import (
    OF_A_STATUS,
    OF_ANY_UNIT,
    draw_active,
    draw_follow_up,
    draw_passive,
)

_ROOM = 3
"""How many statuses, summons and follow-ups one of a hero's skills may bring along."""
_TRAITS = [trait for trait in Trait if not mask_of([trait]) & EFFECTS_ONLY]
_AMOUNTS = {Trait.DAMAGES: 40.0, Trait.HEALS: 40.0, Trait.RESTORES_MANA: 20.0, Trait.SLOWS: 0.3}
"""A usual amount for a status with that trait."""


class DrawnKit(NamedTuple):
    """A hero's `skills` and `resources`, and the `tables` of a pack that they need."""

    skills: list[str]
    resources: Table
    tables: Table
    """`skills`, `statuses` and `units`."""


def draw_skill(rng: Random, prefix: str = "kit", ranks: int = 1, has_mana: bool = True) -> DrawnKit:
    """A kit of one skill to cast. With one rank, it needs no learning."""
    draft = KitDraft(rng, prefix, has_mana)
    return _kit(draft, [_own_skill(draft, list(range(1, ranks + 1)) if ranks > 1 else [])])


def draw_kit(rng: Random, prefix: str = "kit", has_mana: bool = True) -> DrawnKit:
    """A whole kit: two or three skills to cast, an ultimate, and one or two passives."""
    draft = KitDraft(rng, prefix, has_mana)
    ids = [_own_skill(draft, rng.choice([[], [1, 3, 5, 7]])) for _ in range(rng.randint(2, 3))]
    ids.append(_own_skill(draft, [4, 8, 12], ultimate=True))
    for _ in range(rng.randint(1, 2)):
        trigger = rng.choice([Trigger.ALWAYS, Trigger.AURA, *OF_ANY_UNIT])
        ids.append(_own_skill(draft, rng.choice([[], [2, 6]]), trigger))
        if draft.skills[ids[-1]]["levels"] and draft.chance(0.3):
            draft.skills[ids[-1]] |= {"levels": [], "rank_of": ids[0]}
    return _kit(draft, ids)


def draw_composed_heroes(count: int, rng: Random) -> Table:
    """The tables `heroes`, `skills`, `statuses` and `units`, for heroes with whole kits."""
    tables: Table = {"heroes": draw_heroes(count, rng)["heroes"]}
    for id, hero in tables["heroes"].items():
        kit = draw_kit(rng, id, has_mana=hero["stats"]["mana"] > 0)
        hero |= {"skills": kit.skills, "resources": kit.resources}
        for name, sheets in kit.tables.items():
            tables.setdefault(name, {}).update(sheets)
    return tables


def _kit(draft: KitDraft, ids: list[str]) -> DrawnKit:
    for skill in draft.skills.values():
        for effect in skill["effects"]:
            _fit_to_status(draft, effect)
    tables = {"skills": draft.skills, "statuses": draft.statuses, "units": draft.units}
    return DrawnKit(ids, draft.resources, tables)


def _fit_to_status(draft: KitDraft, effect: Table) -> None:
    """Gives an effect the amount and duration that its status needs, which was drawn after it."""
    status = draft.statuses.get(effect.get("status", "")) if effect["kind"] == "status" else None
    if status and any(held["kind"] == "shield" for held in status.get("effects", ())):
        effect.setdefault("duration", [3.0])
    for trait in map(Trait, status["traits"] if status else ()):
        if trait is Trait.CHANGES_STAT:
            effect |= {"stat": "armour", "amount": [draft.near(15)]}
        elif trait in _AMOUNTS:
            effect["amount"] = [draft.near(_AMOUNTS[trait])]
            effect.pop("scaling", None)


def _own_skill(
    draft: KitDraft, levels: list[int], trigger: Trigger | None = None, ultimate: bool = False
) -> str:
    """Draws one of the hero's skills, and all that it names. With a trigger it is a passive."""
    id = draft.new_id("skill")
    draft.room, draft.ranks = _ROOM, max(1, len(levels))
    if trigger is None:
        draft.skills[id] = draw_active(draft, 40 if ultimate else 9) | {"ultimate": ultimate}
        draft.actives.append(id)
    else:
        draft.skills[id] = draw_passive(draft, trigger)
    draft.skills[id]["levels"] = levels
    while draft.wanted:
        part, name = draft.wanted.pop(0)
        if part == "cast":
            draft.skills[name] = draw_follow_up(draft)
        elif part == "status":
            draft.statuses[name] = _status(draft)
        else:
            draft.units[name] = _summon(draft)
    return id


def _added(draft: KitDraft, skill: Table) -> str:
    id = draft.new_id("given")
    draft.skills[id] = skill
    return id


def _status(draft: KitDraft) -> Table:
    rng = draft.rng
    stacks = rng.choice([1, 1, 3, 5])
    traits = rng.sample(_TRAITS, rng.choice([0, 1, 1, 2]))
    if sum(bool(mask_of([trait]) & HAS_AMOUNT) for trait in traits) > 1:
        traits.pop()
    effects = [draw_status_effect(draft, 1 / stacks) for _ in range(rng.randint(0, 2))]
    status: Table = {"stacks": stacks, "effects": effects, "skills": []}
    if draft.chance(0.55):
        triggers = [Trigger.ATTACK, *OF_A_STATUS] if draft.chance(0.5) else OF_ANY_UNIT
        status["skills"].append(_added(draft, draw_passive(draft, rng.choice(triggers))))
    if draft.actives and draft.chance(0.25):
        status["replaces"] = {draft.actives[-1]: _added(draft, draw_active(draft, 2))}
    elif draft.chance(0.1):
        status["skills"].append(_added(draft, draw_active(draft, 2)))
    if (status["skills"] or "replaces" in status) and draft.chance(0.4):
        traits.append(Trait.ENDS_ON_USE)
    status["traits"] = [trait.value for trait in dict.fromkeys(traits)]
    looks = {"name": "Marked", "look": "stars", "colour": f"#{rng.getrandbits(24):06x}"}
    return status | draft.some(0.5, **looks)


def _summon(draft: KitDraft) -> Table:
    unit: Table = {"kind": "ward" if draft.chance(0.25) else "summon", "radius": 30, "sight": 800}
    stats = {"health": draft.near(250)}
    if draft.chance(0.8):
        reach = draft.rng.choice([120, 500])
        stats |= {"attack_damage": draft.near(22), "attack_speed": 1, "attack_range": reach}
        unit |= {"windup": 0.2, "projectile_speed": 1500 * (reach > 120)}
    if unit["kind"] == "summon":
        stats |= draft.some(0.8, move_speed=draft.near(350))
        unit |= draft.some(0.6, commanded=True)
    if draft.chance(0.5):
        triggers = [Trigger.ATTACK, Trigger.AURA, Trigger.DEATH, draft.rng.choice(OF_ANY_UNIT)]
        unit["skills"] = [_added(draft, draw_passive(draft, draft.rng.choice(triggers)))]
    return unit | {"stats": stats, "growth": {"health": 60}, "gold": 15}
