"""Who gets a kill. No rule here looks at a side, or at the order in which blows were dealt."""

# mypyc: compile

from gankai.arena.body import BLUE, Body
from gankai.arena.hero import Hero
from gankai.arena.pending import Blow
from gankai.arena.world import World
from gankai.game.terms import INSTANT


def killer_of(world: World, victim: Body, blows: list[Blow]) -> Body | None:
    """The best of the blows that killed it: a hero's before any other, then the hardest.

    A hero that something else finishes off goes to the enemy hero who last hurt it. When the two
    sides tie for a monster, the nearer hero has it, and a dead heat pays nobody.
    """
    blue: Blow | None = None
    other: Blow | None = None
    for blow in blows:
        source = blow.source
        if blow.target is not victim or source is None or source.side == victim.side:
            continue
        if source.side == BLUE:
            if _beats(blow, blue):
                blue = blow
        elif _beats(blow, other):
            other = blow
    killer: Body | None = None
    if blue is not None and _beats(blue, other):
        killer = blue.source
    elif other is not None and _beats(other, blue):
        killer = other.source

    hero = victim.hero
    if hero is not None and (killer is None or killer.hero is None):
        latest = _credit_starts(world)
        for id, time in hero.hurt_by.items():
            if time > latest:
                latest = time
                killer = world.by_id[id]
    return killer


def assisters_of(world: World, victim: Hero, killer: Hero) -> list[Hero]:
    """The killer's allies who lately hurt the victim, or helped somebody who did."""
    since = _credit_starts(world)
    team = world.side(killer.body.side).heroes
    involved: set[int] = set()
    for hero in team:
        if victim.hurt_by.get(hero.body.id, since) > since:
            involved.add(hero.body.id)
            involved.update([id for id, time in hero.helped_by.items() if time > since])
    return [hero for hero in team if hero is not killer and hero.body.id in involved]


def _credit_starts(world: World) -> float:
    return world.now - world.rules.combat.credit_time - INSTANT


def _beats(blow: Blow, rival: Blow | None) -> bool:
    if blow.amount <= 0.0 or blow.source is None:
        return False
    if rival is None or rival.source is None:
        return True
    if (blow.source.hero is None) != (rival.source.hero is None):
        return blow.source.hero is not None
    if blow.amount != rival.amount:
        return blow.amount > rival.amount
    x, y = blow.target.x, blow.target.y
    return blow.source.squared_distance(x, y) < rival.source.squared_distance(x, y)
