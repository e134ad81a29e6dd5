"""Whatever the loader accepts, the arena and the bots can play."""

import math
import random
from copy import deepcopy

import pytest
from msgspec import inspect, json

from gankai.arena import Arena
from gankai.content import load_content, sheet_checks
from gankai.content.rules import Rules
from gankai.documents import Document, convert
from gankai.documents.writing import toml_text
from gankai.game import (
    Command,
    CommandKind,
    HeroSheet,
    ItemSheet,
    Kind,
    SkillSheet,
    StatusSheet,
    Team,
    UnitSheet,
    check,
)
from gankai.match import Match, TeamSpec
from gankai.match.drawn.kits import draw_composed_heroes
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
            own = self.game.heroes[me.name].skills
            skill = self.dice.choice([*own, *(one.id for one in me.hero.abilities)])
            commands += [
                Command(CommandKind.LEARN, me.id, name=skill),
                Command(CommandKind.BUY, me.id, name=self.dice.choice(list(self.game.items))),
                Command(CommandKind.CAST, me.id, name=skill, target=other.id, x=other.x, y=other.y),
                Command(CommandKind.ATTACK_NEAREST, me.id),
            ]
        return commands


def play(content, map, seconds, seed=0, replay=None, heroes=None):
    arena = Arena(map, content, blue=heroes, red=heroes)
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


KINDS = {
    "heroes": HeroSheet,
    "units": UnitSheet,
    "skills": SkillSheet,
    "items": ItemSheet,
    "statuses": StatusSheet,
}


def extremes(value, kind, path):
    """The path of every number and switch under a value, with the ends of its range."""
    kind = kind.type if isinstance(kind, inspect.Metadata) else kind
    if isinstance(kind, inspect.UnionType) and value is not None:
        yield from extremes(value, kind.types[0], path)
    elif isinstance(kind, inspect.DictType):
        for key, item in value.items():
            yield from extremes(item, kind.value_type, (*path, key))
    elif isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield from extremes(getattr(value, field.name), field.type, (*path, field.name))
    elif isinstance(kind, inspect.FloatType | inspect.IntType):
        least = 1e-12 if kind.ge is None else kind.ge
        tiny = 1e-12 if isinstance(kind, inspect.FloatType) else 1
        yield path, [least, max(least, 0), max(least, tiny), kind.le]
    elif isinstance(kind, inspect.BoolType):
        yield path, [False, True]
    elif isinstance(kind, inspect.VarTupleType) and path[-1] != "levels":
        if isinstance(kind.item_type, inspect.FloatType | inspect.IntType):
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


def wild_pack(content, seed):
    """The content's sheets and rules, with many numbers at an end of their range."""
    dice = random.Random(seed)
    data = {table: plain(getattr(content, table)) for table in KINDS} | {"rules": {}}
    places = list(extremes(content.rules, inspect.type_info(Rules), ("rules",)))
    for table, kind in KINDS.items():
        for id, sheet in getattr(content, table).items():
            places += extremes(sheet, inspect.type_info(kind), (table, id))
    share = dice.choice([0.01, 0.05, 0.2])
    for path, ends in places:
        value = dice.choice(ends)
        # These have limits that depend on other sheets, and the loader's tests cover them.
        if path[-1] in ("price", "slots", "consumable") or dice.random() > share:
            continue
        if path[0] == "rules":
            if value > 0 or path[-1] not in ("health", "range", "threshold", "duration"):
                put(data, path, value)
            continue
        sheet = deepcopy(data[path[0]][path[1]])
        put(sheet, path[2:], value)
        if is_sound(content, *path[:2], sheet):
            data[path[0]][path[1]] = sheet
    return "".join(f"{table} = {as_toml(sheets)}\n" for table, sheets in data.items())


def plain(sheets):
    return json.decode(json.encode(dict(sheets)))


def put(table, path, value):
    for key in path[:-1]:
        table = table[key] if isinstance(key, int) else table.setdefault(key, {})
    table[path[-1]] = value


def is_sound(content, table, id, data):
    """Whether the loader takes the sheet. It refuses a key that such a sheet never reads."""

    def flaws(sheet):
        tables = {name: {} for name in KINDS} | {table: {id: sheet}}
        heroes, units, skills, items, statuses = tables.values()
        return {
            *check.sheet_flaws(heroes, skills, items, statuses),
            *sheet_checks.sheet_flaws(heroes, units, skills, items, statuses),
            *check.unit_flaws(table, heroes | units),
        }

    # Taken alone, even a sound sheet can have flaws, such as ranks that only another one gives.
    return flaws(convert(Document.of(data, id), KINDS[table])) <= flaws(getattr(content, table)[id])


def test_the_brawl_is_a_fight(pack, strip):
    content = load_content(pack({"start.toml": HEAD_START, "maps/brawl.toml": strip(**BRAWL)}))
    assert sum(hero.deaths for hero in play(content, "brawl", 20).heroes) > 0


@pytest.mark.parametrize("seed", range(10))
def test_numbers_at_the_ends_of_their_ranges_play(pack, strip, seed, tmp_path):
    maps = {f"maps/{name}.toml": strip(**BRAWL) for name in load_content().maps}
    packs = (
        pack({"start.toml": HEAD_START} | maps),
        pack({"wild.toml": wild_pack(load_content(), seed)}),
    )
    assert play(load_content(*packs), "5v5", 20, seed, tmp_path / "replay").ticks > 0


@pytest.mark.parametrize("seed", range(6))
def test_drawn_kits_with_numbers_at_the_ends_of_their_ranges_play(pack, strip, seed, tmp_path):
    tables = draw_composed_heroes(4, random.Random(seed))
    maps = {f"maps/{name}.toml": strip(**BRAWL) for name in load_content().maps}
    start = pack({"start.toml": HEAD_START, "drawn.toml": toml_text(tables)} | maps)
    content = load_content(start, pack({"wild.toml": wild_pack(load_content(start), seed)}))
    assert play(content, "5v5", 12, seed, tmp_path / "replay", list(tables["heroes"])).ticks > 0
