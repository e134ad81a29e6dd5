import random
import re
from collections import Counter

import pytest

from gankai.errors import InputError
from gankai.files import MAX_TEXT_BYTES
from gankai.tree.read_file import MAX_INCLUDE_DEPTH
from gankai.tree.xml_parser import MAX_ATTRIBUTES, MAX_ELEMENTS, MAX_NESTING, MAX_WORD

OK = "<AlwaysSuccess/>"
TREE = f'<BehaviorTree ID="A">{OK}</BehaviorTree>'
TOO_MANY_PORTS = " ".join(f'p{n}="1"' for n in range(MAX_ATTRIBUTES + 1))


def root(content):
    return f'<root BTCPP_format="4">{content}</root>'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Start with <root"),
        (root("\n<BehaviorTree>\n"), "line 3: is not valid XML: mismatched tag. Close <Behav"),
        (root("<BehaviorTree ID=“A”/>"), "straight"),
        (root("\ud800"), "not valid XML"),
        ('<!DOCTYPE root [<!ENTITY a "b">]>' + root(TREE), "DOCTYPE"),
        (TREE, "the outermost element is 'BehaviorTree'"),
        (f"<root>{TREE}</root>", "BehaviorTree.CPP 3"),
        (f'<root BTCPP_format="5">{TREE}</root>', "BTCPP_format '5' is not supported"),
        (root(f"{TREE}\n{TREE}"), "line 2: the tree 'A' is already defined on line 1"),
        (root(f"<BehaviorTree>{OK}</BehaviorTree>"), "has no ID"),
        (root(f'<BehaviorTree ID="A">{OK}{OK}</BehaviorTree>'), "2 top nodes"),
        (root(f'<BehaviorTree ID="A" _while="x">{OK}</BehaviorTree>'), "'_while'"),
        (root('<BehaviourTree ID="A"/>'), "Did you mean 'BehaviorTree'?"),
        (root('<include path="a.xml"/>'), "no folder"),
        (root('<include path="a.xml" ros_pkg="nav"/>'), "'ros_pkg'"),
        (root("<Inverter>" * MAX_NESTING), f"limit of {MAX_NESTING}"),
        (root(OK * MAX_ELEMENTS), f"limit of {MAX_ELEMENTS:,}"),
        (root(f"<{'a' * (MAX_WORD + 1)}/>"), f"limit of {MAX_WORD:,} characters"),
        (root(f"<a {TOO_MANY_PORTS}/>"), f"limit of {MAX_ATTRIBUTES} attributes"),
        (root(" " * MAX_TEXT_BYTES), "larger than the limit"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_faulty_file_is_refused(forest, refusal, text, message):
    assert message in refusal(forest.load_text, text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_file_reads_as_editors_save_it(forest, xml, stage, tmp_path, encoding):
    text = f'\n<?xml version="1.0" encoding="{encoding}"?>\n' + xml(追击='<Do what="追"/>')
    (tmp_path / "a.xml").write_text(text, encoding=encoding, newline="\r\n")
    forest.load(tmp_path / "a.xml")
    forest.build("追击").tick(stage)
    assert stage.log == ["追"]
    assert forest.uses()[0].line == 2 + 3


def test_includes_start_from_the_including_file_and_may_meet(forest, xml, tmp_path):
    (tmp_path / "heroes").mkdir()
    (tmp_path / "common.xml").write_text(xml(Shared='<Do what="old"/>'))
    (tmp_path / "heroes/bram.xml").write_text(
        xml('<include path="../common.xml"/>', Shared='<Do what="bram"/>', Bram='<Do what="old"/>')
    )
    includes = r'<include path="heroes\bram.xml"/><include path="common.xml"/>'
    (tmp_path / "main.xml").write_text(xml(includes, Bram='<Do what="main"/>'))
    forest.load(tmp_path / "main.xml")
    winners = {use.tree: use.ports["what"] for use in forest.uses()}
    assert winners == {"Shared": "bram", "Bram": "main"}


def test_problems_of_every_included_file_come_together(forest, xml, refusal, tmp_path):
    names = ("gone.xml", "broken.xml", "loop.xml", "x" * 500, ".")
    (tmp_path / "main.xml").write_text(xml("".join(f'<include path="{n}"/>\n' for n in names)))
    (tmp_path / "broken.xml").write_text("<root")
    (tmp_path / "loop.xml").write_text(xml('<include path="main.xml"/>'))
    lines = refusal(forest.load, tmp_path / "main.xml").splitlines()
    assert len(lines) == len(names)
    assert "main.xml: line 2: the included file 'gone.xml' does not exist" in lines[0]
    assert "broken.xml: line 1: is not valid XML" in lines[1]
    assert "loop.xml: line 2: files include each other: main.xml -> loop.xml -> main" in lines[2]


def test_includes_nest_up_to_the_limit(forest, xml, refusal, tmp_path):
    last = MAX_INCLUDE_DEPTH + 1
    for level in range(last):
        (tmp_path / f"{level}.xml").write_text(xml(f'<include path="{level + 1}.xml"/>'))
    (tmp_path / f"{last}.xml").write_text(xml(Deep=OK))
    assert "limit" in refusal(forest.load, tmp_path / "0.xml")
    forest.load(tmp_path / "1.xml")
    assert forest.has("Deep")


def test_subtree_model_gives_defaults_and_required_ports(grow, stage, refusal):
    model = """<TreeNodesModel><SubTree ID="Poke">
      <input_port name="skill"/><input_port name="near" default="250"/>
    </SubTree></TreeNodesModel>"""
    poke = '<Cast skill="{skill}" within="{near}"/>'
    grow('<SubTree ID="Poke" skill="q"/>', model, Poke=poke).tick(stage)
    assert stage.log[0][:2] == ("q", 250.0)
    assert "needs the port 'skill'" in refusal(grow, '<SubTree ID="Poke"/>', model, Poke=poke)


def test_mangled_file_runs_or_is_refused_and_never_crashes(forest, xml, stage):
    whole = xml(
        '<TreeNodesModel><SubTree ID="Poke"><input_port name="n" default="2"/></SubTree>'
        "</TreeNodesModel>",
        Root='<Parallel success_count="1"><SetBlackboard output_key="@s" value="q"/>'
        '<SubTree ID="Poke" s="{=}" _autoremap="false"/><Sleep msec="5"/></Parallel>',
        Poke='<Repeat num_cycles="{n}"><Action ID="Cast" skill="{s}" reach="{r}"/></Repeat>',
    )
    pieces = re.findall(r"\w+|.", whole, re.DOTALL)
    words = [position for position, piece in enumerate(pieces) if piece not in '<>/" \n']
    dice, ends = random.Random(0), Counter()
    for _ in range(3000):
        mangled = pieces.copy()
        for position in dice.sample(words, dice.randint(1, 2)):
            mangled[position] = dice.choice((pieces[dice.choice(words)], "", "-1"))
        try:
            forest.load_text("".join(mangled))
            forest.build("Root").tick(stage)
        except InputError:
            ends["refused"] += 1
        else:
            ends["ran"] += 1
    assert min(ends["refused"], ends["ran"]) > 50


@pytest.mark.parametrize(
    ("slip", "fix"),
    [
        ('<Do what="a && b"/>', "Write & as &amp;"),
        ('<Do what="a < b"/>', "Write < as &lt;"),
        ("<Do what=\u201ca\u201d/>", "straight quotes"),
        ("<Do what=a/>", "in quotes"),
        ('<Do\u00a0what="a"/>', "invisible"),
        ('<Do what\uff1d"a"/>', "full-width"),
        ('<Do what="a" what="b"/>', "each attribute once"),
        ("<!-- old -- new -->", "Remove the --"),
    ],
)
def test_a_slip_in_the_xml_is_named(forest, xml, refusal, slip, fix):
    message = refusal(forest.load_text, xml(Root=slip))
    assert message.startswith("inline: line 3: is not valid XML")
    assert fix in message
