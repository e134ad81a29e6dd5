"""Heroes and maps drawn by lot, which nobody has written a tree, a build or a parameter for."""

from pathlib import Path
from random import Random
from typing import Any

from gankai.documents.writing import toml_text
from gankai.game import DamageType, Purpose, Role, Trigger

Table = dict[str, Any]

MAP = "invented"
HEROES = 8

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

_TOWERS = ("base_tower", "inner_tower", "outer_tower")
_MONSTERS = ("mosshog", "prowler", "emberback")


def write_pack(folder: Path, dice: Random) -> None:
    skills: Table = {}
    heroes = {f"invented_{n}": _hero(f"invented_{n}", skills, dice) for n in range(HEROES)}
    files = {"heroes.toml": {"heroes": heroes, "skills": skills}, f"maps/{MAP}.toml": _map(dice)}
    (folder / "maps").mkdir()
    for name, data in files.items():
        (folder / name).write_text(toml_text({"version": 1, **data}), encoding="utf-8")


def _about(usual: float, dice: Random) -> float:
    return round(usual * dice.uniform(0.5, 1.6), 2)


def _hero(id: str, skills: Table, dice: Random) -> Table:
    own = {f"{id}_{n}": _skill(dice) for n in range(dice.randint(0, 6))}
    skills.update(own)
    ranged, mana = dice.random() < 0.5, dice.choice([0, 300, 300, 300])
    for skill in own.values():
        if mana and skill["targeting"] != "passive":
            skill["cost"] = _about(50, dice)
    usual = {"health": 750, "mana": mana, "health_regen": 2, "mana_regen": 1.6, "armour": 30}
    usual |= {"attack_damage": 62, "attack_speed": 0.8, "attack_range": 500 if ranged else 150}
    growth = {"health": 190, "mana": mana / 10, "attack_damage": 4, "armour": 3}
    return {
        "role": dice.choice(list(Role)).value,
        "skills": list(own),
        "radius": dice.randint(35, 60),
        "sight": dice.randint(1000, 1500),
        "windup": _about(0.2, dice),
        "projectile_speed": _about(1800, dice) if ranged else 0,
        "stats": {name: _about(value, dice) for name, value in usual.items()}
        | {"move_speed": dice.randint(280, 430)},
        "growth": {name: _about(value, dice) for name, value in growth.items()},
    }


def _skill(dice: Random) -> Table:
    targeting = dice.choice(["passive", "self", "unit", "point", "direction"])
    if targeting == "passive":
        trigger = dice.choice([one for one in Trigger if one is not Trigger.ALWAYS])
        threshold = {"threshold": 0.3} if trigger is Trigger.LOW_HEALTH else {}
        passive = {"trigger": trigger.value, "every": dice.randint(1, 3), "cooldown": 6}
        return {"targeting": targeting, **passive, **threshold, "effects": [_boon("self", dice)]}
    helps, ultimate = dice.random() < 0.25, dice.random() < 0.2
    effects = [_boon("hit", dice) if helps else _harm(dice) for _ in range(dice.randint(0, 3))]
    skill: Table = {
        "targeting": targeting,
        "hits": "allies" if helps else dice.choice(["enemies", "enemy_heroes"]),
        "radius": dice.choice([0, 200]) if targeting == "unit" else _about(200, dice),
        "cast_time": dice.choice([0, 0.1, 0.3, 1]),
        "cooldown": _about(45 if ultimate else 9, dice),
        "levels": dice.choice([[], [4, 8, 12] if ultimate else [1, 3, 5, 7]]),
        "ultimate": ultimate,
        "effects": effects + ([_boon("self", dice)] if dice.random() < 0.2 else []),
    }
    if not effects:
        skill["purposes"] = [dice.choice(list(Purpose)).value]
    if targeting != "self":
        skill["range"] = _about(600, dice)
        skill |= dice.choice([{}, {"projectile_speed": 1500}, {"dash_speed": 1400}])
    if targeting == "point" and "dash_speed" not in skill:
        skill["delay"] = dice.choice([0, 0.5, 1.5])
    if targeting == "direction":
        skill["pierces"] = dice.random() < 0.5
    return skill


