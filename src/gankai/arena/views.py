"""The read-only records of units and heroes. Each is made again only when it has changed."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.actor import NEUTRAL, Actor, ArenaHero
from gankai.arena.costs import price_for, range_for
from gankai.arena.hero import HeroAbility, HeroCommand
from gankai.arena.world import World
from gankai.game.observation import Ability, HeroState, Player, Resource, Unit
from gankai.game.terms import NOBODY, UNKNOWN, UNKNOWN_ID, Activity


def unit_for(actor: Actor, side: i64) -> Unit:
    """A unit other than a hero, as a side that sees it does."""
    target = actor.target
    if target is not None and target.seen_by & side == 0:
        return _unit(actor, UNKNOWN_ID, None)
    view = actor.view
    if view is None or actor.dirty:
        view = actor.view = _unit(actor, NOBODY if target is None else target.id, None)
        actor.dirty = False
    return view


def hero_for(hero: ArenaHero, side: i64, now: float) -> Unit:
    """A hero's record as that side sees it: an enemy's lacks gold and cooldowns."""
    actor = hero.actor
    _drop_dirty_views(hero)
    target = actor.target
    if side == actor.side or side == NEUTRAL:
        view = actor.view
        if view is None:
            view = actor.view = _unit(
                actor, NOBODY if target is None else target.id, _own_state(hero, now)
            )
        return view
    # Whom a hero is only walking towards is a plan, which the enemy cannot see.
    shown = NOBODY
    if target is not None and hero.shown_activity is Activity.ATTACKING:
        shown = target.id if target.seen_by & side != 0 else UNKNOWN_ID
    view = hero.public_view
    if view is None or view.target != shown:
        view = hero.public_view = _unit(actor, shown, _public_state(hero))
    return view


def scoreboard(world: World) -> tuple[Player, ...]:
    """Every hero's line on the scoreboard."""
    players = world.players
    if players is None:
        players = world.players = tuple([_player(hero) for hero in world.heroes])
    return players


def _drop_dirty_views(hero: ArenaHero) -> None:
    actor = hero.actor
    activity = _activity(hero)
    if hero.dirty or activity is not hero.shown_activity:
        hero.dirty = False
        hero.shown_activity = activity
        hero.own_state = hero.public_state = None
        actor.dirty = True
    if actor.dirty:
        actor.dirty = False
        actor.view = hero.public_view = None


def _activity(hero: ArenaHero) -> Activity:
    actor = hero.actor
    if not actor.alive:
        return Activity.DEAD
    if hero.dash is not None:
        return Activity.DASHING
    if actor.stunned:
        return Activity.STUNNED
    if hero.cast is not None or hero.channel is not None:
        return Activity.CASTING
    if hero.command is HeroCommand.RECALL:
        return Activity.RECALLING
    if hero.engaged and actor.target is not None:
        return Activity.ATTACKING
    return Activity.MOVING if actor.vx != 0.0 or actor.vy != 0.0 else Activity.IDLE


def _unit(actor: Actor, target: int, hero: HeroState | None) -> Unit:
    return Unit(
        actor.id,
        actor.kind,
        actor.team,
        actor.x,
        actor.y,
        actor.hp,
        name=actor.name,
        max_hp=actor.max_hp,
        shield=actor.shield,
        radius=actor.radius,
        vx=actor.vx,
        vy=actor.vy,
        move_speed=actor.move_speed,
        attack_damage=actor.attack_damage * actor.ramp,
        attack_range=actor.attack_range,
        attack_speed=actor.attack_speed,
        physical_resist=actor.physical_resist,
        magic_resist=actor.magic_resist,
        target=target,
        strikes_at=actor.strikes_at if actor.in_windup else actor.ready_at + actor.windup,
        owner=NOBODY if actor.owner is None else actor.owner.id,
        statuses=actor.statuses,
        hero=hero,
    )


def _own_state(hero: ArenaHero, now: float) -> HeroState:
    state = hero.own_state
    if state is None:
        abilities: list[Ability] = []
        for ability in hero.actives:
            view = ability.view
            if view is None:
                view = ability.view = _ability(hero.actor, ability, now)
            abilities.append(view)
        state = hero.own_state = HeroState(
            level=hero.level,
            experience=hero.progress,
            mana=hero.mana,
            max_mana=hero.max_mana,
            ability_power=hero.actor.ability_power,
            crit_chance=hero.actor.crit_chance,
            gold=hero.gold,
            skill_points=hero.skill_points,
            items=hero.items,
            abilities=tuple(abilities),
            activity=hero.shown_activity,
            resources=_resources(hero),
            channel="" if hero.channel is None else hero.channel.spec.id,
            channel_until=UNKNOWN if hero.channel is None else hero.channel.until,
            evasion=UNKNOWN if hero.actor.rare is None else hero.actor.rare.evasion,
            tenacity=UNKNOWN if hero.actor.rare is None else hero.actor.rare.tenacity,
        )
    return state


def _ability(actor: Actor, ability: HeroAbility, now: float) -> Ability:
    """Its cost and range are given only where they are not those at the top of its sheet."""
    spec = ability.sheet
    cost, reach = price_for(actor, spec.cost), range_for(actor, spec)
    return Ability(
        ability.id,
        ability.rank,
        ability.ready_at,
        cost=UNKNOWN if cost == spec.cost else cost,
        range=UNKNOWN if reach == ability.listed_range else reach,
        charges=ability.charges(now),
        active=ability.active,
        replaces=ability.replaces,
    )


def _resources(hero: ArenaHero) -> tuple[Resource, ...]:
    return tuple([Resource(pool.id, pool.amount()) for pool in hero.pools]) if hero.pools else ()


def _public_state(hero: ArenaHero) -> HeroState:
    state = hero.public_state
    if state is None:
        state = hero.public_state = HeroState(
            level=hero.level,
            mana=hero.mana,
            max_mana=hero.max_mana,
            ability_power=hero.actor.ability_power,
            crit_chance=hero.actor.crit_chance,
            items=hero.items,
            activity=hero.shown_activity,
            resources=_resources(hero),
            channel="" if hero.channel is None else hero.channel.spec.id,
            channel_until=UNKNOWN if hero.channel is None else hero.channel.until,
            evasion=UNKNOWN if hero.actor.rare is None else hero.actor.rare.evasion,
            tenacity=UNKNOWN if hero.actor.rare is None else hero.actor.rare.tenacity,
        )
    return state


def _player(hero: ArenaHero) -> Player:
    player = hero.player
    if player is None:
        player = hero.player = Player(
            hero.actor.id,
            hero.actor.team,
            hero.actor.name,
            seat=hero.seat,
            seated_at=hero.seated_at,
            level=hero.level,
            kills=hero.kills,
            deaths=hero.deaths,
            assists=hero.assists,
            last_hits=hero.last_hits,
            gold_earned=hero.gold_earned,
            respawn_at=hero.respawn_at,
        )
    return player
