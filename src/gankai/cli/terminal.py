"""Writing to a terminal or a pipe. Whatever a user wrote is shown as text and does nothing."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

# Control codes, line and direction overrides, and bytes that were not valid in an argument.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """The text on one line, with anything that a terminal would obey spelled out."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str) -> None:
    """One line on standard error."""
    print(inert(text), file=sys.stderr)


def say_notes(error: BaseException) -> None:
    """What was added to an error on its way up, such as where a partial replay was kept."""
    for note in getattr(error, "__notes__", ()):
        say(note)


def console(*, stderr: bool = False) -> "Console":
    """One that reads no markup, whatever it is given."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*parts: "RenderableType") -> None:
    screen = console()
    if not screen.is_terminal and "COLUMNS" not in os.environ:
        screen.width = 160  # A file has no edge to wrap at.
    with screen.capture() as captured:
        for part in parts:
            screen.print(part, crop=False)
    with _until_closed():
        sys.stdout.write(re.sub(r" +\n", "\n", captured.get()))


def show_json(document: object) -> None:
    import json

    import msgspec

    write([json.dumps(msgspec.to_builtins(document), indent=2).encode(), b"\n"])


def write(chunks: Iterable[bytes]) -> None:
    """Streams to standard output."""
    with _until_closed():
        for chunk in chunks:
            sys.stdout.buffer.write(chunk)


@contextmanager
def _until_closed() -> Iterator[None]:
    """A reader that has seen enough, as `head` soon has, is not an error."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def playing() -> Iterator[None]:
    """While matches run, what a user's controller prints goes to standard error."""
    from gankai.compiled import NOTICE, is_compiled

    if not is_compiled():
        say(NOTICE)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except KeyboardInterrupt as interruption:
        say_notes(interruption)
        raise
