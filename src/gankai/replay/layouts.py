"""The fields of each kind of record, in the order in which they are stored.

Those that change most often come first, which keeps the mask of a change to one byte.
"""

# mypyc: compile

from typing import Final, cast, final

from gankai.game.command import Command, CommandKind, Refusal, Rejection
from gankai.game.event import Event, EventKind
from gankai.game.observation import HeroState, Player, Shot, Unit
from gankai.game.terms import Activity, Kind, Team
from gankai.replay.row import RowReader, RowWriter

_KINDS: Final = {member.value: member for member in Kind}
_TEAMS: Final = {member.value: member for member in Team}
_ACTIVITIES: Final = {member.value: member for member in Activity}
_EVENT_KINDS: Final = {member.value: member for member in EventKind}
_COMMAND_KINDS: Final = {member.value: member for member in CommandKind}
_REFUSALS: Final = {member.value: member for member in Refusal}

_HERO_FIELDS: Final = 11


class Layout:
    def __init__(self, width: int, gliding: int = 0) -> None:
        self.width: Final = width
        self.gliding: Final = gliding
        """So many of the first fields are expected to change again as they last did."""

    def owner(self, record: object) -> int:
        """The unit whose earlier records this one is most like."""
        raise NotImplementedError

    def write(self, record: object, row: RowWriter) -> None:
        raise NotImplementedError

    def read(self, row: RowReader) -> object:
        raise NotImplementedError


@final
class UnitLayout(Layout):
    def owner(self, record: object) -> int:
        return cast(Unit, record).id

    def write(self, record: object, row: RowWriter) -> None:
        unit = cast(Unit, record)
        row.length(unit.x)
        row.length(unit.y)
        row.length(unit.vx)
        row.length(unit.vy)
        row.health(unit.hp)
        row.moment(unit.strikes_at)
        row.whole(unit.target)
        row.amount(unit.shield)
        row.statuses(unit.statuses)
        row.length(unit.move_speed)
        row.whole(unit.id)
        row.term(unit.kind)
        row.term(unit.team)
        row.string(unit.name)
        row.amount(unit.max_hp)
        row.length(unit.radius)
        row.amount(unit.attack_damage)
        row.length(unit.attack_range)
        row.fine(unit.attack_speed)
        row.fine(unit.physical_resist)
        row.fine(unit.magic_resist)
        row.whole(unit.owner)
        row.strings(unit.tags)
        hero = unit.hero
        if hero is None:
            for _ in range(_HERO_FIELDS):
                row.whole(0)
            return
        row.term(hero.activity)
        row.amount(hero.mana)
        row.amount(hero.gold)
        row.fine(hero.experience)
        row.abilities(hero.abilities)
        row.whole(hero.level)
        row.amount(hero.max_mana)
        row.amount(hero.ability_power)
        row.fine(hero.crit_chance)
        row.whole(hero.skill_points)
        row.strings(hero.items)

    def read(self, row: RowReader) -> Unit:
        return Unit(
            x=row.length(),
            y=row.length(),
            vx=row.length(),
            vy=row.length(),
            hp=row.amount(),
            strikes_at=row.moment(),
            target=row.whole(),
            shield=row.amount(),
            statuses=row.statuses(),
            move_speed=row.length(),
            id=row.whole(),
            kind=row.term(_KINDS),
            team=row.term(_TEAMS),
            name=row.string(),
            max_hp=row.amount(),
            radius=row.length(),
            attack_damage=row.amount(),
            attack_range=row.length(),
            attack_speed=row.fine(),
            physical_resist=row.fine(),
            magic_resist=row.fine(),
            owner=row.whole(),
            tags=row.strings(),
            hero=self._read_hero(row),
        )

    def _read_hero(self, row: RowReader) -> HeroState | None:
        if row.values[row.at] == 0:
            return None
        return HeroState(
            activity=row.term(_ACTIVITIES),
            mana=row.amount(),
            gold=row.amount(),
            experience=row.fine(),
            abilities=row.abilities(),
            level=row.whole(),
            max_mana=row.amount(),
            ability_power=row.amount(),
            crit_chance=row.fine(),
            skill_points=row.whole(),
            items=row.strings(),
        )


