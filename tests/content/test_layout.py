from pathlib import Path

import pytest

from gankai.content import load_content
from gankai.content.layout import MAX_DEPTH, MAX_FILES, classify

ITEM = "items.pebble.price = 1"


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("x.toml", ITEM, "sheets"),
        ("x.toml", "rules.tick = 1", "rules"),
        ("x.toml", "[[Lanes]]", "map"),
        ("x.toml", "stages = []", "build"),
        ("x.toml", "flee.health = 0.3", "profile"),
        ("x.toml", "[heros.bram]", "sheets"),
        ("x.toml", "[[stage]]", "build"),
        ("x.toml", "stage = 2", "profile"),
        ("x.XML", "", "tree"),
        ("profiles/x.toml", "skills.aim = 1", "profile"),
        ("builds/x.toml", 'skills = ["a"]', "build"),
        ("heroes/x.toml", "broken [", "sheets"),
        ("rules.toml", "broken [", "rules"),
    ],
)
def test_a_file_is_known_by_its_keys_or_else_its_place(pack, name, text, kind):
    root = pack({name: text})
    assert (classify(root / name), classify(root)) == (kind, "pack")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("heros/a.toml", ITEM, "Did you mean 'heroes'"),
        ("items.toml.txt", ITEM, "Rename it to 'items.toml'"),
        ("fight.xml", "", "trees folder"),
        ("trees/a.toml", "", "only .xml"),
        ("brindle.toml", "stages = []", "builds folder"),
        ("arena.toml", "[[lanes]]", "maps folder"),
        ("easy.toml", "flee.health = 0.3", "profiles folder"),
        ("README.md", "", "holds no content"),
    ],
)
def test_a_file_that_would_have_no_effect_is_refused(pack, refused, name, text, words):
    (problem,) = refused(pack({name: text}))
    assert words in str(problem)


def test_notes_and_clutter_are_passed_over(pack):
    clutter = [".git/config", "LICENSE", "notes.md", "a.toml~", "items/Thumbs.db", "__MACOSX/a"]
    root = pack(dict.fromkeys(clutter, "") | {"Items/cheap/a.toml": ITEM})
    assert "pebble" in load_content(root).items


def test_one_file_is_a_pack(pack, refused):
    root = pack({"a.toml": ITEM, "empty.toml": ""})
    assert "pebble" in load_content(root / "a.toml").items
    assert "holds no sheets" in refused(root / "empty.toml")[0].cause
    assert refused(root / "gone")[0].cause == "does not exist"


def test_two_files_of_one_name_are_refused(pack, refused):
    (problem,) = refused(pack({"profiles/a/x.toml": "", "profiles/b/X.toml": ""}))
    assert "has the name of" in problem.cause


def test_broken_and_looping_links_are_refused(pack, refused):
    root = pack({"items/a.toml": ITEM})
    (root / "b.toml").symlink_to("gone")
    assert [Path(problem.file).name for problem in refused(root)] == ["b.toml"]
    (root / "items/loop").symlink_to(".")
    assert f"{MAX_DEPTH} folders deep" in refused(root)[0].cause


def test_a_pack_has_a_limit_on_its_files(pack, refused):
    (problem,) = refused(pack({f"{n}.toml": "" for n in range(MAX_FILES + 1)}))
    assert f"{MAX_FILES:,} files" in problem.cause
