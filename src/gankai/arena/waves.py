"""When minions spawn, how many, and how strong."""

# mypyc: compile

from gankai.arena.actor import BLUE, Actor, side_of
from gankai.arena.ids import FIRST_MINION
from gankai.arena.minion_path import MinionPath
from gankai.arena.minions import head_for
from gankai.arena.movement import spawn
from gankai.arena.npcs import Minion
from gankai.arena.stats import ATTACK_DAMAGE, HEALTH, set_base_stats, update_stats
from gankai.arena.towers import is_breached
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Kind, opponent


def send_waves(world: World) -> None:
    """Spawns a wave in every lane, if one is due."""
    if world.now + INSTANT < world.next_wave_at:
        return
    rules = world.rules.waves
    world.waves_sent += 1
    world.next_wave_at = rules.first + rules.every * world.waves_sent
    wave = list(rules.minions)
    if world.now >= rules.late_from:
        wave.extend(rules.late)
    if world.waves_sent % rules.siege_every == 0:
        wave.extend(rules.siege)
    for path in world.paths:
        if path.minions >= rules.most_per_lane:
            continue
        if is_breached(world, opponent(path.team), path.lane):
            _send(world, path, list(rules.breach) + wave, rules.breach_strength)
        else:
            _send(world, path, wave, 1.0)


def _send(world: World, path: MinionPath, wave: list[str], strength: float) -> None:
    """Lines a wave up in rows, the last of them at the lane's first point."""
    rules = world.rules.waves
    ahead_x, ahead_y = path.heading(0)
    last_row = (len(wave) - 1) // rules.abreast
    for index, name in enumerate(wave):
        row = index // rules.abreast
        in_row = min(rules.abreast, len(wave) - row * rules.abreast)
        offset = (index % rules.abreast - (in_row - 1) / 2.0) * rules.spacing + _jitter(world)
        lead = (last_row - row) * rules.spacing + _jitter(world)
        x, y = path.beside(0, offset)
        add_minion(world, path, name, x + ahead_x * lead, y + ahead_y * lead, offset, strength)


def _jitter(world: World) -> float:
    return (2.0 * world.random.random() - 1.0) * world.rules.waves.jitter


def add_minion(
    world: World, path: MinionPath, name: str, x: float, y: float, offset: float, strength: float
) -> Actor:
    """Spawns one minion. `strength` multiplies its health and attack damage."""
    side = side_of(path.team)
    serial = world.side(side).minions_spawned
    world.side(side).minions_spawned += 1
    # Each side counts its own, so an id says nothing about the other's.
    tie_break = FIRST_MINION + 2 * serial
    id = tie_break if side == BLUE else tie_break + 1
    actor = Actor(id, Kind.MINION, path.team, tie_break, name, world.description.units[name])
    set_base_stats(world, actor, world.now / 60.0)
    actor.base[HEALTH] *= strength
    actor.base[ATTACK_DAMAGE] *= strength
    update_stats(world, actor)
    world.add_actor(actor)
    spawn(world, actor, x, y)
    minion = Minion(actor, path, offset)
    ahead, _ = path.locate(actor.x, actor.y)
    head_for(world, minion, ahead)
    path.minions += 1
    world.minions.append(minion)
    return actor
