SHORT = ("--games", 1, "--minutes", 0.1)


def test_a_match_too_short_for_a_skirmish_has_no_figures(gankai):
    report = gankai("forecast", *SHORT, "--drawn", "--json").json
    assert (report["game"], report["skirmishes"], report["chances"]) == ("drawn games", 0, [])
    assert [report[key] for key in ("named", "low", "brier", "loss_error")] == [None] * 4


def test_teams_that_give_no_reasons_are_refused(gankai):
    run = gankai("forecast", "sparring:idle", "sparring:idle", *SHORT)
    assert run.status == 2
    assert "neither team gives reasons" in run.err


def test_the_plot_is_drawn_but_not_over_another_file(gankai, footbridge, tmp_path):
    plot = tmp_path / "plot.svg"
    plot.write_text("mine")
    command = ("forecast", *footbridge, "--games", 1, "--plot", plot)
    assert (gankai(*command).status, plot.read_text()) == (2, "mine")
    assert "in 1 game\n" in gankai(*command, "--force").out
    assert "Chance of winning, as forecast" in plot.read_text()
