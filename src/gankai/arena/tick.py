"""One tick, in phases. Within a phase nobody sees what another has done, so order gives no edge."""

# mypyc: compile

from gankai.arena.attacks import strike
from gankai.arena.casting import release_casts
from gankai.arena.commands import take_commands
from gankai.arena.conditions import apply_protections, apply_the_rest, run_conditions
from gankai.arena.damage import deal
from gankai.arena.dashes import land_dashes
from gankai.arena.deaths import bury
from gankai.arena.heroes import bring_home, burn_intruders, drop_lost_targets, move_heroes, pulse
from gankai.arena.minions import aim_minions, move_minions
from gankai.arena.monsters import aim_monsters, move_monsters, spawn_camps
from gankai.arena.movement import take_steps
from gankai.arena.observing import spot_shots
from gankai.arena.passives import set_off_passives
from gankai.arena.shots import fly
from gankai.arena.towers import aim_towers, fire_towers, grow_towers
from gankai.arena.vision import update_vision
from gankai.arena.waves import send_waves
from gankai.arena.world import World


def advance(world: World) -> None:
    world.happenings = []
    if world.fallen:
        world.fallen = []

    # Everyone decides from the same picture, the one that the last observation showed.
    take_commands(world)
    move_heroes(world)
    move_minions(world)
    move_monsters(world)
    fire_towers(world)

    world.set_clock(world.ticks + 1)
    take_steps(world)

    # Whatever is due goes off. It only queues its effects, so nothing here stops anything else.
    land_dashes(world)
    release_casts(world)
    strike(world)
    fly(world)
    burn_intruders(world)
    run_conditions(world)
    settle(world)

    if world.ticks % world.pulse_ticks == 0:
        pulse(world)
    bring_home(world)
    grow_towers(world)
    send_waves(world)
    spawn_camps(world)
    look_around(world, False)


def settle(world: World) -> None:
    """Applies what is queued. A death or a wound can set off passives, which take another round."""
    set_off_passives(world)
    while world.blows or world.impacts:
        blows = world.blows
        impacts = world.impacts
        world.blows = []
        world.impacts = []
        apply_protections(world, impacts)
        killed = deal(world, blows)
        apply_the_rest(world, impacts)
        if killed:
            bury(world, killed, blows)
        set_off_passives(world)


def look_around(world: World, everyone: bool) -> None:
    """Targets are chosen last, so that an observation shows whom each unit will attack next."""
    update_vision(world, everyone)
    spot_shots(world)
    drop_lost_targets(world)
    aim_minions(world, everyone)
    aim_towers(world, everyone)
    aim_monsters(world)
