"""Reading a versioned JSON file, with the line of every key and list item."""

import json
import re
from pathlib import Path
from typing import Any

from gankai.documents.document import Document, KeyPath, Source
from gankai.documents.names import excerpt
from gankai.documents.toml import version_key
from gankai.documents.toml_lines import MAX_DEPTH, MAX_VALUES
from gankai.errors import InputError, Problem
from gankai.files import read_text

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{},:\n]|[^\s"\[\]{},:]++')
_FIX = "Put keys and text in double quotes and commas between items, and leave out comments."


def read_json(path: Path, *, version: int = 1) -> Document:
    """Reads a JSON file as `read_toml` reads TOML. A key that holds null counts as left out."""
    file, text = str(path), read_text(path)
    lines, repeated = _index_lines(text, file)
    try:
        data = json.loads(text, object_hook=_without_nulls)
    except json.JSONDecodeError as error:
        line = text.split("\n")[error.lineno - 1][max(0, error.colno - 30) :].strip()
        cause = f"is not valid JSON ({error.msg[0].lower()}{error.msg[1:]}): `{excerpt(line)}`"
        raise InputError(Problem(cause, _FIX, file, f"line {error.lineno}")) from None
    except ValueError:
        cause = "holds a number with thousands of digits"
        raise InputError(Problem(cause, "Shorten it.", file)) from None
    if not isinstance(data, dict):
        raise InputError(
            Problem("is not a JSON object", "Start it with { and end it with }.", file)
        )
    document = Document(data, [Source(file, data, lines)])
    if repeated:
        raise InputError(document.problem(repeated, "is given twice", "Remove one of the two."))
    del data[version_key(document, version, '"version": ')]
    return document


def _without_nulls(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None}


def _index_lines(text: str, file: str) -> tuple[dict[KeyPath, int], KeyPath]:
    """Each key's line, and the first repeated key. It also refuses deep nesting, so runs first."""
    lines: dict[KeyPath, int] = {}
    repeated: KeyPath = ()
    path: list[str | int] = []
    line, last = 1, ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
            continue
        in_list = bool(path) and isinstance(path[-1], int)
        if token in ("]", "}"):
            del path[-1:]
        elif token == ",":
            if path and isinstance(path[-1], int):
                path[-1] += 1
        elif token == ":" and path and not in_list:
            path[-1] = _unquoted(last)
            repeated = repeated or (tuple(path) if tuple(path) in lines else ())
            lines[tuple(path)] = line
        else:
            if in_list:
                lines.setdefault(tuple(path), line)
            if token in ("[", "{"):
                path.append(0 if token == "[" else "")
        last = token
        if len(path) > MAX_DEPTH or len(lines) > MAX_VALUES:
            cause = f"has more than the limit of {MAX_DEPTH} levels or {MAX_VALUES:,} values"
            raise InputError(
                Problem(cause, "Close what is open, or shorten it.", file, f"line {line}")
            )
    return lines, repeated


def _unquoted(key: str) -> str:
    try:
        return str(json.loads(key))
    except ValueError:
        return key
