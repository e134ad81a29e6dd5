"""A reason as plain text, for a terminal or a log."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import isfinite, isnan

from gankai.reasons.record import (
    Expectation,
    Mark,
    NodeStatus,
    Outline,
    PricedOption,
    Reason,
    Trace,
    short_number,
)
from gankai.text import clock, printable

_LONGEST_NAME = 200
_WORDS = {
    NodeStatus.IDLE: "halted",
    NodeStatus.RUNNING: "running",
    NodeStatus.SUCCESS: "success",
    NodeStatus.FAILURE: "failure",
    NodeStatus.SKIPPED: "skipped",
}


@dataclass(frozen=True)
class Hindsight:
    """What happened to the heroes of an `Expectation`, as shares of full health by id.

    `after` is at `seconds` after the reason, which is less than was forecast if the recording ends
    first. A hero that died meanwhile has 0, and one that is out of sight is left out.
    """

    seconds: float
    before: Mapping[int, float]
    after: Mapping[int, float]


def render(
    reason: Reason, names: Mapping[int, str] | None = None, hindsight: Sequence[Hindsight] = ()
) -> str:
    """The order, the visited nodes with their numbers, options, forecasts, rankings and marks.

    `>` marks the active branch and a chosen option, and `x` a failure. `names` gives units' names
    by id. `hindsight` goes with `reason.expectations`, where the future is known.
    """
    names = names or {}
    who = f"{reason.team} team".strip() if reason.hero < 0 else _name(reason.hero, names)
    lines = [f"{who} at {clock(reason.time, tenths=True)}"]
    if reason.order:
        lines.append(f"Order: {reason.order}")
    if reason.outline is not None and reason.trace is not None:
        lines.append(f"Tree: {reason.outline.name}")
        lines.extend(_tree_lines(reason.outline, reason.trace))
    lines.extend(_option_lines(reason.options, names))
    for expected, happened in zip_longest(reason.expectations, hindsight):
        lines.extend(_forecast_lines(expected, happened, names))
    for ranking in reason.rankings:
        ranked = (f"{_name(unit, names)} {short_number(score)}" for unit, score in ranking.entries)
        lines.append(f"{ranking.title}: {', '.join(ranked) or 'none'}")
    lines.extend(_mark_line(mark, names) for mark in reason.marks)
    lines.extend(reason.notes)
    return "\n".join(printable(line) for line in lines)


def active_branch(outline: Outline, trace: Trace) -> list[int]:
    """The nodes that decided the tick, root first: all that run, or else the last to succeed."""
    outcomes = trace.outcomes()
    running = sorted(node for node, status in outcomes.items() if status is NodeStatus.RUNNING)
    if running:
        return running
    # Later answers overwrite earlier ones, which leaves each parent's last successful child.
    last_success = {
        outline.nodes[node].parent: node
        for node in trace.nodes
        if outcomes[node] is NodeStatus.SUCCESS
    }
    branch = [-1]
    while branch[-1] in last_success:
        branch.append(last_success[branch[-1]])
    return branch[1:]


def _tree_lines(outline: Outline, trace: Trace) -> Iterator[str]:
    outcomes = trace.outcomes()
    active = set(active_branch(outline, trace))
    notes: dict[int, list[str]] = {}
    for note in trace.notes:
        notes.setdefault(note.node, []).append(str(note))
    depths = {-1: -1}
    for node in outline.nodes:
        depths[node.index] = depths[node.parent] + 1
        status = outcomes.get(node.index)
        if status is None:
            continue
        sign = ">" if node.index in active else "x" if status is NodeStatus.FAILURE else " "
        words = (node.tag, f'"{node.name}"' if node.name else "", node.ports)
        line = f"{sign} {'  ' * depths[node.index]}{' '.join(filter(None, words))}"
        numbers = f" ({'; '.join(dict.fromkeys(notes[node.index]))})" if node.index in notes else ""
        yield f"{line}: {_WORDS[status]}{numbers}"
    yield from notes.get(-1, ())


def _option_lines(options: Sequence[PricedOption], names: Mapping[int, str]) -> Iterator[str]:
    if options:
        yield "Options, in hero-seconds:"
    for option in options:
        target = f" [{_name(option.target, names)}]" if option.target >= 0 else ""
        sign = ">" if option.chosen else " "
        yield f"{sign} {short_number(option.price):>6}  {option.action}{target}"


def _forecast_lines(
    expected: Expectation, happened: Hindsight | None, names: Mapping[int, str]
) -> Iterator[str]:
    odds = f": {expected.chance:.0%} to win a fight" if isfinite(expected.chance) else ""
    yield f"Forecast of {short_number(expected.seconds)} s, if we {expected.plan}{odds}"
    columns = {"expected": dict(expected.health)}
    if happened is not None:
        columns = {"now": dict(happened.before), **columns, "happened": dict(happened.after)}
    yield "  " + "".join(f"{title:>10}" for title in columns)
    for hero, _ in expected.health:
        cells = "".join(f"{_share(shares.get(hero)):>10}" for shares in columns.values())
        yield f"  {cells}  {_name(hero, names)}"
    if happened is not None and happened.seconds < expected.seconds:
        yield f"  The recording ends after {short_number(happened.seconds)} s."


def _share(health: float | None) -> str:
    if health is None or not isfinite(health):
        return "?"
    return f"{max(health, 0.01):.0%}" if health > 0 else "dead"


def _mark_line(mark: Mark, names: Mapping[int, str]) -> str:
    words = [mark.label or mark.shape]
    if not isnan(mark.value):
        words.append(short_number(mark.value))
    if mark.units:
        words.append(f"[{', '.join(_name(unit, names) for unit in mark.units)}]")
    if mark.points:
        spots = (f"({short_number(x)}, {short_number(y)})" for x, y in mark.points)
        words.append(f"at {' '.join(spots)}")
    if mark.radius:
        words.append(f"within {short_number(mark.radius)}")
    return f"{mark.layer}: {' '.join(words)}"


def _name(unit: int, names: Mapping[int, str]) -> str:
    return names.get(unit, f"unit {unit}")[:_LONGEST_NAME]
