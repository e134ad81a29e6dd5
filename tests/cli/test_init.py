"""`gankai init`"""

import json
import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jsonschema import Draft7Validator

from gankai.bots.hero.leaves import LEAVES
from gankai.content.layout import BUILTIN
from gankai.tree import Forest

LEAF = """
from gankai.tree import Condition
class Lucky(Condition):
    about = "It is."
    def check(self, mind):
        return True
"""


@pytest.fixture
def pack(gankai):
    assert gankai("init", "新 pack").status == 0
    return Path("新 pack")


def errors(schema, text):
    schema = json.loads(schema.read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    return [error.message for error in Draft7Validator(schema).iter_errors(tomllib.loads(text))]


def test_the_pack_is_sound_and_each_file_fits_the_schema_that_it_names(gankai, pack):
    assert gankai("check", pack) == (0, f"ok: {pack} (pack)\n", "")
    files = list(pack.rglob("*.toml"))
    assert len(files) == 4
    for path in files:
        text = path.read_text(encoding="utf-8")
        assert errors(path.parent / re.match(r"#:schema (\S+)", text)[1], text) == []


def test_the_schemas_take_all_built_in_files_and_refuse_mistakes(pack):
    kinds = {"maps": "map", "builds": "build", "profiles": "profile", "models": "model"}
    for path in BUILTIN.rglob("*.toml"):
        schema = pack / "schemas" / f"{kinds.get(path.parent.name, 'sheets')}.json"
        assert errors(schema, path.read_text(encoding="utf-8")) == [], path
    for kind, text, sound in [
        ("sheets", "heroes.teska.stats.health = 800", True),
        ("sheets", "heroes.teska.stats.helth = 800", False),
        ("sheets", "skills.tempo.effects = [{ amount = 1 }]", False),
        ("sheets", 'statuses.a.effects = [{ kind = "heal", scaling = [{ by = "hits" }] }]', True),
        ("sheets", 'statuses.a.effects = [{ kind = "heal", scaling = [{ by = "hitz" }] }]', False),
        ("profile", "flee.health = 7", False),
        ("situation", 'expect = [{ that = "casts", item = "x" }]', False),
    ]:
        assert (errors(pack / f"schemas/{kind}.json", f"version = 1\n{text}") == []) is sound
    assert "flees below this share of its health" in (pack / "schemas/profile.json").read_text()
    assert "How long it is played." in (pack / "schemas/situation.json").read_text()


def test_the_project_holds_every_tree_and_leaf(pack):
    forest = Forest(LEAVES)
    forest.load(pack / "trees.btproj")
    forest.build("Hero", {"HeroFight": "Fight_marlo"})
    models = {
        it.get("ID"): it for it in ElementTree.parse(pack / "trees.btproj").find("TreeNodesModel")
    }
    for leaf in LEAVES:
        model = models[leaf.__name__]
        assert model.find(".//Metadata").get("description") == leaf.about
        ports = [(it.get("name"), bool(it.text)) for it in model if it.tag.endswith("_port")]
        assert ports == [(port.name, True) for port in leaf.ports]


def test_a_second_init_renews_only_the_editors_files(gankai, pack):
    (pack / "profiles/bold.toml").unlink()
    (pack / "leaves").mkdir()
    (pack / "leaves/lucky.py").write_text(LEAF)
    own = '<root BTCPP_format="4"><BehaviorTree ID="Flee"><Lucky/></BehaviorTree></root>'
    (pack / "trees/marlo.xml").write_text(own)
    assert gankai("init", pack).status == 0
    assert (pack / "trees/marlo.xml").read_text() == own
    assert not (pack / "profiles/bold.toml").exists()
    assert 'ID="Lucky"' in (pack / "trees.btproj").read_text(encoding="utf-8")
    copy = ElementTree.parse(pack / "schemas/built_in_trees.xml").iterfind("BehaviorTree")
    assert {"Lane", "Flee"} & {tree.get("ID") for tree in copy} == {"Lane"}


def test_a_folder_of_other_things_is_left_alone(gankai):
    Path("letter.txt").write_text("Dear")
    status, _, err = gankai("init", ".")
    assert (status, "Nothing was written" in err) == (2, True)
    assert "cannot be made a folder" in gankai("init", "letter.txt").err
    assert [path.name for path in Path().iterdir()] == ["letter.txt"]
