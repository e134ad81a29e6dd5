import pytest

from gankai.reasons import Mark, NodeStatus, Note, Trace


def test_note_belongs_to_the_next_node_that_answers():
    trace = Trace()
    trace.note("first")
    trace.visit(4, NodeStatus.FAILURE)
    trace.visit(5, NodeStatus.SUCCESS)
    trace.note("second")
    trace.visit(6, NodeStatus.RUNNING)
    assert [(note.node, str(note)) for note in trace.notes] == [(4, "first"), (6, "second")]


def test_last_answer_of_a_node_counts():
    trace = Trace()
    trace.visit(1, NodeStatus.RUNNING)
    trace.visit(1, NodeStatus.IDLE)
    assert trace.outcomes() == {1: NodeStatus.IDLE}


def test_close_numbers_get_the_decimals_that_tell_them_apart():
    assert str(Note(0, "combo", 612.1, "<", "health", 612.4)) == "combo 612.1 < health 612.4"
    assert str(Note(0, "combo", 612.1, "<", "health", 700.4)) == "combo 612 < health 700"


def test_mark_refuses_a_shape_that_no_viewer_draws():
    assert Mark("threat", "circle").shape == "circle"
    with pytest.raises(ValueError, match="square"):
        Mark("threat", "square")
