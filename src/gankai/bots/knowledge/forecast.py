"""What an enemy minion's health will be, from the blows that are on their way to it."""

# mypyc: compile

from typing import Final

from gankai.bots.knowledge.seen import Blow, Seen
from gankai.bots.knowledge.world import World, find
from gankai.game.terms import FOREVER, known

_MOST_BLOWS: Final = 1e6


def health_at(world: World, minion: Seen, time: float) -> float:
    if not world.blows_known:
        _gather_blows(world)
    health = minion.hp + minion.shield
    blows = minion.blows
    if blows is not None:
        for blow in blows:
            if blow.time <= time:
                repeats = min(_MOST_BLOWS, (time - blow.time) / blow.period) if blow.period else 0.0
                health -= blow.damage * (1 + int(repeats))
    return health


def landing_time(attacker: Seen, victim: Seen, start: float) -> float:
    """When the attacker's next attack would hit, if it went for the victim at `start`."""
    gap = attacker.gap(victim)
    if gap > 0:
        start += gap / attacker.speed if attacker.speed > 0 else FOREVER
    return max(attacker.strikes_at, start + attacker.type.windup) + attacker.flight(victim)


def _gather_blows(world: World) -> None:
    world.blows_known = True
    for shot in world.shots:
        victim = _victim(world, shot.target)
        if victim is not None and known(shot.damage):
            _add(victim, Blow(shot.source, shot.lands_at, shot.damage * victim.physical_taken, 0.0))
    for minion in world.our_minions:
        if minion.target >= 0:
            _add_attacker(world, minion)
    for tower in world.our_structures:
        if tower.target >= 0:
            _add_attacker(world, tower)


def _victim(world: World, id: int) -> Seen | None:
    """An enemy minion, unless it is far off and was last looked at for an earlier world."""
    minion = find(world.their_minions, id)
    return minion if minion is not None and minion.time == world.time else None


def _add_attacker(world: World, attacker: Seen) -> None:
    victim = _victim(world, attacker.target)
    if victim is None or attacker.rate <= 0:
        return
    if attacker.gap(victim) > 0:
        first = landing_time(attacker, victim, world.time)
    else:
        first = max(attacker.strikes_at, world.time) + attacker.flight(victim)
    if -FOREVER < first < FOREVER:
        damage = attacker.damage * victim.physical_taken
        _add(victim, Blow(attacker.id, first, damage, 1.0 / attacker.rate))


def _add(victim: Seen, blow: Blow) -> None:
    if victim.blows is None:
        victim.blows = [blow]
    else:
        victim.blows.append(blow)
