"""What an enemy minion's health will be, from the blows that are on their way to it."""

# mypyc: compile

from typing import Final

from gankai.bots.world.state import WorldState, find
from gankai.bots.world.units import IncomingHit, UnitInfo
from gankai.game.terms import FOREVER, known

_MOST_BLOWS: Final = 1e6


def health_at(world: WorldState, minion: UnitInfo, time: float) -> float:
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


def landing_time(attacker: UnitInfo, victim: UnitInfo, start: float) -> float:
    """When the attacker's next attack would hit, if it went for the victim at `start`."""
    gap = attacker.gap(victim)
    if gap > 0:
        start += gap / attacker.speed if attacker.speed > 0 else FOREVER
    return max(attacker.strikes_at, start + attacker.type.windup) + attacker.flight_time(victim)


def _gather_blows(world: WorldState) -> None:
    world.blows_known = True
    for shot in world.shots:
        victim = _victim(world, shot.target)
        if victim is not None and known(shot.damage):
            _add(
                victim,
                IncomingHit(shot.source, shot.lands_at, shot.damage * victim.physical_taken, 0.0),
            )
    for minion in world.our_minions:
        if minion.target >= 0:
            _add_attacker(world, minion)
    for tower in world.our_structures:
        if tower.target >= 0:
            _add_attacker(world, tower)


def _victim(world: WorldState, id: int) -> UnitInfo | None:
    """An enemy minion, unless it is far off and was last looked at for an earlier world."""
    minion = find(world.their_minions, id)
    return minion if minion is not None and minion.time == world.time else None


def _add_attacker(world: WorldState, attacker: UnitInfo) -> None:
    victim = _victim(world, attacker.target)
    if victim is None or attacker.attack_speed <= 0:
        return
    if attacker.gap(victim) > 0:
        first = landing_time(attacker, victim, world.time)
    else:
        first = max(attacker.strikes_at, world.time) + attacker.flight_time(victim)
    if -FOREVER < first < FOREVER:
        damage = attacker.damage * victim.physical_taken
        _add(victim, IncomingHit(attacker.id, first, damage, 1.0 / attacker.attack_speed))


def _add(victim: UnitInfo, blow: IncomingHit) -> None:
    if victim.blows is None:
        victim.blows = [blow]
    else:
        victim.blows.append(blow)
