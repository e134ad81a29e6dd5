"""The forecast's calibration in three games, as a table and a plot: `make forecast`."""

import argparse
from pathlib import Path

from gankai.lab.forecasts.plot import plot
from gankai.lab.forecasts.report import ForecastReport, measure_forecasts
from gankai.match.fixture import Fixture

GAMES = {
    "The arena's 5v5": (Fixture(), 1),
    "Drawn games": (Fixture(drawn=True), 4),
    "Towpath": (Fixture(game="py:towpath:Towpath"), 10),
}
"""Each with a factor on the number of matches, since a short match has few skirmishes."""


def row(title: str, report: ForecastReport) -> str:
    """The game's row of the Markdown table."""
    cells = [title, str(report.games), f"{report.decided} ({report.unforeseen})"]
    if report.named is not None:
        cells += [
            f"{report.named:.1%} ({report.low:.1%} to {report.high:.1%})",
            f"{report.named_by_health:.1%}",
            f"{report.brier:.3f}",
            f"{report.expected_loss:.0%} and {report.real_loss:.0%}",
        ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Plays `master` against itself in each game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of 5v5; the others get more")
    parser.add_argument("--seed", type=int, default=960_000)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--plot", type=Path, default=Path("docs/images/forecast.png"))
    options = parser.parse_args()
    print(
        "| game | matches | decided skirmishes (with no forecast) | winner named | by health alone "
        "| Brier | health lost, expected and real |\n|---|---|---|---|---|---|---|"
    )
    reports = {}
    for title, (fixture, factor) in GAMES.items():
        games = options.games * factor
        reports[title] = measure_forecasts(fixture, games, seed=options.seed, jobs=options.jobs)
        print(row(title, reports[title]), flush=True)
    options.plot.write_bytes(plot(reports, options.plot))


if __name__ == "__main__":
    main()
