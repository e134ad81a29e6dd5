"""Who gets a kill. No rule here looks at a side, or at the order in which hits were dealt."""

# mypyc: compile

from gankai.arena.actor import BLUE, Actor, ArenaHero
from gankai.arena.pending import DamageEvent
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Kind


def killer_of(world: World, victim: Actor, damages: list[DamageEvent]) -> Actor | None:
    """The best of the hits that killed it: a hero's before any other, then the hardest.

    A hero that something else finishes off goes to the enemy hero who last hurt it. When the two
    sides tie for a monster, the nearer hero has it, and a dead heat pays nobody. A minion is
    denied by a hero of its own side whose attack is among the hits, unless an enemy hero's is too.
    """
    blue: DamageEvent | None = None
    other: DamageEvent | None = None
    for damage in damages:
        source = damage.source
        if damage.target is not victim or source is None or source.side == victim.side:
            continue
        if source.side == BLUE:
            if _beats(damage, blue):
                blue = damage
        elif _beats(damage, other):
            other = damage
    killer: Actor | None = None
    if blue is not None and _beats(blue, other):
        killer = blue.source
    elif other is not None and _beats(other, blue):
        killer = other.source

    if (
        world.denies > 0.0
        and victim.kind is Kind.MINION
        and (killer is None or killer.hero is None)
    ):
        return _denier(victim, damages) or killer
    hero = victim.hero
    if hero is not None and (killer is None or killer.hero is None):
        latest = _credit_starts(world)
        for id, time in hero.hurt_by.items():
            if time > latest:
                latest = time
                killer = world.by_id[id]
    return killer


def _denier(victim: Actor, damages: list[DamageEvent]) -> Actor | None:
    best: DamageEvent | None = None
    for damage in damages:
        source = damage.source
        by_ally = source is not None and source.side == victim.side and source.hero is not None
        if damage.target is victim and by_ally and _beats(damage, best):
            best = damage
    return None if best is None else best.source


def assisters_of(world: World, victim: ArenaHero, killer: ArenaHero) -> list[ArenaHero]:
    """The killer's allies who lately hurt the victim, or helped somebody who did."""
    since = _credit_starts(world)
    team = world.side(killer.actor.side).heroes
    involved: set[int] = set()
    for hero in team:
        if victim.hurt_by.get(hero.actor.id, since) > since:
            involved.add(hero.actor.id)
            involved.update([id for id, time in hero.helped_by.items() if time > since])
    return [hero for hero in team if hero is not killer and hero.actor.id in involved]


def _credit_starts(world: World) -> float:
    return world.now - world.rules.combat.credit_time - INSTANT


def _beats(damage: DamageEvent, rival: DamageEvent | None) -> bool:
    if damage.amount <= 0.0 or damage.source is None:
        return False
    if rival is None or rival.source is None:
        return True
    if (damage.source.hero is None) != (rival.source.hero is None):
        return damage.source.hero is not None
    if damage.amount != rival.amount:
        return damage.amount > rival.amount
    x, y = damage.target.x, damage.target.y
    return damage.source.squared_distance(x, y) < rival.source.squared_distance(x, y)
