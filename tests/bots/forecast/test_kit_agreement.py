"""The arena and the forecast read a kit alike: drawn skills are cast at a dummy, and foreseen."""

import copy
import json
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from gankai.bots.forecast.casts import SeenBackdrop, damage_of, foresee, is_allowed, staged
from gankai.bots.params.profile import load_profile
from gankai.bots.perception.perception import Perception
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.kits.state import Outlook
from gankai.content import load_content
from gankai.content.sheet_files import SheetFile
from gankai.documents import Document, convert
from gankai.game import FOREVER, Command, CommandKind, EventKind, HeroSheet, Stats, Team
from gankai.game.trait_table import STOPS_CASTING, traits_of
from gankai.match.drawn.kits import draw_skill
from gankai.match.scenario import Scenario

SECONDS = 20
STANDING = Outlook(SECONDS, FOREVER, 0, False)
BODY = Stats(health=50_000, mana=5000, attack_damage=80, ability_power=60, attack_speed=1)
BODY = msgspec.structs.replace(BODY, attack_range=150, move_speed=350)
CONTENT = load_content()


def silent(description, team, seed):
    return type("Silent", (), {"step": lambda self, observation: []})()


def stage(kit, distance):
    tables = {**kit.tables, "heroes": {"caster": {"resources": kit.resources}}}
    sheets = convert(Document.of(tables, "drawn"), SheetFile)
    dummy = HeroSheet(radius=50, sight=3000, stats=BODY)
    resources = sheets.heroes["caster"].resources
    caster = msgspec.structs.replace(dummy, skills=tuple(kit.skills), resources=resources)
    content = copy.copy(CONTENT)
    content.heroes = {"caster": caster, "dummy": dummy}
    content.skills = {**content.skills, **sheets.skills}
    content.units = {**content.units, **sheets.units}
    content.statuses = sheets.statuses
    scenario = Scenario(towers=False, fog=False).ours(
        "caster", at=(0, 0), back=distance / 2, health=0.6
    )
    scenario = scenario.theirs("dummy", at=(0, 0), back=distance / 2, health=0.6)
    return scenario.start(silent, silent, content=content)


def foreseen(scene, skill):
    """The damage that the bots expect and whether it silences, or None if it cannot be cast."""
    rules = GameInfo(scene.description, Team.BLUE)
    world = Perception(rules).build_world(scene.view(), load_profile("master").params, 0.0)
    [me], [dummy] = world.allies, world.enemies
    ability = me.slot(skill).ability
    if not is_allowed(rules.book, me, ability, None):
        return None
    effects = foresee(
        staged(rules.book, me, dummy, STANDING, SeenBackdrop(world, rules, me, dummy)), [ability]
    )
    silences = [it.duration for it in effects if not it.on_self and it.traits.has(STOPS_CASTING)]
    return damage_of(effects, dummy), bool(silences)


def played(scene, skill):
    me, dummy = (unit for unit in scene.view().units if unit.hero)
    traits = traits_of(scene.description)
    scene.command(Command(CommandKind.CAST, me.id, name=skill, target=dummy.id))
    silenced = False
    while scene.time < SECONDS:
        scene.step()
        silenced = silenced or bool(traits.active(scene.unit(dummy.id)) & STOPS_CASTING)
    if scene.rejections:
        return None
    hits = [it for it in scene.events if it.kind is EventKind.DAMAGE and it.target == dummy.id]
    return sum(it.amount for it in hits), silenced


def compared(seed):
    rng = Random(seed)
    kit = draw_skill(rng)
    [skill] = kit.skills
    sheet = kit.tables["skills"][skill]
    reach = sheet.get("range") or sheet.get("radius") or 300
    scene = stage(kit, max(110, min(700, reach * rng.uniform(0.3, 0.9))))
    return kit, foreseen(scene, skill), played(scene, skill)


LEFT_TO_CHANCE = ("random", "scatter", "chance", "toggle")
"""A toggle is still on when the watching ends, or goes off as its upkeep happens to fail."""
MOVES = ("summon", "push", "teleport", "dash", "fear", "charm", "taunt", "_source", "shield")
"""Where units end up, and what a shield on an enemy absorbs, is foreseen only roughly."""


@pytest.fixture(scope="module")
def casts():
    """For each drawn skill that does anything: its text, and both answers."""
    drawn = [compared(seed) for seed in range(600)]
    return [
        (json.dumps(kit.tables), foreseen, played)
        for kit, foreseen, played in drawn
        if foreseen and played and (any(foreseen) or any(played))
    ]


def agree(foreseen, played):
    return foreseen[0] == pytest.approx(played[0], rel=0.05) and foreseen[1] == played[1]


def test_whatever_leaves_nothing_to_chance_or_to_movement_is_foreseen(casts):
    sure = [it for it in casts if not any(word in it[0] for word in LEFT_TO_CHANCE + MOVES)]
    assert len(sure) > 100
    assert [it for it in sure if not agree(*it[1:])] == []


def test_nine_in_ten_of_all_skills_are_foreseen(casts):
    assert sum(agree(*it[1:]) for it in casts) >= 0.9 * len(casts)


def written(skills, **tables):
    """A scene whose caster has the skill `it`."""
    kit = SimpleNamespace(tables={"skills": skills, **tables}, skills=["it"], resources={})
    return stage(kit, 300)


def test_a_ward_runs_out_a_rounding_error_after_a_pulse():
    calls = [{"kind": "summon", "on": "self", "unit": "pole", "duration": 2.1}]
    hum = {"targeting": "passive", "trigger": "aura", "radius": 300, "interval": 0.7}
    skills = {
        "it": {"targeting": "point", "range": 600, "effects": calls},
        "hum": hum | {"effects": [{"kind": "damage", "amount": 20}]},
    }
    pole = {"kind": "ward", "stats": {"health": 50}, "skills": ["hum"]}
    assert foreseen(written(skills, units={"pole": pole}), "it")[0] > 0


def test_casts_that_each_cast_many_more_are_cut_short():
    fan = {"targeting": "direction", "range": 600, "radius": 50, "shots": 100}
    names = ["it", "second", "third", "fourth", "last"]
    skills = {
        id: fan | {"effects": [{"kind": "cast", "on": "self", "skill": to}] * 64}
        for id, to in pairwise(names)
    }
    assert foreseen(written(skills | {"last": fan}), "it") == (0, False)
