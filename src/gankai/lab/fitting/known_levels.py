"""A studio's table of which player of which replay had what level."""

import csv
import re
import unicodedata
from pathlib import Path

from gankai.documents import fold
from gankai.errors import InputError, Problem
from gankai.files import read_text

_COLUMNS = ("replay", "hero", "skill")
_SKILL = re.compile(r"(\d*[.,]?\d+)\s*(%?)")
_HERO = re.compile(r"(\d{1,18})(?:[.,]0+)?")


def read_known_levels(path: Path) -> dict[Path, dict[int, float]]:
    """Each replay's skills by hero. A replay's path is taken from the table's folder."""
    lines = read_text(path).split("\n")
    start, delimiter, places = _header(lines, path)
    found: dict[Path, dict[int, float]] = {}
    rows = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)

    def error(cause: str, fix: str) -> InputError:
        return InputError(Problem(cause, fix, str(path), f"line {start + rows.line_num}"))

    try:
        for row in rows:
            name, hero, skill = (row[at].strip() if at < len(row) else "" for at in places)
            if not (name or hero or skill):
                continue
            id = _HERO.fullmatch(unicodedata.normalize("NFKC", hero))
            if not name or id is None:
                raise error("needs a replay's file and a hero's id", "The id is a whole number.")
            written = _SKILL.fullmatch(unicodedata.normalize("NFKC", skill))
            level = written and float(written[1].replace(",", ".")) / (100 if written[2] else 1)
            if level is None or level > 1:
                raise error(f"{skill[:60]!r} is not a skill", "Give a number from 0 to 1.")
            skills = found.setdefault(path.parent / name.replace("\\", "/"), {})
            if skills.setdefault(int(id[1]), level) != level:
                raise error(f"gives hero {id[1]} of that replay a second skill", "Keep one row.")
    except csv.Error as trouble:
        raise error(f"is not CSV: {trouble}", "Save it again as CSV.") from None
    return found


def _header(lines: list[str], path: Path) -> tuple[int, str, list[int]]:
    """The number of its line, its delimiter, and the place of each column. A title may be above."""
    for number, line in enumerate(lines[:20], 1):
        for delimiter in ",;\t|":
            names = [fold(cell.strip().strip('"')) for cell in line.split(delimiter)]
            if all(names.count(column) == 1 for column in _COLUMNS):
                return number, delimiter, [names.index(column) for column in _COLUMNS]
    fix = f"Start it with the line {','.join(_COLUMNS)}."
    raise InputError(Problem("has no header that names each column once", fix, str(path)))
