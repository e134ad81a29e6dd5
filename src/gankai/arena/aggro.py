"""How towers and minions turn on a hero who attacks one of their heroes."""

# mypyc: compile

from gankai.arena.actor import Actor
from gankai.arena.attacks import in_range
from gankai.arena.world import World
from gankai.game.terms import Kind


def call_for_help(world: World, attacker: Actor, victim: Actor, basic_attack: bool) -> None:
    """Towers answer any direct damage. Minions answer basic attacks only, so abilities can poke."""
    aggro_ends = world.now + world.rules.minions.anger_time
    for guard in world.grid.watchers(victim.side, victim.x, victim.y, victim.radius):
        if not guard.can_attack(attacker):
            continue
        if guard.is_structure:
            answers = in_range(guard, attacker)
        else:
            answers = (
                basic_attack
                and guard.kind is Kind.MINION
                and attacker.within(guard.x, guard.y, world.aggro_range)
            )
        # The first offender keeps the guard, or two could pass its fire back and forth.
        taken = guard.target is not None and guard.aggro_until > world.now
        if answers and (guard.target is attacker or not taken):
            guard.set_target(attacker)
            guard.aggro_until = aggro_ends
