"""Adapters that stand between the arena and one team's bots, and make it another game to them.

Each takes something away or changes it, and enforces what it describes.
"""

import math
from collections import deque
from operator import attrgetter

from msgspec.structs import replace

from gankai import (
    UNKNOWN_ID,
    Ability,
    Bots,
    Command,
    CommandKind,
    Event,
    HeroState,
    Kind,
    Link,
    Movement,
    Observation,
    Purpose,
    Shot,
    Targeting,
    Unit,
)
from gankai.bots.world.abilities import AbilityInfo, AbilityUse
from gankai.bots.world.scale import in_bot_units
from gankai.game.trait_table import traits_of

STANDING = (CommandKind.MOVE, CommandKind.STEER, CommandKind.ATTACK, CommandKind.ATTACK_NEAREST)

_FIELDS = {
    Unit: "id kind team x y hp name max_hp shield radius vx vy move_speed attack_damage "
    "attack_range attack_speed physical_resist magic_resist target strikes_at owner statuses tags "
    "hero",
    HeroState: "level experience mana max_mana ability_power crit_chance gold skill_points items "
    "abilities activity",
    Ability: "id rank ready_at castable cost range damage",
    Shot: "team x y to_x to_y started_at lands_at source target ability radius damage",
    Event: "kind time source target amount name x y",
    Command: "kind hero x y target name tags answers",
    Observation: "time team units players shots events rejections",
}
_READERS = {kind: (names.split(), attrgetter(*names.split())) for kind, names in _FIELDS.items()}


def but(record, **changes):
    """A copy of a record, with some fields changed."""
    names, read = _READERS[type(record)]
    return type(record)(**dict(zip(names, read(record), strict=True), **changes))


def heroes_of(view):
    return {u.id: u for u in view.units if u.kind is Kind.HERO and u.team is view.team and u.hp > 0}


class Adapter:
    """Changes nothing. `view` is always the observation as the game gave it."""

    def describe(self, game):
        return game

    def show(self, view):
        return view

    def carry_out(self, commands, view):
        return commands


class Adapted:
    """A controller: bots behind adapters, of which the first is nearest to the game."""

    def __init__(self, adapters, spec, game, team, seed, playbook=None):
        self.adapters = adapters
        for adapter in adapters:
            game = adapter.describe(game)
        self.bots = Bots(game, team, spec, seed=seed, playbook=playbook)
        self.sent = []
        """Every command, as the bots gave it."""

    def step(self, observation):
        views = [observation]
        for adapter in self.adapters:
            views.append(adapter.show(views[-1]))
        commands = self.bots.step(views.pop())
        self.sent += commands
        for adapter in reversed(self.adapters):
            commands = adapter.carry_out(commands, views.pop())
        return commands


def behind(*adapters, spec="classic", playbook=None):
    """A controller factory, for one match."""
    return lambda game, team, seed: Adapted(adapters, spec, game, team, seed, playbook)


class Unsaid(Adapter):
    """Does what another adapter does, but leaves it out of the description."""

    def __init__(self, adapter):
        self.adapter = adapter
        self.show, self.carry_out = adapter.show, adapter.carry_out

    def describe(self, game):
        self.adapter.describe(game)
        return game


class Described(Adapter):
    """Changes these fields of the description."""

    def __init__(self, **changes):
        self.changes = changes

    def describe(self, game):
        return replace(game, **self.changes)


class Plain(Adapter):
    """Heroes have no skills, and there is no shop."""

    def describe(self, game):
        heroes = {id: replace(sheet, skills=()) for id, sheet in game.heroes.items()}
        return replace(game, heroes=heroes, shop=None)


class EachUnit(Adapter):
    """Changes every unit, but once only while the game hands out the same record."""

    def __init__(self):
        self._done = {}

    def show(self, view):
        done = self._done
        self._done = {unit: done.get(unit) or self.change(unit) for unit in view.units}
        return but(view, units=list(self._done.values()))


def with_actions(game, **changes):
    return replace(game, actions=replace(game.actions, **changes))


class Bare(Adapter):
    """Only the six required fields, and nothing of the dead."""

    def show(self, view):
        units = [Unit(u.id, u.kind, u.team, u.x, u.y, u.hp) for u in view.units if u.hp > 0]
        return Observation(view.time, view.team, units)


