"""Whatever the loader accepts, the arena and the bots can play."""

import math
import random

import pytest
from msgspec import inspect, to_builtins

from gankai.arena import Arena
from gankai.content import load_content
from gankai.content.rules import Rules
from gankai.game import (
    Command,
    CommandKind,
    HeroSheet,
    ItemSheet,
    Kind,
    SkillSheet,
    Targeting,
    Team,
    UnitSheet,
)
from gankai.match import Match, TeamSpec
from gankai.replay import Replay

BRAWL = {
    "bounds": "[-600, -600, 600, 600]",
    "fountains": '[{ team = "blue", at = [-500, -500], radius = 50 }]',
    "structures": """[
        { kind = "core", team = "blue", unit = "core", at = [-450, -450] },
        { kind = "tower", team = "blue", unit = "outer_tower", lane = "mid", at = [-400, -400] },
    ]""",
    "lanes": '[{ name = "mid", points = [[-450, -450], [0, 0]] }]',
    "camps": '[{ name = "den", at = [-100, 100], monsters = ["wyrm"], buff = "wyrm_blessing" }]',
    "team_size": 6,
}
"""So small that everyone fights within seconds."""

HEAD_START = """
[rules]
waves = { first = 0, every = 5 }
gold = { start = 9000 }
experience = { per_second = 400 }
respawn = { most = 1 }
[units.core.stats]
attack_range = 50
health = 1e6
[units.outer_tower.stats]
attack_range = 250
"""


class Masher:
    """Attacks, and casts everything at every chance, so that no skill goes untried."""

    def __init__(self, description, team, seed):
        self.game, self.team, self.dice = description, team, random.Random(seed)

    def step(self, observation):
        heroes = [unit for unit in observation.units if unit.kind is Kind.HERO]
        commands = []
        for me in (hero for hero in heroes if hero.team is self.team):
            other = self.dice.choice(heroes)
            skill = self.dice.choice(self.game.heroes[me.name].skills)
            commands += [
                Command(CommandKind.LEARN, me.id, name=skill),
                Command(CommandKind.BUY, me.id, name=self.dice.choice(list(self.game.items))),
                Command(CommandKind.CAST, me.id, name=skill, target=other.id, x=other.x, y=other.y),
                Command(CommandKind.ATTACK_NEAREST, me.id),
            ]
        return commands


def play(content, map, seconds, seed=0, replay=None):
    arena = Arena(map, content)
    bots = TeamSpec("classic", content)
    minutes = min(seconds, 600 * content.rules.tick) / 60
    result = Match(arena, bots, Masher, seed=seed, minutes=minutes, replay=replay).run()
    for unit in arena.spectate().units:
        assert math.isfinite(unit.x + unit.y + unit.hp + unit.max_hp), unit
    if replay:
        recorded = Replay.open(replay)
        assert recorded.description == arena.describe()
        assert list(recorded.frames())
    return result


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"team_size": 1},
        {"team_size": 30},
        {"lanes": '[{ name = "中路", points = [[-1000, -1000], [-1000, -1000], [0, 0]] }]'},
        {"lanes": '[{ name = "mid", points = [[-1000, -1000], [-1e-200, 0], [0, 0]] }]'},
        {"fountains": '[{ team = "blue", at = [-1000, -1000], radius = 0 }]'},
        {"fountains": '[{ team = "blue", at = [-1000, -1000], radius = 1e9 }]'},
        {"bounds": "[-1e9, -1e9, 1e9, 1e9]"},
        {"brush": "[{ radius = 1e9, points = [[0, 0]] }]"},
        {"walls": "[{ radius = 0, points = [[-900, 0], [-900, 0], [-900, 500]] }]"},
        {"waypoints": "[[-1300, -1300], [0, 0]]", "links": "[{ a = 0, b = 1, cost = 0 }]"},
        {"camps": '[{ name = "", at = [0, 0], monsters = ["wyrm", "wyrm"], epic = true }]'},
        {
            "bounds": "[-1e9, -1e9, 1e9, 1e9]",
            "structures": '[{ kind = "core", team = "blue", unit = "core", at = [-1e9, -1e9] }]',
            "lanes": '[{ name = "mid", points = [[-1e9, -1e9], [0, 0]] }]',
        },
        {
            "bounds": "[-1, -1, 1, 1]",
            "fountains": '[{ team = "blue", at = [-1, -1], radius = 0.1 }]',
            "structures": '[{ kind = "core", team = "blue", unit = "core", at = [-1, -1] }]',
            "lanes": '[{ name = "mid", points = [[-1, -1], [0, 0]] }]',
        },
    ],
    ids="-".join,
)
def test_an_odd_map_plays(pack, strip, changes, tmp_path):
    content = load_content(pack({"maps/odd.toml": strip(**changes)}))
    assert play(content, "odd", 15, replay=tmp_path / "replay").ticks > 0


