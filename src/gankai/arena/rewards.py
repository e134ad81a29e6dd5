"""The gold, experience and blessings that a death pays."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.body import BLUE, NEUTRAL, RED, Body
from gankai.arena.effects import affect_caster, hit
from gankai.arena.hero import Cast, Hero, Skill
from gankai.arena.levels import gain_experience
from gankai.arena.pieces import Den
from gankai.arena.shop import earn
from gankai.arena.world import World
from gankai.content.rules import GoldRules
from gankai.game.event import EventKind
from gankai.game.terms import Trigger


def bounty(rules: GoldRules, streak: int) -> float:
    """What a hero is worth: more on a killing spree, and less when it keeps dying."""
    if streak >= 0:
        return float(rules.kill + min(rules.most_bounty, rules.streak_bounty * max(0, streak - 1)))
    discounted = rules.kill * (1.0 + rules.feeding_discount * streak)
    return float(max(min(rules.least_kill, rules.kill), discounted))


def reward_takedown(
    world: World, victim: Body, killer: Hero, assisters: list[Hero], gold: float, experience: float
) -> None:
    killer.kills += 1
    _pay(world, killer, victim, gold)
    world.cue(killer.body, Trigger.TAKEDOWN, None)
    for hero in assisters:
        hero.assists += 1
        world.report(EventKind.ASSIST, hero.body, victim)
        _pay(world, hero, victim, gold * world.rules.gold.assist_share / len(assisters))
        world.cue(hero.body, Trigger.TAKEDOWN, None)
    _share_experience(world, victim, killer.body.side, killer, experience)


def reward_minion(world: World, victim: Body, killer: Hero | None) -> None:
    if killer is not None:
        killer.last_hits += 1
        _pay(world, killer, victim, victim.sheet.gold)
    _share_experience(world, victim, (BLUE | RED) ^ victim.side, killer, victim.sheet.experience)


def reward_structure(world: World, victim: Body) -> None:
    if victim.side != NEUTRAL:
        _reward_team(world, victim, (BLUE | RED) ^ victim.side)


def reward_monster(world: World, victim: Body, den: Den, killer: Hero) -> None:
    side = killer.body.side
    killer.last_hits += 1
    blessed = [killer]
    if den.camp.epic:
        _reward_team(world, victim, side)
        blessed = world.side(side).heroes
    else:
        _pay(world, killer, victim, victim.sheet.gold)
        _share_experience(world, victim, side, killer, victim.sheet.experience)
    if den.camp.buff and victim is den.monsters[0].body:
        for hero in blessed:
            bless(world, hero.body, den.camp.buff)


def bless(world: World, body: Body, name: str) -> None:
    """Queues every effect of a skill for one hero."""
    skill = Skill(name, world.description.skills[name], False, world.traits)
    skill.rank = 1
    cast = Cast(body, skill, None, body.x, body.y, world.now)
    affect_caster(world, cast)
    hit(world, cast, body)


def _reward_team(world: World, victim: Body, side: i64) -> None:
    for hero in world.side(side).heroes:
        _pay(world, hero, victim, victim.sheet.gold)
        gain_experience(world, hero, victim.sheet.experience)


def _pay(world: World, hero: Hero, victim: Body, gold: float) -> None:
    earn(world, hero, gold)
    if gold > 0.0:
        world.report(EventKind.GOLD, victim, hero.body, float(gold))


def _share_experience(
    world: World, victim: Body, side: i64, killer: Hero | None, experience: float
) -> None:
    rules = world.rules.experience
    radius = float(rules.radius)
    sharers = [
        hero
        for hero in world.side(side).heroes
        if hero is killer or (hero.body.alive and victim.within(hero.body.x, hero.body.y, radius))
    ]
    for hero in sharers:
        pool = experience * (1.0 + rules.group_bonus * (len(sharers) - 1))
        gain_experience(world, hero, pool / len(sharers))