class Sparse(Adapter):
    """Units have only the required fields and a name, but the team's heroes have their state."""

    def show(self, view):
        team = view.team
        units = [
            Unit(u.id, u.kind, u.team, u.x, u.y, u.hp, name=u.name, hero=u.hero)
            if u.hero and u.team is team
            else Unit(u.id, u.kind, u.team, u.x, u.y, u.hp, name=u.name)
            for u in view.units
        ]
        return Observation(view.time, team, units)


class Still(EachUnit):
    """No velocities, attack targets or timers, shots, events or rejections."""

    def change(self, unit):
        return but(unit, vx=math.nan, vy=math.nan, target=UNKNOWN_ID, strikes_at=math.nan)

    def show(self, view):
        return Observation(view.time, view.team, super().show(view).units, players=view.players)


class Scaled(EachUnit):
    """Every distance times `factor`. With `stated`, the description gives the scale."""

    def __init__(self, factor, stated=True):
        super().__init__()
        self.k, self.stated = factor, stated

    def describe(self, game):
        scaled = in_bot_units(replace(game, scale=self.k))
        return replace(scaled, scale=1 / self.k if self.stated else None)

    def change(self, unit):
        return self._times(unit, "x y radius vx vy move_speed attack_range")

    def show(self, view):
        shots = [self._times(shot, "x y to_x to_y radius") for shot in view.shots]
        events = [self._times(event, "x y") for event in view.events]
        return but(super().show(view), shots=shots, events=events)

    def carry_out(self, commands, view):
        return [but(one, x=one.x / self.k, y=one.y / self.k) for one in commands]

    def _times(self, record, names):
        return but(record, **{name: getattr(record, name) * self.k for name in names.split()})


class ReusedIds(Adapter):
    """A new minion takes the lowest free id, even that of one who died in the same tick."""

    FIRST = 500

    def __init__(self):
        self.ids = {}
        self.reused = 0
        self._most = self.FIRST

    def show(self, view):
        minions = [unit.id for unit in view.units if unit.kind is Kind.MINION]
        ids = {id: self.ids[id] for id in minions if id in self.ids}
        for id in minions:
            if id not in ids:
                ids[id] = min(set(range(self.FIRST, self._most + 1)) - set(ids.values()))
                self.reused += ids[id] < self._most
                self._most = max(self._most, ids[id] + 1)
        self.ids = ids

        def renamed(unit):
            id, target = ids.get(unit.id, unit.id), ids.get(unit.target, unit.target)
            return (
                unit if (id, target) == (unit.id, unit.target) else but(unit, id=id, target=target)
            )

        shots = [
            but(s, source=ids.get(s.source, s.source), target=ids.get(s.target, s.target))
            for s in view.shots
        ]
        return but(view, units=[renamed(unit) for unit in view.units], shots=shots)

    def carry_out(self, commands, view):
        real = {shown: id for id, shown in self.ids.items()} if commands else {}
        return [but(one, target=real.get(one.target, one.target)) for one in commands]


class Deaf(Adapter):
    """Ignores commands of these kinds, and says nothing."""

    def __init__(self, *kinds):
        self.kinds = kinds

    def carry_out(self, commands, view):
        return [command for command in commands if command.kind not in self.kinds]


class Without(Deaf):
    """Has no shop, or no recall."""

    def __init__(self, part):
        super().__init__({"shop": CommandKind.BUY, "recall": CommandKind.RECALL}[part])
        self.part = part

    def describe(self, game):
        return replace(game, **{self.part: None})


class NoBuilds(EachUnit):
    """Every item has another id, so that no built-in build fits."""

    def describe(self, game):
        items = {
            f"{id}!": replace(item, parts=tuple(f"{part}!" for part in item.parts))
            for id, item in game.items.items()
        }
        return replace(game, items=items)

    def change(self, unit):
        if unit.hero is None:
            return unit
        return but(unit, hero=but(unit.hero, items=tuple(f"{id}!" for id in unit.hero.items)))

    def carry_out(self, commands, view):
        return [but(one, name=one.name.removesuffix("!")) for one in commands]


