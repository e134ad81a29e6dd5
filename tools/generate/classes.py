"""Generates the records' compiled classes, their signatures and their copies, in `gankai.game`."""

import re
from textwrap import fill

from generate.contract import RECORDS, SHOWN
from generate.model import Field, Record, snake

ENUMS_USED = sorted({f.type.python for r in RECORDS for f in r.fields if f.type.stored == "term"})

IMPORTS = f"""
from collections.abc import Iterable
from typing import Annotated, Final, cast, final
from mypy_extensions import mypyc_attr
from gankai.game.terms import BOT, FOREVER, NOBODY, UNKNOWN, UNKNOWN_ID, {", ".join(ENUMS_USED)}
"""
"""Whatever a generated module may need. Those that it does not use are taken out."""

WORDS = "".join(
    f"{snake(enum).upper()}_WORDS: Final = {{member.value: member for member in {enum}}}\n"
    for enum in ENUMS_USED
)

_MODULES = {
    "observation": """What one team knows at one moment.

Every record is read-only, so a game may hand the same one out again while it has not changed.
Times are moments on the game's clock, in seconds, so a record does not age. Any number but the
required ones may be `UNKNOWN`.

The records cannot refer to themselves, and are marked so to keep the garbage collector off them.
""",
    "command": "What a controller tells a game to do, and why a game may refuse.",
    "event": "Things that happened between two observations.",
}


def module(about: str, *parts: str, compiled: bool = True, home: str = "") -> str:
    """A Python module that can name any record. `home` is its own name, if it defines some."""
    mark = "# mypyc: compile\n" if compiled else ""
    records = [f"from gankai.game.{r.module} import {r.name}" for r in RECORDS if r.module != home]
    return "\n".join([f'"""{about}"""\n', mark, IMPORTS, *records, *parts])


def construct(record: Record, values: dict[str, str]) -> str:
    """A call of the record's class, which takes what `values` lacks from `it`."""
    given = (f"{f.name}={values.get(f.name, f'it.{f.name}')}" for f in record.fields)
    return f"{record.name}({', '.join(given)})"


def _parameters(record: Record) -> str:
    def parameter(field: Field) -> str:
        takes = re.sub(r"(?:tuple|list)\[(\w+).*\]", r"Iterable[\1]", field.python)
        if field.default == "[]":
            return f"{field.name}: {takes} | None = None"
        return f"{field.name}: {takes}" + (field.default and f" = {field.default}")

    parameters = [parameter(field) for field in record.fields]
    if record.positional < len(parameters):
        parameters.insert(record.positional, "*")
    return ", ".join(parameters)


def _docstring(record: Record) -> str:
    lines = (f"{field.name}: {field.sentence}" for field in record.fields)
    fields = [fill(line, 96, initial_indent=" " * 8, subsequent_indent=" " * 12) for line in lines]
    return "\n".join([f'    """{record.about}', "", "    Attributes:", *fields, '    """'])


def _attribute(field: Field) -> str:
    name, holder = field.name, field.type.python.partition("[")[0]
    line = f"self.{name}: Final = {name}"
    if holder in ("tuple", "list"):
        absent = f"{field.default} if {name} is None else " * (field.default in ("None", "[]"))
        line = f'self.{name}: Final[{field.python}] = {absent}as_{holder}({name}, "{name}")'
    about = fill(f'"""{field.sentence}"""', 100, initial_indent=" " * 8, subsequent_indent=" " * 8)
    return f"        {line}\n{about}\n"


def _class(record: Record) -> str:
    return f"""
@final
@mypyc_attr(acyclic=True)
class {record.name}:
{_docstring(record)}

    def __init__(self, {_parameters(record)}) -> None:
{"".join(map(_attribute, record.fields))}
    def __repr__(self) -> str:
        return record_repr(self)
"""


def _classes(home: str) -> str:
    records = [record for record in RECORDS if record.module == home]
    used = {field.type.python for record in records for field in record.fields}
    # A kind of command or event is imported from beside the record that it describes.
    kinds = sorted(used.intersection(ENUMS_USED)) if home != "observation" else []
    return module(
        _MODULES[home],
        "from gankai.game.introspection import record_repr",
        "from gankai.game.sequences import as_list, as_tuple",
        f"__all__ = {sorted([record.name for record in records] + kinds)}",
        *map(_class, records),
        home=home,
    )


def _signature(record: Record) -> str:
    head = f"@signature_of({record.name})\ndef _{record.snake}({_parameters(record)}) -> None:"
    return f"{head}\n{_docstring(record)}\n"


def _copy(record: Record, name: str, changed: list[str]) -> str:
    types = {field.name: field.python for field in record.fields}
    return f'''
def {name}(it: {record.name}, {", ".join(f"{n}: {types[n]}" for n in changed)}) -> {record.name}:
    """A copy with these fields replaced."""
    return {construct(record, {one: one for one in changed})}
'''


def _since(record: Record) -> str:
    moved = {
        field.name: f"None if it.{field.name} is None else " * (field.default == "None")
        + field.type.since.format(f"it.{field.name}")
        for field in record.fields
        if field.type.since
    }
    return f'''
def {record.snake}_since(start: float, it: {record.name}) -> {record.name}:
    """A copy with each of its moments counted from `start`."""
    return {construct(record, moved)}
'''


def files() -> dict[str, str]:
    """The modules of the compiled record classes, by path."""
    made = {home: _classes(home) for home in _MODULES}
    made["signatures"] = module(
        "Gives each record back the signature and the docstring that compiling takes away.",
        "from gankai.game.introspection import signature_of",
        *map(_signature, RECORDS),
        compiled=False,
    )
    made["copying"] = module(
        "Copies of the read-only records, with a change or on another clock.",
        "from gankai.game.moments import respawn_since, since",
        *(_copy(r, name, fields.split()) for r in RECORDS for name, fields in r.copies.items()),
        *map(_since, SHOWN),
    )
    return {f"src/gankai/game/{name}.py": text for name, text in made.items()}
