import pytest

from gankai.reasons import (
    Expectation,
    Hindsight,
    Mark,
    NodeStatus,
    Outline,
    OutlineNode,
    PricedOption,
    Ranking,
    Reason,
    Trace,
    render,
)

OUTLINE = Outline(
    "Root",
    (
        OutlineNode(0, -1, "Fallback"),
        OutlineNode(1, 0, "ComboKills"),
        OutlineNode(2, 0, "Cast", "poke", "skill=q"),
        OutlineNode(3, 0, "Farm"),
    ),
)


def poking(status):
    trace = Trace()
    trace.note("combo", 612.3, "<", "health", 740)
    trace.visit(1, NodeStatus.FAILURE)
    trace.visit(2, status)
    trace.visit(0, status)
    return Reason(452.0, 7, OUTLINE, trace, order="Hold mid")


@pytest.mark.parametrize("status", [NodeStatus.RUNNING, NodeStatus.SUCCESS])
def test_active_branch_is_marked_and_failures_show_their_numbers(status):
    word = status.name.lower()
    assert render(poking(status), {7: "Bram"}).splitlines() == [
        "Bram at 7:32.0",
        "Order: Hold mid",
        "Tree: Root",
        f"> Fallback: {word}",
        "x   ComboKills: failure (combo 612 < health 740)",
        f'>   Cast "poke" skill=q: {word}',
    ]


def test_failed_tree_has_no_active_branch():
    assert ">" not in render(poking(NodeStatus.FAILURE))


def test_options_and_a_forecast_with_and_without_what_happened():
    reason = Reason(0.0, 1, None, None)
    reason.options = [
        PricedOption("cast nova", 2, 12.54, True),
        PricedOption("flee", -1, -3, False),
    ]
    reason.expectations = [Expectation("fight", 6, [(1, 0.001), (2, 0.0)], 0.72)]
    names = {1: "Bram", 2: "Teska"}
    assert render(reason, names).splitlines()[1:] == [
        "Options, in hero-seconds:",
        ">   12.5  cast nova [Teska]",
        "      -3  flee",
        "Forecast of 6 s, if we fight: 72% to win a fight",
        "    expected",
        "          1%  Bram",
        "        dead  Teska",
    ]
    assert render(reason, names, [Hindsight(2.5, {1: 0.9, 2: 0.4}, {1: 0})]).splitlines()[5:] == [
        "         now  expected  happened",
        "         90%        1%      dead  Bram",
        "         40%      dead         ?  Teska",
        "  The recording ends after 2.5 s.",
    ]


def test_team_reason_lists_rankings_marks_and_notes():
    reason = Reason(59.99, -1, None, None, team="blue", notes=["Grouping"])
    reason.rankings.append(Ranking("Targets", [(3, 0.8), (4, 0.25)]))
    reason.marks.append(Mark("squads", "circle", "gank", ((10.0, 20.0),), (3,), 600.0, 1.5))
    assert render(reason, {3: "Bram"}).splitlines() == [
        "blue team at 1:00.0",
        "Targets: Bram 0.8, unit 4 0.25",
        "squads: gank 1.5 [Bram] at (10, 20) within 600",
        "Grouping",
    ]


def test_control_characters_are_shown_and_other_scripts_kept():
    text = render(Reason(0.0, 1, None, None), {1: "英雄\x1b[2J\n"})
    assert text == "英雄\\x1b[2J\\n at 0:00.0"