def test_a_bare_hero_with_chinese_names_plays(pack, strip):
    hero = """
        [heroes."悟空"]
        skills = ["金箍棒"]
        stats = { health = 5000, move_speed = 350 }
        sight = 2000
        [skills."金箍棒"]
        targeting = "unit"
        range = 900
        effects = [{ kind = "damage", amount = 1e9 }]
    """
    content = load_content(pack({"英雄.toml": hero, "maps/花果山.toml": strip()}))
    arena = Arena("花果山", content, blue=["悟空"], red=["brindle"])
    bots = TeamSpec("classic", content)
    monkey, _ = Match(arena, bots, bots, minutes=1).run().heroes
    assert monkey.hero == "悟空"
    assert monkey.kills + monkey.last_hits > 0


def test_a_buff_that_feeds_on_itself_stays_finite(pack, strip, tmp_path):
    hero = """
        [heroes.brindle]
        skills = ["swell"]
        sight = 5000
        stats = { attack_range = 5000, attack_speed = 2.5 }
        [skills.swell]
        targeting = "passive"
        trigger = "attack"
        [[skills.swell.effects]]
        kind = "buff"
        on = "self"
        stat = "health"
        health_ratio = 1e9
        stacks = 1000
        duration = 99
        [units.core.stats]
        health = 1e9
    """
    files = {"swell.toml": hero, "calm.toml": "rules.waves.first = 99", "maps/odd.toml": strip()}
    arena = Arena("odd", load_content(pack(files)), blue=["brindle"], red=[])
    for _ in range(400):
        arena.apply(Team.BLUE, [Command(CommandKind.ATTACK_NEAREST, 0)])
        arena.advance()
    (giant,) = (unit for unit in arena.spectate().units if unit.id == 0)
    assert 1e6 < giant.hp <= giant.max_hp < math.inf


def extremes(value, kind, path):
    """The path of every number and switch under a value, with the ends of its range."""
    kind = kind.type if isinstance(kind, inspect.Metadata) else kind
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield from extremes(getattr(value, field.name), field.type, (*path, field.name))
    elif isinstance(kind, inspect.FloatType | inspect.IntType):
        least = 1e-12 if kind.ge is None else kind.ge
        yield path, [least, max(least, 0), max(least, 1e-12), kind.le]
    elif isinstance(kind, inspect.BoolType):
        yield path, [False, True]
    elif isinstance(kind, inspect.VarTupleType) and path[-1] != "levels":
        if isinstance(kind.item_type, inspect.FloatType):
            yield from extremes(0.0, kind.item_type, path)
        elif isinstance(kind.item_type, inspect.StructType):
            for at, item in enumerate(value):
                yield from extremes(item, kind.item_type, (*path, at))


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def is_unused(skill, key):
    """Whether the loader would refuse the key, because this sort of skill never reads it."""
    uses = {
        "pierces": skill.targeting is Targeting.DIRECTION,
        "dash_speed": skill.targeting not in (Targeting.SELF, Targeting.PASSIVE),
        "every": skill.targeting is Targeting.PASSIVE,
        "threshold": skill.threshold > 0,
    }
    return not uses.get(key, True)


def wild_pack(seed):
    """The built-in sheets and rules, with many numbers at an end of their range."""
    content, dice = load_content(), random.Random(seed)
    kinds = {"heroes": HeroSheet, "units": UnitSheet, "skills": SkillSheet, "items": ItemSheet}
    places = list(extremes(content.rules, inspect.type_info(Rules), ("rules",)))
    data = {"rules": {}}
    for table, kind in kinds.items():
        data[table] = {}
        for id, sheet in getattr(content, table).items():
            data[table][id] = {"effects": to_builtins(sheet.effects)} if table == "skills" else {}
            places += extremes(sheet, inspect.type_info(kind), (table, id))
    share = dice.choice([0.01, 0.05, 0.2])
    for path, ends in places:
        value = dice.choice(ends)
        # These have limits that depend on other values, and the loader's tests cover them.
        needed = path[-1] in ("health", "move_speed", "range", "threshold", "duration")
        if (
            path[-1] in ("price", "slots", "consumable")
            or (needed and value <= 0)
            or (path[0] == "skills" and is_unused(content.skills[path[1]], path[-1]))
            or path[-1] in ("capture_time", "roams")
            or (path[0] == "units" and path[-1] == "radius" and value <= 0)
            or dice.random() > share
        ):
            continue
        table = data
        for key in path[:-1]:
            table = table[key] if isinstance(key, int) else table.setdefault(key, {})
        is_slow = table.get("kind") == "slow" and path[-1] == "amount"
        table[path[-1]] = min(1, abs(value)) if is_slow else value
    return "".join(f"{table} = {as_toml(sheets)}\n" for table, sheets in data.items())


def test_the_brawl_is_a_fight(pack, strip):
    content = load_content(pack({"start.toml": HEAD_START, "maps/brawl.toml": strip(**BRAWL)}))
    assert sum(hero.deaths for hero in play(content, "brawl", 20).heroes) > 0


@pytest.mark.parametrize("seed", range(10))
def test_numbers_at_the_ends_of_their_ranges_play(pack, strip, seed, tmp_path):
    maps = {f"maps/{name}.toml": strip(**BRAWL) for name in load_content().maps}
    packs = pack({"start.toml": HEAD_START} | maps), pack({"wild.toml": wild_pack(seed)})
    assert play(load_content(*packs), "5v5", 20, seed, tmp_path / "replay").ticks > 0
