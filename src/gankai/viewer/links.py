"""Links to replays in any folder, which open in a viewer that was started with no options.

A link holds a digest of its replay, and the user's cache holds where that digest was seen. So a
link never shows another match of the same name, and no address leads to a file that was not linked.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from gankai.files import cache_folder
from gankai.viewer.address import ADDRESS, viewer_port

_DIGITS = 16


class ReplayLinks:
    """Makes viewer URLs for replay files, and remembers each file for `linked_replay`."""

    def __init__(self) -> None:
        self._made: dict[str, str] = {}

    @cached_property
    def _site(self) -> str:
        """Found at the first link, since a viewer may be started while the matches are played."""
        return f"http://{ADDRESS}:{viewer_port()}"

    def to(self, replay: str) -> str:
        """The address of that file's page, with no moment."""
        if replay not in self._made:
            path = Path(replay)
            id = _digest(path)
            _remember(id, path.resolve())
            name = quote(path.name, safe="", errors="replace")
            self._made[replay] = f"{self._site}/replays/{name}?id={id}"
        return self._made[replay]


def linked_replay(id: str, candidates: Iterable[Path | None]) -> Path | None:
    """The file whose digest is `id`, among the `candidates` and those that have been linked."""
    if not re.fullmatch(f"[0-9a-f]{{{_DIGITS}}}", id):
        return None
    return next((it for it in (*candidates, *_linked_paths(id)) if it and _digest(it) == id), None)


def _digest(path: Path) -> str:
    """Empty for what is not a readable file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]
    return ""


def _linked_paths(id: str) -> list[Path]:
    try:
        names = (cache_folder("links") / id).read_bytes().split(b"\0")
    except OSError:
        return []
    return [Path(os.fsdecode(name)) for name in names if name]


def _remember(id: str, path: Path) -> None:
    """With no cache, a link still opens in a viewer that was given the file or its folder."""
    if path not in _linked_paths(id):
        with suppress(OSError), (cache_folder("links") / id).open("ab") as file:
            file.write(os.fsencode(path) + b"\0")
