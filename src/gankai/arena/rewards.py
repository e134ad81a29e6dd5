"""The gold, experience and buffs that a death, a pickup or a capture pays."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.actor import BLUE, NEUTRAL, RED, ActiveCast, Actor, ArenaHero
from gankai.arena.effects import affect_caster, hit
from gankai.arena.hero import HeroAbility
from gankai.arena.levels import gain_experience
from gankai.arena.npcs import CampSpawner
from gankai.arena.shop import earn
from gankai.arena.world import World
from gankai.content.rules import GoldRules
from gankai.game.event import EventKind
from gankai.game.kits.specs import LANDING, RELEASE
from gankai.game.terms import Trigger


def bounty(rules: GoldRules, streak: int) -> float:
    """What a hero is worth: more on a killing spree, and less when it keeps dying."""
    if streak >= 0:
        return float(rules.kill + min(rules.most_bounty, rules.streak_bounty * max(0, streak - 1)))
    discounted = rules.kill * (1.0 + rules.feeding_discount * streak)
    return float(max(min(rules.least_kill, rules.kill), discounted))


def reward_takedown(
    world: World,
    victim: Actor,
    killer: ArenaHero,
    assisters: list[ArenaHero],
    gold: float,
    experience: float,
) -> None:
    """Pays the killer of a hero and those who assisted."""
    killer.kills += 1
    _pay(world, killer, victim, gold)
    world.fire_trigger(killer.actor, Trigger.TAKEDOWN, None)
    for hero in assisters:
        hero.assists += 1
        world.emit(EventKind.ASSIST, hero.actor, victim)
        _pay(world, hero, victim, gold * world.rules.gold.assist_share / len(assisters))
        world.fire_trigger(hero.actor, Trigger.TAKEDOWN, None)
    _share_experience(world, victim, killer.actor.side, killer, experience)


def reward_minion(world: World, victim: Actor, killer: ArenaHero | None) -> None:
    """Pays experience to the enemy heroes near, and gold to them or for the last hit."""
    side: i64 = (BLUE | RED) ^ victim.side
    if killer is not None:
        killer.last_hits += 1
    if not world.rules.gold.last_hits:
        sharers = _sharers(world, victim, side, killer)
        for hero in sharers:
            _pay(world, hero, victim, victim.sheet.gold / len(sharers))
    elif killer is not None:
        _pay(world, killer, victim, victim.sheet.gold)
    _share_experience(world, victim, side, killer, victim.sheet.experience)


def reward_summon(world: World, victim: Actor, killer: ArenaHero) -> None:
    """Pays the killer of a summon. An illusion is worth nothing."""
    if not victim.is_illusion:
        _pay(world, killer, victim, victim.sheet.gold)
        gain_experience(world, killer, victim.sheet.experience)


def reward_structure(world: World, victim: Actor) -> None:
    """Pays every hero of the other team."""
    if victim.side != NEUTRAL:
        _reward_team(world, victim, (BLUE | RED) ^ victim.side)


def reward_monster(world: World, victim: Actor, spawner: CampSpawner, killer: ArenaHero) -> None:
    """Pays the killer, or its team for an epic monster, and grants the camp's buff."""
    side = killer.actor.side
    killer.last_hits += 1
    buffed = [killer]
    if spawner.camp.epic:
        _reward_team(world, victim, side)
        buffed = world.side(side).heroes
    else:
        _pay(world, killer, victim, victim.sheet.gold)
        _share_experience(world, victim, side, killer, victim.sheet.experience)
    if spawner.camp.buff and victim is spawner.monsters[0].actor:
        for hero in buffed:
            grant_buff(world, hero.actor, spawner.camp.buff)


def reward_taking(world: World, site: Actor, hero: ArenaHero) -> None:
    """Pays a hero who has taken a pickup, or was on a point as it was captured."""
    _pay(world, hero, site, site.sheet.gold)
    gain_experience(world, hero, site.sheet.experience)


def grant_buff(world: World, actor: Actor, name: str) -> None:
    """Queues every effect of an ability for one hero."""
    ability = HeroAbility(name, world.book, False)
    ability.set_rank(1)
    cast = ActiveCast(actor, ability, None, actor.x, actor.y, world.now)
    cast.aim_from(actor.x, actor.y)
    affect_caster(world, cast, RELEASE)
    hit(world, cast, actor, LANDING)


def _reward_team(world: World, victim: Actor, side: i64) -> None:
    for hero in world.side(side).heroes:
        _pay(world, hero, victim, victim.sheet.gold)
        gain_experience(world, hero, victim.sheet.experience)


def _pay(world: World, hero: ArenaHero, victim: Actor, gold: float) -> None:
    earn(world, hero, gold)
    if gold > 0.0:
        world.emit(EventKind.GOLD, victim, hero.actor, float(gold))


def _share_experience(
    world: World, victim: Actor, side: i64, killer: ArenaHero | None, experience: float
) -> None:
    rules = world.rules.experience
    sharers = _sharers(world, victim, side, killer)
    for hero in sharers:
        pool = experience * (1.0 + rules.group_bonus * (len(sharers) - 1))
        gain_experience(world, hero, pool / len(sharers))


def _sharers(world: World, victim: Actor, side: i64, killer: ArenaHero | None) -> list[ArenaHero]:
    radius = float(world.rules.experience.radius)
    return [
        hero
        for hero in world.side(side).heroes
        if hero is killer
        or (hero.actor.alive and victim.within(hero.actor.x, hero.actor.y, radius))
    ]
