import sys

import msgspec
import pytest

from gankai.compiled import is_compiled
from gankai.lab.bench import BenchReport


def test_the_figures_agree_with_each_other_and_the_report_names_them(gankai, monkeypatch):
    bench = gankai("bench", "--minutes", 0.2, "--json").json
    assert [(t["map"], t["seconds"]) for t in bench["ticks"]] == [("5v5", 12), ("10v10", 12)]
    for tick in bench["ticks"]:
        assert 0 < tick["bots"] < tick["reference_ticks"]
        assert tick["bots"] == pytest.approx(tick["bots_share"] * tick["reference_ticks"])
        assert tick["microseconds"] == pytest.approx(
            (tick["arena"] + tick["bots"]) * tick["reference_microseconds"]
        )
        assert tick["times_real_time"] == pytest.approx(0.1e6 / tick["microseconds"])
    # A 200th of 40 minutes, so minutes 3 to 5 and 38 to 40 are a 200th as late and as long.
    early, late = bench["growth"]["early"], bench["growth"]["late"]
    assert (early["start"], early["seconds"], late["start"], late["seconds"]) == (
        0.9,
        0.6,
        11.4,
        0.6,
    )
    assert bench["crowds"]["heroes"]["units"] == bench["crowds"]["usual"]["units"] + 2 * (50 - 5)
    assert bench["trees"]["py_trees"] > 0
    assert list(bench["memory_mb"]) == ["5v5", "10v10"]
    if is_compiled():
        assert (bench["compiled"], bench["uncompiled"]["compiled"]) == (True, False)
    else:
        assert bench["uncompiled"] is None

    # Measuring takes many seconds, so the report is made from the same figures.
    monkeypatch.setattr("gankai.lab.bench.bench", lambda *_: msgspec.convert(bench, BenchReport))
    out = gankai("bench").out
    for words in ("Reference ticks", "99th", "Growth", "50 heroes", "Peak memory", "bonsai-bt"):
        assert words in out


def test_parts_can_be_measured_alone(gankai):
    out = gankai("bench", "--minutes", 0.05, "--only", "Memory", "--only", "growth").out
    assert all(words in out for words in ("Peak memory", "Growth"))
    assert not any(words in out for words in ("Reference ticks", "50 heroes", "bonsai-bt"))


def test_without_py_trees_it_names_the_extra(gankai, monkeypatch):
    monkeypatch.setitem(sys.modules, "py_trees", None)
    outcome = gankai("bench")
    assert outcome.status == 2
    assert "gankai[bench]" in outcome.err
