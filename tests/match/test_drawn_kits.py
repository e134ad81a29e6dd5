"""Drawn kits: that each is one a pack could hold, and that between them they use every part."""

from collections import defaultdict
from enum import Enum
from random import Random

import pytest
from msgspec import Struct, structs

from gankai import EventKind, Match, Team, game, load_content
from gankai.content import sheet_checks
from gankai.content.sheet_files import SheetFile
from gankai.documents import Document, convert
from gankai.documents.writing import toml_text
from gankai.game import check
from gankai.game.traits import STATUSES
from gankai.match.drawn import draw_game
from gankai.match.drawn.kits import draw_composed_heroes, draw_skill


def sheets(tables):
    return convert(Document.of(tables, "drawn"), SheetFile)


@pytest.fixture(scope="module")
def packs():
    return [sheets(draw_composed_heroes(5, Random(seed))) for seed in range(80)]


def flaws(pack):
    tables = structs.asdict(pack)
    del tables["rules"]
    defined = tables | {"statuses": STATUSES | pack.statuses}
    defined["resources"] = dict.fromkeys(check.resource_ids(pack.heroes))
    return [
        *check.dangling(check.sheet_references(**tables), defined),
        *check.sheet_flaws(pack.heroes, pack.skills, {}, pack.statuses),
        *sheet_checks.sheet_flaws(pack.heroes, pack.units, pack.skills, {}, pack.statuses),
        *check.summon_flaws(pack.skills, pack.units),
        *check.unit_flaws("units", pack.units),
    ]


def test_whole_heroes_pass_the_checks(packs):
    assert [flaw for pack in packs for flaw in flaws(pack)] == []


def test_drawn_heroes_load_as_a_pack(tmp_path):
    tables = draw_composed_heroes(5, Random(1))
    (tmp_path / "drawn.toml").write_text(toml_text({"version": 1, **tables}))
    assert set(tables["heroes"]) <= set(load_content(tmp_path).heroes)


@pytest.mark.parametrize("ranks", [1, 3])
def test_one_skill_is_cast_and_brings_all_that_it_names(ranks):
    for seed in range(300):
        kit = draw_skill(Random(seed), ranks=ranks)
        hero = {"skills": kit.skills, "resources": kit.resources}
        hero["stats"] = {"health": 500, "move_speed": 300}
        pack = sheets(kit.tables | {"heroes": {"one": hero}})
        [id] = kit.skills
        assert flaws(pack) == []
        assert pack.skills[id].targeting is not game.Targeting.PASSIVE
        assert len(pack.skills[id].levels) == {1: 0, 3: 3}[ranks]


def collect(value, used):
    """Adds, by type, each member that occurs and each key that is not at its default."""
    if isinstance(value, Enum):
        used[type(value)].add(value)
    elif isinstance(value, Struct):
        for field in structs.fields(value):
            part = getattr(value, field.name)
            default = field.default_factory() if callable(field.default_factory) else field.default
            if part != default:
                used[type(value)].add(field.name)
            collect(part, used)
    elif isinstance(value, dict | tuple | list):
        for part in value.values() if isinstance(value, dict) else value:
            collect(part, used)


def test_every_key_and_every_term_comes_up(packs):
    used = defaultdict(set)
    collect(packs, used)
    parts = game.Effect, game.Scaling, game.Requirement, game.RankedValues, game.ResourceSheet
    for sheet in (*parts, game.StatusSheet):
        assert set(sheet.__struct_fields__) - used[sheet] == set()
    only_words = {"name", "about", "purposes"}
    assert set(game.SkillSheet.__struct_fields__) - used[game.SkillSheet] == only_words
    assert {"commanded", "skills"} <= used[game.UnitSheet]
    terms = "Anchor DamageType Dispel EffectKind Fact Hits Measure Phase Pick Recipient"
    for name in f"{terms} ScalingPart Stat Targeting Trait Trigger Who".split():
        members = getattr(game, name)
        assert set(members) - used[members] == set()


def test_some_triggers_feed_each_other(packs):
    """A status whose own passive applies it again."""
    assert any(
        effect.kind is game.EffectKind.STATUS and effect.status == id
        for pack in packs
        for id, status in pack.statuses.items()
        for skill in status.skills
        for effect in pack.skills[skill].effects
    )


def test_kits_change_only_the_skills_of_a_drawn_game():
    plain, composed = (draw_game(3, kits).describe() for kits in (False, True))
    assert not list(check.problems(composed))
    assert plain.map == composed.map
    for id, hero in plain.heroes.items():
        assert hero.stats == composed.heroes[id].stats
        assert hero.skills != composed.heroes[id].skills


def test_bots_cast_drawn_kits():
    match = Match(draw_game(3, kits=True), "master", "classic", minutes=2)
    cast = set()
    while match.step() is None:
        events = match.game.observe(Team.BLUE).events
        cast |= {event.name for event in events if event.kind is EventKind.CAST}
    assert any("_skill_" in name for name in cast)
