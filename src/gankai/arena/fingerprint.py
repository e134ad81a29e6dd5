"""A digest of a match's state."""

# mypyc: compile

from array import array
from hashlib import blake2b

from gankai.arena.world import World


def fingerprint(world: World) -> bytes:
    """A 16-byte hash of the state, the same in any process."""
    numbers: list[float] = [world.now, float(len(world.projectiles)), float(len(world.casts))]
    words: list[str] = []
    for actor in world.actors:
        target = -1 if actor.target is None else actor.target.id
        numbers += [float(actor.id), actor.x, actor.y, actor.hp, actor.shield, actor.ready_at]
        numbers += [float(target), actor.crit_meter]
        for modifier in actor.modifiers:
            numbers += [modifier.size, modifier.until, float(modifier.stacks)]
            words.append(modifier.name)
    for hero in world.heroes:
        numbers += [hero.gold, hero.mana, hero.experience, hero.respawn_at]
        numbers += [hero.command_x, hero.command_y]
        counts = (hero.level, hero.kills, hero.deaths, hero.assists, hero.last_hits)
        numbers += [float(count) for count in counts]
        for ability in hero.actives:
            numbers += [float(ability.rank), ability.ready_at]
        words += [hero.actor.name, hero.command.value, *hero.items]
        numbers += [pool.stored for pool in hero.pools]
    for zone in world.zones:
        numbers += [zone.x, zone.y, zone.starts_at, float(zone.pulses)]
    if world.keeps_score:
        numbers += [world.blue.score, world.red.score]
    words += [point.team.value for point in world.points]
    for pickup in world.pickups:
        numbers += [pickup.spawn_at, float(pickup.actor.alive), *pickup.stood.values()]
    for monster in world.roamers:
        numbers += monster.bound_for or ()
    for id in sorted(world.hurt_at):
        numbers += [float(id), world.hurt_at[id]]
    digest = blake2b(array("d", numbers).tobytes(), digest_size=16)
    digest.update("\0".join(words).encode())
    return digest.digest()
