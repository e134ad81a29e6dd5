"""Short ways to write the tables of a kit, for the `bout` fixture.

In a bout every hero has 1000 health, 200 mana, 50 attack damage, a radius of 50, a speed of 350 and
no armour. Allies start at half health, and a pawn has 100. A cast lands in its own tick, of 0.1 s.
"""


def effect(kind, amount=None, duration=None, **keys):
    given = {"kind": kind, "amount": amount, "duration": duration, **keys}
    return {key: value for key, value in given.items() if value is not None}


def damage(amount=100, duration=None, **keys):
    return effect("damage", amount, duration, **keys)


def status(id, duration=None, amount=None, **keys):
    return effect("status", amount, duration, status=id, **keys)


def buff(stat, amount, duration=None, **keys):
    return effect("buff", amount, duration, stat=stat, **keys)


def cast(skill, **keys):
    return effect("cast", skill=skill, **keys)


def measured(**quantity):
    """Damage that is as large as the quantity."""
    return damage(0, scaling=[quantity])


def at_unit(*effects, **keys):
    return {"targeting": "unit", "range": 1000, "effects": effects, **keys}


def at_point(*effects, **keys):
    return {"targeting": "point", "range": 1000, "radius": 100, "effects": effects, **keys}


def line(*effects, **keys):
    return {"targeting": "direction", "range": 1000, "effects": effects, **keys}


def on_self(*effects, **keys):
    return {"targeting": "self", "effects": effects, **keys}


def passive(trigger, *effects, **keys):
    return {"targeting": "passive", "trigger": trigger, "effects": effects, **keys}


def kit(statuses=None, units=None, resources=None, stats=None, **skills):
    tables = {"statuses": statuses, "units": units, "resources": resources, "stats": stats}
    return {"skills": skills} | {name: table for name, table in tables.items() if table}


def wearing(duration=5, statuses=None, **sheet):
    """A status `it`, which `wear` puts on its caster and `hex` on an enemy."""
    return {
        "statuses": {"it": sheet, **(statuses or {})},
        "wear": on_self(status("it", duration, on="self")),
        "hex": at_unit(status("it", duration)),
    }


ROW = [(200, 0), (400, 0), (600, 0)]
DOG = {
    "kind": "summon",
    "sight": 600,
    "stats": {
        "health": 100,
        "attack_damage": 10,
        "attack_speed": 1,
        "attack_range": 100,
        "move_speed": 400,
    },
}


def calling(unit=None, amount=None, duration=10, **keys):
    """A skill `call` that summons a `dog`, or a unit changed from that, at a point."""
    summon = effect("summon", amount, duration, on="self", unit="dog", **keys)
    return {"units": {"dog": DOG | (unit or {})}, "call": at_point(summon, radius=0)}
