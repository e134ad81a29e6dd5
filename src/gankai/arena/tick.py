"""One tick, in phases. Within a phase nobody sees what another has done, so order gives no edge."""

# mypyc: compile

from gankai.arena.attacks import strike
from gankai.arena.casting import release_casts
from gankai.arena.chains import run_chains
from gankai.arena.commands import take_commands
from gankai.arena.damage import deal_damage
from gankai.arena.dashes import land_dashes
from gankai.arena.deaths import handle_deaths
from gankai.arena.displacement import move_forced, move_gliders
from gankai.arena.hero_update import (
    count_charges,
    drop_lost_targets,
    fountain_damage,
    move_heroes,
    pay_income,
    recall_and_respawn,
)
from gankai.arena.minions import move_minions, retarget_minions
from gankai.arena.modifiers import apply_protections, apply_the_rest, tick_modifiers
from gankai.arena.monsters import move_monsters, retarget_monsters, spawn_camps
from gankai.arena.movement import take_steps
from gankai.arena.observing import spot_shots, spot_zones
from gankai.arena.passives import trigger_passives
from gankai.arena.projectiles import move_projectiles
from gankai.arena.roaming import move_roamers, retarget_roamers
from gankai.arena.sites import contest_points, spawn_pickups, take_pickups
from gankai.arena.summons import expire_summons, move_summons, retarget_summons
from gankai.arena.towers import fire_towers, grow_towers, retarget_towers
from gankai.arena.victory import judge
from gankai.arena.vision import update_vision
from gankai.arena.waves import send_waves
from gankai.arena.world import MOST_CHAINED, World
from gankai.arena.zones import run_zones


def advance(world: World) -> None:
    """Plays one tick."""
    world.raw_events = []
    world.links_left = MOST_CHAINED
    if world.just_died:
        world.just_died = []

    # Everyone decides from the same picture, the one that the last observation showed.
    take_commands(world)
    move_heroes(world)
    move_minions(world)
    move_monsters(world)
    move_roamers(world)
    move_summons(world)
    fire_towers(world)
    move_forced(world)
    move_gliders(world)

    world.set_clock(world.ticks + 1)
    take_steps(world)

    # Whatever is due goes off. It only queues its effects, so nothing here stops anything else.
    land_dashes(world)
    release_casts(world)
    strike(world)
    run_zones(world)
    move_projectiles(world)
    fountain_damage(world)
    take_pickups(world)
    tick_modifiers(world)
    expire_summons(world)
    resolve_effects(world)
    contest_points(world)

    if world.ticks % world.income_ticks == 0:
        pay_income(world)
    count_charges(world)
    judge(world)
    recall_and_respawn(world)
    grow_towers(world)
    send_waves(world)
    spawn_camps(world)
    spawn_pickups(world)
    update_targets(world, False)


def resolve_effects(world: World) -> None:
    """Applies what is queued. A death or a wound can set off passives, which take another round."""
    trigger_passives(world)
    while world.damages or world.pending_effects or world.chained or world.trigger_events:
        damages = world.damages
        pending_effects = world.pending_effects
        world.damages = []
        world.pending_effects = []
        apply_protections(world, pending_effects)
        killed = deal_damage(world, damages)
        apply_the_rest(world, pending_effects)
        if killed:
            handle_deaths(world, killed, damages)
        if world.chained:
            run_chains(world)
        trigger_passives(world)


def update_targets(world: World, everyone: bool) -> None:
    """Targets are chosen last, so that an observation shows whom each unit will attack next."""
    update_vision(world, everyone)
    spot_shots(world)
    spot_zones(world)
    drop_lost_targets(world)
    retarget_minions(world, everyone)
    retarget_towers(world, everyone)
    retarget_monsters(world)
    retarget_roamers(world)
    retarget_summons(world)
