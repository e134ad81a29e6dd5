"""Reading a versioned TOML file, and explaining the slips that people make in one."""

import re
import tomllib
from pathlib import Path

from gankai.documents.document import Document, Source, duplicate_key
from gankai.documents.names import excerpt, fold
from gankai.documents.toml_lines import index_lines
from gankai.errors import InputError, Problem
from gankai.files import read_text

_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)

# The first pattern that matches "tomllib's message\nthe line" gives the fix.
_FIXES = (
    (r"^Cannot (overwrite|declare|mutate|redefine)|^Duplicate", "Give each key or table once."),
    (r"\n```", "Remove the ``` lines that were pasted in with it."),
    (r"^Unescaped|^Invalid hex", "Write / or \\\\ for a backslash."),
    (r"[\u2018\u2019\u201c\u201d]", 'Use straight quotes: ".'),
    (r"[\u00a0\u200b\u3000\ufeff]", "Retype the line: it holds an invisible or a wide space."),
    (r"[\uff01-\uff5e]", "Retype the full-width signs and digits as plain ones."),
    (r"\n[^=\"']*[^\x00-\x7f]", 'Put a name with letters outside A to Z in quotes: "name".'),
    (r"=\s*(True|TRUE|False|FALSE)\b", "Write true or false in small letters."),
    (r"=\s*-?\d+,\d", "Write numbers with a decimal point and no separators: 1500.5."),
    (r"=\s*-?\.\d", "Write a digit before the decimal point: 0.5."),
    (r"^Invalid value.*\n[^=]*=\s*[^\W\d]", 'Put text in quotes: "text".'),
    (
        r"^Unclosed|^Unterminated|^Illegal character '\\n'",
        "Add the missing comma, bracket or quote.",
    ),
)
_GENERAL_FIX = "Write `key = value` or `[table]`, with text in quotes and commas between items."


def read_toml(path: Path, *, version: int = 1) -> Document:
    """The file's data without its `version` key, which may be from 1 up to `version`."""
    text = read_text(path)
    if not text.strip():
        fix = f"Start it with `version = {version}`, or remove it."
        raise InputError(Problem("is empty", fix, str(path)))
    lines = index_lines(text, str(path))
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(_syntax_problem(str(error), text, str(path))) from None
    except ValueError:
        cause = "holds a number with thousands of digits"
        raise InputError(Problem(cause, "Shorten it.", str(path))) from None
    document = Document(data, [Source(str(path), data, lines)])
    found = int(data.pop(version_key(document, version, "version = ")))
    return Document(data, [Source(str(path), data, lines, found)])


def version_key(document: Document, newest: int, written: str) -> str:
    """Checks the file's version, and returns its key. `written` is the key's syntax, for fixes."""
    keys = [key for key in document.data if fold(key) == "version"]
    if not keys:
        fix = f"Put `{written}{newest}` on its first line."
        raise InputError(document.problem((), "does not say its version", fix))
    if len(keys) > 1:
        raise InputError(document.problem(keys[1:2], *duplicate_key(keys[0])))
    found = document.data[keys[0]]
    if type(found) not in (int, float) or found < 1 or found % 1 != 0:
        fix = f"Write `{written}{newest}`{', without quotes' if isinstance(found, str) else ''}."
        raise InputError(document.problem(keys, "must be a whole number from 1 up", fix))
    if found > newest:
        cause = f"is newer than version {newest}, the last that this gankai reads"
        raise InputError(document.problem(keys, cause, "Upgrade gankai."))
    return keys[0]


def _syntax_problem(error: str, text: str, file: str) -> Problem:
    position = _POSITION.fullmatch(error)
    message = position[1] if position else error
    lines = text.split("\n")
    number = int(position[2]) if position and position[2] else text.rstrip().count("\n") + 1
    line = lines[number - 1].strip(" \t")
    evidence = f"{message[:200]}\n{line[:200]}"
    fix = next((fix for pattern, fix in _FIXES if re.search(pattern, evidence)), _GENERAL_FIX)
    cause = f"is not valid TOML ({excerpt(message[0].lower() + message[1:])}): `{excerpt(line)}`"
    return Problem(cause, fix, file, f"line {number}")
