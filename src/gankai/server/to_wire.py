"""The records of `gankai.game` as those of a message, without whatever goes without saying."""

# mypyc: compile

from gankai.bots.orders import Order
from gankai.game.command import Command
from gankai.game.event import Event
from gankai.game.observation import Ability, HeroState, Observation, Player, Shot, Status, Unit
from gankai.game.terms import BOT, FOREVER, NOBODY, UNKNOWN_ID, Activity
from gankai.server import messages, records
from gankai.server.limits import NEVER


def observation(seen: Observation) -> messages.Observation:
    return messages.Observation(
        time=seen.time,
        units=[_unit(unit) for unit in seen.units],
        team=seen.team,
        players=[_player(player) for player in seen.players] or None,
        shots=[_shot(shot) for shot in seen.shots] or None,
        events=[_event(event) for event in seen.events] or None,
        rejections=[
            records.Rejection(command(one.command), one.reason.value) for one in seen.rejections
        ]
        or None,
    )


def command(given: Command) -> records.Command:
    return records.Command(
        given.kind,
        given.hero,
        number(given.x),
        number(given.y),
        _unless(given.target, NOBODY),
        given.name or None,
        given.tags or None,
        number(given.answers),
    )


def order(hero: int, given: Order) -> records.OrderInForce:
    return records.OrderInForce(
        hero,
        given.kind,
        bounded(given.until),
        given.priority,
        reason=given.reason or None,
        x=number(given.x),
        y=number(given.y),
        radius=number(given.radius),
        target=_unless(given.target, NOBODY),
        lane=given.lane or None,
        changes=dict(given.changes) or None,
        expected=number(given.expected),
    )


def number(value: float) -> float | None:
    return value if value == value else None


def bounded(time: float) -> float:
    return NEVER if time > NEVER else -NEVER if time < -NEVER else time


def _moment(time: float) -> float | None:
    return number(bounded(time))


def _past(time: float) -> float | None:
    """A moment that is long ago unless the game says otherwise."""
    return None if time == -FOREVER else bounded(time)


def _unless(value: int, usual: int) -> int | None:
    return None if value == usual else value


def _unit(unit: Unit) -> records.Unit:
    hero = unit.hero
    return records.Unit(
        unit.id,
        unit.kind.value,
        unit.team,
        unit.x,
        unit.y,
        unit.hp,
        name=unit.name or None,
        max_hp=number(unit.max_hp),
        shield=number(unit.shield),
        radius=number(unit.radius),
        vx=number(unit.vx),
        vy=number(unit.vy),
        move_speed=number(unit.move_speed),
        attack_damage=number(unit.attack_damage),
        attack_range=number(unit.attack_range),
        attack_speed=number(unit.attack_speed),
        physical_resist=number(unit.physical_resist),
        magic_resist=number(unit.magic_resist),
        target=_unless(unit.target, UNKNOWN_ID),
        strikes_at=_moment(unit.strikes_at),
        owner=_unless(unit.owner, NOBODY),
        statuses=[_status(status) for status in unit.statuses] or None,
        tags=unit.tags or None,
        hero=None if hero is None else _hero(hero),
    )


def _status(status: Status) -> records.Status:
    until = None if status.until == FOREVER else bounded(status.until)
    return records.Status(status.kind.value, until, number(status.amount), status.name or None)


def _hero(hero: HeroState) -> records.HeroState:
    abilities = hero.abilities
    return records.HeroState(
        level=_unless(hero.level, 0),
        experience=number(hero.experience),
        mana=number(hero.mana),
        max_mana=number(hero.max_mana),
        ability_power=number(hero.ability_power),
        crit_chance=number(hero.crit_chance),
        gold=number(hero.gold),
        skill_points=_unless(hero.skill_points, 0),
        items=hero.items or None,
        abilities=None if abilities is None else [_ability(ability) for ability in abilities],
        activity=None if hero.activity is Activity.UNKNOWN else hero.activity.value,
    )


def _ability(ability: Ability) -> records.Ability:
    return records.Ability(
        ability.id,
        _unless(ability.rank, 1),
        _moment(ability.ready_at),
        castable=None if ability.castable else False,
        cost=number(ability.cost),
        range=number(ability.range),
        damage=number(ability.damage),
    )


def _player(player: Player) -> records.Player:
    return records.Player(
        player.hero,
        player.team,
        player.name or None,
        seat=None if player.seat == BOT else player.seat,
        seated_at=_past(player.seated_at),
        level=_unless(player.level, 0),
        kills=_unless(player.kills, 0),
        deaths=_unless(player.deaths, 0),
        assists=_unless(player.assists, 0),
        last_hits=_unless(player.last_hits, 0),
        gold_earned=number(player.gold_earned),
        respawn_at=_past(player.respawn_at),
    )


def _shot(shot: Shot) -> records.Shot:
    return records.Shot(
        shot.team,
        shot.x,
        shot.y,
        shot.to_x,
        shot.to_y,
        shot.started_at,
        bounded(shot.lands_at),
        source=_unless(shot.source, UNKNOWN_ID),
        target=_unless(shot.target, NOBODY),
        ability=shot.ability or None,
        radius=shot.radius or None,
        damage=number(shot.damage),
    )


def _event(event: Event) -> records.Event:
    return records.Event(
        event.kind.value,
        event.time,
        _unless(event.source, NOBODY),
        _unless(event.target, NOBODY),
        number(event.amount),
        event.name or None,
        number(event.x),
        number(event.y),
    )
