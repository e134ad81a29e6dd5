"""PufferLib's MOBA as a gankai `Game`. It only translates, and decides nothing."""

import math
from collections.abc import Iterator, Mapping, Sequence

from gankai import (
    UNKNOWN_ID,
    Ability,
    Command,
    CommandKind,
    Description,
    Event,
    EventKind,
    HeroState,
    Kind,
    Observation,
    Player,
    Status,
    StatusKind,
    Team,
    Unit,
)
from puffer.engine import CREEP, HERO, Body, Hero, load_engine
from puffer.ground import flip
from puffer.rules import BIG_TARGETS, FILTERS, HERO_SIGHT, TEAMS, Control, read_rules
from puffer.skills import NEEDS_CREEP, TICK

SCRIPT, POLICY = "script", "policy"


class PufferMoba:
    """One match at a time in a process. `native` names the teams that the game plays itself."""

    def __init__(self, control: Control = Control.ROUTED, fog: bool = False) -> None:
        self.native: Mapping[Team, str] = {}
        self._engine = load_engine()
        rules = read_rules(self._engine, control, fog)
        self._description, self._names = rules.description, rules.names
        self.reset(0)

    def describe(self) -> Description:
        return self._description

    def reset(self, seed: int) -> None:
        scripted = sum(1 << TEAMS.index(team) for team, who in self.native.items() if who == SCRIPT)
        self._engine.c.reset(seed, scripted)
        self._ticks = 0
        self._winner: int | None = None
        self._units: dict[int, Unit] = {}
        self._records: dict[Body, Unit] = {}
        self._heroes = self._engine.heroes()
        self._read()

    def observe(self, team: Team) -> Observation:
        units, events = list(self._units.values()), self._events
        if self._description.fog and team not in self.native:
            units = self._in_sight(team)
            seen = {unit.id for unit in units} | {player.hero for player in self._players}
            events = [e for e in events if e.target in seen or self._units.get(e.source) in units]
        return Observation(self._ticks * TICK, team, units, players=self._players, events=events)

    def apply(self, team: Team, commands: Sequence[Command]) -> None:
        game = self._engine.c
        if self.native.get(team) == POLICY:
            game.play_policy(TEAMS.index(team))
        ours = {player.hero for player in self._players if player.team is team}
        casts = {}
        # A control holds what was set last, and the first command has priority.
        for command in reversed([command for command in commands if command.hero in ours]):
            hero, kind = command.hero, command.kind
            if kind is CommandKind.MOVE and math.isfinite(command.x + command.y):
                game.walk(hero, *flip(command.x, command.y))
            elif kind is CommandKind.STEER and 0 < math.hypot(command.x, command.y) < math.inf:
                length = math.hypot(command.x, command.y)
                game.steer(hero, command.x / length, -command.y / length)
            elif kind is CommandKind.STOP:
                game.steer(hero, 0.0, 0.0)
            elif kind is CommandKind.ATTACK_NEAREST:
                game.aim(hero, FILTERS.get(command.name) == BIG_TARGETS)
            elif kind is CommandKind.CAST and command.name in self._kit(hero):
                casts[hero] = command
        # A skill takes the attack's place in its tick, and goes to the nearest under a filter too.
        for hero, command in casts.items():
            target = self._units.get(command.target)
            game.aim(hero, target is not None and target.kind in BIG_TARGETS)
            game.press(hero, self._kit(hero).index(command.name))

    def advance(self) -> None:
        self._winner = self._engine.step()
        self._ticks += 1
        self._read()

    def winner(self) -> Team | None:
        return None if self._winner is None else TEAMS[self._winner]

    def _read(self) -> None:
        before, earlier = self._units, self._heroes
        self._heroes = self._engine.heroes()
        # Most units are as they were, and the bots are quicker with a record that they have seen.
        self._records = {
            body: (body.type != HERO and self._records.get(body)) or self._unit(body)
            for body in self._engine.bodies()
        }
        self._units = {unit.id: unit for unit in self._records.values()}
        self._players = tuple(self._player(id, hero) for id, hero in enumerate(self._heroes))
        self._events = [self._death(unit) for id, unit in before.items() if id not in self._units]
        for id, (hero, was) in enumerate(zip(self._heroes, earlier, strict=True)):
            if hero.deaths > was.deaths:  # It is back in its base within the tick.
                respawn = Event(EventKind.RESPAWN, self._ticks * TICK, target=id)
                self._events += [self._death(before[id]), respawn]
            self._events += self._casts(id, hero, was)

    def _unit(self, body: Body) -> Unit:
        id, team, place = body.id, TEAMS[body.team], flip(body.x, body.y)
        name = self._names.get(id) or ("creep" if body.type == CREEP else "neutral")
        target = UNKNOWN_ID if body.target < 0 else body.target
        statuses = []
        if body.stunned_for > 1:
            statuses.append(Status(StatusKind.STUN, self._after(body.stunned_for)))
        if body.speed < 1:
            until = self._after(body.speed_changed_for)
            statuses.append(Status(StatusKind.SLOW, until, amount=1 - body.speed))
        if body.type != HERO:
            kind = self._description.units[name].kind
            return Unit(
                id, kind, team, *place, body.health, name=name, target=target, statuses=statuses
            )
        hero = self._heroes[id]
        ready = map(self._after, (hero.q_in, hero.w_in, hero.e_in))
        abilities = [
            Ability(skill, hero.level, at, castable=skill != NEEDS_CREEP or hero.faces_creep == 1)
            for skill, at in zip(self._kit(id), ready, strict=True)
        ]
        state = HeroState(
            level=hero.level, mana=hero.mana, max_mana=hero.max_mana, abilities=abilities
        )
        return Unit(
            id,
            Kind.HERO,
            team,
            *place,
            body.health,
            name=name,
            max_hp=hero.max_health,
            move_speed=body.speed / TICK,
            attack_damage=hero.damage,
            target=target,
            strikes_at=self._after(hero.attack_in),
            statuses=statuses,
            hero=state,
        )

    def _player(self, id: int, hero: Hero) -> Player:
        return Player(
            id,
            self._units[id].team,
            self._names[id],
            level=hero.level,
            kills=hero.kills,
            deaths=hero.deaths,
            last_hits=hero.last_hits,
        )

    def _death(self, unit: Unit) -> Event:
        return Event(EventKind.DEATH, self._ticks * TICK, UNKNOWN_ID, unit.id, x=unit.x, y=unit.y)

    def _casts(self, id: int, hero: Hero, was: Hero) -> Iterator[Event]:
        cast = hero.q_casts > was.q_casts, hero.w_casts > was.w_casts, hero.e_casts > was.e_casts
        if any(cast):
            name = self._kit(id)[cast.index(True)]
            yield Event(EventKind.CAST, self._ticks * TICK, source=id, name=name)

    def _in_sight(self, team: Team) -> list[Unit]:
        """The team's own units, the structures, and what is in the square that a hero is shown."""
        units = self._units.values()
        eyes = [(int(u.x), int(u.y)) for u in units if u.team is team and u.kind is Kind.HERO]
        side = range(-HERO_SIGHT, HERO_SIGHT + 1)
        lit = {(x + dx, y + dy) for x, y in eyes for dx in side for dy in side}
        return [
            u
            for u in units
            if u.team is team or u.kind in (Kind.TOWER, Kind.CORE) or (int(u.x), int(u.y)) in lit
        ]

    def _kit(self, hero: int) -> tuple[str, ...]:
        return self._description.heroes[self._names[hero]].skills

    def _after(self, timer: int) -> float:
        """When a timer no longer holds a unit back. The game counts down before it looks."""
        return (self._ticks + max(0, timer - 1)) * TICK
