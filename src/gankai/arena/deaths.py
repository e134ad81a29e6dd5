"""What follows a killing hit. All who fall together are valued before any of them is paid for."""

# mypyc: compile

from typing import final

from gankai.arena.actor import BLUE, NEUTRAL, RED, ActiveCast, Actor, ArenaHero
from gankai.arena.actor_lists import remove_from
from gankai.arena.effects import affect_on_kill
from gankai.arena.hero import HeroCommand
from gankai.arena.kill_credit import assisters_of, killer_of
from gankai.arena.monsters import spawner_of, start_respawn_timer
from gankai.arena.pending import DamageEvent
from gankai.arena.rewards import (
    bounty,
    reward_minion,
    reward_monster,
    reward_structure,
    reward_summon,
    reward_takedown,
)
from gankai.arena.statuses import end_modifiers, refresh_modifiers
from gankai.arena.towers import open_next_structures
from gankai.arena.victory import judge_fall
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.terms import FOREVER, Kind, Trigger


@final
class _Death:
    def __init__(self, world: World, victim: Actor, killer: Actor | None) -> None:
        self.victim = victim
        self.killer = killer
        self.killer_hero: ArenaHero | None = None if killer is None else killer.hero
        self.gold = 0.0
        self.experience = 0.0
        hero = victim.hero
        if hero is not None:
            rules = world.rules
            self.gold = bounty(rules.gold, hero.streak)
            self.experience = rules.experience.kill + rules.experience.kill_per_level * hero.level


def handle_deaths(world: World, killed: list[Actor], damages: list[DamageEvent]) -> None:
    """Removes the killed, pays the rewards, and ends the match if a side has lost."""
    if len(killed) > 1:
        killed.sort(key=_tie_break)
    deaths = [_Death(world, victim, killer_of(world, victim, damages)) for victim in killed]
    for death in deaths:
        victim = death.victim
        _announce(world, death, damages)
        remove(world, victim)
        world.just_died.append(victim)
        world.emit(EventKind.DEATH, death.killer, victim, name=victim.name, x=victim.x, y=victim.y)
        if victim.hero is not None:
            _count_death(world, victim.hero, death.killer_hero is not None)
    for death in deaths:
        _pay_for(world, death)
    for death in deaths:
        if death.victim.is_structure:
            open_next_structures(world)
            judge_fall(world, death.victim)


def _announce(world: World, death: _Death, damages: list[DamageEvent]) -> None:
    """Sets off whatever waits for this death."""
    victim, killer = death.victim, death.killer
    cause = None
    rewarded: list[ActiveCast] = []
    for damage in damages:
        cast = damage.cast
        if cast is not None and damage.target is victim and damage.amount > 0.0:
            if not damage.over_time and cast not in rewarded:
                rewarded.append(cast)
                affect_on_kill(world, cast, victim)
            if damage.source is killer:
                cause = cast
    world.fire_trigger(victim, Trigger.DEATH, killer)
    world.fire_nearby(Trigger.NEARBY_DEATH, victim)
    if killer is not None:
        world.fire_trigger(killer, Trigger.KILL, victim, cause)


def remove(world: World, actor: Actor) -> None:
    """Takes a unit out of the world, with no reward and no event."""
    actor.alive = False
    actor.hp = actor.vx = actor.vy = 0.0
    actor.set_target(None)
    actor.dirty = True
    world.grid.remove(actor)
    hero = actor.hero
    if hero is not None or actor.kind is Kind.MONSTER:
        # The monster that spawns next is another one, though it has this one's id.
        lost = [it for it in actor.modifiers if hero is None or not it.permanent]
        end_modifiers(world, actor, lost, None)
        refresh_modifiers(world, actor)
        if hero is None:
            start_respawn_timer(world, actor)
        else:
            hero.set_command(HeroCommand.IDLE)
            hero.interrupt_cast()
            hero.break_channel()
            hero.dash = None
            actor.x, actor.y = world.router.nearest_open(actor.x, actor.y)
        return
    remove_from(world.actors, actor)
    del world.by_id[actor.id]
    # A dead unit that still pointed at others would keep a chain of the dead in memory.
    actor.blue_spotter = actor.red_spotter = None
    if actor.is_structure:
        world.towers = [tower for tower in world.towers if tower.actor is not actor]
        return
    remove_from(world.mobile, actor)
    if actor.owner is not None:
        world.summons = [one for one in world.summons if one.actor is not actor]
    for index, minion in enumerate(world.minions):
        if minion.actor is actor:
            minion.path.minions -= 1
            world.minions.pop(index)
            return


def _tie_break(actor: Actor) -> int:
    return actor.tie_break


def _count_death(world: World, hero: ArenaHero, to_a_hero: bool) -> None:
    rules = world.rules
    wait = rules.respawn.seconds(hero.level, world.now) if rules.respawns else FOREVER
    hero.respawn_at = world.now + wait
    hero.deaths += 1
    # Dying to a tower on purpose does not shed a bounty.
    if to_a_hero:
        hero.streak = 0 if hero.streak > 0 else hero.streak - 1
    world.score_changed(hero)


def _pay_for(world: World, death: _Death) -> None:
    victim = death.victim
    killer_hero = death.killer_hero
    if killer_hero is not None and killer_hero.actor.side == victim.side:
        return  # It was denied.
    if world.keeps_score:
        _score(world, death)
    if victim.is_structure:
        reward_structure(world, victim)
    elif victim.kind is Kind.MINION:
        reward_minion(world, victim, killer_hero)
    elif killer_hero is None:
        return
    elif victim.owner is not None:
        reward_summon(world, victim, killer_hero)
    elif victim.hero is None:
        reward_monster(world, victim, spawner_of(world, victim), killer_hero)
    else:
        killer_hero.streak = max(0, killer_hero.streak) + 1
        assisters = assisters_of(world, victim.hero, killer_hero)
        reward_takedown(world, victim, killer_hero, assisters, death.gold, death.experience)


def _score(world: World, death: _Death) -> None:
    """A team's unit scores for the other, whatever killed it, and a monster for its killer's."""
    victim = death.victim
    if victim.is_illusion:
        return  # An illusion is worth nothing.
    points = victim.sheet.score + (0.0 if victim.hero is None else world.rules.scoring.kill)
    if victim.side != NEUTRAL:
        world.side((BLUE | RED) ^ victim.side).score += points
    elif death.killer_hero is not None:
        world.side(death.killer_hero.actor.side).score += points
