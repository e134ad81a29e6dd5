"""What `duel`, `ladder`, `audit` and `tune` share: where matches run, and the files they leave."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from gankai.cli.progress import games_bar
from gankai.cli.terminal import playing, say
from gankai.errors import InputError, Problem
from gankai.files import atomic_write
from gankai.lab.played import Details, Played
from gankai.lab.run import Run


@dataclass(frozen=True)
class Running:
    jobs: int | None
    cluster: str | None
    results: Path | None
    csv: Path | None
    report: Path | None

    @contextmanager
    def run(
        self,
        title: str,
        games: int,
        *,
        scored: bool = False,
        replays: Path | None = None,
        reported: Callable[[Played], bool] = lambda match: True,
    ) -> Iterator[Run]:
        """A file that cannot be written fails now, and not after all the games."""
        self.check_names()
        with ExitStack() as stack:
            table, page = (it and stack.enter_context(atomic_write(it)) for it in self._exports)
            with playing(), games_bar(games, scored=scored) as count:
                run = Run(
                    self.jobs,
                    cluster=self.cluster,
                    results=self.results,
                    resume=True,
                    details=Details(faults=bool(page), heat=bool(page)),
                    replays=replays,
                    played=lambda match: count(match.score),
                    say=say,
                )
                yield run
            if table:
                from gankai.lab.spreadsheet import csv_bytes

                table.write(csv_bytes(run.matches))
            if page:
                from gankai.lab.report.page import report_page

                matches = list(filter(reported, run.matches))
                page.write(report_page(title, run.venue.description, matches))
        for what, path in zip(("table", "report"), self._exports, strict=True):
            if path:
                say(f"The {what} is in {path}")

    @property
    def _exports(self) -> tuple[Path | None, Path | None]:
        return self.csv, self.report

    def check_names(self, **others: Path) -> None:
        """No file may be written twice. `others` are a command's own, by option."""
        named: dict[Path, str] = {}
        paths = {"results": self.results, "csv": self.csv, "report": self.report, **others}
        for option, path in paths.items():
            if path and (first := named.setdefault(path.resolve(), option)) != option:
                cause = f"is named for both --{first} and --{option}"
                raise InputError(Problem(cause, "Give each a file of its own.", str(path)))
