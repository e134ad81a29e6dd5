"""A drill ground: the built-in map, rules and units, with plain heroes that a test can arm."""

import copy
import itertools
import tomllib

import pytest
from msgspec import Struct, structs, to_builtins

from gankai.content import load_content
from gankai.content.sheet_checks import sheet_flaws
from gankai.documents import Document, convert
from gankai.game import (
    Command,
    CommandKind,
    EffectKind,
    EventKind,
    HeroSheet,
    SkillSheet,
    Stats,
    Team,
    Unit,
    UnitSheet,
)
from gankai.game.check import problems
from gankai.game.sheets import ResourceSheet
from gankai.game.traits import StatusSheet
from gankai.match.scenario import Scenario, Scene

PLAIN = HeroSheet(
    radius=50.0,
    sight=1300.0,
    windup=0.3,
    stats=Stats(
        health=1000.0,
        mana=200.0,
        attack_damage=50.0,
        attack_speed=1.0,
        attack_range=150.0,
        move_speed=350.0,
    ),
)
"""No armour, regeneration or growth, so that only the rule under test changes a number."""


class Silent:
    def __init__(self, description, team, seed):
        pass

    def step(self, observation):
        return []


class Drill(Scene):
    """A scene in which heroes do only what the test says."""

    def __init__(self, scenario, content):
        super().__init__(
            scenario.arena(content), scenario.side, Silent, Silent, scenario.seed, content
        )
        self.rules = content.rules

    def tell(self, hero, kind, name="", at=None, **fields):
        """Queues a command for the next tick. `at` is a unit or a place."""
        if isinstance(at, Unit):
            fields["target"] = at.id
        elif at is not None:
            fields["x"], fields["y"] = self.at(at)
        self.command(Command(CommandKind(kind), hero.id, name=name, **fields))

    def do(self, hero, kind, name="", at=None, **fields):
        """Plays one tick with this command, and returns the reason if it was refused."""
        before = len(self.rejections)
        self.tell(hero, kind, name, at, **fields)
        self.step()
        return self.rejections[-1].reason if len(self.rejections) > before else None

    def now(self, unit):
        return self.unit(unit.id)

    def lost(self, unit):
        return unit.hp - self.now(unit).hp

    def sees(self, unit, theirs=False):
        return any(seen.id == unit.id for seen in self.view(theirs=theirs).units)

    def logged(self, kind, source=None, target=None):
        return [
            event
            for event in self.events
            if event.kind is EventKind(kind)
            and (source is None or event.source == source.id)
            and (target is None or event.target == target.id)
        ]

    def hits(self, source=None, target=None):
        return [event.amount for event in self.logged("damage", source, target)]

    def paid(self, hero):
        """For deaths, as opposed to the gold that comes with time."""
        return sum(event.amount for event in self.logged("gold", target=hero))

    def score(self, hero):
        return next(player for player in self.view().players if player.hero == hero.id)

    def ability(self, hero, name):
        return next(it for it in self.now(hero).hero.abilities if it.id == name)


def _changed(data, changes):
    """A dict changes the fields of a table; anything else replaces."""
    return structs.replace(
        data,
        **{
            key: _changed(getattr(data, key), value) if isinstance(value, dict) else value
            for key, value in changes.items()
        },
    )


@pytest.fixture(scope="session")
def rules():
    return load_content().rules


@pytest.fixture(scope="session")
def units():
    return load_content().units


@pytest.fixture(scope="session")
def play():
    """Starts a scenario in which the heroes `plain` and `custom` exist.

    `custom` has the `skills`, and the changes that `custom` lists.
    """

    def start(scenario, *, skills=None, items=None, rules=None, custom=None, statuses=None):
        content = copy.copy(load_content())
        plain = structs.replace(PLAIN, skills=tuple(skills or ()))
        content.heroes = {**content.heroes, "plain": PLAIN, "custom": _changed(plain, custom or {})}
        content.skills = {**content.skills, **(skills or {})}
        content.items = {**content.items, **(items or {})}
        content.statuses = {**content.statuses, **(statuses or {})}
        content.rules = _changed(content.rules, rules or {})
        return Drill(scenario, content)

    return start


