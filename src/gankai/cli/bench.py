"""`gankai bench`"""

from typing import TYPE_CHECKING

from gankai.cli.options import Json, MapName, Minutes, Packs, Seed, pack_names
from gankai.cli.terminal import clock, inert, playing, show, show_json

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.table import Table

    from gankai.lab.bench import Bench, Figures

_PEERS = {
    "py_trees": "py_trees",
    "behaviortreepy": "behaviortreepy",
    "behaviortreepy_cpp_leaves": "behaviortreepy, C++ leaves",
    "bonsai_bt": "bonsai-bt",
}


def bench(
    map_name: MapName = "5v5",
    seed: Seed = 0,
    minutes: Minutes = 60,
    content: Packs = None,
    json: Json = False,
) -> None:
    """Measure the speed and memory of a match, and trees against other engines."""
    from gankai.cli.progress import spinner
    from gankai.lab import bench as lab
    from gankai.match.fixture import Fixture

    fixture = Fixture(map=map_name, packs=pack_names(content), minutes=minutes)
    with playing(), spinner("Loading") as tell:
        result = lab.bench(fixture, seed, tell)
    if json:
        show_json(result)
    else:
        show(*_report(result))


def _report(bench: "Bench") -> list["RenderableType"]:
    runs = [bench, *([bench.uncompiled] if bench.uncompiled else [])]
    notes = [
        "A reference tick is one tick of the 41-node reference tree in py_trees, in the same run.",
        f"Seed {bench.seed}. CPU time on {bench.machine}.",
    ]
    if bench.uncompiled:
        notes.insert(1, f"The uncompiled match stops at {clock(bench.uncompiled.tick.seconds)}.")
    return [_match(bench, runs), "", _trees(runs), "", *notes]


def _table(title: str, runs: list["Figures"]) -> "Table":
    from rich import box
    from rich.table import Table

    table = Table(title, box=box.SIMPLE_HEAD, show_edge=False)
    for run in runs:
        table.add_column("compiled" if run.compiled else "uncompiled", justify="right")
    return table


def _match(bench: "Bench", runs: list["Figures"]) -> "Table":
    table = _table(f"One tick of a classic mirror on {inert(bench.map)}", runs)
    ticks = [run.tick for run in runs]
    table.add_row("Reference ticks", *(f"{t.reference_ticks:.2f}" for t in ticks), style="bold")
    table.add_row("  the arena", *(f"{t.arena:.2f}" for t in ticks))
    table.add_row("  the bots", *(f"{t.bots:.2f}" for t in ticks))
    table.add_row("Times real time", *(f"{t.times_real_time:,.0f}" for t in ticks))
    table.add_row("Microseconds", *(f"{t.microseconds:,.0f}" for t in ticks))
    table.add_row("  of a reference tick", *(f"{t.reference_microseconds:,.0f}" for t in ticks))
    table.add_row("Game time played", *(clock(t.seconds) for t in ticks))
    if bench.peak_memory_mb is not None:
        table.add_row("Peak memory", f"{bench.peak_memory_mb:.0f} MB")
    return table


def _trees(runs: list["Figures"]) -> "Table":
    table = _table("One tick of the reference tree", runs)
    for ours, label in (("gankai", "gankai"), ("gankai_interpreted_leaves", "Interpreted leaves")):
        times = [getattr(run.trees, ours) for run in runs]
        table.add_row(label, *(f"{ns:,.0f} ns" for ns in times), style="bold")
        for peer, name in _PEERS.items():
            theirs = [getattr(run.trees, peer) for run in runs]
            ratios = (
                f"{other / ns:,.1f}" if other else "not installed"
                for ns, other in zip(times, theirs, strict=True)
            )
            table.add_row(f"  times as fast as {name}", *ratios)
    return table
