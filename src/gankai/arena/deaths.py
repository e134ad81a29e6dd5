"""What follows a killing blow. All who fall together are valued before any of them is paid for."""

# mypyc: compile

from typing import final

from gankai.arena.body import BLUE, RED, Body, take_out
from gankai.arena.conditions import recount
from gankai.arena.credit import assisters_of, killer_of
from gankai.arena.hero import Hero, Standing
from gankai.arena.monsters import den_of, note_loss
from gankai.arena.pending import Blow
from gankai.arena.rewards import (
    bounty,
    reward_minion,
    reward_monster,
    reward_structure,
    reward_takedown,
)
from gankai.arena.towers import open_next_structures
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.terms import Kind, Team


@final
class _Death:
    def __init__(self, world: World, victim: Body, killer: Body | None) -> None:
        self.victim = victim
        self.killer = killer
        self.slayer: Hero | None = None if killer is None else killer.hero
        self.gold = 0.0
        self.experience = 0.0
        hero = victim.hero
        if hero is not None:
            rules = world.rules
            self.gold = bounty(rules.gold, hero.streak)
            self.experience = rules.experience.kill + rules.experience.kill_per_level * hero.level


def bury(world: World, killed: list[Body], blows: list[Blow]) -> None:
    if len(killed) > 1:
        killed.sort(key=_order)
    deaths = [_Death(world, victim, killer_of(world, victim, blows)) for victim in killed]
    for death in deaths:
        victim = death.victim
        remove(world, victim)
        world.fallen.append(victim)
        world.report(
            EventKind.DEATH, death.killer, victim, name=victim.name, x=victim.x, y=victim.y
        )
        if victim.hero is not None:
            _count_death(world, victim.hero, death.slayer is not None)
    for death in deaths:
        _pay_for(world, death)
    for death in deaths:
        if death.victim.is_structure:
            open_next_structures(world)
            _judge(world, death.victim)


def remove(world: World, body: Body) -> None:
    """Takes a unit off the field, with no reward and no event."""
    body.alive = False
    body.hp = body.vx = body.vy = 0.0
    body.aim(None)
    body.stale = True
    world.grid.remove(body)
    hero = body.hero
    if hero is not None or body.kind is Kind.MONSTER:
        body.conditions = []
        recount(world, body)
        if hero is None:
            note_loss(world, body)
        else:
            hero.stand(Standing.IDLE)
            hero.interrupt_cast()
            hero.dash = None
            body.x, body.y = world.router.nearest_open(body.x, body.y)
        return
    take_out(world.bodies, body)
    del world.by_id[body.id]
    # A dead unit that still pointed at others would keep a chain of the dead in memory.
    body.blue_spotter = body.red_spotter = None
    if body.is_structure:
        world.towers = [tower for tower in world.towers if tower.body is not body]
        return
    take_out(world.rovers, body)
    for place, minion in enumerate(world.minions):
        if minion.body is body:
            minion.course.minions -= 1
            world.minions.pop(place)
            return


def _order(body: Body) -> int:
    return body.order


def _count_death(world: World, hero: Hero, to_a_hero: bool) -> None:
    rules = world.rules.respawn
    wait = rules.base + rules.per_level * (hero.level - 1) + rules.per_minute * world.now / 60.0
    hero.respawn_at = world.now + min(float(rules.most), wait)
    hero.deaths += 1
    # Dying to a tower on purpose does not shed a bounty.
    if to_a_hero:
        hero.streak = 0 if hero.streak > 0 else hero.streak - 1
    world.rescore(hero)


def _pay_for(world: World, death: _Death) -> None:
    victim = death.victim
    slayer = death.slayer
    if victim.is_structure:
        reward_structure(world, victim)
    elif victim.kind is Kind.MINION:
        reward_minion(world, victim, slayer)
    elif slayer is None:
        return
    elif victim.hero is None:
        reward_monster(world, victim, den_of(world, victim), slayer)
    else:
        slayer.streak = max(0, slayer.streak) + 1
        assisters = assisters_of(world, victim.hero, slayer)
        reward_takedown(world, victim, slayer, assisters, death.gold, death.experience)


def _judge(world: World, fallen: Body) -> None:
    """A side loses with its last core or, if it never had one, with its last structure."""
    if fallen.side != BLUE and fallen.side != RED:
        return
    for tower in world.towers:
        body = tower.body
        if body.side == fallen.side and (body.kind is Kind.CORE or fallen.kind is not Kind.CORE):
            return
    victor = Team.RED if fallen.side == BLUE else Team.BLUE
    world.winner = victor if world.winner is None or world.winner is victor else Team.NEUTRAL
