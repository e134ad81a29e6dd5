"""IDs and names against the rules of BehaviorTree.CPP 4.8.4, in its name_validation_rules.md."""

from xml.etree import ElementTree

import behaviortreepy as btcpp
import pytest

from gankai.lab.starter.editors import BUILT_IN_TREES, PROJECT
from gankai.lab.starter.init import init
from gankai.tree.names import portable_id

FORBIDDEN = {*" \t\n\r<>&\"'/\\:*?|.", *map(chr, range(32)), chr(127)}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    init(folder)
    return folder


@pytest.mark.parametrize(
    ("name", "portable"),
    [
        *((it, it) for it in ("MyAction", "My-Action", "检查门状态", "Tür_öffnen", "ROOT")),
        ("request.name", "request_name"),
        ("Root", "RootTree"),
        ("Sequence", "SequenceTree"),
    ],
)
def test_only_an_id_that_would_be_refused_is_changed(name, portable):
    assert portable_id(name, ["Sequence"]) == portable


def test_exactly_the_forbidden_characters_are_replaced():
    characters = map(chr, range(300))
    assert {it for it in characters if portable_id(f"a{it}", []) != f"a{it}"} == FORBIDDEN


def test_every_name_in_our_trees_and_palette_is_allowed(pack):
    files = (pack / PROJECT, pack / BUILT_IN_TREES, *pack.glob("trees/*.xml"))
    elements = [it for file in files for it in ElementTree.parse(file).iter()]
    ids = {it.get("ID") for it in elements} - {None}
    ports = {it.get("name") for it in elements if it.tag.endswith("_port")}
    assert {"Fight_teska", "Fight_marlo", "Cast"} <= ids
    assert "skill" in ports
    assert not [name for name in ids | ports if FORBIDDEN & set(name)]
    assert not ids & {"", "Root", "root"}
    assert not [name for name in ports if not name[0].isalpha() or name in ("ID", "name")]


def test_the_other_engine_reads_the_whole_project(pack, monkeypatch):
    monkeypatch.chdir(pack)  # Where it looks for the includes of a text.
    factory = btcpp.BehaviorTreeFactory()
    for model in ElementTree.parse(pack / PROJECT).find("TreeNodesModel"):
        register = getattr(factory, f"register_simple_{model.tag.lower()}")
        register(model.get("ID"), lambda *_: btcpp.NodeStatus.SUCCESS)
    factory.register_behavior_tree_from_text((pack / PROJECT).read_text(encoding="utf-8"))
    assert {"Hero", "Fight_teska", "Fight_marlo"} <= set(factory.registered_behavior_trees())
