"""Adapters: each stands between a game and one team, and makes it another game to that team.

An adapter enforces what it describes. A command that its game has no word for is ignored.
The action model is the heroes': a summon takes `move`, `attack` and `stop` in any game.
"""

import math
from collections import deque
from collections.abc import Mapping
from typing import Any, Final

from msgspec.structs import replace

from gankai.bots.world.scale import in_bot_units
from gankai.game import (
    Command,
    CommandKind,
    Description,
    Kind,
    Movement,
    Observation,
    Rejection,
    Unit,
    known,
)
from gankai.game.copying import (
    ability_reaching,
    command_at,
    event_at,
    hero_state_with,
    observation_showing,
    shot_at,
    unit_at,
    unit_with_hero,
)
from gankai.game.terms import INSTANT
from gankai.game.trait_table import BLOCKS_DAMAGE, UNTARGETABLE, traits_of
from gankai.game.traits import COMMANDS, CommandTrait

OWN_COMMAND: Final = ("adapter",)
"""The tags of a command that an adapter gave of its own accord."""

_STANDING: Final = tuple(k for k, row in COMMANDS.items() if CommandTrait.STANDING in row.traits)


def heroes_of(view: Observation) -> dict[int, Unit]:
    """The observing team's living heroes, by id."""
    return {u.id: u for u in view.units if u.kind is Kind.HERO and u.team is view.team and u.hp > 0}


def _summons(view: Observation) -> set[int]:
    return {unit.id for unit in view.units if unit.owner >= 0}


def _with_actions(game: Description, **changes: Any) -> Description:
    return replace(game, actions=replace(game.actions, **changes))


def _stop(hero: int) -> Command:
    return Command(CommandKind.STOP, hero, tags=OWN_COMMAND)


class Adapter:
    """Changes nothing. One serves one team for one match, and `describe` is called first."""

    def describe(self, game: Description) -> Description:
        """The description as the team gets it."""
        return game

    def show(self, view: Observation) -> Observation:
        """The observation as the team gets it."""
        return view

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        """The commands as the game gets them, once a tick. `view` is as the game gave it."""
        return commands


class Chain(Adapter):
    """Several adapters, of which the first is nearest to the game."""

    def __init__(self, *adapters: Adapter) -> None:
        self._adapters = adapters
        self._views: list[Observation] = []

    def describe(self, game: Description) -> Description:
        for adapter in self._adapters:
            game = adapter.describe(game)
        return game

    def show(self, view: Observation) -> Observation:
        self._views = []
        for adapter in self._adapters:
            self._views.append(view)
            view = adapter.show(view)
        return view

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        for adapter, seen in zip(self._adapters[::-1], self._views[::-1], strict=True):
            commands = adapter.carry_out(commands, seen)
        return commands


class Described(Adapter):
    """Changes these fields of the description."""

    def __init__(self, **changes: Any) -> None:
        self._changes = changes

    def describe(self, game: Description) -> Description:
        return replace(game, **self._changes)


class Scaled(Adapter):
    """Every distance times `factor`. With `stated`, the description gives the scale."""

    def __init__(self, factor: float, stated: bool = True) -> None:
        self._k, self._stated = factor, stated
        self._units: dict[Unit, Unit] = {}

    def describe(self, game: Description) -> Description:
        scaled = in_bot_units(replace(game, scale=self._k))
        return replace(scaled, scale=1 / self._k if self._stated else None)

    def show(self, view: Observation) -> Observation:
        k, done = self._k, self._units
        # A record that the game hands out again stays one record, which readers rely on for speed.
        self._units = {unit: done.get(unit) or self._unit(unit) for unit in view.units}
        return observation_showing(
            view,
            list(self._units.values()),
            [
                shot_at(s, s.x * k, s.y * k, s.to_x * k, s.to_y * k, s.radius * k)
                for s in view.shots
            ],
            [event_at(event, event.x * k, event.y * k) for event in view.events],
            [
                Rejection(command_at(r.command, r.command.x * k, r.command.y * k), r.reason)
                for r in view.rejections
            ],
        )

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        return [command_at(one, one.x / self._k, one.y / self._k) for one in commands]

    def _unit(self, u: Unit) -> Unit:
        k = self._k
        speed, reach = u.move_speed * k, u.attack_range * k
        unit = unit_at(u, u.x * k, u.y * k, u.radius * k, u.vx * k, u.vy * k, speed, reach)
        if u.hero is None or not any(known(one.range) for one in u.hero.abilities or ()):
            return unit
        abilities = tuple(ability_reaching(one, one.range * k) for one in u.hero.abilities or ())
        return unit_with_hero(unit, hero_state_with(u.hero, abilities))


class OneCommand(Adapter):
    """A hero takes its first command of a turn, whatever it is, and no other."""

    def describe(self, game: Description) -> Description:
        return _with_actions(game, per_turn=1)

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        first: dict[int, Command] = {}
        for command in commands:
            first.setdefault(command.hero, command)
        return list(first.values())


