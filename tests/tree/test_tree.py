import pytest

from gankai.reasons import Trace, render
from gankai.reasons.record import Reason
from gankai.tree import Status
from gankai.tree.tree import MAX_PASSES

FINISH_OR_FARM = """<ReactiveFallback>
  <ReactiveSequence name="Finish"><ComboKills/><SubTree ID="Combo"/></ReactiveSequence>
  <Do what="farm"/>
</ReactiveFallback>"""


@pytest.fixture
def hero(grow):
    return grow(FINISH_OR_FARM, Combo='<Do what="burst"/>')


def why(tree, stage):
    stage.trace = Trace()
    tree.tick(stage)
    return render(Reason(stage.now, 1, tree.outline, stage.trace)).splitlines()[2:]


def test_pre_empting_action_starts_before_the_old_one_halts(hero, stage):
    hero.tick(stage)
    stage.combo = 740
    hero.tick(stage)
    hero.halt(stage)
    hero.halt(stage)
    assert stage.log == ["farm", "burst", "halt farm", "halt burst"]


def test_trace_says_why_one_branch_ran_and_then_the_other(hero, stage):
    assert why(hero, stage) == [
        "> ReactiveFallback: running",
        'x   ReactiveSequence "Finish": failure',
        "x     ComboKills: failure (combo 612 < health 740)",
        ">   Do what=farm: running",
    ]
    stage.combo = 740
    assert why(hero, stage) == [
        "> ReactiveFallback: running",
        '>   ReactiveSequence "Finish": running',
        "      ComboKills: success (combo 740 >= health 740)",
        '>     SubTree "Combo": running',
        ">       Do what=burst: running",
        "    Do what=farm: halted",
    ]


def test_note_before_the_tick_belongs_to_no_node(hero, stage):
    stage.trace = Trace()
    assert stage.below("mana", 10, "cost", 50)
    assert not stage.below("mana", 50, "cost", 50)
    stage.note("dazed")
    hero.tick(stage)
    assert [(note.node, str(note)) for note in stage.trace.notes] == [
        (-1, "mana 10 < cost 50"),
        (-1, "mana 50 >= cost 50"),
        (-1, "dazed"),
        (2, "combo 612 < health 740"),
    ]


def test_halt_leaves_the_record_of_the_last_tick_alone(hero, stage):
    why(hero, stage)
    before = stage.trace.outcomes()
    hero.halt(stage)
    assert stage.trace.outcomes() == before


def test_endless_loop_goes_on_next_tick(grow, stage):
    stage.answers["spin"] = Status.SUCCESS
    tree = grow('<Repeat num_cycles="-1"><Do what="spin"/></Repeat>')
    assert [tree.tick(stage), tree.tick(stage)] == [Status.RUNNING] * 2
    assert len(stage.log) == 2 * MAX_PASSES


def test_long_loop_keeps_its_count_across_ticks(grow, stage):
    stage.answers["spin"] = Status.SUCCESS
    tree = grow(f'<Repeat num_cycles="{MAX_PASSES + 3}"><Do what="spin"/></Repeat>')
    assert [tree.tick(stage), tree.tick(stage)] == [Status.RUNNING, Status.SUCCESS]
    assert len(stage.log) == MAX_PASSES + 3


@pytest.mark.parametrize("tag", ["IfThenElse", "WhileDoElse"])
def test_branch_with_a_skipped_question_is_skipped(grow, stage, tag):
    tree = grow(f'<{tag}><RunOnce><AlwaysFailure/></RunOnce><Do what="a"/></{tag}>')
    assert [tree.tick(stage), tree.tick(stage)] == [Status.FAILURE, Status.SKIPPED]


@pytest.mark.parametrize("answer", [None, True, Status.IDLE])
def test_action_that_gives_no_status_is_a_programming_error(grow, stage, answer):
    stage.answers["oops"] = answer
    with pytest.raises(TypeError):
        grow('<Do what="oops"/>').tick(stage)