YARD = """
version = 1
mirror = true
team_size = 2
bounds = [-3000, -3000, 3000, 3000]
lanes = [{ name = "mid", points = [[-2200, -2200], [0, 0]] }]
"""
YARD_PARTS = {
    "fountains": '[{ team = "blue", at = [-2700, -2700], radius = 200 }]',
    "structures": """[
        { kind = "core", team = "blue", unit = "keep", at = [-2200, -2200] },
        { kind = "tower", team = "blue", unit = "post", lane = "mid", at = [-1700, -1700] },
        { kind = "tower", team = "blue", unit = "post", lane = "mid", at = [-1200, -1200] },
    ]""",
}
YARD_UNITS = """
version = 1
[units]
keep = { kind = "core", stats.health = 10 }
post = { kind = "tower", score = 7, stats.health = 10 }
orb = { kind = "pickup", radius = 100, gold = 30, experience = 50, score = 3, buff = "Orb_Heal" }
altar = { kind = "pickup", radius = 100, gold = 30, capture_time = 1 }
flag = { kind = "point", radius = 300, gold = 25, score = 2, capture_time = 2, stats.health = 100 }
hare = { kind = "monster", score = 4, stats = { health = 10, move_speed = 300 } }

[units.pawn]
kind = "minion"
gold = 60
experience = 20
score = 2
stats = { health = 100, move_speed = 1e-6 }

[units.wolf]
kind = "monster"
roams = true
sight = 400
stats = { health = 900, move_speed = 300, attack_damage = 10, attack_speed = 1, attack_range = 100 }

[skills.orb_heal]
targeting = "self"
effects = [{ kind = "heal", amount = 200 }]
"""


@pytest.fixture(scope="session")
def yard(tmp_path_factory):
    """Starts a scenario on a small map with harmless structures, read from a file.

    `rules` is the text of its `[rules]`, and a keyword replaces or adds a key of the map.
    """
    folder, numbers = tmp_path_factory.mktemp("yard"), itertools.count()
    (folder / "units.toml").write_text(YARD_UNITS)
    content = load_content(folder / "units.toml")
    content.heroes = {**content.heroes, "plain": PLAIN}

    def start(scenario, rules="", **parts):
        file = folder / f"yard{next(numbers)}.toml"
        keys = "".join(f"{key} = {value}\n" for key, value in (YARD_PARTS | parts).items())
        file.write_text(f"{YARD}{keys}[rules]\n{rules}")
        scene = Drill(scenario.but(map=str(file)), content)
        scene.content = content
        assert problems(scene.description) == []
        return scene

    return start


GROUND = """
version = 1
mirror = true
bounds = [-4000, -4000, 4000, 4000]
lanes = [{ name = "mid", points = [[-3000, -3000], [0, 0]] }]
fountains = [{ team = "blue", at = [-3600, -3600], radius = 200 }]
structures = [
    { kind = "core", team = "blue", unit = "keep", at = [-3000, -3000] },
    { kind = "tower", team = "blue", unit = "turret", lane = "mid", at = [-2000, -2000] },
]
walls = [{ radius = 100, points = [[-2000, 500], [-2000, 1500]] }]
camps = [{ name = "den", at = [2000, -2000], monsters = ["hare"], first_spawn = 0, respawn = 2 }]
rules = { gold.per_second = 0, experience.per_second = 0, respawn.most = 1, towers.protection = 0 }
"""
"""Open near the origin. Red's tower is at (2000, 2000), and a wall's face at x = -1900."""
GROUND_UNITS = """
version = 1
[units]
keep = { kind = "core", stats.health = 10 }
turret = { kind = "tower", sight = 600, stats = { health = 1000, attack_range = 500 } }
hare = { kind = "monster", stats = { health = 100, move_speed = 300 } }
pawn = { kind = "minion", radius = 50, stats = { health = 100, move_speed = 1e-6 } }
"""
TOOLS = """
[skills]
zap = { targeting = "unit", range = 2000, effects = [{ kind = "damage", amount = 100 }] }
slay = { targeting = "unit", range = 2000, effects = [{ kind = "damage", amount = 9000 }] }
daze = { targeting = "unit", range = 2000, effects = [{ kind = "stun", duration = 2 }] }
shove = { targeting = "unit", range = 2000, effects = [{ kind = "push", amount = 100 }] }

[skills.chill]
targeting = "unit"
range = 2000
effects = [{ kind = "slow", amount = 0.4, duration = 4 }]

[skills.blast]
targeting = "point"
range = 2000
radius = 50
effects = [{ kind = "damage", damage_type = "magic", amount = 100 }]

[skills.salve]
targeting = "unit"
hits = "allies"
range = 2000
effects = [{ kind = "heal", amount = 100 }]
"""
"""The skills that every hero of a bout has. They cost nothing."""


class Kit(Struct, forbid_unknown_fields=True):
    """Sheets, with the stats and resources of the hero who tries them."""

    skills: dict[str, SkillSheet] = {}
    statuses: dict[str, StatusSheet] = {}
    units: dict[str, UnitSheet] = {}
    resources: dict[str, ResourceSheet] = {}
    stats: dict[str, float] = {}


def read_kit(tables):
    return convert(Document.of(to_builtins(tables), "kit"), Kit)


