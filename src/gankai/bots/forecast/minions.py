"""What an enemy minion's health will be, from the attacks that are on their way to it."""

# mypyc: compile

from typing import Final

from gankai.bots.world.state import WorldState, find
from gankai.bots.world.units import IncomingHit, UnitInfo
from gankai.game.terms import FOREVER, known

_MOST_HITS: Final = 1e6


def health_at(world: WorldState, minion: UnitInfo, time: float) -> float:
    """The minion's health and shield at `time`, if shots land and attackers keep at it."""
    if not world.hits_gathered:
        _gather_hits(world)
    health = minion.hp + minion.shield
    incoming_hits = minion.incoming_hits
    if incoming_hits is not None:
        for hit in incoming_hits:
            if hit.time <= time:
                repeats = min(_MOST_HITS, (time - hit.time) / hit.period) if hit.period else 0.0
                health -= hit.damage * (1 + int(repeats))
    return health


def landing_time(attacker: UnitInfo, victim: UnitInfo, start: float) -> float:
    """When the attacker's next attack would hit, if it went for the victim at `start`."""
    gap = attacker.gap(victim)
    if gap > 0:
        start += gap / attacker.speed if attacker.speed > 0 else FOREVER
    return max(attacker.strikes_at, start + attacker.type.windup) + attacker.flight_time(victim)


def _gather_hits(world: WorldState) -> None:
    world.hits_gathered = True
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


def _add(victim: UnitInfo, hit: IncomingHit) -> None:
    if victim.incoming_hits is None:
        victim.incoming_hits = [hit]
    else:
        victim.incoming_hits.append(hit)
