"""The records of a message as those of `gankai.game`, with defaults for what was left out."""

# mypyc: compile

from typing import Final

from gankai.bots.orders import Order
from gankai.game.command import Command, Refusal, Rejection
from gankai.game.event import Event, EventKind
from gankai.game.observation import Ability, HeroState, Observation, Player, Shot, Status, Unit
from gankai.game.terms import (
    BOT,
    FOREVER,
    NOBODY,
    UNKNOWN,
    UNKNOWN_ID,
    Activity,
    Kind,
    StatusKind,
    Team,
)
from gankai.server import messages, records
from gankai.server.limits import NEVER

_GAME_PRIORITY: Final = 100
_KINDS: Final = {member.value: member for member in Kind}
_STATUS_KINDS: Final = {member.value: member for member in StatusKind}
_ACTIVITIES: Final = {member.value: member for member in Activity}
_EVENT_KINDS: Final = {member.value: member for member in EventKind}
_REFUSALS: Final = {member.value: member for member in Refusal}


def observation(sent: messages.Observation, team: Team) -> Observation:
    players, shots, events, rejections = sent.players, sent.shots, sent.events, sent.rejections
    return Observation(
        sent.time,
        team,
        [_unit(unit) for unit in sent.units],
        players=() if players is None else tuple([_player(player) for player in players]),
        shots=None if shots is None else [_shot(shot) for shot in shots],
        events=None if events is None else [_event(event) for event in events],
        rejections=None if rejections is None else [_rejection(one) for one in rejections],
    )


def command(sent: records.Command) -> Command:
    return Command(
        sent.kind,
        sent.hero,
        x=number(sent.x),
        y=number(sent.y),
        target=whole(sent.target, NOBODY),
        name=_text(sent.name),
        tags=_texts(sent.tags),
        answers=number(sent.answers),
    )


def order(sent: messages.Order | records.OrderInForce) -> Order:
    return Order(
        sent.kind,
        moment(sent.until),
        reason=_text(sent.reason),
        priority=whole(sent.priority, _GAME_PRIORITY),
        x=number(sent.x),
        y=number(sent.y),
        radius=number(sent.radius),
        target=whole(sent.target, NOBODY),
        lane=_text(sent.lane),
        changes=tuple((sent.changes or {}).items()),
        expected=number(sent.expected) if isinstance(sent, records.OrderInForce) else UNKNOWN,
    )


def number(value: float | None) -> float:
    return UNKNOWN if value is None else value


def whole(value: int | None, otherwise: int = 0) -> int:
    return otherwise if value is None else value


def moment(value: float | None, otherwise: float = UNKNOWN) -> float:
    if value is None:
        return otherwise
    time: float = value
    return FOREVER if time >= NEVER else -FOREVER if time <= -NEVER else time


def _text(value: str | None) -> str:
    return "" if value is None else value


def _texts(value: tuple[str, ...] | None) -> tuple[str, ...]:
    return () if value is None else value


def _unit(sent: records.Unit) -> Unit:
    statuses, hero = sent.statuses, sent.hero
    return Unit(
        sent.id,
        _KINDS.get(sent.kind, Kind.OTHER),
        sent.team,
        sent.x,
        sent.y,
        sent.hp,
        name=_text(sent.name),
        max_hp=number(sent.max_hp),
        shield=number(sent.shield),
        radius=number(sent.radius),
        vx=number(sent.vx),
        vy=number(sent.vy),
        move_speed=number(sent.move_speed),
        attack_damage=number(sent.attack_damage),
        attack_range=number(sent.attack_range),
        attack_speed=number(sent.attack_speed),
        physical_resist=number(sent.physical_resist),
        magic_resist=number(sent.magic_resist),
        target=whole(sent.target, UNKNOWN_ID),
        strikes_at=moment(sent.strikes_at),
        owner=whole(sent.owner, NOBODY),
        statuses=() if statuses is None else tuple([_status(status) for status in statuses]),
        tags=_texts(sent.tags),
        hero=None if hero is None else _hero(hero),
    )


def _status(sent: records.Status) -> Status:
    kind = _STATUS_KINDS.get(sent.kind, StatusKind.OTHER)
    return Status(kind, moment(sent.until, FOREVER), number(sent.amount), _text(sent.name))


def _hero(sent: records.HeroState) -> HeroState:
    abilities = sent.abilities
    return HeroState(
        level=whole(sent.level),
        experience=number(sent.experience),
        mana=number(sent.mana),
        max_mana=number(sent.max_mana),
        ability_power=number(sent.ability_power),
        crit_chance=number(sent.crit_chance),
        gold=number(sent.gold),
        skill_points=whole(sent.skill_points),
        items=_texts(sent.items),
        abilities=None if abilities is None else tuple([_ability(one) for one in abilities]),
        activity=_ACTIVITIES.get(_text(sent.activity), Activity.UNKNOWN),
    )


def _ability(sent: records.Ability) -> Ability:
    castable = sent.castable
    return Ability(
        sent.id,
        whole(sent.rank, 1),
        moment(sent.ready_at),
        castable=castable is None or castable,
        cost=number(sent.cost),
        range=number(sent.range),
        damage=number(sent.damage),
    )


def _player(sent: records.Player) -> Player:
    seat = sent.seat
    return Player(
        sent.hero,
        sent.team,
        _text(sent.name),
        seat=BOT if seat is None else seat,
        seated_at=moment(sent.seated_at, -FOREVER),
        level=whole(sent.level),
        kills=whole(sent.kills),
        deaths=whole(sent.deaths),
        assists=whole(sent.assists),
        last_hits=whole(sent.last_hits),
        gold_earned=number(sent.gold_earned),
        respawn_at=moment(sent.respawn_at, -FOREVER),
    )


def _shot(sent: records.Shot) -> Shot:
    radius = sent.radius
    return Shot(
        sent.team,
        sent.x,
        sent.y,
        sent.to_x,
        sent.to_y,
        sent.started_at,
        moment(sent.lands_at, FOREVER),
        source=whole(sent.source, UNKNOWN_ID),
        target=whole(sent.target, NOBODY),
        ability=_text(sent.ability),
        radius=0.0 if radius is None else radius,
        damage=number(sent.damage),
    )


def _event(sent: records.Event) -> Event:
    return Event(
        _EVENT_KINDS.get(sent.kind, EventKind.OTHER),
        sent.time,
        whole(sent.source, NOBODY),
        whole(sent.target, NOBODY),
        number(sent.amount),
        _text(sent.name),
        number(sent.x),
        number(sent.y),
    )


def _rejection(sent: records.Rejection) -> Rejection:
    return Rejection(command(sent.command), _REFUSALS.get(_text(sent.reason), Refusal.OTHER))