def _given_by_others(kit):
    """The skills that a hero has, or that go off, without its sheet listing them."""
    effects = [effect for skill in kit.skills.values() for effect in skill.effects]
    ids = {it.skill for it in effects if it.kind in (EffectKind.CAST, EffectKind.PUSH)}
    ids.update(id for it in kit.statuses.values() for id in (*it.skills, *it.replaces.values()))
    return ids | {id for unit in kit.units.values() for id in unit.skills}


class Bout(Drill):
    """`me`, its `allies`, its `foes` and their `pawns`, each as it was at the start."""

    def __init__(self, scenario, content):
        super().__init__(scenario, content)
        self.me, *self.allies = self.units("hero", Team.BLUE)
        self.foes = self.units("hero", Team.RED)
        self.foe = self.foes[0]
        self.pawns = self.units("pawn")

    def cast(self, skill, at=None, by=None):
        """Plays the tick of a cast, which must be accepted."""
        assert self.refusal(skill, at, by) is None

    def refusal(self, skill, at=None, by=None):
        return self.do(by or self.me, "cast", skill, at)

    def strike(self, target, times=1, by=None):
        """Plays until so many attacks have been made, and stops there."""
        by = by or self.me
        assert self.do(by, "attack", at=target) is None
        for _ in range(times):
            due = self.now(by).strikes_at
            self.run(3, until=lambda due=due: self.time >= due - 1e-6)
        self.do(by, "stop")

    def walk(self, unit, to):
        """Plays until it is there or, if it cannot get there, for eight seconds."""
        self.tell(unit, "move", at=to)
        self.run(8, until=lambda: self.distance(self.now(unit), to) < 1e-6)

    def place(self, unit):
        return pytest.approx((self.now(unit).x, self.now(unit).y), abs=1e-4)

    def losses(self, units=None):
        """The health that each has lost, which is all for one that is gone."""
        lost = [self.lost(it) if self.now(it) else it.hp for it in units or self.foes]
        return pytest.approx(lost, abs=1e-3)

    def stacks(self, unit, status):
        """Of a status with this id or kind."""
        on_it = self.now(unit).statuses
        return sum(it.stacks for it in on_it if status in (it.kind.value, it.name))

    def lasts(self, unit, status):
        """Plays until the status has gone, and says how long that took."""
        start = self.elapsed
        assert self.run(30, until=lambda: not self.stacks(unit, status))
        return round(self.elapsed - start, 6)

    def resource(self, id):
        return next(it.amount for it in self.now(self.me).hero.resources if it.id == id)

    def zones(self, theirs=False):
        return [shot for shot in self.view(theirs=theirs).shots if shot.until > shot.lands_at]


@pytest.fixture(scope="session")
def bout(tmp_path_factory):
    """Starts a `Bout` with a kit, a dict of `Kit`'s fields, which must be sound.

    `me` has the skills that `ours` names, or else all that no other sheet gives. The foes have
    those that `theirs` names. Other keywords are details of `me`, and `foe` has the foes'.
    """
    folder = tmp_path_factory.mktemp("ground")
    (folder / "units.toml").write_text(GROUND_UNITS)
    (folder / "ground.toml").write_text(GROUND)
    base, tools = load_content(folder / "units.toml"), read_kit(tomllib.loads(TOOLS)).skills
    ground = base.map(str(folder / "ground.toml"))

    def start(
        kit,
        foes=((300, 0),),
        *,
        allies=(),
        pawns=(),
        ours=None,
        theirs="",
        foe=None,
        camps=False,
        **me,
    ):
        kit = read_kit(kit)
        given = _given_by_others(kit) | set(theirs.split())
        own = [id for id in kit.skills if id not in given] if ours is None else ours.split()
        heroes = {
            "custom": structs.replace(
                _changed(PLAIN, {"stats": kit.stats}),
                skills=(*own, *tools),
                resources=kit.resources,
            ),
            "plain": structs.replace(PLAIN, skills=tuple(tools)),
            "rival": structs.replace(PLAIN, skills=(*theirs.split(), *tools)),
        }
        units = {id: base.units[id] for id in base.units if not base.units[id].skills} | kit.units
        shared = {id: base.skills[id] for it in base.items.values() for id in it.skills}
        shared |= {it.buff: base.skills[it.buff] for it in units.values() if it.buff}
        skills = shared | tools | kit.skills
        content = base.with_sheets(base.rules, heroes, units, skills, kit.statuses)
        scenario = Scenario(map=ground, camps=camps).ours("custom", **{"at": (0, 0), **me})
        for at in allies:
            scenario = scenario.ours("plain", at=at, health=0.5)
        for at in foes:
            scenario = scenario.theirs("rival", at=at, **(foe or {}))
        for at in pawns:
            scenario = scenario.their_minions("pawn", at=at)
        scene = Bout(scenario, content)
        assert problems(scene.description) == []
        assert list(sheet_flaws(heroes, units, skills, {}, kit.statuses)) == []
        return scene

    return start
