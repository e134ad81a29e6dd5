"""More adapters that make the arena another game to one team's bots, which only tests need."""

import math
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
    Observation,
    Purpose,
    Shot,
    Targeting,
    Unit,
)
from gankai.bots.world.abilities import AbilityInfo, AbilityUse
from gankai.game.trait_table import traits_of
from gankai.match.adapters import (
    Adapter,
    AttackOnNearest,
    Chain,
    Lapsing,
    OneCommand,
    Steered,
    StraightMoves,
)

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


class Adapted:
    """A controller: bots behind adapters, of which the first is nearest to the game."""

    def __init__(self, adapters, spec, game, team, seed, playbook=None):
        self.adapters, self.chain = adapters, Chain(*adapters)
        self.bots = Bots(self.chain.describe(game), team, spec, seed=seed, playbook=playbook)
        self.sent = []
        """Every command, as the bots gave it."""

    def step(self, observation):
        commands = self.bots.step(self.chain.show(observation))
        self.sent += commands
        return self.chain.carry_out(commands, observation)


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


class OneATurn(Chain):
    """A hero takes its first command, whatever it is, and a walk or an attack lasts one turn."""

    def __init__(self):
        super().__init__(Lapsing(), OneCommand())


class Stick(Chain):
    """A direction, and a button that attacks the nearest enemy."""

    def __init__(self):
        super().__init__(Steered(), AttackOnNearest())


class Graph(StraightMoves):
    """Keeps its walls to itself and gives these paths. A move goes in a straight line."""

    def __init__(self, *paths):
        super().__init__()
        self.paths = paths

    def describe(self, game):
        points = list(dict.fromkeys(point for path in self.paths for point in path))
        links = [
            Link(a=points.index(path[at]), b=points.index(path[at + 1]))
            for path in self.paths
            for at in range(len(path) - 1)
        ]
        plan = replace(game.map, walls=(), brush=(), waypoints=tuple(points), links=tuple(links))
        return super().describe(replace(game, map=plan))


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
        return replace(sheet, effects=(), purposes=tuple(purposes), sweeps=False, **hidden)


class Dressed(EachUnit):
    """Gives each unit the fields that `dress(unit)` returns."""

    def __init__(self, dress):
        super().__init__()
        self.dress = dress

    def change(self, unit):
        changes = self.dress(unit)
        return but(unit, **changes) if changes else unit