class Lapsing(Adapter):
    """A walk or an attack lasts one turn."""

    def __init__(self) -> None:
        self._going: list[int] = []

    def describe(self, game: Description) -> Description:
        return _with_actions(game, persist=False)

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        # Each comes last, so any new walk, attack or recall that the game accepts supersedes it.
        stops = [_stop(hero) for hero in self._going]
        summons = _summons(view)
        self._going = [
            one.hero
            for one in commands
            if one.kind in _STANDING and one.kind not in (CommandKind.STOP, CommandKind.RECALL)
            if one.hero not in summons
        ]
        return commands + stops


class Steered(Adapter):
    """A hero walks only in a direction, as with a stick."""

    def describe(self, game: Description) -> Description:
        return _with_actions(game, movement=Movement.DIRECTION)

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        summons = _summons(view)
        return [one for one in commands if one.kind is not CommandKind.MOVE or one.hero in summons]


class StraightMoves(Adapter):
    """A move goes in a straight line, into any wall on the way."""

    def __init__(self) -> None:
        self._goals: dict[int, tuple[float, float]] = {}

    def describe(self, game: Description) -> Description:
        self._tick = game.tick
        routed = game.actions.movement is Movement.ROUTED
        return _with_actions(game, movement=Movement.STRAIGHT) if routed else game

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        passed, own = [], []
        decided: set[int] = set()
        heroes, summons = heroes_of(view), _summons(view)
        for id, unit in heroes.items():
            if unit.hero is not None and unit.hero.channel:
                self._goals.pop(
                    id, None
                )  # A channel ends a walk, and one more step would break it.
        for command in commands:
            if command.kind not in _STANDING or command.hero in summons:
                passed.append(command)
            elif command.hero not in decided:
                decided.add(command.hero)
                if command.kind is CommandKind.MOVE and math.isfinite(command.x + command.y):
                    self._goals[command.hero] = command.x, command.y
                    continue
                passed.append(command)
                if self._goals.pop(command.hero, None):
                    own.append(_stop(command.hero))  # Or a refusal would leave it walking on.
        for id, (x, y) in list(self._goals.items()):
            hero = heroes.get(id)
            if hero and math.dist((x, y), (hero.x, hero.y)) > hero.move_speed * self._tick:
                dx, dy = x - hero.x, y - hero.y
                own.append(Command(CommandKind.STEER, id, x=dx, y=dy, tags=OWN_COMMAND))
            else:
                own.append(Command(CommandKind.MOVE, id, x=x, y=y, tags=OWN_COMMAND))
                del self._goals[id]
        return passed + own


class AttackOnNearest(Adapter):
    """An attack names no target. It may name one of `filters`, the kinds that it is limited to."""

    def __init__(self, filters: Mapping[str, tuple[Kind, ...]] | None = None) -> None:
        self._filters = dict(filters or {})

    def describe(self, game: Description) -> Description:
        self._sheets, self._traits = game.heroes, traits_of(game)
        return _with_actions(game, picks_target=False, attack_filters=self._filters)

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        summons = _summons(view)
        return [
            self._filtered(one, view)
            if one.kind is CommandKind.ATTACK_NEAREST and one.name in self._filters
            else one
            for one in commands
            if one.kind is not CommandKind.ATTACK or one.hero in summons
        ]

    def _filtered(self, command: Command, view: Observation) -> Command:
        hero = heroes_of(view).get(command.hero)
        if hero is None:
            return command
        sheet, kinds = self._sheets[hero.name], self._filters[command.name]
        reach = max(sheet.sight, hero.attack_range)
        distances = {
            unit.id: distance
            for unit in view.units
            if unit.kind in kinds
            and unit.team is not view.team
            and unit.hp > 0
            and (distance := math.dist((unit.x, unit.y), (hero.x, hero.y))) <= reach + unit.radius
            and not self._traits.active(unit) & (BLOCKS_DAMAGE | UNTARGETABLE)
        }
        # Another target would cancel the wind-up, so a hero in a crowd would never strike.
        winding_up = 0 < hero.strikes_at - view.time < sheet.windup - INSTANT
        if winding_up and hero.target in distances:
            target = hero.target
        elif distances:
            target = min(distances, key=distances.__getitem__)
        else:
            return _stop(hero.id)
        return Command(
            CommandKind.ATTACK, hero.id, target=target, tags=OWN_COMMAND, answers=command.answers
        )


class Late(Adapter):
    """Commands take effect so many seconds late."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def describe(self, game: Description) -> Description:
        ticks = round(self._seconds / game.tick)
        self._queue: deque[list[Command]] = deque([] for _ in range(ticks))
        return _with_actions(game, delay=self._seconds)

    def carry_out(self, commands: list[Command], view: Observation) -> list[Command]:
        self._queue.append(commands)
        return self._queue.popleft()
