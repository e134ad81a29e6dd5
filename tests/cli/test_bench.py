import sys

import pytest

from gankai.compiled import is_compiled


def test_the_figures_agree_with_each_other(gankai):
    pytest.importorskip("py_trees")
    bench = gankai("bench", "--minutes", 0.2, "--json").json
    tick = bench["tick"]
    assert tick["seconds"] == 12
    assert 0 < tick["bots"] < tick["reference_ticks"]
    assert tick["microseconds"] == pytest.approx(
        (tick["arena"] + tick["bots"]) * tick["reference_microseconds"]
    )
    assert tick["times_real_time"] == pytest.approx(0.1e6 / tick["microseconds"])
    assert bench["trees"]["py_trees"] > 0
    assert sys.platform == "win32" or 10 < bench["peak_memory_mb"] < 150
    if is_compiled():
        assert (bench["compiled"], bench["uncompiled"]["compiled"]) == (True, False)
    else:
        assert bench["uncompiled"] is None


def test_the_report_names_every_peer(gankai):
    pytest.importorskip("py_trees")
    out = gankai("bench", "--minutes", 0.05).out
    for words in ("Reference ticks", "the bots", "py_trees", "behaviortreepy", "bonsai-bt"):
        assert words in out


def test_without_py_trees_it_names_the_extra(gankai, monkeypatch):
    monkeypatch.setitem(sys.modules, "py_trees", None)
    outcome = gankai("bench")
    assert outcome.status == 2
    assert "gankai[bench]" in outcome.err
