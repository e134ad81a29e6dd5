"""The figures of `gankai bench` as tables."""

from collections.abc import Iterable, Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table

from gankai.cli.terminal import sanitize
from gankai.lab.bench import BenchReport
from gankai.lab.match_timer import TickCost
from gankai.lab.scaling import MANY_HEROES, MINION_FACTOR, CrowdScaling, LengthScaling
from gankai.lab.tree_bench import TreeTimes
from gankai.text import clock

_PEERS = {
    "py_trees": "py_trees",
    "behaviortreepy": "behaviortreepy",
    "behaviortreepy_cpp_leaves": "behaviortreepy, C++ leaves",
    "bonsai_bt": "bonsai-bt",
}


def report(bench: BenchReport) -> Iterator[RenderableType]:
    """The tables of the parts that were measured, ready to print."""
    ticks = [(tick.map, tick) for tick in bench.ticks]
    trees = {"compiled" if bench.compiled else "uncompiled": bench.trees} if bench.trees else {}
    if bench.uncompiled:
        ticks.append((f"{bench.uncompiled.tick.map}, uncompiled", bench.uncompiled.tick))
        trees["uncompiled"] = bench.uncompiled.trees
    if ticks:
        yield from (
            _ticks(bench.team, [name for name, _ in ticks], [tick for _, tick in ticks]),
            "",
        )
    if bench.growth:
        yield from (_growth(bench.growth), "")
    if bench.crowds:
        yield from (_crowds(bench.crowds), "")
    if trees:
        yield from (_trees(trees), "")
    if peaks := [f"{mb:.0f} MB on {sanitize(name)}" for name, mb in bench.memory_mb.items() if mb]:
        yield f"Peak memory: {', '.join(peaks)}."
    yield "A reference tick is one tick of the 41-node reference tree in py_trees, in the same run."
    yield f"Seed {bench.seed}. CPU time on {bench.machine}."


def _table(title: str, columns: Iterable[str]) -> Table:
    table = Table(sanitize(title), box=box.SIMPLE_HEAD, show_edge=False)
    for column in columns:
        table.add_column(sanitize(column), justify="right")
    return table


def _span(tick: TickCost) -> str:
    return f"{clock(tick.start)} to {clock(tick.start + tick.seconds)}"


def _ticks(team: str, names: list[str], ticks: list[TickCost]) -> Table:
    table = _table(f"One tick of a {team} mirror", names)
    table.add_row("Reference ticks", *(f"{t.reference_ticks:.2f}" for t in ticks), style="bold")
    table.add_row("  the arena", *(f"{t.arena:.2f}" for t in ticks))
    table.add_row("  the bots", *(f"{t.bots:.2f}" for t in ticks))
    table.add_row("  a team's step, 99th percentile", *(f"{t.step_p99:.2f}" for t in ticks))
    table.add_row("The bots' share", *(f"{t.bots_share:.0%}" for t in ticks))
    table.add_row("Times real time", *(f"{t.times_real_time:,.0f}" for t in ticks))
    table.add_row("Microseconds", *(f"{t.microseconds:,.0f}" for t in ticks))
    table.add_row("  of a reference tick", *(f"{t.reference_microseconds:,.0f}" for t in ticks))
    table.add_row("Units", *(f"{t.units:.0f}" for t in ticks))
    table.add_row("Game time played", *(clock(t.seconds) for t in ticks))
    return table


def _growth(growth: LengthScaling) -> Table:
    early, late = growth.early, growth.late
    table = _table(
        f"Growth on {early.map}, in reference ticks", [_span(early), _span(late), "ratio"]
    )
    rows = {
        "A team's step, 99th percentile": (early.step_p99, late.step_p99),
        "A team's step, mean": (early.bots / 2, late.bots / 2),
        "A whole tick": (early.reference_ticks, late.reference_ticks),
    }
    for label, (before, after) in rows.items():
        table.add_row(label, f"{before:.2f}", f"{after:.2f}", f"{after / before:.2f}")
    table.add_row(
        "Units", f"{early.units:.0f}", f"{late.units:.0f}", f"{late.units / early.units:.2f}"
    )
    return table


def _crowds(crowds: CrowdScaling) -> Table:
    columns = ["usual", f"{MINION_FACTOR} x minions", f"{MANY_HEROES} heroes a side"]
    table = _table(f"Crowds on {crowds.usual.map}, {_span(crowds.usual)}", columns)
    ticks = crowds.usual, crowds.minions, crowds.heroes
    ratios = 1, crowds.minions_ratio, crowds.heroes_ratio
    table.add_row("Units", *(f"{t.units:.0f}" for t in ticks))
    table.add_row("A tick, in reference ticks", *(f"{t.reference_ticks:.2f}" for t in ticks))
    table.add_row("The bots' share", *(f"{t.bots_share:.0%}" for t in ticks))
    table.add_row("Cost of a unit, to the usual", *(f"{r:.2f}" for r in ratios), style="bold")
    return table


def _trees(runs: dict[str, TreeTimes]) -> Table:
    table = _table("One tick of the reference tree", runs)
    for ours, label in (("gankai", "gankai"), ("gankai_interpreted_leaves", "Interpreted leaves")):
        times = [getattr(run, ours) for run in runs.values()]
        table.add_row(label, *(f"{ns:,.0f} ns" for ns in times), style="bold")
        for peer, name in _PEERS.items():
            theirs = [getattr(run, peer) for run in runs.values()]
            ratios = (
                f"{other / ns:,.1f}" if other else "not installed"
                for ns, other in zip(times, theirs, strict=True)
            )
            table.add_row(f"  times as fast as {name}", *ratios)
    return table
