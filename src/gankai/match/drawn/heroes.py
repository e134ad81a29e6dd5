"""A drawn game's heroes and their skills, as the tables of a pack."""

from random import Random
from typing import Any

from gankai.game import DamageType, Purpose, Role, Trigger

Table = dict[str, Any]

_BUFFS = {
    "attack_damage": 30,
    "armour": 40,
    "attack_haste": 0.5,
    "move_haste": 0.3,
    "attack_range": 150,
    "life_steal": 0.2,
    "health": 250,
}
"""A usual amount of each."""
_TRIGGERS = (
    Trigger.ATTACK,
    Trigger.SKILL_HIT,
    Trigger.CAST,
    Trigger.ATTACKED,
    Trigger.LOW_HEALTH,
    Trigger.TAKEDOWN,
)
"""The simple ones. One more here would change the game that each seed names."""


def draw_heroes(count: int, rng: Random) -> Table:
    """The tables `heroes` and `skills`."""
    skills: Table = {}
    # Games differ in how long a fight takes, and a short match needs quick ones to be won.
    health, damage = rng.choice([0.6, 0.8, 1.0]), rng.choice([1.0, 1.5, 2.0])
    ids = [f"hero_{n}" for n in range(1, count + 1)]
    heroes = {id: _hero(id, health, damage, skills, rng) for id in ids}
    return {"heroes": heroes, "skills": skills}


def _jittered(usual: float, rng: Random) -> float:
    return round(usual * rng.uniform(0.5, 1.6), 2)


def _hero(id: str, health: float, damage: float, skills: Table, rng: Random) -> Table:
    """`health` and `damage` multiply the usual amounts. Its skills are added to `skills`."""
    own = {f"{id}_{n}": _skill(rng) for n in range(rng.randint(0, 6))}
    skills.update(own)
    ranged, mana = rng.random() < 0.5, rng.choice([0, 300, 300, 300])
    for skill in own.values():
        if mana and skill["targeting"] != "passive":
            skill["cost"] = _jittered(50, rng)
    usual = {"health": 750, "mana": mana, "health_regen": 2, "mana_regen": 1.6, "armour": 30}
    usual |= {"attack_damage": 62, "attack_speed": 0.8, "attack_range": 500 if ranged else 150}
    growth = {"health": 190, "mana": mana / 10, "attack_damage": 4, "armour": 3}
    for stats in (usual, growth):
        stats["health"] *= health
        stats["attack_damage"] *= damage
    return {
        "role": rng.choice(list(Role)).value,
        "skills": list(own),
        "radius": rng.randint(35, 60),
        "sight": rng.randint(1000, 1500),
        "windup": _jittered(0.2, rng),
        "projectile_speed": _jittered(1800, rng) if ranged else 0,
        "stats": {name: _jittered(value, rng) for name, value in usual.items()}
        | {"move_speed": rng.randint(280, 430)},
        "growth": {name: _jittered(value, rng) for name, value in growth.items()},
    }


def _skill(rng: Random) -> Table:
    targeting = rng.choice(["passive", "self", "unit", "point", "direction"])
    if targeting == "passive":
        trigger = rng.choice(_TRIGGERS)
        threshold = {"threshold": 0.3} if trigger is Trigger.LOW_HEALTH else {}
        passive = {"trigger": trigger.value, "every": rng.randint(1, 3), "cooldown": 6}
        return {
            "targeting": targeting,
            **passive,
            **threshold,
            "effects": [_helpful_effect("self", rng)],
        }
    helps, ultimate = rng.random() < 0.25, rng.random() < 0.2
    effects = [
        _helpful_effect("hit", rng) if helps else _harmful_effect(rng)
        for _ in range(rng.randint(0, 3))
    ]
    skill: Table = {
        "targeting": targeting,
        "hits": "allies" if helps else rng.choice(["enemies", "enemy_heroes"]),
        "radius": rng.choice([0, 200]) if targeting == "unit" else _jittered(200, rng),
        "cast_time": rng.choice([0, 0.1, 0.3, 1]),
        "cooldown": _jittered(45 if ultimate else 9, rng),
        "levels": rng.choice([[], [4, 8, 12] if ultimate else [1, 3, 5, 7]]),
        "ultimate": ultimate,
        "effects": effects + ([_helpful_effect("self", rng)] if rng.random() < 0.2 else []),
    }
    if not effects:
        skill["purposes"] = [rng.choice(list(Purpose)).value]
    if targeting != "self":
        skill["range"] = _jittered(600, rng)
        skill |= rng.choice([{}, {"projectile_speed": 1500}, {"dash_speed": 1400}])
    if targeting == "point" and "dash_speed" not in skill:
        skill["delay"] = rng.choice([0, 0.5, 1.5])
    if targeting == "direction":
        skill["pierces"] = rng.random() < 0.5
    return skill


def _harmful_effect(rng: Random) -> Table:
    damage = {"kind": "damage", "damage_type": rng.choice(list(DamageType)).value}
    effects: list[Table] = [
        damage | {"amount": _jittered(130, rng), "attack_ratio": _jittered(0.6, rng)},
        damage | {"amount": _jittered(130, rng), "power_ratio": _jittered(0.7, rng)},
        damage | {"amount": _jittered(200, rng), "duration": _jittered(4, rng)},
        damage | {"missing_health_ratio": _jittered(0.2, rng)},
        {"kind": rng.choice(["stun", "root", "silence"]), "duration": _jittered(1, rng)},
        {"kind": "slow", "amount": _jittered(0.4, rng), "duration": _jittered(2, rng)},
        {"kind": "push", "amount": rng.choice([-400, 300])},
    ]
    return rng.choice(effects)


def _helpful_effect(on: str, rng: Random) -> Table:
    stat = rng.choice(list(_BUFFS))
    effects: list[Table] = [
        {"kind": "heal", "amount": _jittered(90, rng), "duration": rng.choice([0, 4])},
        {"kind": "shield", "amount": _jittered(120, rng), "duration": _jittered(3, rng)},
        {"kind": "buff", "stat": stat, "amount": _jittered(_BUFFS[stat], rng), "duration": 4},
        {"kind": rng.choice(["mana", "refresh"]), "amount": _jittered(2, rng)},
    ]
    return rng.choice(effects) | {"on": on}
