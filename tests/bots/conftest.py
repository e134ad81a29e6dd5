"""A still field with round numbers, on which a rule can be tried at its very threshold.

Three straight lanes run from x = 0, our base, to x = 20,000: top at y = 6,000, mid at 0 and bottom
at -6,000. A `plain` hero has no skills, so its threat is three attacks: 300.
"""

import pytest

from gankai.bots import Bots
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.params.profile import load_profile
from gankai.bots.perception.perception import Perception
from gankai.bots.world.game_info import GameInfo
from gankai.bots.worth.worth import Worth
from gankai.game import (
    NOBODY,
    Description,
    HeroSheet,
    HeroState,
    Kind,
    Lane,
    Map,
    Observation,
    Player,
    Role,
    Stats,
    Team,
    Unit,
    UnitSheet,
)
from gankai.game.cleaning import ObservationCleaner
from gankai.game.map import Fountain

LANES = {"top": 6000, "mid": 0, "bottom": -6000}
PLAIN = Stats(health=1000, attack_damage=100, attack_speed=0.6, attack_range=500, move_speed=350)
UNITS = {
    "minion": UnitSheet(
        kind=Kind.MINION,
        gold=20,
        stats=Stats(health=400, attack_damage=10, attack_speed=1, attack_range=100, move_speed=300),
    ),
    "tower": UnitSheet(
        kind=Kind.TOWER,
        stats=Stats(health=4000, attack_damage=100, attack_speed=1, attack_range=700),
    ),
    "core": UnitSheet(kind=Kind.CORE, stats=Stats(health=4000)),
    "beast": UnitSheet(
        kind=Kind.MONSTER, gold=100, stats=Stats(health=600, attack_damage=20, attack_speed=1)
    ),
}


class Appraiser:
    """Follows a field from look to look, as a team's bots do."""

    def __init__(self, field):
        self._field = field
        rules = field.rules()
        self._params = load_profile("master").params
        self._perception = Perception(rules)
        seen = self._perception
        self._worth = Worth(rules, seen.respawns, seen.protection, self._params)

    def look(self, after=0):
        self._field.time += after
        observation = ObservationCleaner().clean(self._field.observe())
        self._perception.read_events(observation)
        self.world = self._perception.build_world(observation, self._params, 0.0)
        self._worth.watch(self.world, self._params)
        return self._worth


class Field:
    def __init__(self):
        self.spec = "classic,stage=3"
        self.time = 0.0
        self.skills = {}
        self.own = ()
        """Those of the skills that the hero `skilled` has, if not all."""
        self.resources = {}
        self.camps = ()
        self.shot_speed = 0.0
        self.settings = {}
        self.map = {}
        self.sheets = dict(UNITS)
        self.growth = Stats()
        self.scores = {}
        self.earned = {}
        self.units = {}
        self.seats = {}
        self.events = []
        self.shots = []
        self.rivals = {}
        """The enemy's lines on the scoreboard, by id."""
        self.commands = []
        self._bots = None
        self._ids = {"ours": 0, "theirs": 100, "other": 1000}

    def describe(self):
        lanes = tuple(
            Lane(
                name=name,
                points=((0, 0), (1, y), (19_999, y), (20_000, 0)) if y else ((0, 0), (20_000, 0)),
            )
            for name, y in LANES.items()
        )
        fountain = Fountain(team=Team.BLUE, at=(0, 0), radius=400)
        heroes = {
            role.value: HeroSheet(role=role, stats=PLAIN, growth=self.growth) for role in Role
        }
        heroes |= {
            "plain": HeroSheet(stats=PLAIN, projectile_speed=self.shot_speed),
            "skilled": HeroSheet(
                stats=PLAIN, skills=self.own or tuple(self.skills), resources=self.resources
            ),
        }
        return Description(
            map=Map(lanes=lanes, **{"fountains": (fountain,), "camps": self.camps} | self.map),
            heroes=heroes,
            units=self.sheets,
            skills=self.skills,
            **{"fog": True} | self.settings,
        )

    def ours(self, x, y=0, name="plain", **details):
        return self._add("ours", Kind.HERO, Team.BLUE, x, y, name, details)

    def theirs(self, x, y=0, name="plain", **details):
        return self._add("theirs", Kind.HERO, Team.RED, x, y, name, details)

    def unit(self, name, x, y=0, theirs=False, **details):
        kind = self.sheets[name].kind
        neutral = kind in (Kind.MONSTER, Kind.PICKUP, Kind.POINT)
        team = Team.NEUTRAL if neutral else Team.RED if theirs else Team.BLUE
        return self._add("other", kind, team, x, y, name, details)

    def _add(self, series, kind, team, x, y, name, details):
        id = self._ids[series]
        self._ids[series] += 1
        full = (PLAIN if kind is Kind.HERO else self.sheets[name].stats).health
        fields = {"x": x, "y": y, "hp": full, "max_hp": full, "name": name, "target": NOBODY}
        self.units[id] = {"id": id, "kind": kind, "team": team, **fields}
        self.change(id, **details)
        return id

    def change(self, id, **details):
        self.units[id] |= details

    def remove(self, id):
        del self.units[id]

    def observe(self):
        units = []
        for fields in self.units.values():
            state = {"hero": HeroState()} if fields["kind"] is Kind.HERO else {}
            place = {key: float(fields[key]) for key in ("x", "y", "hp")}
            units.append(Unit(**{"vx": 0.0, "vy": 0.0, **state, **fields, **place}))
        players = tuple(Player(id, Team.BLUE, seat=seat) for id, seat in self.seats.items())
        players += tuple(Player(id, Team.BLUE, gold_earned=it) for id, it in self.earned.items())
        players += tuple(Player(id, Team.RED, **line) for id, line in self.rivals.items())
        events, self.events = self.events, []
        shots = [
            shot
            for shot in self.shots
            if shot.started_at <= self.time < max(shot.lands_at, shot.until)
        ]
        return Observation(
            self.time, Team.BLUE, units, players=players, events=events, shots=shots, **self.scores
        )

    @property
    def bots(self):
        self._bots = self._bots or Bots(self.describe(), Team.BLUE, self.spec)
        return self._bots

    def run(self, seconds):
        """Shows the bots the field ten times a second, and returns their commands."""
        given = []
        for _ in range(round(seconds * 10)):
            given += self.bots.step(self.observe())
            self.time = round(self.time + 0.1, 1)
        self.commands += given
        return given

    def orders(self, seconds=0.3):
        """After 0.3 s, the director has looked once."""
        self.run(seconds)
        return self.bots.orders()

    def kinds(self, seconds=0.3):
        return {id: order.kind.value for id, order in self.orders(seconds).items()}

    def rules(self):
        return GameInfo(self.describe(), Team.BLUE)

    def worth(self):
        """The prices that new bots would make of the field."""
        return Appraiser(self).look()

    def appraiser(self):
        return Appraiser(self)

    def nearby(self, hero=0):
        """What one of our heroes knows."""
        rules = self.rules()
        params = load_profile(self.spec).params
        perception = Perception(rules)
        observation = ObservationCleaner().clean(self.observe())
        perception.read_events(observation)
        world = perception.build_world(observation, params, 0.0)
        return Surroundings(world.ally(hero), world, DamageModel(params, rules.crit_bonus))


@pytest.fixture
def field():
    return Field()