def _harm(dice: Random) -> Table:
    damage = {"kind": "damage", "damage_type": dice.choice(list(DamageType)).value}
    harms: list[Table] = [
        damage | {"amount": _about(130, dice), "attack_ratio": _about(0.6, dice)},
        damage | {"amount": _about(130, dice), "power_ratio": _about(0.7, dice)},
        damage | {"amount": _about(200, dice), "duration": _about(4, dice)},
        damage | {"missing_health_ratio": _about(0.2, dice)},
        {"kind": dice.choice(["stun", "root", "silence"]), "duration": _about(1, dice)},
        {"kind": "slow", "amount": _about(0.4, dice), "duration": _about(2, dice)},
        {"kind": "push", "amount": dice.choice([-400, 300])},
    ]
    return dice.choice(harms)


def _boon(on: str, dice: Random) -> Table:
    stat = dice.choice(list(_BUFFS))
    boons: list[Table] = [
        {"kind": "heal", "amount": _about(90, dice), "duration": dice.choice([0, 4])},
        {"kind": "shield", "amount": _about(120, dice), "duration": _about(3, dice)},
        {"kind": "buff", "stat": stat, "amount": _about(_BUFFS[stat], dice), "duration": 4},
        {"kind": dice.choice(["mana", "refresh"]), "amount": _about(2, dice)},
    ]
    return dice.choice(boons) | {"on": on}


def _map(dice: Random) -> Table:
    """Blue's half of a square, with any of three lanes, and a jungle on each side of the middle."""
    half = dice.randint(3200, 5200)
    core, edge = 1200 - half, 700 - half
    routes = {
        "top": [(core, core), (edge, core + 800), (edge, -edge)],
        "mid": [(core, core), (0, 0)],
        "bottom": [(core, core), (core + 800, edge), (-edge, edge)],
    }
    lanes = dice.choice([["mid"], ["top"], ["top", "bottom"], ["mid", "bottom"], list(routes)])
    structures: list[Table] = [{"kind": "core", "team": "blue", "unit": "core", "at": (core, core)}]
    for lane in lanes:
        (x, y), (to_x, to_y) = routes[lane][-2:]
        for rank, unit in enumerate(_TOWERS[: dice.randint(0, 2 if lane == "mid" else 3)]):
            along = 0.3 + 0.35 * rank if lane == "mid" else 0.1 + 0.28 * rank
            at = round(x + (to_x - x) * along) - 100, round(y + (to_y - y) * along) + 100
            structures.append(
                {"kind": "tower", "team": "blue", "unit": unit, "lane": lane, "at": at}
            )
    walls: list[Table] = []
    brush: list[Table] = []
    camps: list[Table] = []
    for side in (1, -1):
        x, y = round(-0.5 * half), round(0.1 * half)
        if dice.random() < 0.7:
            ends = [(x + dice.randint(-300, 300), y - 450), (x + 450, y + dice.randint(-200, 100))]
            walls.append({"radius": dice.randint(60, 180), "points": [p[::side] for p in ends]})
        if dice.random() < 0.7:
            brush.append({"radius": 150, "points": [(round(-0.2 * half), 150)[::side]]})
        if dice.random() < 0.7:
            monsters = [dice.choice(_MONSTERS) for _ in range(dice.randint(1, 3))]
            den = (x - 250, y + 350)[::side]
            camps.append({"name": f"den {side}", "at": den, "monsters": monsters, "respawn": 70})
    if dice.random() < 0.5:
        pit = round(-0.45 * half), round(0.45 * half)
        camps.append({"name": "pit", "at": pit, "monsters": ["wyrm"], "respawn": 180, "epic": True})
    return {
        "mirror": True,
        "team_size": dice.randint(1, 6),
        "bounds": (-half, -half, half, half),
        "fountains": [{"team": "blue", "at": (400 - half, 400 - half), "radius": 400}],
        "lanes": [{"name": lane, "points": routes[lane]} for lane in lanes],
        "structures": structures,
        "walls": walls,
        "brush": brush,
        "camps": camps,
    }
