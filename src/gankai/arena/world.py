"""The whole state of a match. The other modules of the arena are the rules that change it."""

# mypyc: compile

import math
import random
from typing import Final, final

from mypy_extensions import i64

from gankai.arena.body import BLUE, EVERYONE, Body, enlist
from gankai.arena.grid import Grid
from gankai.arena.hero import Cast, Hero
from gankai.arena.lanes import Course
from gankai.arena.pending import Blow, Cue, Flight, Happening, Impact
from gankai.arena.pieces import Den, Home, Minion, Tower
from gankai.content.rules import Rules
from gankai.game.command import Command, Rejection
from gankai.game.description import Description
from gankai.game.event import Event, EventKind
from gankai.game.map import Map
from gankai.game.observation import Player
from gankai.game.routes import Router
from gankai.game.terms import NOBODY, UNKNOWN, Team, Trigger
from gankai.game.trait_table import traits_of

PULSE: Final = 0.5
"""Seconds between payments of regeneration, passive gold and experience."""
GLANCE: Final = 0.3
"""Seconds between a minion's or a tower's looks round for something new."""


@final
class Side:
    """What belongs to one team, or to the spectator."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.heroes: list[Hero] = []
        self.commands: list[Command] = []
        self.rejections: list[Rejection] = []
        self.minions_spawned = 0


@final
class World:
    def __init__(self, description: Description, rules: Rules, router: Router, seed: int) -> None:
        self.description = description
        self.rules = rules
        self.traits = traits_of(description)
        self.router = router
        self.random = random.Random(seed)
        self.winner: Team | None = None

        self.tick = float(rules.tick)
        self.ticks: i64 = 0
        self.now = 0.0
        self.pulse_ticks: i64 = max(1, round(PULSE / rules.tick))
        self.glance_ticks: i64 = max(1, round(GLANCE / rules.tick))
        self.beat: i64 = 0

        # Reading a Struct is slow in compiled code, so the rules that every tick needs are copied.
        self.fog: bool = description.fog
        self.reveal_time = float(rules.vision.reveal_time)
        self.aggro_range = float(rules.minions.aggro_range)
        self.chase_range = float(rules.minions.chase_range)
        self.minion_leash = float(rules.minions.leash)
        self.structure_damage = float(rules.minions.structure_damage)
        self.protection = float(rules.towers.protection)
        self.protection_radius = float(rules.towers.protection_radius)
        self.monster_leash = float(rules.monsters.leash)
        self.armour_scale = float(rules.combat.armour_scale)
        self.most_attack_speed = float(rules.combat.most_attack_speed)
        self.most_slow = float(rules.combat.most_slow)
        self.most_cooldown_reduction = float(rules.combat.most_cooldown_reduction)
        self.commands_per_tick: int = rules.commands_per_tick
        self.shared_wallet: bool = rules.shop.shared_wallet
        self.level_costs = [float(cost) for cost in rules.experience.levels]
        self.listed_stats: dict[int, list[tuple[int, float]]] = {}
        """The stats that are not 0, with their places, of each `Stats` that has been read."""

        field = description.map
        self.blue = Side(_home(field, Team.BLUE))
        self.red = Side(_home(field, Team.RED))
        self.courses = [Course(way, team) for way in field.lanes for team in (Team.BLUE, Team.RED)]
        self.grid = Grid(_bounds(field))
        self.bodies: list[Body] = []
        """By id. Heroes and monsters stay in it while they are dead."""
        self.rovers: list[Body] = []
        """All of those but the structures, in any order."""
        self.afflicted: list[Body] = []
        """By id, those that have conditions or had some in the last tick."""
        self.by_id: dict[int, Body] = {}
        self.heroes: list[Hero] = []
        self.minions: list[Minion] = []
        self.towers: list[Tower] = []
        self.dens: list[Den] = []
        self.waves_sent = 0
        self.next_wave_at = float(rules.waves.first)
        self.next_growth_at = 0.0

        self.casts: list[Cast] = []
        self.flights: list[Flight] = []
        self.strikers: list[Body] = []
        self.blows: list[Blow] = []
        self.impacts: list[Impact] = []
        self.cues: list[Cue] = []
        self.fallen: list[Body] = []
        """Those who died in this tick."""
        self.happenings: list[Happening] = []
        self.stray_commands: list[Command] = []
        """Given in the spectator's name, which commands nobody."""
        self.stray_rejections: list[Rejection] = []
        self.players: tuple[Player, ...] | None = None

    def side(self, side: i64) -> Side:
        return self.blue if side == BLUE else self.red

    def set_clock(self, ticks: i64) -> None:
        self.ticks = ticks
        # Dividing gives 0.3 where multiplying by 0.1 gives 0.30000000000000004.
        self.now = float(ticks) / (1.0 / self.tick)
        self.beat = ticks % self.glance_ticks

    def enrol(self, body: Body) -> None:
        body.beat = body.order % self.glance_ticks
        enlist(self.bodies, body)
        self.by_id[body.id] = body
        if body.is_structure:
            body.seen = EVERYONE
        else:
            self.rovers.append(body)

    def visible(self, id: int, side: i64) -> Body | None:
        """The unit, if the side sees it. One that is hidden looks like one that never was."""
        body = self.by_id.get(id)
        return body if body is not None and body.is_visible_to(side) else None

    def report(
        self,
        kind: EventKind,
        source: Body | None,
        target: Body | None = None,
        amount: float = UNKNOWN,
        name: str = "",
        x: float = UNKNOWN,
        y: float = UNKNOWN,
    ) -> None:
        source_id = NOBODY if source is None else source.id
        target_id = NOBODY if target is None else target.id
        event = Event(kind, self.now, source_id, target_id, amount, name, x, y)
        self.happenings.append(Happening(event, source, target))

    def cue(self, body: Body, trigger: Trigger, other: Body | None) -> None:
        hero = body.hero
        if hero is not None:
            for skill in hero.passives:
                if skill.trigger is trigger:
                    self.cues.append(Cue(hero, trigger, other))
                    return

    def rescore(self, hero: Hero) -> None:
        """Notes that a hero's line on the scoreboard has changed."""
        hero.player = None
        self.players = None


def _home(map: Map, team: Team) -> Home:
    for fountain in map.fountains:
        if fountain.team is team:
            return Home(float(fountain.at[0]), float(fountain.at[1]), float(fountain.radius))
    x, y = map.lanes[0].points[0 if team is Team.BLUE else -1]
    return Home(float(x), float(y), 0.0)


def _bounds(map: Map) -> tuple[float, float, float, float]:
    """Where most units will be. The grid still works, more slowly, for any that are outside."""
    left = bottom = math.inf
    right = top = -math.inf
    for lane in map.lanes:
        for x, y in lane.points:
            left, right = min(left, float(x)), max(right, float(x))
            bottom, top = min(bottom, float(y)), max(top, float(y))
    return left, bottom, right, top
