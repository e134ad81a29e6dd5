import pytest

from gankai.tree import Action, Forest, Port, Status


def test_literals_and_defaults_arrive_typed(grow, stage):
    grow('<Cast skill="q"/>').tick(stage)
    grow('<Cast skill="7" within="1e2" at="away" rank="-3" hold="true"/>').tick(stage)
    assert stage.log == [("q", 600.0, "target", 1, False), ("7", 100.0, "away", -3, True)]
    assert [type(value) for value in stage.log[1]] == [str, float, str, int, bool]


@pytest.mark.parametrize(
    ("port", "fix"),
    [
        *[(f'within="{text}"', "a number") for text in ("1,5", "nan", "1e999", "1_0", "5m", "-1")],
        *[(f'rank="{text}"', "a whole number") for text in ("1.5", "two", "9" * 500)],
        ('hold="maybe"', "true or false"),
        ('at="targit"', "Did you mean 'target'?"),
        ('within="{near"', "braces"),
        ('within="{}"', "braces"),
        ('reach="far"', "braces"),
    ],
    ids=lambda text: text[:20],
)
def test_value_that_does_not_fit_is_refused_on_load(forest, xml, refusal, port, fix):
    message = refusal(forest.load_text, xml(Root=f'<Cast skill="q" {port}/>'))
    assert message.startswith("inline: line 3: port")
    assert fix in message
    assert len(message) < 200


def test_output_of_one_leaf_is_the_input_of_the_next(grow, stage):
    tree = grow(
        '<Sequence><Cast skill="q" within="50" reach="{far}"/>'
        '<Cast skill="w" within="{far}" rank="{far}"/></Sequence>'
    )
    tree.tick(stage)
    assert stage.log[1] == ("w", 2 * 50.0, "target", 2 * 50, False)
    assert tree.get("far") == 2 * 50.0


def test_set_blackboard_copies_with_the_type(grow, stage):
    tree = grow(
        '<Sequence><Cast skill="q" reach="{far}"/>'
        '<SetBlackboard value="{far}" output_key="copy"/></Sequence>'
    )
    tree.tick(stage)
    assert tree.get("copy") == 2 * 600.0


def test_game_can_start_and_change_an_entry(forest, xml, stage, refusal):
    forest.load_text(xml(Root='<Cast skill="q" within="{near}"/>'))
    tree = forest.build("Root", entries={"near": 10})
    tree.tick(stage)
    tree.set("near", 20)
    tree.tick(stage)
    assert [cast[1] for cast in stage.log] == [10.0, 20.0]
    tree.set("near", "far")
    assert "line 3: port 'within' cannot be 'far'" in refusal(tree.tick, stage)
    with pytest.raises(KeyError, match="Did you mean 'near'"):
        tree.set("neer", 1)


def test_entry_that_nothing_writes_is_refused_on_build(grow, refusal):
    body = '<Sequence><Cast skill="q" reach="{range}"/>\n<Sleep msec="{rnage}"/></Sequence>'
    assert refusal(grow, body) == (
        "inline: line 4: port 'msec' reads 'rnage', which nothing writes. Did you mean 'range'?"
    )


def test_entry_reaches_a_subtree_only_when_passed(grow, stage, refusal):
    body = (
        '<Sequence><SetBlackboard output_key="skill" value="q"/><SubTree ID="Poke" {}/></Sequence>'
    )
    poke = '<Cast skill="{skill}"/>'
    assert "pass it in" in refusal(grow, body.format(""), Poke=poke)
    assert grow(body.format('skill="{=}"'), Poke=poke).tick(stage) is Status.SUCCESS


def test_literal_passed_to_a_subtree_is_checked_on_build(grow, refusal):
    message = refusal(grow, '<SubTree ID="Poke" aim="up"/>', Poke='<Cast skill="q" at="{aim}"/>')
    assert "line 6: port 'at' cannot be 'up'" in message


def test_entry_read_too_early_names_its_line(grow, stage, refusal):
    tree = grow('<Sequence><Sleep msec="{far}"/><Cast skill="q" reach="{far}"/></Sequence>')
    assert "line 3: port 'msec' reads 'far' before it is written" in refusal(tree.tick, stage)


@pytest.mark.parametrize(
    "misuse", [lambda ports: ports.text("near"), lambda ports: ports.number("near").set(2.0)]
)
def test_leaf_must_use_its_ports_as_declared(xml, misuse):
    class Muddled(Action):
        ports = (Port("near", float, "", 1.0),)

        def __init__(self, ports):
            misuse(ports)

        def act(self, context):
            return Status.SUCCESS

    forest = Forest([Muddled])
    forest.load_text(xml(Root="<Muddled/>"))
    with pytest.raises(TypeError, match="'near'"):
        forest.build("Root")


def test_faulty_declarations_are_refused():
    with pytest.raises(TypeError, match="kind"):
        Port("path", list, "")
    with pytest.raises(ValueError, match="'name'"):
        Port("name", str, "")
    with pytest.raises(ValueError, match="'at' cannot be 'up'"):
        Port("at", str, "", "up", ("target",))
