from xml.etree import ElementTree

import pytest

from gankai.reasons import OutlineNode
from gankai.tree import Action, Condition, Forest, IncompleteError, Status
from gankai.tree.forest import LeafUse

CALL = '<SubTree ID="Fight"/>'


def test_swap_redirects_a_subtree(forest, xml, stage):
    forest.load_text(xml(Root=CALL, Fight='<Do what="general"/>', Bram='<Do what="bram"/>'))
    tree = forest.build("Root", swap={"Fight": "Bram"})
    tree.tick(stage)
    forest.build("Root").tick(stage)
    assert stage.log == ["bram", "general"]
    assert tree.outline.nodes == (
        OutlineNode(0, -1, "SubTree", "Bram"),
        OutlineNode(1, 0, "Do", "", "what=bram"),
    )


def test_unknown_tree_or_swap_gets_a_suggestion(forest, xml, refusal):
    forest.load_text(xml(Root=CALL, Fight="<ComboKills/>"))
    assert refusal(forest.build, "root") == "unknown tree 'root'. Did you mean 'Root'?"
    assert "unknown tree 'Bram'" in refusal(forest.build, "Root", {"Fight": "Bram"})


def test_instances_share_an_outline_and_no_state(forest, xml, stage):
    forest.load_text(xml(Root='<RunOnce><Cast skill="q" reach="{far}"/></RunOnce>'))
    first, second = forest.build("Root"), forest.build("Root")
    assert first.outline is second.outline
    assert [first.tick(stage), first.tick(stage)] == [Status.SUCCESS, Status.SKIPPED]
    assert second.get("far") is None
    assert second.tick(stage) is Status.SUCCESS


def test_later_file_replaces_a_tree_for_new_instances_only(forest, xml, stage):
    forest.load_text(xml(Root=CALL, Fight='<Do what="old"/>'))
    old = forest.build("Root")
    forest.load_text(xml(Fight='<Inverter><Do what="new"/></Inverter>'))
    new = forest.build("Root")
    old.tick(stage)
    new.tick(stage)
    assert stage.log == ["old", "new"]
    assert len(new.outline.nodes) == len(old.outline.nodes) + 1
    assert forest.names() == ["Root", "Fight"]


def test_broken_file_changes_nothing(forest, xml, refusal):
    refusal(forest.load_text, xml(Good="<ComboKills/>", Bad="<Nope/>"))
    assert not forest.has("Good")


def test_uses_lists_the_games_leaves_with_their_literals(forest, xml):
    body = '<Sequence><AlwaysSuccess/>\n<Cast skill="q" within="{near}"/>\n<ComboKills/></Sequence>'
    forest.load_text(xml(Root=body), "bram.xml")
    literals = {"skill": "q", "at": "target", "rank": 1, "hold": False}
    assert forest.uses() == [
        LeafUse("Root", "Cast", literals, "bram.xml", 4),
        LeafUse("Root", "ComboKills", {}, "bram.xml", 5),
    ]


def test_palette_declares_what_groot2_does_not_know(forest):
    models = ElementTree.fromstring(forest.palette()).find("TreeNodesModel")
    assert [(model.tag, model.get("ID")) for model in models] == [
        ("Decorator", "Cooldown"),
        ("Action", "Do"),
        ("Action", "Cast"),
        ("Condition", "ComboKills"),
    ]
    hold = models.find("Action/input_port[@name='hold']")
    assert hold.attrib == {"name": "hold", "type": "bool", "default": "false"}
    assert models.find("Action/output_port").get("name") == "reach"
    forest.load_text(forest.palette())


def test_faulty_leaf_classes_are_refused():
    class Sleep(Condition):
        def check(self, context):
            return True

    class Unfinished(Action):
        pass

    with pytest.raises(ValueError, match="named Sleep"):
        Forest([Sleep])
    with pytest.raises(TypeError, match="does not define act"):
        Forest([Unfinished])
    with pytest.raises(TypeError, match="subclass of Action or Condition"):
        Forest([int])


def test_a_salvaged_file_can_be_checked_but_its_broken_tree_not_built(
    forest, xml, refusal, tmp_path
):
    file = tmp_path / "a.xml"
    file.write_text(
        xml(Bad=f"<Nope>{CALL}</Nope>", Fight='<SubTree ID="Bad"/>', Good="<Do what='a'/>")
    )
    (problem,) = forest.salvage(file)
    assert "a node with children must be a built-in one" in problem.cause
    assert "'Bad' -> 'Fight' -> 'Bad'" in refusal(forest.check)
    assert forest.called_from(["Fight"]) == {"Fight", "Bad"}
    assert forest.homes()["Fight"] == (str(file), 5)
    forest.load_text(xml(Fight="<ComboKills/>"))
    forest.build("Good")
    with pytest.raises(IncompleteError):
        forest.build("Bad")


def test_no_subtree_is_called_unknown_while_a_file_is_unreadable(forest, xml, refusal, tmp_path):
    forest.load_text(xml(Root=CALL))
    assert "unknown subtree" in refusal(forest.check)
    assert forest.salvage(tmp_path / "gone.xml")
    forest.check()
    with pytest.raises(IncompleteError):
        forest.build("Root")