class OneATurn(Adapter):
    """A hero takes its first command, whatever it is, and a walk or an attack lasts one turn."""

    def __init__(self):
        self._going = set()

    def describe(self, game):
        return with_actions(game, per_turn=1, persist=False)

    def carry_out(self, commands, view):
        first = {command.hero: command for command in reversed(commands)}
        lapsed = [
            Command(CommandKind.STOP, hero)
            for hero in sorted(self._going)
            if hero not in first or first[hero].kind not in (*STANDING, CommandKind.RECALL)
        ]
        self._going = {hero for hero, command in first.items() if command.kind in STANDING}
        return [*first.values(), *lapsed]


class Stick(Adapter):
    """A direction, and a button that attacks the nearest enemy."""

    def describe(self, game):
        return with_actions(game, movement=Movement.DIRECTION, picks_target=False)

    def carry_out(self, commands, view):
        return [one for one in commands if one.kind not in (CommandKind.MOVE, CommandKind.ATTACK)]


class Graph(Adapter):
    """Keeps its walls to itself and gives these paths. A move goes in a straight line."""

    def __init__(self, *paths):
        self.paths = paths
        self._goals = {}

    def describe(self, game):
        self._tick = game.tick
        points = list(dict.fromkeys(point for path in self.paths for point in path))
        links = [
            Link(a=points.index(path[at]), b=points.index(path[at + 1]))
            for path in self.paths
            for at in range(len(path) - 1)
        ]
        plan = replace(game.map, walls=(), brush=(), waypoints=tuple(points), links=tuple(links))
        moves = game.actions.movement
        straight = Movement.STRAIGHT if moves is Movement.ROUTED else moves
        return with_actions(replace(game, map=plan), movement=straight)

    def carry_out(self, commands, view):
        for command in commands:
            if command.kind is CommandKind.MOVE:
                self._goals[command.hero] = command.x, command.y
            elif command.kind in (*STANDING, CommandKind.STOP, CommandKind.RECALL):
                self._goals.pop(command.hero, None)
        done = [command for command in commands if command.kind is not CommandKind.MOVE]
        heroes = heroes_of(view)
        self._goals = {id: goal for id, goal in self._goals.items() if id in heroes}
        for id, (x, y) in self._goals.items():
            hero = heroes[id]
            if math.dist((x, y), (hero.x, hero.y)) <= hero.move_speed * self._tick:
                done.append(Command(CommandKind.MOVE, id, x=x, y=y))
            else:
                done.append(Command(CommandKind.STEER, id, x=x - hero.x, y=y - hero.y))
        return done


class Late(Adapter):
    """Commands take effect so many seconds late."""

    def __init__(self, seconds):
        self.seconds = seconds

    def describe(self, game):
        self._queue = deque([] for _ in range(round(self.seconds / game.tick)))
        return with_actions(game, delay=self.seconds)

    def carry_out(self, commands, view):
        self._queue.append(commands)
        return self._queue.popleft()


class Opaque(Adapter):
    """Every skill has only its targeting, reach, cost and purposes."""

    PURPOSES = {
        AbilityUse.DAMAGE: Purpose.POKE,
        AbilityUse.CONTROL: Purpose.ENGAGE,
        AbilityUse.BOOST: Purpose.ENGAGE,
        AbilityUse.ENGAGE: Purpose.ENGAGE,
        AbilityUse.FINISH: Purpose.FINISH,
        AbilityUse.HEAL: Purpose.HEAL,
        AbilityUse.SHIELD: Purpose.HEAL,
        AbilityUse.ESCAPE: Purpose.ESCAPE,
    }

    def describe(self, game):
        skills = {id: self._veiled(id, s, traits_of(game)) for id, s in game.skills.items()}
        return replace(game, skills=skills)

    def _veiled(self, id, sheet, traits):
        ability = AbilityInfo(id, sheet, 1, traits)
        uses = [] if sheet.targeting is Targeting.PASSIVE else ability.uses
        purposes = dict.fromkeys(self.PURPOSES[use] for use in uses if use in self.PURPOSES)
        hidden = dict.fromkeys(("cast_time", "delay", "projectile_speed", "dash_speed"), 0.0)
        return replace(sheet, effects=(), purposes=tuple(purposes), **hidden)


class Dressed(EachUnit):
    """Gives each unit the fields that `dress(unit)` returns."""

    def __init__(self, dress):
        super().__init__()
        self.dress = dress

    def change(self, unit):
        changes = self.dress(unit)
        return but(unit, **changes) if changes else unit
