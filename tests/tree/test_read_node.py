import pytest

from gankai.errors import MAX_PROBLEMS


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<ComboKils/>", "unknown node 'ComboKils'. Did you mean 'ComboKills'?"),
        ('<Action ID="Csat"/>', "Did you mean 'Cast'?"),
        ("<Action/>", "<Action> has no ID"),
        ("<Cast/>", "Cast needs the port 'skill'"),
        ('<Cast skill=""/>', "Cast needs the port 'skill'"),
        ('<Cast skill="q" witin="3"/>', "no port 'witin'. Did you mean 'within'?"),
        ('<Cast skill="q" Skill="w"/>', "'Skill' is given twice"),
        ("<Sequence/>", "Sequence has 0 children. Give it 1 or more."),
        ("<Inverter><ComboKills/><ComboKills/></Inverter>", "Inverter has 2 children"),
        ("<IfThenElse><ComboKills/></IfThenElse>", "Give it 2 or 3."),
        ("<ComboKills><ComboKills/></ComboKills>", "It takes none"),
        ("<Sequence>ComboKills/><ComboKills/></Sequence>", "stray text 'ComboKills/>'"),
        ('<Parallel success_count="2"><ComboKills/></Parallel>', "at most 1"),
        ('<Sleep msec="-1"/>', "at least 0"),
        ("<SubTree/>", "SubTree has no ID"),
        ('<SubTree ID="A" _autoremap="yes"/>', "true or false"),
        ('<SubTree ID="A" __shared_blackboard="true"/>', "'__shared_blackboard'"),
        ('<SubTree ID="A" _while="x"/>', "_while is not supported"),
        ('<ComboKills _skipIf="x"/>', "_skipIf is not supported"),
        ('<ComboKills _onSuccess="x:=1"/>', "_onSuccess is not supported"),
        ('<Script code="x:=1"/>', "Script is not supported"),
        ("<SequenceStar><ComboKills/></SequenceStar>", "Use SequenceWithMemory."),
        ('<SetBlackboard value="1" output_key="{x}"/>', "without braces"),
    ],
)
def test_faulty_node_is_refused_with_its_line_and_a_fix(forest, xml, refusal, body, message):
    said = refusal(forest.load_text, xml(Root=body), "bram.xml")
    assert said.startswith("bram.xml: line 3: ")
    assert message in said
    assert "\n" not in said


@pytest.mark.parametrize(
    "body",
    [
        '<Action ID="Cast" skill="q" at="away"/>',
        '<cast SKILL=" q " At="Away"/>',
        '<Cast skill="q" at="away" within="" reach="" _skipIf="" _description="Groot2" _uid="4"/>',
        '<Sequence _collapsed="true"><Cast skill="q" at="away" _x="{" __y=""/></Sequence>',
        '<Control ID="Sequence"><!-- why --><Cast skill="q" at="away"/></Control>',
    ],
)
def test_other_spellings_read_like_the_plain_one(grow, stage, body):
    grow(body).tick(stage)
    assert stage.log == [("q", 600.0, "away", 1, False)]


def test_an_editors_attribute_is_ignored_on_every_element(forest, stage):
    forest.load_text(
        """<root BTCPP_format="4" _zoom="2">
        <BehaviorTree ID="Main" _collapsed="true">
          <SubTree ID="Poke" s="q" _collapsed="{nothing}" __shared_blackboard="false"/>
        </BehaviorTree>
        <BehaviorTree ID="Poke"><Cast skill="{s}"/></BehaviorTree></root>"""
    )
    forest.build("Main").tick(stage)
    assert stage.log == [("q", 600.0, "target", 1, False)]


def test_a_declared_port_is_never_ignored_in_silence(grow, refusal):
    model = '<TreeNodesModel><SubTree ID="A"><input_port name="_s"/></SubTree></TreeNodesModel>'
    said = refusal(grow, '<SubTree ID="A" _s="q"/>', model, A="<ComboKills/>")
    assert "the port '_s' of 'A' would be ignored" in said


def test_every_problem_comes_at_once(forest, xml, refusal):
    body = '<Sequense>\n<Cast/>\n<Sleep msec="soon"/>\n</Sequense>'
    lines = refusal(forest.load_text, xml(Root=body)).splitlines()
    assert [line.split(": ")[1] for line in lines] == ["line 3", "line 4", "line 5"]


def test_flood_of_problems_is_cut_short(forest, xml, refusal):
    body = "<Sequence>" + "<Nope/>\n" * 5000 + "</Sequence>"
    lines = refusal(forest.load_text, xml(Root=body)).splitlines()
    assert len(lines) == MAX_PROBLEMS + 1
    assert "more problems" in lines[-1]


def test_control_characters_do_not_reach_a_message(forest, xml, refusal):
    message = refusal(forest.load_text, xml(Root='<Action ID="a&#10;&#155;2J"/>'))
    assert message.isprintable()
