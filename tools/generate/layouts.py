"""Generates the code that writes each record as a replay's row, and reads it back."""

from generate.classes import WORDS, construct, module
from generate.contract import HERO_STATE, OBSERVATION, RECORDS
from generate.model import Field, Record, snake

STORED = [record for record in RECORDS if record not in (HERO_STATE, OBSERVATION)]
"""Those with rows of their own. `replay/frames.py` stores the lists of an observation."""

_MOST_COLUMNS = 53
"""A mask of changed columns must fit a whole number of JavaScript."""

_PRELUDE = f"""
from gankai.replay.row import RowLayout, RowReader, RowWriter
from gankai.replay.varints import unzigzag, zigzag

{WORDS}

def _store(values: list[int], column: int, code: int) -> None:
    # Storing a number allocates it, and most are as they were in the last row.
    if values[column] != code:
        values[column] = code
"""


def inner(field: Field) -> Record | None:
    """The record whose fields take this one's place in a row, if it holds one."""
    return None if field.type.stored else field.type.record


def columns(record: Record, prefix: str = "") -> dict[str, Field]:
    """A row's columns in order, by names such as `hero.mana`."""
    fields = {field.name: field for field in record.fields}
    found: dict[str, Field] = {}
    for name in dict.fromkeys([*record.stored_first.split(), *fields]):
        part = inner(fields[name])
        found |= columns(part, f"{prefix}{name}.") if part else {prefix + name: fields[name]}
    if len(found) > _MOST_COLUMNS:
        raise ValueError(f"a replay cannot hold over {_MOST_COLUMNS} fields of a {record.name}")
    return found


def is_zigzagged(record: Record, field: Field) -> bool:
    """A row in a list, unlike one in a track, has no sign of its own for a negative code."""
    return not record.owner and field.type.stored not in ("string", "strings", "term", "flag")


def marker(record: Record, name: str) -> int:
    """The column that is 0 only when the inner record `name` is absent: its first word."""
    found = [(n.startswith(f"{name}."), f.type.stored) for n, f in columns(record).items()]
    return found.index((True, "term"))


def _write(record: Record, column: int, name: str, field: Field) -> str:
    value, stored, part = f"it.{name}", field.type.stored, field.type.record
    code = value if stored == "whole" else f"row.{stored}({value})"
    if part:
        code = f"row.records({value}, {part.snake.upper()})"
    if field.default == "None":
        code = f"0 if {value} is None else {code} + 1"
    if any(name.startswith(f"{f.name}.") and f.default == "None" for f in record.fields):
        code = f"0 if it.{name.partition('.')[0]} is None else {code}"
    code = f"zigzag({code})" if is_zigzagged(record, field) else code
    return f"        _store(values, {column}, {code})\n"


def _read(record: Record, name: str, field: Field) -> str:
    if part := inner(field):
        made = construct(part, {f.name: _read(record, f"{name}.{f.name}", f) for f in part.fields})
        absent = f"None if values[at[{marker(record, name)}]] == 0 else " if field.default else ""
        return absent + made
    at = f"at[{list(columns(record)).index(name)}]"
    code = f"unzigzag(values[{at}])" if is_zigzagged(record, field) else f"values[{at}]"
    stored, absent = field.type.stored, f"{at} < 0"
    if field.default == "None":
        code, absent = f"{code} - 1", f"{absent} or {code} == 0"
    value = code if stored == "whole" else f"row.{stored}({code})"
    if stored == "term":
        value = f"row.term({code}, {snake(field.type.python).upper()}_WORDS)"
    if part := field.type.record:
        value = f'cast("{field.type.python}", row.records({code}, {part.snake.upper()}))'
    return f"{field.default} if {absent} else {value}" if field.default else value


def _layout(record: Record) -> str:
    row, name = columns(record), record.name
    owner = f"def owner(self, record: object) -> int: return cast({name}, record).{record.owner}"
    return f'''
@final
class {name}Layout(RowLayout):
    """The row of each `{name}`."""

    {record.owner and owner}

    def write(self, record: object, row: RowWriter, values: list[int]) -> None:
        it = cast({name}, record)
{"".join(_write(record, at, *column) for at, column in enumerate(row.items()))}
    def read(self, row: RowReader, values: list[int]) -> {name}:
        at = row.places(self)
        return {construct(record, {f.name: _read(record, f.name, f) for f in record.fields})}

{record.snake.upper()}: Final = {name}Layout("{name}", {list(row)})
'''


def files() -> dict[str, str]:
    """The module of replay layouts, by path."""
    every = ", ".join(record.snake.upper() for record in STORED)
    text = module(
        "Each kind of record as a row of whole numbers. A column that a replay lacks is a default.",
        _PRELUDE,
        *map(_layout, STORED),
        f"COLUMNS: Final = {{layout.name: layout.columns for layout in ({every})}}",
    )
    return {"src/gankai/replay/layouts.py": text}
