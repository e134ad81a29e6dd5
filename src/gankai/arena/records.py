"""The read-only records of units and heroes. Each is made again only when it has changed."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.body import NEUTRAL, Body
from gankai.arena.hero import Hero, Standing
from gankai.arena.world import World
from gankai.game.observation import Ability, HeroState, Player, Unit
from gankai.game.terms import NOBODY, UNKNOWN_ID, Activity


def unit_for(body: Body, side: i64) -> Unit:
    """A unit other than a hero, as a side that sees it does."""
    target = body.target
    if target is not None and target.seen & side == 0:
        return _unit(body, UNKNOWN_ID, None)
    view = body.view
    if view is None or body.stale:
        view = body.view = _unit(body, NOBODY if target is None else target.id, None)
        body.stale = False
    return view


def hero_for(hero: Hero, side: i64) -> Unit:
    body = hero.body
    _drop_stale_records(hero)
    target = body.target
    if side == body.side or side == NEUTRAL:
        view = body.view
        if view is None:
            view = body.view = _unit(
                body, NOBODY if target is None else target.id, _own_state(hero)
            )
        return view
    # Whom a hero is only walking towards is a plan, which the enemy cannot see.
    shown = NOBODY
    if target is not None and hero.shown_activity is Activity.ATTACKING:
        shown = target.id if target.seen & side != 0 else UNKNOWN_ID
    view = hero.public_view
    if view is None or view.target != shown:
        view = hero.public_view = _unit(body, shown, _public_state(hero))
    return view


def scoreboard(world: World) -> tuple[Player, ...]:
    players = world.players
    if players is None:
        players = world.players = tuple([_player(hero) for hero in world.heroes])
    return players


def _drop_stale_records(hero: Hero) -> None:
    body = hero.body
    activity = _activity(hero)
    if hero.stale or activity is not hero.shown_activity:
        hero.stale = False
        hero.shown_activity = activity
        hero.own_state = hero.public_state = None
        body.stale = True
    if body.stale:
        body.stale = False
        body.view = hero.public_view = None


def _activity(hero: Hero) -> Activity:
    body = hero.body
    if not body.alive:
        return Activity.DEAD
    if hero.dash is not None:
        return Activity.DASHING
    if body.stunned:
        return Activity.STUNNED
    if hero.cast is not None:
        return Activity.CASTING
    if hero.standing is Standing.RECALL:
        return Activity.RECALLING
    if hero.engaged and body.target is not None:
        return Activity.ATTACKING
    return Activity.MOVING if body.vx != 0.0 or body.vy != 0.0 else Activity.IDLE


def _unit(body: Body, target: int, hero: HeroState | None) -> Unit:
    return Unit(
        body.id,
        body.kind,
        body.team,
        body.x,
        body.y,
        body.hp,
        name=body.name,
        max_hp=body.max_hp,
        shield=body.shield,
        radius=body.radius,
        vx=body.vx,
        vy=body.vy,
        move_speed=body.move_speed,
        attack_damage=body.attack_damage * body.ramp,
        attack_range=body.attack_range,
        attack_speed=body.attack_speed,
        physical_resist=body.physical_resist,
        magic_resist=body.magic_resist,
        target=target,
        strikes_at=body.strikes_at if body.winding else body.ready_at + body.windup,
        statuses=body.statuses,
        hero=hero,
    )


def _own_state(hero: Hero) -> HeroState:
    state = hero.own_state
    if state is None:
        abilities: list[Ability] = []
        for skill in hero.actives:
            view = skill.view
            if view is None:
                view = skill.view = Ability(skill.id, skill.rank, skill.ready_at)
            abilities.append(view)
        state = hero.own_state = HeroState(
            level=hero.level,
            experience=hero.progress,
            mana=hero.mana,
            max_mana=hero.max_mana,
            ability_power=hero.body.ability_power,
            crit_chance=hero.body.crit_chance,
            gold=hero.gold,
            skill_points=hero.skill_points,
            items=hero.items,
            abilities=tuple(abilities),
            activity=hero.shown_activity,
        )
    return state


def _public_state(hero: Hero) -> HeroState:
    state = hero.public_state
    if state is None:
        state = hero.public_state = HeroState(
            level=hero.level,
            mana=hero.mana,
            max_mana=hero.max_mana,
            ability_power=hero.body.ability_power,
            crit_chance=hero.body.crit_chance,
            items=hero.items,
            activity=hero.shown_activity,
        )
    return state


def _player(hero: Hero) -> Player:
    player = hero.player
    if player is None:
        player = hero.player = Player(
            hero.body.id,
            hero.body.team,
            hero.body.name,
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
