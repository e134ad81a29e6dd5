"""Writing to a terminal or a pipe. Whatever a user wrote is shown as text and does nothing."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from gankai.replay import Replay

_T = TypeVar("_T")

# Control codes, line and direction overrides, and bytes that were not valid in an argument.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def sanitize(text: str) -> str:
    """The text on one line, with anything that a terminal would obey spelled out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def log(text: str) -> None:
    """Prints one line on standard error, with control codes escaped."""
    print(sanitize(text), file=sys.stderr)


def log_notes(error: BaseException) -> None:
    """Prints the notes that were added to an error, such as where a partial replay was kept."""
    for note in getattr(error, "__notes__", ()):
        log(note)


def console(*, stderr: bool = False) -> "Console":
    """A rich console that treats no text as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*parts: "RenderableType") -> None:
    """Prints text and tables on standard output."""
    screen = console()
    if not screen.is_terminal and "COLUMNS" not in os.environ:
        screen.width = 160  # A file has no edge to wrap at.
    with screen.capture() as captured:
        for part in parts:
            screen.print(part, crop=False)
    with _ignoring_broken_pipe():
        sys.stdout.write(re.sub(r" +\n", "\n", captured.get()))


def show_json(document: object) -> None:
    """Prints a result on standard output as indented JSON."""
    import json

    import msgspec

    write([json.dumps(msgspec.to_builtins(document), indent=2).encode(), b"\n"])


def show_result(result: _T, render: Callable[[_T], Iterable["RenderableType"]], json: bool) -> None:
    """Prints a command's result as JSON, or else as `render` lays it out."""
    show_json(result) if json else show(*render(result))


def open_replay(path: Path) -> "Replay":
    """Opens a replay, with a warning if it is cut short. Raises InputError."""
    from gankai.replay import Replay

    replay = Replay.open(path)
    if replay.warning:
        log(f"warning: {replay.warning}")
    return replay


def write(chunks: Iterable[bytes]) -> None:
    """Streams bytes to standard output."""
    with _ignoring_broken_pipe():
        for chunk in chunks:
            sys.stdout.buffer.write(chunk)


@contextmanager
def _ignoring_broken_pipe() -> Iterator[None]:
    """A reader that has seen enough, as `head` soon has, is not an error."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def running_matches() -> Iterator[None]:
    """Sends what users' controllers print to standard error, and warns if uncompiled."""
    from gankai.compiled import NOTICE, is_compiled

    if not is_compiled():
        log(NOTICE)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except KeyboardInterrupt as interruption:
        log_notes(interruption)
        raise
