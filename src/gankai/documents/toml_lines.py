"""The line of every key and list item in TOML text, which tomllib does not keep.

This runs before tomllib, to refuse nesting that would exhaust it, so it puts up with any text.
"""

import re
import tomllib
from dataclasses import dataclass

from gankai.documents.document import KeyPath
from gankai.errors import InputError, Problem

MAX_DEPTH = 32
MAX_VALUES = 200_000

# Every closing quote is optional, so that no text makes the pattern go back and try again.
_TOKEN = re.compile(
    r"""
      \#[^\n]*
    | "{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5}
    | '{3}(?:[^']|'(?!''))*+'{0,5}
    | "(?:[^"\\\n]|\\.)*+"?
    | '[^'\n]*+'?
    | [^\s\#"'\[\]{}=,.]+
    | [\[\]{}=,.\n]
    """,
    re.VERBOSE | re.DOTALL,
)


def index_lines(text: str, file: str) -> dict[KeyPath, int]:
    """The first line that mentions each path of keys and list positions."""
    scanner = _Scanner(file)
    for match in _TOKEN.finditer(text):
        token = match[0]
        if not token.startswith("#"):
            scanner.take(token)
            scanner.line += token.count("\n")
    return scanner.lines


@dataclass
class _OpenBracket:
    """A list, or an inline table, whose closing bracket is still to come."""

    path: KeyPath
    is_list: bool
    items: int = 0


class _Scanner:
    def __init__(self, file: str) -> None:
        self.line = 1
        self.lines: dict[KeyPath, int] = {}
        self._file = file
        self._table: KeyPath = ()
        self._path: KeyPath = ()
        self._open: list[_OpenBracket] = []
        self._in_value = False
        self._header_brackets = 0
        self._repeats: dict[KeyPath, int] = {}
        """The last position in each `[[list.of.tables]]`."""

    def take(self, token: str) -> None:
        if token == "\n":
            if not self._open:
                self._path, self._in_value, self._header_brackets = self._table, False, 0
        elif self._open and token in ("]", "}"):
            self._open.pop()
            self._in_value = True
        elif self._open and token == ",":
            self._open[-1].items += 1
            self._start_item()
        elif self._in_value:
            self._take_value(token)
        elif token == "[":
            self._path = ()
            self._header_brackets += 1
        elif token == "]":
            self._close_header()
        elif token == "=":
            self._in_value = True
        elif token != ".":
            if self._path in self._repeats:
                self._path += (self._repeats[self._path],)
            self._path += (_unquoted(token),)
            self._note()

    def _take_value(self, token: str) -> None:
        self._note()
        if token in ("[", "{"):
            self._open.append(_OpenBracket(self._path, is_list=token == "["))
            self._start_item()

    def _start_item(self) -> None:
        inner = self._open[-1]
        self._path = (*inner.path, inner.items) if inner.is_list else inner.path
        self._in_value = inner.is_list

    def _close_header(self) -> None:
        if self._header_brackets > 1:
            self._repeats[self._path] = self._repeats.get(self._path, -1) + 1
            self._path += (self._repeats[self._path],)
            self._note()
        self._table, self._header_brackets = self._path, 0

    def _note(self) -> None:
        self.lines.setdefault(self._path, self.line)
        if len(self._path) > MAX_DEPTH:
            cause = f"is nested more than {MAX_DEPTH} levels deep"
            fix = "Close the brackets that are open, or flatten the tables."
        elif len(self.lines) > MAX_VALUES:
            cause = f"has more than the limit of {MAX_VALUES:,} values"
            fix = "Split it into several files."
        else:
            return
        raise InputError(Problem(cause, fix, self._file, f"line {self.line}"))


def _unquoted(key: str) -> str:
    if key[0] not in "\"'":
        return key
    try:
        return str(tomllib.loads(f"key = {key}")["key"])
    except tomllib.TOMLDecodeError:
        return key
