"""Copies of an observation's read-only records, on another clock or with a change."""

# mypyc: compile

import math
from typing import Final

from gankai.game.event import Event
from gankai.game.observation import Ability, HeroState, Observation, Player, Shot, Status, Unit
from gankai.game.terms import Kind

_MICROSECONDS: Final = 1e6
_LONGEST: Final = 1e9


def since(start: float, moment: float) -> float:
    """Seconds from `start` to `moment`, to the microsecond: a Unix time holds no finer digits."""
    seconds = moment - start
    if not -_LONGEST < seconds < _LONGEST:
        return seconds
    return math.floor(seconds * _MICROSECONDS + 0.5) / _MICROSECONDS


def observation_with(
    seen: Observation, time: float, units: list[Unit], players: tuple[Player, ...]
) -> Observation:
    """The observation with another time, units and scoreboard."""
    return Observation(
        time,
        seen.team,
        units,
        players=players,
        shots=seen.shots,
        events=seen.events,
        rejections=seen.rejections,
    )


def unit_as(unit: Unit, kind: Kind) -> Unit:
    """The unit as one of another kind."""
    return _unit(unit, kind, unit.strikes_at, unit.statuses, unit.hero)


def unit_since(start: float, unit: Unit) -> Unit:
    """The unit with each of its moments counted from `start`."""
    statuses = [Status(s.kind, since(start, s.until), s.amount, s.name) for s in unit.statuses]
    hero = None if unit.hero is None else _hero_since(start, unit.hero)
    return _unit(unit, unit.kind, since(start, unit.strikes_at), tuple(statuses), hero)


def player_since(start: float, player: Player) -> Player:
    """The scoreboard's line with each of its moments counted from `start`."""
    # Many games send 0 for a hero that has never died, which is in the future on a clock below 0.
    never_died = player.respawn_at == 0.0 and player.deaths == 0
    return Player(
        player.hero,
        player.team,
        player.name,
        seat=player.seat,
        seated_at=since(start, player.seated_at),
        level=player.level,
        kills=player.kills,
        deaths=player.deaths,
        assists=player.assists,
        last_hits=player.last_hits,
        gold_earned=player.gold_earned,
        respawn_at=0.0 if never_died else since(start, player.respawn_at),
    )


def shot_since(start: float, shot: Shot) -> Shot:
    """The shot with each of its moments counted from `start`."""
    return Shot(
        shot.team,
        shot.x,
        shot.y,
        shot.to_x,
        shot.to_y,
        since(start, shot.started_at),
        since(start, shot.lands_at),
        source=shot.source,
        target=shot.target,
        ability=shot.ability,
        radius=shot.radius,
        damage=shot.damage,
    )


def event_since(start: float, event: Event) -> Event:
    """The event with its time counted from `start`."""
    time = since(start, event.time)
    return Event(
        event.kind, time, event.source, event.target, event.amount, event.name, event.x, event.y
    )


def _hero_since(start: float, hero: HeroState) -> HeroState:
    abilities = [_ability_since(start, ability) for ability in hero.abilities or ()]
    return HeroState(
        level=hero.level,
        experience=hero.experience,
        mana=hero.mana,
        max_mana=hero.max_mana,
        ability_power=hero.ability_power,
        crit_chance=hero.crit_chance,
        gold=hero.gold,
        skill_points=hero.skill_points,
        items=hero.items,
        abilities=None if hero.abilities is None else tuple(abilities),
        activity=hero.activity,
    )


def _ability_since(start: float, ability: Ability) -> Ability:
    return Ability(
        ability.id,
        ability.rank,
        since(start, ability.ready_at),
        castable=ability.castable,
        cost=ability.cost,
        range=ability.range,
        damage=ability.damage,
    )


def _unit(
    unit: Unit, kind: Kind, strikes_at: float, statuses: tuple[Status, ...], hero: HeroState | None
) -> Unit:
    return Unit(
        unit.id,
        kind,
        unit.team,
        unit.x,
        unit.y,
        unit.hp,
        name=unit.name,
        max_hp=unit.max_hp,
        shield=unit.shield,
        radius=unit.radius,
        vx=unit.vx,
        vy=unit.vy,
        move_speed=unit.move_speed,
        attack_damage=unit.attack_damage,
        attack_range=unit.attack_range,
        attack_speed=unit.attack_speed,
        physical_resist=unit.physical_resist,
        magic_resist=unit.magic_resist,
        target=unit.target,
        strikes_at=strikes_at,
        owner=unit.owner,
        statuses=statuses,
        tags=unit.tags,
        hero=hero,
    )
