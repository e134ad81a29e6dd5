import math

import pytest

from gankai.game import Observation, Team
from gankai.reasons import Expectation, NodeStatus, Outline, PricedOption, Reason, Trace, render


def tick(time, *reasons):
    return {Team.NEUTRAL: Observation(time, Team.NEUTRAL, [])}, {}, reasons


def compared(tree, value, other, time=0.0):
    trace = Trace()
    trace.note("combo", value, "<", "health", other)
    trace.visit(0, NodeStatus.FAILURE)
    return Reason(time, 1, tree, trace)


@pytest.mark.parametrize("seed", range(4))
def test_reasons_read_as_they_did_when_given(made_up, record, seed):
    match = made_up.match(seed, 60)
    replay = record(match)
    given = [reason for _, _, reasons in match for reason in reasons]
    assert len(list(replay.reasons())) == len(given) > 50
    for reason in reversed(given):
        found = replay.reason(reason.time, reason.hero)
        assert render(found) == render(reason)
        assert (found.time, found.team, found.outline) == (reason.time, reason.team, reason.outline)
        assert found.trace.nodes == reason.trace.nodes
        assert found.trace.statuses == reason.trace.statuses
        assert [mark.shape for mark in found.marks] == [mark.shape for mark in reason.marks]


def test_the_latest_reason_is_found_however_old_and_none_before_the_first(record):
    ticks = [tick(float(second)) for second in range(40)]
    ticks[2] = tick(2.0, Reason(2.0, 1, None, None, order="farm"))
    ticks[3] = tick(3.0, Reason(3.0, 1, None, None, order="push"))
    ticks[35] = tick(35.0, Reason(35.0, 1, None, None, order="flee"))
    replay = record(ticks)
    orders = [replay.reason(time, 1).order for time in (2, 2.9, 3, 34.9, 35)]
    assert orders == ["farm", "farm", "push", "push", "flee"]
    assert replay.reason(1.9, 1) is None
    assert replay.reason(39, 2) is None


def test_each_team_has_reasons_of_its_own(record):
    both = [Reason(0.0, -1, None, None, team, order=team) for team in ("blue", "red")]
    replay = record([tick(0.0, *both)])
    assert [replay.reason(0, -1, team).order for team in (Team.BLUE, Team.RED)] == ["blue", "red"]


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ((0.3512, 12.54), (0.35, 12.5)),
        ((-612.4, 1e9), (-612, 1e9)),
        ((612.01, 612.04), (612.01, 612.04)),
        ((0.0004, math.inf), (0.0004, math.inf)),
    ],
)
def test_numbers_are_rounded_unless_that_hides_what_was_compared(made_up, record, given, stored):
    replay = record([tick(0.0, compared(made_up.tree, *given))])
    (note,) = replay.reason(0, 1).trace.notes
    assert (note.value, note.other) == stored


def test_options_and_forecasts_are_rounded_but_nobody_is_rounded_to_death(record):
    options = [
        PricedOption("cast nova", 2**100, 12.54, True),
        PricedOption("flee", -1, -1e-4, False),
    ]
    expected = Expectation("fight", 6, [(1, 0.001), (2, 0.0), (3, 0.456)], 0.997)
    reason = Reason(0.0, 1, None, None, options=options, expectations=[expected])
    found = record([tick(0.0, reason)]).reason(0, 1)
    assert found.options == [
        PricedOption("cast nova", 2**100, 12.5, True),
        PricedOption("flee", -1, 0, False),
    ]
    assert found.expectations == [Expectation("fight", 6, [(1, 0.01), (2, 0), (3, 0.46)], 1)]


def test_an_outline_is_stored_once_and_a_new_one_can_come_at_any_time(made_up, record):
    tree = made_up.tree
    trees = [tree, Outline(tree.name, tree.nodes), Outline("reloaded", tree.nodes[:1]), tree]
    replay = record(tick(n * 20.0, compared(t, 1, 2, n * 20.0)) for n, t in enumerate(trees))
    assert replay.outlines == [tree, trees[2]]
    assert [reason.outline for reason in replay.reasons()] == trees
