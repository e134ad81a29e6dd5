"""A drill ground: the built-in map, rules and units, with plain heroes that a test can arm."""

import copy
import itertools

import pytest
from msgspec import structs

from gankai.content import load_content
from gankai.game import Command, CommandKind, EventKind, HeroSheet, Stats, Unit
from gankai.game.check import problems
from gankai.match.scenario import Scene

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
