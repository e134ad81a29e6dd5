"""When minions spawn, how many, and how strong."""

# mypyc: compile

from typing import Final

from gankai.arena.body import BLUE, Body, side_of
from gankai.arena.ids import FIRST_MINION
from gankai.arena.lanes import Course
from gankai.arena.minions import head_for
from gankai.arena.movement import spawn
from gankai.arena.pieces import Minion
from gankai.arena.stats import ATTACK_DAMAGE, HEALTH, grow, restat
from gankai.arena.towers import is_breached
from gankai.arena.world import World
from gankai.game.terms import INSTANT, Kind, opponent

_MINUTE: Final = 60.0


def send_waves(world: World) -> None:
    if world.now + INSTANT < world.next_wave_at:
        return
    rules = world.rules.waves
    world.waves_sent += 1
    world.next_wave_at = rules.first + rules.every * world.waves_sent
    roster = list(rules.minions)
    if world.now >= rules.late_from:
        roster.extend(rules.late)
    if world.waves_sent % rules.siege_every == 0:
        roster.extend(rules.siege)
    for course in world.courses:
        if course.minions >= rules.most_per_lane:
            continue
        if is_breached(world, opponent(course.team), course.lane):
            _send(world, course, list(rules.breach) + roster, rules.breach_strength)
        else:
            _send(world, course, roster, 1.0)


def _send(world: World, course: Course, roster: list[str], strength: float) -> None:
    """Lines a wave up in rows, the last of them at the lane's first point."""
    rules = world.rules.waves
    ahead_x, ahead_y = course.heading(0)
    last_row = (len(roster) - 1) // rules.abreast
    for place, name in enumerate(roster):
        row = place // rules.abreast
        in_row = min(rules.abreast, len(roster) - row * rules.abreast)
        offset = (place % rules.abreast - (in_row - 1) / 2.0) * rules.spacing + _jitter(world)
        lead = (last_row - row) * rules.spacing + _jitter(world)
        x, y = course.beside(0, offset)
        add_minion(world, course, name, x + ahead_x * lead, y + ahead_y * lead, offset, strength)


def _jitter(world: World) -> float:
    return (2.0 * world.random.random() - 1.0) * world.rules.waves.jitter


def add_minion(
    world: World, course: Course, name: str, x: float, y: float, offset: float, strength: float
) -> Body:
    side = side_of(course.team)
    serial = world.side(side).minions_spawned
    world.side(side).minions_spawned += 1
    # Each side counts its own, so an id says nothing about the other's.
    order = FIRST_MINION + 2 * serial
    id = order if side == BLUE else order + 1
    body = Body(id, Kind.MINION, course.team, order, name, world.description.units[name])
    grow(world, body, world.now / _MINUTE)
    body.base[HEALTH] *= strength
    body.base[ATTACK_DAMAGE] *= strength
    restat(world, body)
    world.enrol(body)
    spawn(world, body, x, y)
    minion = Minion(body, course, offset)
    ahead, _ = course.locate(body.x, body.y)
    head_for(world, minion, ahead)
    course.minions += 1
    world.minions.append(minion)
    return body
