"""Which tree is a hero's own, in today's spelling and in that of stored packs."""

import pytest

from gankai.bots import Playbook
from gankai.content import load_content
from gankai.errors import InputError
from gankai.lab.check import check_paths
from gankai.lab.starter.editors import BUILT_IN_TREES
from gankai.lab.starter.init import init

MINE = '<AttackTarget name="mine"/>'


def pack_of(folder, trees):
    (folder / "trees").mkdir()
    body = "".join(f'<BehaviorTree ID="{id}">{it}</BehaviorTree>\n' for id, it in trees.items())
    text = f'<root BTCPP_format="4">\n{body}</root>'
    (folder / "trees/mine.xml").write_text(text, encoding="utf-8")
    return folder


def runs_mine(pack, hero):
    content = load_content(pack)
    tree = Playbook(content).trees().tree_for(hero, content.heroes["teska"].skills)
    return "mine" in [node.name for node in tree.outline.nodes]


@pytest.mark.parametrize(
    ("id", "hero"),
    [
        ("Fight_teska", "teska"),
        ("Fight.teska", "teska"),
        ("fight.TESKA", "teska"),
        ("Fight.Dr. Bram", "dr. bram"),
        ("Fight_dr__bram", "Dr. Bram"),
        ("Fight.悟空", "悟空"),
    ],
)
def test_a_tree_belongs_to_the_hero_that_it_names(tmp_path, id, hero):
    pack = pack_of(tmp_path, {id: MINE})
    assert runs_mine(pack, hero)
    assert not runs_mine(pack, "stranger")


def test_a_stored_call_of_a_built_in_tree_finds_it(tmp_path):
    pack = pack_of(tmp_path, {"Fight.twin": '<SubTree ID="Fight.teska"/>'})
    content = load_content(pack)
    playbook, skills = Playbook(content), content.heroes["teska"].skills
    twin, teska = (
        playbook.trees(of_classic=it == "teska").tree_for(it, skills).outline.nodes
        for it in ("twin", "teska")
    )
    casts = [[it.ports for it in nodes if it.tag == "Cast"] for nodes in (twin, teska)]
    assert casts[0] == casts[1] != []


def test_a_subtree_that_is_only_named_like_a_heros_own_stays_one(tmp_path):
    skill = load_content().heroes["teska"].skills[0]
    call = f'<SubTree ID="Fight_close" with="{skill}"/>'
    pack = pack_of(tmp_path, {"Fight.teska": call, "Fight_close": '<Cast skill="{with}"/>'})
    Playbook(load_content(pack)).try_trees()
    assert check_paths([pack]).warnings == []


def test_both_spellings_in_one_file_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"'Fight\.teska' is read so"):
        Playbook(load_content(pack_of(tmp_path, {"Fight.teska": MINE, "Fight_teska": MINE})))


def test_check_notes_each_id_that_the_other_engine_would_refuse(tmp_path):
    pack = pack_of(tmp_path, {"Fight.teska": '<SubTree ID="Go in"/>', "Go in": MINE})
    checked = check_paths([pack])
    old, spaced = checked.notes
    assert (old.place, spaced.place, checked.warnings) == ("line 2", "line 3", [])
    assert "'Fight_teska'" in old.cause
    assert "'Go_in'" in spaced.fix


def test_the_editors_project_leaves_out_the_tree_that_a_stored_pack_replaces(tmp_path):
    init(pack_of(tmp_path, {"Fight.teska": MINE}))
    copy = (tmp_path / BUILT_IN_TREES).read_text(encoding="utf-8")
    assert ("Fight_teska" in copy, "Fight_korrum" in copy) == (False, True)
