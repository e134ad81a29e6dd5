"""Packs in order, and all their problems at once."""

from pathlib import Path

import pytest

from gankai.content import load_content
from gankai.content.layout import BUILTIN
from gankai.errors import MAX_PROBLEMS, InputError

BASE = load_content()


def test_later_packs_win_key_by_key(pack):
    first = pack({"a.toml": "heroes.brindle.stats = { health = 1, mana = 2 }\nrules.recall = 3"})
    second = pack({"b.toml": "[Heroes.BRINDLE.Stats]\nHealth = 4"})
    content = load_content(first, second)
    stats = content.heroes["brindle"].stats
    assert (stats.health, stats.mana, content.rules.recall) == (4, 2, 3)
    assert stats.armour == BASE.heroes["brindle"].stats.armour
    assert content.heroes.keys() == BASE.heroes.keys()
    assert load_content(second, first).heroes["brindle"].stats.health == 1
    assert load_content().heroes["brindle"].stats.health not in (1, 4)


def test_a_list_is_replaced_whole(pack):
    content = load_content(pack({"rules.toml": 'rules.waves.minions = ["siege"]'}))
    assert content.rules.waves.minions == ("siege",)


def test_builds_and_profiles_merge_by_file_name(pack):
    content = load_content(pack({"builds/Brindle.toml": "consumables = []"}))
    build = content.documents("builds")["brindle"].data
    assert build["consumables"] == []
    assert build["stages"] == BASE.documents("builds")["brindle"].data["stages"]


def test_a_map_without_lanes_patches_and_one_with_lanes_replaces(pack, strip):
    patched = load_content(pack({"maps/5v5.toml": "team_size = 3"})).map("5V5")
    assert (patched.team_size, patched.walls) == (3, BASE.map("5v5").walls)
    assert load_content(pack({"maps/5v5.toml": strip()})).map("5v5").walls == ()


def test_a_map_is_found_by_name_or_by_file(pack, strip):
    file = pack({"strip.toml": strip()}) / "strip.toml"
    assert BASE.map(str(file)) == load_content(file).map("strip")
    with pytest.raises(InputError, match=r"unknown map '10x10'. Did you mean '10v10'"):
        BASE.map("10x10")
    with pytest.raises(InputError, match=r"gone.toml: cannot be read"):
        BASE.map("gone.toml")


def test_the_description_follows_the_rules(pack):
    rules = "[rules]\ntick = 0.05\nvision.fog = false\nshop.anywhere = true"
    content = load_content(pack({"rules.toml": rules}))
    game = content.describe(content.map("5v5"))
    assert (game.tick, game.fog, game.shop.anywhere) == (0.05, False, True)


def test_every_problem_of_every_pack_comes_in_one_pass(pack, refused, strip):
    first = pack(
        {
            "heroes/a.toml": '[heroes.brindle]\nrole = "tnak"\nsihgt = 1',
            "items.toml": '[items.x]\nprice = 900\nparts = ["sandal"]',
            "notes.docx": "",
        }
    )
    second = pack(
        {
            "rules.toml": "\n[rules.gold]\nstart = -1",
            "maps/m.toml": strip(bounds=None),
            "builds/b.toml": "stages = [",
        }
    )
    assert {(Path(p.file).name, p.place) for p in refused(first, second)} == {
        ("a.toml", "line 3, heroes.brindle.role"),
        ("a.toml", "line 4, heroes.brindle.sihgt"),
        ("items.toml", "line 4, items.x.parts[0]"),
        ("notes.docx", ""),
        ("rules.toml", "line 4, rules.gold.start"),
        ("m.toml", "bounds"),
        ("b.toml", "line 2"),
    }


def test_a_problem_blames_the_pack_that_set_the_value(pack, refused):
    bad, other = pack({"a.toml": "units.melee.radius = -1"}), pack({"b.toml": "units.melee.gold=1"})
    (problem,) = refused(bad, other)
    assert problem.file == str(bad / "a.toml")


@pytest.mark.parametrize("name", ["items.toml", "rules.toml", "maps/5v5.toml", "builds/teska.toml"])
@pytest.mark.parametrize(("header", "words"), [("", "version = 1"), ("version = 2", "Upgrade")])
def test_every_kind_of_file_has_a_version(pack, refused, name, header, words):
    root = pack({name: ""})
    (root / name).write_text((BUILTIN / name).read_text().replace("version = 1", header))
    (problem,) = refused(root)
    assert words in problem.fix


def test_an_empty_file_is_called_empty(pack, refused):
    root = pack({"a.toml": ""})
    (root / "a.toml").write_text("\n")
    assert [problem.cause for problem in refused(root)] == ["is empty"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows_reads_the_same(tmp_path, encoding):
    for file in BUILTIN.rglob("*.toml"):
        copy = tmp_path / str(file.relative_to(BUILTIN)).upper()
        copy.parent.mkdir(exist_ok=True)
        copy.write_text(file.read_text(), encoding=encoding, newline="\r\n")
    content = load_content(tmp_path)
    assert content.describe(content.map("5v5")) == BASE.describe(BASE.map("5v5"))


def test_a_flood_of_problems_is_cut_short(pack, refused):
    found = refused(pack({"a.toml": "".join(f"items.i{n}.price = -1\n" for n in range(300))}))
    assert len(found) == MAX_PROBLEMS + 1
    assert "more problems" in found[-1].cause
