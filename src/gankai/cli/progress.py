"""Progress bars and spinners, on standard error."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    SpinnerColumn,
    TextColumn,
    TimeRemainingColumn,
)

from gankai.cli.terminal import console, log, sanitize
from gankai.match import Match, Result
from gankai.text import clock

_T = TypeVar("_T")
_TICKS_BETWEEN_UPDATES = 100
_SECONDS_BETWEEN_LOG_LINES = 10


class AdvanceBar(Protocol):
    """Advances a progress bar by one game, in which team A had that score."""

    def __call__(self, score: float = 0.0) -> None: ...


@contextmanager
def spinner(doing: str) -> Iterator[Callable[[str], None]]:
    """Shows what is going on, on a terminal only. Yields a function that changes the words."""
    screen = console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task(doing)
        yield lambda words: bar.update(task, description=sanitize(words))


def play_with_clock(match: Match) -> Result:
    """Plays the match to its end, showing the game's clock."""
    with spinner("Playing") as set_status:
        while (result := match.step(_TICKS_BETWEEN_UPDATES)) is None:
            set_status(f"Playing: {clock(match.seconds)}")
    return result


def read_files(paths: Sequence[Path], read: Callable[[Path], _T]) -> list[_T]:
    """Reads each recorded match in turn, with a progress bar."""
    found = []
    with games_bar(len(paths), scored=False) as advance:
        for path in paths:
            found.append(read(path))
            advance()
    return found


@contextmanager
def games_bar(games: int, *, scored: bool = True) -> Iterator[AdvanceBar]:
    """A bar on a terminal, and a line now and then in a log. Yields what to call for each game."""
    screen = console(stderr=True)
    scores: list[float] = []
    logged_at = time.monotonic()
    bar = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}"),
        TimeRemainingColumn(),
        console=screen,
        transient=True,
        disable=not screen.is_terminal,
    )
    task = bar.add_task("games", total=games)

    def so_far() -> str:
        return f"games, score {sum(scores) / len(scores):.3f}" if scored and scores else "games"

    def advance(score: float = 0.0) -> None:
        nonlocal logged_at
        scores.append(score)
        bar.update(task, advance=1, description=so_far())
        due = len(scores) == games or time.monotonic() > logged_at + _SECONDS_BETWEEN_LOG_LINES
        if bar.disable and due:
            logged_at = time.monotonic()
            log(f"{len(scores)}/{games} {so_far()}")

    try:
        with bar:
            yield advance
    except KeyboardInterrupt:
        # No score: it would be biased by when the user chose to stop, and by which games end first.
        log(f"Interrupted after {len(scores)}/{games} games")
        raise