@final
class PlayerLayout(Layout):
    def owner(self, record: object) -> int:
        return cast(Player, record).hero

    def write(self, record: object, row: RowWriter) -> None:
        player = cast(Player, record)
        row.amount(player.gold_earned)
        row.whole(player.last_hits)
        row.whole(player.level)
        row.whole(player.kills)
        row.whole(player.deaths)
        row.whole(player.assists)
        row.moment(player.respawn_at)
        row.whole(player.hero)
        row.term(player.team)
        row.string(player.name)
        row.string(player.seat)
        row.exact(player.seated_at)

    def read(self, row: RowReader) -> Player:
        return Player(
            gold_earned=row.amount(),
            last_hits=row.whole(),
            level=row.whole(),
            kills=row.whole(),
            deaths=row.whole(),
            assists=row.whole(),
            respawn_at=row.moment(),
            hero=row.whole(),
            team=row.term(_TEAMS),
            name=row.string(),
            seat=row.string(),
            seated_at=row.exact(),
        )


@final
class ShotLayout(Layout):
    def owner(self, record: object) -> int:
        return cast(Shot, record).source

    def write(self, record: object, row: RowWriter) -> None:
        shot = cast(Shot, record)
        row.moment(shot.started_at)
        row.moment(shot.lands_at)
        row.length(shot.x)
        row.length(shot.y)
        row.length(shot.to_x)
        row.length(shot.to_y)
        row.whole(shot.target)
        row.amount(shot.damage)
        row.whole(shot.source)
        row.term(shot.team)
        row.string(shot.ability)
        row.length(shot.radius)

    def read(self, row: RowReader) -> Shot:
        return Shot(
            started_at=row.moment(),
            lands_at=row.moment(),
            x=row.length(),
            y=row.length(),
            to_x=row.length(),
            to_y=row.length(),
            target=row.whole(),
            damage=row.amount(),
            source=row.whole(),
            team=row.term(_TEAMS),
            ability=row.string(),
            radius=row.length(),
        )


@final
class EventLayout(Layout):
    def owner(self, record: object) -> int:
        return cast(Event, record).source

    def write(self, record: object, row: RowWriter) -> None:
        event = cast(Event, record)
        row.moment(event.time)
        row.whole(event.target)
        row.amount(event.amount)
        row.length(event.x)
        row.length(event.y)
        row.term(event.kind)
        row.string(event.name)
        row.whole(event.source)

    def read(self, row: RowReader) -> Event:
        return Event(
            time=row.moment(),
            target=row.whole(),
            amount=row.amount(),
            x=row.length(),
            y=row.length(),
            kind=row.term(_EVENT_KINDS),
            name=row.string(),
            source=row.whole(),
        )


@final
class CommandLayout(Layout):
    def owner(self, record: object) -> int:
        return cast(Command, record).hero

    def write(self, record: object, row: RowWriter) -> None:
        command = cast(Command, record)
        row.exact(command.answers)
        row.exact(command.x)
        row.exact(command.y)
        row.term(command.kind)
        row.whole(command.target)
        row.string(command.name)
        row.strings(command.tags)
        row.whole(command.hero)

    def read(self, row: RowReader) -> Command:
        return Command(
            answers=row.exact(),
            x=row.exact(),
            y=row.exact(),
            kind=row.term(_COMMAND_KINDS),
            target=row.whole(),
            name=row.string(),
            tags=row.strings(),
            hero=row.whole(),
        )


@final
class RejectionLayout(Layout):
    def owner(self, record: object) -> int:
        return cast(Rejection, record).command.hero

    def write(self, record: object, row: RowWriter) -> None:
        rejection = cast(Rejection, record)
        _COMMAND.write(rejection.command, row)
        row.term(rejection.reason)

    def read(self, row: RowReader) -> Rejection:
        return Rejection(_COMMAND.read(row), row.term(_REFUSALS))


_COMMAND: Final = CommandLayout(8)
LAYOUTS: Final[list[Layout]] = [
    UnitLayout(34, gliding=2),
    PlayerLayout(12),
    ShotLayout(12),
    EventLayout(8),
    RejectionLayout(9),
    _COMMAND,
]
UNITS: Final = 0
PLAYERS: Final = 1
SHOTS: Final = 2
EVENTS: Final = 3
REJECTIONS: Final = 4
COMMANDS: Final = 5
