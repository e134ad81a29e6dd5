"""A digest of a match's state."""

# mypyc: compile

from array import array
from hashlib import blake2b

from gankai.arena.world import World


def fingerprint(world: World) -> bytes:
    numbers: list[float] = [world.now, float(len(world.flights)), float(len(world.casts))]
    words: list[str] = []
    for body in world.bodies:
        target = -1 if body.target is None else body.target.id
        numbers += [float(body.id), body.x, body.y, body.hp, body.shield, body.ready_at]
        numbers += [float(target), body.crit_meter]
        for condition in body.conditions:
            numbers += [condition.size, condition.until, float(condition.stacks)]
            words.append(condition.name)
    for hero in world.heroes:
        numbers += [hero.gold, hero.mana, hero.experience, hero.respawn_at]
        numbers += [hero.order_x, hero.order_y]
        counts = (hero.level, hero.kills, hero.deaths, hero.assists, hero.last_hits)
        numbers += [float(count) for count in counts]
        for skill in hero.actives:
            numbers += [float(skill.rank), skill.ready_at]
        words += [hero.body.name, hero.standing.value, *hero.items]
    digest = blake2b(array("d", numbers).tobytes(), digest_size=16)
    digest.update("\0".join(words).encode())
    return digest.digest()
