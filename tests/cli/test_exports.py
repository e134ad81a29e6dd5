"""`--csv` and `--report`."""

import csv
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

NAME = "=1+1 <b>弓手.toml"


def test_the_table_has_a_row_a_match_and_names_stay_text(gankai):
    Path(NAME).write_text("version = 1")
    options = ("--games", 2, "--minutes", 1.5, "--jobs", 1, "--csv", "t.csv", "--report", "r.html")
    duel = gankai("duel", NAME, "sparring:idle", *options, "--json").json
    assert Path("t.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("t.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row, match in zip(rows, duel["matches"], strict=True):
        assert (row["a"], row["b"], row["map"]) == (f"'{NAME}", "sparring:idle", "5v5")
        ours = [hero for hero in match["heroes"] if hero["team"] == match["a_team"]]
        assert int(row["a_last_hits"]) == sum(hero["last_hits"] for hero in ours) > 0
        assert (row["a_score"], row["b_last_hits"]) == ("0.5", "0")
        assert int(row["b_idle"]) > int(row["a_idle"])

    page = Path("r.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;弓手" in page
    assert "<b>弓手" not in page
    for words in ("<h2>Heroes", "<td>Idle</td>", "The median is 1:30", "Time ran out in 2 of 2"):
        assert words in page
    assert not re.search(r"<script|https?:", page)
    maps = [ElementTree.fromstring(it) for it in re.findall(r'<svg class="map.*?</svg>', page)]
    cells = [
        sum(path.get("d").count("M") for path in it.iterfind(".//*[@class='cells']")) for it in maps
    ]
    # Each team's places and deaths, as blue and as red. The idle team stays in its fountain.
    assert min(cells[0], cells[2]) > 30
    assert 1 <= cells[4] <= 5
    assert cells[5] == cells[7] == 0


def test_a_report_counts_deaths_in_a_game_that_sends_no_events(gankai, footbridge):
    from gankai.lab.duel import duel
    from gankai.lab.heatmap import unpack_counts
    from gankai.lab.match_record import RecordDetails
    from gankai.lab.run import Run
    from gankai.match.fixture import Fixture

    run = Run(1, details=RecordDetails(heat=True))
    fixture = Fixture(a="classic", b="sparring:walker", game=footbridge[1], minutes=10)
    duel(fixture, 1, run=run)
    [played] = run.matches
    match = run.setup.match(0)
    assert match.run().hash == played.result.hash
    for team, heat in played.heat.items():
        units = match.game.observe(team).units
        left = sum(it.kind.value == "hero" and it.team is team for it in units)
        assert unpack_counts(heat.deaths).total() == 2 - left
    assert sum(unpack_counts(heat.deaths).total() for heat in played.heat.values()) > 0

    options = ("--games", 2, "--jobs", 1, "--report", "r.html")
    assert gankai("ladder", "classic", "sparring:walker", *footbridge, *options).status == 0
    assert "list no players" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--csv", "nowhere/t.csv"), "t.csv: cannot be written"),
        (("--report", "."), "is a folder"),
        (("--results", "nowhere/r.jsonl"), "r.jsonl: cannot be written"),
        (("--results", "same", "--csv", "./same"), "for both --results and --csv"),
    ],
)
def test_a_file_that_cannot_be_written_fails_before_any_game(gankai, options, message):
    status, _, err = gankai("duel", "classic", "classic", "--games", 100_000, *options)
    assert (status, message in err) == (2, True)
    assert list(Path().iterdir()) == []
